/* The newest levels of a count from both ends, in a checkpoint. */
#ifndef PEG_SEARCH_DRAFT_H
#define PEG_SEARCH_DRAFT_H

#include "peg/search/sweep.h"

/* Saves the two, and the marks of their atlas if they have one. */
void draft_save(const Text *description, const Sweep *forward, const Sweep *backward);

/* Puts what was saved in place of two sweeps that have just begun, and fills their atlas. */
sam_status draft_restore(Packet draft, Sweep *forward, Sweep *backward);

#endif

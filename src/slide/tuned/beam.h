/* A short path in a few milliseconds, for when a limit has ended the search for the shortest. */
#ifndef SLIDE_TUNED_BEAM_H
#define SLIDE_TUNED_BEAM_H

#include "slide/tuned/search.h"

/* Gives the attempt a path if it finds one and has the memory. It ignores the time limit. */
void beam_search(sam_context *context, const Heuristic *heuristic, Attempt *attempt);

#endif

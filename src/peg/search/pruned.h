/* A bidirectional search for one goal at a time, through a sieve of many pagodas. A position that
 * is only just lost has little weight to spare, so they leave a small part of the search. */
#ifndef PEG_SEARCH_PRUNED_H
#define PEG_SEARCH_PRUNED_H

#include "peg/search/bidirectional.h"

typedef struct PrunedSearch PrunedSearch;

/* The problem must have goals, and its start must not be one. On NULL, see context_failure. */
PrunedSearch *pruned_new(sam_context *context, const Problem *problem);

/* Accepts NULL. */
void pruned_free(PrunedSearch *search);

/* Goes on until it is solved or complete, or has kept `most_positions` in all. The nodes are those
 * of this call. After a failure it can only be freed. */
sam_status pruned_continue(PrunedSearch *search, uint64_t most_positions, SearchResult *found);

#endif

/* Optimal search, by whichever method fits. */
#ifndef SLIDE_SHORTEST_H
#define SLIDE_SHORTEST_H

#include "slide/query.h"

/* Up to here, proofs are quick enough to be the default. */
enum { MOST_CELLS_PROVED_BY_DEFAULT = 16 };

/* Settles the queries, which are positions of the task's frame, goal and metric. On SAM_STOPPED the
 * open ones hold their proved bounds. So does one that took `most_nodes`, which may be UINT64_MAX.
 */
sam_status find_shortest(sam_context *context, const sam_slide_puzzle *task, Query *queries,
                         size_t count, uint64_t most_nodes);

#endif

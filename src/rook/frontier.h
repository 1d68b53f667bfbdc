/* The rook numbers of any board, row by row. For each set of open columns that hold a rook, a
 * polynomial counts the placements so far by their rooks in the other columns. */
#ifndef ROOK_FRONTIER_H
#define ROOK_FRONTIER_H

#include "rook/numbers.h"
#include "rook/plan.h"

/* Counts the placements of up to `most` rooks. Terms that the numbers lack are 0. */
sam_status frontier_count(sam_context *context, const Plan *plan, uint32_t most, Numbers *numbers);

#endif

/* The best solution so far and what is proved, and their place in a checkpoint. */
#ifndef PEG_FEWEST_BEST_H
#define PEG_FEWEST_BEST_H

#include "base/context.h"
#include "peg/problem.h"

/* The solution meets the bound unless a limit ended the search. Starts as {0}. */
typedef struct {
    Path path;
    uint32_t lower_bound;
    uint32_t attempts; /* by each learner, so that a resumed run makes others */
    uint64_t nodes;
} Best;

/* For a problem without a solution. */
#define NO_SOLUTION UINT32_MAX

/* Starts a checkpoint key for a step of the search for the fewest moves; 0 for the search itself.
 */
void pack_moves_key(const Problem *problem, uint64_t step, Text *key);

/* Both are for the fewest moves, and do nothing without a checkpoint. */
void best_note(sam_context *context, const Problem *problem, const Best *best);
bool best_recall(sam_context *context, const Problem *problem, Best *best);

#endif

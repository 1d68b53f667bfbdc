/* Solutions of the fewest moves, or that leave the fewest pegs. */
#ifndef PEG_FEWEST_H
#define PEG_FEWEST_H

#include "base/context.h"
#include "peg/problem.h"

/* The best solution so far, and what is proved. The two agree unless a limit ended the search. */
typedef struct {
    Path path;
    uint32_t lower_bound;
    uint64_t nodes;
} Best;

/* Each improves a solution that it is given. */
sam_status fewest_moves(sam_context *context, const Problem *problem, Best *best);

/* With AIM_ONE_PEG, any position is a solution. */
sam_status fewest_pegs(sam_context *context, const Problem *problem, Best *best);

#endif

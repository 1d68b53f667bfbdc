/* Solutions of the fewest moves, or that leave the fewest pegs. */
#ifndef PEG_FEWEST_FEWEST_H
#define PEG_FEWEST_FEWEST_H

#include "peg/fewest/best.h"

typedef struct {
    uint64_t seed;
    /* When a proof does not fit in memory, the search for shorter solutions goes on for a while.
     * With this, it goes on until any time limit. */
    bool uses_all_time;
    bool is_noted;     /* in the checkpoint */
    const char *title; /* what progress reports begin with, or NULL */
} Effort;

/* Each improves a solution that it is given. */
sam_status fewest_moves(sam_context *context, const Problem *problem, Effort effort, Best *best);

/* With AIM_ONE_PEG, any position is a solution. */
sam_status fewest_pegs(sam_context *context, const Problem *problem, Best *best);

#endif

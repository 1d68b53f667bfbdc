/* A learner for each thread. They work alone, and share their shortest solution after each turn. */
#ifndef PEG_LEARN_TEAM_H
#define PEG_LEARN_TEAM_H

#include "peg/fewest/best.h"
#include "peg/learn/learner.h"

/* The caller sets the first group of fields, and zeroes the rest. */
typedef struct {
    sam_context *context;
    const Problem *problem;
    const Rules *rules;
    Regions *regions;
    uint64_t seed;

    Game *game;
    Learner *learners;
    uint32_t count;
    uint32_t lower_bound;
    uint64_t work; /* in all; see Learner */
} Team;

/* Works for some hundredths of a second, and improves the solution if it can. Memory is taken only
 * as it is needed, and SAM_STOPPED may mean that there is too little for a single learner. */
sam_status team_take_turn(Team *team, Best *best);

void team_release(Team *team);

#endif

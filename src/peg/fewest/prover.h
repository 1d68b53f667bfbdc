/* Raising the lower bound on the moves, one at a time, by complete searches within that bound. Each
 * costs many times the last, and any may find a shorter solution. */
#ifndef PEG_FEWEST_PROVER_H
#define PEG_FEWEST_PROVER_H

#include "peg/fewest/best.h"
#include "peg/search/bidirectional.h"

/* The caller sets the first group of fields, and zeroes the rest. */
typedef struct {
    const Problem *problem;
    Bfs model;     /* with PAYLOAD_MOVES */
    bool is_saved; /* in the checkpoint */

    Sieve sieve; /* all its searches share it */
    Bidirectional search;
    bool is_searching;
    Text key;
    uint64_t nodes; /* in all */
} Prover;

/* Makes one layer, or for an aim without goals, one whole search. */
sam_status prover_step(Prover *prover, Best *best);

/* Saves a search that is under way. */
void prover_save(const Prover *prover);

/* It may be released twice. */
void prover_release(Prover *prover);

#endif

/* Complete search from both ends, until they meet. */
#ifndef PEG_SEARCH_MEET_H
#define PEG_SEARCH_MEET_H

#include "peg/search/sweep.h"

#include <gmp.h>

/* What a search found. */
typedef struct {
    bool is_solved;
    bool is_complete; /* it dropped no position, but by a bound on the moves */
    Path path;
    uint64_t positions, nodes;
} Finding;

/* Finds a solution; with CARGO_MOVES, one of the fewest moves. It is not complete if it would need
 * over `most_positions`. `model` gives the settings of both sweeps. The problem must have goals. */
sam_status meet_for_path(const Problem *problem, const Sweep *model, uint64_t most_positions,
                         Finding *finding);

/* Counts the sequences of jumps that solve it, and adds to `nodes`. SAM_END if that would need over
 * `most_positions`. Unless the description is NULL, levels are saved under it and resumed. */
sam_status meet_for_count(const Problem *problem, const Sweep *model, uint64_t most_positions,
                          const Text *description, mpz_t count, uint64_t *nodes);

#endif

/* Pagoda functions: weights on the holes such that no jump raises the pegs' total. A start whose
 * total is below a goal's cannot reach it (Berlekamp, Conway and Guy). */
#ifndef PEG_PROOF_PAGODA_H
#define PEG_PROOF_PAGODA_H

#include "base/context.h"
#include "peg/board.h"

typedef struct {
    int32_t weights[PEG_MAX_HOLES];
} Pagoda;

int64_t pagoda_total(const Pagoda *pagoda, const Pegs *pegs);

/* Looks for one with small weights that rules the goal out. It misses none, unless the weights
 * would pass 30 bits or the `work` of simplex_solve runs out. */
sam_status pagoda_find(sam_context *context, const PegBoard *board, const Pegs *start,
                       const Pegs *goal, uint64_t *work, Pagoda *pagoda, bool *found);

/* Much faster, but it may miss one. What it finds is tested exactly. */
sam_status pagoda_guess(sam_context *context, const PegBoard *board, const Pegs *start,
                        const Pegs *goal, Pagoda *pagoda, bool *found);

#endif

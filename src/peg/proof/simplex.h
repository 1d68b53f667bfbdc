/* An exact linear program: how near can fractional numbers of jumps bring a start to a goal?
 *
 * By Farkas' lemma they reach it unless a pagoda function forbids that. The simplex method
 * minimises how far they miss; if they must miss, its dual solution is the pagoda. */
#ifndef PEG_PROOF_SIMPLEX_H
#define PEG_PROOF_SIMPLEX_H

#include "base/context.h"
#include "peg/board.h"

#include <gmp.h>

/* Each hole weighs its numerator over the denominator, which is from -1 to 1. */
typedef struct {
    mpz_t numerators[PEG_MAX_HOLES], denominator;
} Dual;

/* Sets the dual, which must be initialised, only if the jumps must miss. Takes each entry
 * that it updates off `work`, and gives up when none is left. */
sam_status simplex_solve(sam_context *context, const PegBoard *board, const Pegs *start,
                         const Pegs *goal, uint64_t *work, bool *must_miss, Dual *dual);

/* The same in floating point, which is many times faster. Either answer may be wrong. */
sam_status simplex_guess(sam_context *context, const PegBoard *board, const Pegs *start,
                         const Pegs *goal, bool *must_miss, Dual *dual);

#endif

/* Rook numbers as GMP limbs of one width, in memory that counts against the limit.
 *
 * A row with n cells multiplies the number of all placements by at most n + 1, which is at most
 * 2^bit_length(n). So the sum of those lengths bounds every count, and nothing can wrap around. */
#ifndef ROOK_NUMBERS_H
#define ROOK_NUMBERS_H

#include "base/context.h"

#include <gmp.h>

typedef struct {
    mp_limb_t *limbs; /* r_0, r_1, ...; to be released with budget_release */
    uint32_t terms, width;
} Numbers;

/* Enough limbs for any count up to 2^bits. */
static inline uint32_t limbs_for_bits(uint64_t bits) {
    return (uint32_t)(bits / (8 * sizeof(mp_limb_t)) + 1);
}

static inline mp_limb_t *number_at(const Numbers *numbers, uint32_t k) {
    return numbers->limbs + (size_t)k * numbers->width;
}

/* The limbs that remain without the zeros on top. */
static inline uint32_t significant_limbs(const mp_limb_t *limbs, uint32_t width) {
    while (width > 0 && limbs[width - 1] == 0)
        width--;
    return width;
}

#endif

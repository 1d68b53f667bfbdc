/* The kernel of the recurrence for Ferrers boards. A carry moves on by one digit only, so that all
 * digits can be worked on at once. */
#ifndef ROOK_KERNEL_DIGITS_H
#define ROOK_KERNEL_DIGITS_H

#include "rook/kernel/lanes.h"

static TARGET void add_multiple(LongNumber *sum, const LongNumber *addend, uint32_t factor) {
    size_t size = (sum->size > addend->size ? sum->size : addend->size) + 1;
    Words *sums = (Words *)sum->digits;
    const Words *addends = (const Words *)addend->digits;
    Words carries = {0};
    for (size_t i = 0; i * LANES < size; i++) {
        Words value = sums[i] + multiply_small(addends[i], factor);
        sums[i] = (value & (bit(DIGIT_BITS) - 1)) + next_lanes(carries, value >> DIGIT_BITS);
        carries = value >> DIGIT_BITS;
    }
    sum->size = size - (sum->digits[size - 1] == 0);
}

#endif

/* The kernels for any processor. */
#define LANE_BITS 1
#define TARGET

#include "rook/kernel/digits.h"
#include "rook/kernel/sign_vectors.h"
#include "rook/kernel/subsets.h"
#include "rook/kernel/table.h"

KERNEL Reals multiply_add(Reals a, Reals b, Reals c) {
    return a * b + c;
}

KERNEL bool any_above(Reals values, double limit) {
    return values[0] > limit || values[1] > limit;
}

KERNEL Words multiply_small(Words words, uint32_t factor) {
    return (Words){words[0] * factor, words[1] * factor};
}

KERNEL Words next_lanes(Words first, Words second) {
    return (Words){first[1], second[0]};
}

const Kernels PORTABLE_KERNELS = {add_multiple, sum_sign_vectors, sum_subsets, advance_table};

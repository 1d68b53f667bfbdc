/* The kernels for any processor. */
#define LANE_BITS 1
#define TARGET

#include "rook/kernel/sign_vectors.h"
#include "rook/kernel/subsets.h"
#include "rook/kernel/table.h"

KERNEL Reals multiply_add(Reals a, Reals b, Reals c) {
    return a * b + c;
}

KERNEL bool any_above(Reals values, double limit) {
    return values[0] > limit || values[1] > limit;
}

const Kernels PORTABLE_KERNELS = {sum_sign_vectors, sum_subsets, advance_table};

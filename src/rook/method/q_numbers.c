/* The q-analogue of the recurrence for Ferrers boards. */
#include "base/budget.h"
#include "rook/method/ferrers.h"

static size_t powers_of_q(const Shape *shape) {
    size_t cells = 0;
    for (uint32_t row = 0; row < shape->rows; row++)
        cells += shape->lengths[row];
    return cells + 1;
}

Cost ferrers_q_cost(const Shape *shape, uint32_t most) {
    double coefficients = (most + 1.0) * (double)powers_of_q(shape);
    double bits = (double)bits_of_shape(shape, most);
    return (Cost){true, coefficients * shape->rows * (5 + bits / 200) * NANOSECOND,
                  bytes_rounded(coefficients * (bits / 8 + sizeof(mpz_t)))};
}

/* R_k becomes q^(length - k) R_k + (1 + q + ... + q^(length - k)) R_(k-1), where `below` is the
 * latter or NULL. Neither has more than `powers` terms, before or after. */
static void add_q_row(mpz_t *number, mpz_t *below, size_t powers, size_t shift, mpz_ptr run) {
    for (size_t power = powers; power-- > shift;)
        mpz_swap(number[power], number[power - shift]);
    mpz_set_ui(run, 0);
    for (size_t power = 0; below && power < powers; power++) {
        mpz_add(run, run, below[power]);
        if (power > shift)
            mpz_sub(run, run, below[power - shift - 1]);
        mpz_add(number[power], number[power], run);
    }
}

sam_status ferrers_q_count(sam_context *context, const Shape *shape, uint32_t most,
                           Polynomial *coefficients) {
    size_t stride = powers_of_q(shape);
    sam_status status = polynomial_init(context, coefficients, (most + 1) * (uint64_t)stride,
                                        bits_of_shape(shape, most));
    if (status != SAM_OK)
        return status;
    mpz_set_ui(coefficients->terms[0], 1);
    mpz_t run;
    mpz_init(run);
    size_t powers = 1;
    for (uint32_t row = 0; row < shape->rows; row++) {
        powers += shape->lengths[row];
        for (uint32_t k = min_u32(min_u32(most, row + 1), shape->lengths[row]) + 1;
             k-- > 0 && !budget_exhausted(context);) {
            mpz_t *number = coefficients->terms + k * stride;
            add_q_row(number, k > 0 ? number - stride : NULL, powers, shape->lengths[row] - k, run);
        }
    }
    mpz_clear(run);
    return budget_check(context);
}

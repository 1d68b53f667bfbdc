#include "rook/ferrers.h"

#include "base/budget.h"

#include <inttypes.h>
#include <stdlib.h>

/* A row's key is its length above its number. */
enum { ROW_BITS = 16 };
_Static_assert(ROOK_MAX_SIDE < 1 << ROW_BITS, "a row's number must fit its key");

static int compare_keys(const void *a, const void *b) {
    uint32_t first = *(const uint32_t *)a;
    uint32_t second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

static bool row_contains(const sam_rook_board *board, uint32_t outer, uint32_t inner) {
    for (uint32_t w = 0; w < board->row_words; w++)
        if (row_cells(board, inner)[w] & ~row_cells(board, outer)[w])
            return false;
    return true;
}

bool ferrers_shape(const sam_rook_board *board, uint32_t *lengths) {
    uint32_t *keys = lengths;
    for (uint32_t row = 0; row < board->rows; row++)
        keys[row] = row_length(board, row) << ROW_BITS | row;
    qsort(keys, board->rows, sizeof *keys, compare_keys);
    for (uint32_t i = 1; i < board->rows; i++)
        if (!row_contains(board, (uint16_t)keys[i], (uint16_t)keys[i - 1]))
            return false;
    for (uint32_t i = 0; i < board->rows; i++)
        lengths[i] = keys[i] >> ROW_BITS;
    return true;
}

/* The k - 1 rooks of the shorter rows each block one cell of this one, so
 * r_k grows by (length - (k - 1)) r_(k-1). `sizes` holds each number's significant limbs. */
static void add_row(const Numbers *numbers, uint32_t *sizes, uint32_t length, uint32_t least,
                    uint32_t most) {
    for (uint32_t k = min_u32(most, length); k >= max_u32(least, 1); k--) {
        uint32_t size = sizes[k - 1];
        if (size == 0)
            continue;
        mp_limb_t *sum = number_at(numbers, k);
        mp_limb_t carry = mpn_addmul_1(sum, number_at(numbers, k - 1), size, length - (k - 1));
        for (; carry; size++) {
            sum[size] += carry;
            carry = sum[size] < carry;
        }
        sizes[k] = max_u32(sizes[k], size);
    }
}

sam_status ferrers_count(sam_context *context, const uint32_t *lengths, uint32_t rows,
                         uint32_t least, uint32_t most, Numbers *numbers) {
    uint64_t bits = 0;
    for (uint32_t row = 0; row < rows; row++)
        bits += bit_length(lengths[row]);
    *numbers = (Numbers){.terms = most + 1, .width = limbs_for_bits(bits)};
    numbers->limbs = budget_take(context, numbers->terms, numbers->width * sizeof(mp_limb_t));
    uint32_t *sizes = numbers->limbs ? budget_take(context, numbers->terms, sizeof *sizes) : NULL;
    if (!sizes)
        return context_failure(context);
    numbers->limbs[0] = sizes[0] = 1;
    sam_status status = SAM_OK;
    for (uint32_t row = 0; row < rows && (status = budget_check(context)) == SAM_OK; row++) {
        budget_describe(context, "counting: row %" PRIu32 " of %" PRIu32, row + 1, rows);
        uint32_t rows_left = rows - 1 - row;
        add_row(numbers, sizes, lengths[row], least > rows_left ? least - rows_left : 0, most);
    }
    budget_release(context, sizes);
    return status;
}

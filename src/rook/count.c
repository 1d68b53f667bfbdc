/* From a board to its rook numbers: the choice of method, and the result. */
#include "base/answer.h"
#include "base/budget.h"
#include "rook/ferrers.h"
#include "rook/frontier.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct sam_rook_result {
    Answer answer;
    const char *method;
    uint32_t least, most; /* the numbers of rooks that were asked for */
    uint32_t stored;      /* from `least` on; the rest are 0 */
    char *digits;
    size_t offsets[];
};

static sam_status count_by_frontier(sam_context *context, const sam_rook_board *board,
                                    uint32_t most, Text *reason, Numbers *numbers) {
    Plan plan;
    sam_status status = plan_frontier(context, board, &plan);
    if (status == SAM_OK) {
        text_printf(reason,
                    "The frontier recurrence takes the rows in turn and tracks which of the "
                    "columns still open hold a rook: here at most %" PRIu32 " at a time.",
                    plan.most_open);
        status = frontier_count(context, &plan, most, numbers);
    }
    budget_release(context, plan.steps);
    return status;
}

static sam_status count_numbers(sam_context *context, const sam_rook_board *board,
                                sam_rook_result *result, Numbers *numbers) {
    uint32_t lengths[ROOK_MAX_SIDE];
    bool is_ferrers = ferrers_shape(board, lengths);
    result->method = is_ferrers ? "recurrence" : "frontier";
    uint32_t shorter_side = min_u32(board->rows, board->columns);
    if (result->least > shorter_side) {
        text_add(&result->answer.reason, "Each rook needs a row and a column of its own.");
        return SAM_OK;
    }
    uint32_t most = min_u32(result->most, shorter_side);
    if (!is_ferrers)
        return count_by_frontier(context, board, most, &result->answer.reason, numbers);
    text_add(&result->answer.reason,
             "Taken shortest first, each row covers the columns of those before it. So after k "
             "rooks, a row of n cells offers n - k more places, wherever those rooks stand.");
    return ferrers_count(context, lengths, board->rows, result->least, most, numbers);
}

static mpz_srcptr as_integer(mpz_ptr view, const Numbers *numbers, uint32_t k) {
    const mp_limb_t *limbs = number_at(numbers, k);
    return mpz_roinit_n(view, limbs, significant_limbs(limbs, numbers->width));
}

static sam_status write_decimals(sam_context *context, const Numbers *numbers,
                                 sam_rook_result *result) {
    enum { DECIMAL = 10, SIGN_AND_TERMINATOR = 2 };
    mpz_t view;
    size_t bytes = 1;
    for (uint32_t k = result->least; k < numbers->terms; k++) {
        result->offsets[k - result->least] = bytes;
        bytes += mpz_sizeinbase(as_integer(view, numbers, k), DECIMAL) + SIGN_AND_TERMINATOR;
    }
    if (budget_require(context, bytes) != SAM_OK)
        return SAM_STOPPED;
    result->digits = malloc(bytes);
    if (!result->digits)
        return context_out_of_memory(context);
    budget_describe(context, "writing the numbers in decimal");
    for (uint32_t k = result->least; k < numbers->terms; k++) {
        if (budget_check(context) != SAM_OK)
            return SAM_STOPPED;
        mpz_get_str(result->digits + result->offsets[result->stored++], DECIMAL,
                    as_integer(view, numbers, k));
    }
    return SAM_OK;
}

static sam_status fill_result(sam_context *context, const sam_rook_board *board,
                              sam_rook_result *result) {
    Numbers numbers = {0};
    sam_status status = count_numbers(context, board, result, &numbers);
    if (status == SAM_OK)
        status = write_decimals(context, &numbers, result);
    budget_release(context, numbers.limbs);
    if (status == SAM_STOPPED)
        answer_give_up(&result->answer, context);
    else if (status != SAM_OK)
        return status;
    return answer_check(context, &result->answer);
}

sam_status sam_rook_count(sam_context *context, const sam_rook_board *board,
                          const sam_rook_options *options, sam_rook_result **result) {
    budget_begin(context);
    *result = NULL;
    sam_rook_options chosen = {0};
    if (context_copy_options(context, &chosen, sizeof chosen, options) != SAM_OK)
        return context_failure(context);
    sam_rook_result *made = calloc(1, sizeof *made + (board->rows + 1) * sizeof *made->offsets);
    if (!made)
        return context_out_of_memory(context);
    made->least = chosen.only_k ? chosen.k : 0;
    made->most = chosen.only_k ? chosen.k : UINT32_MAX;
    sam_status status = fill_result(context, board, made);
    if (status == SAM_OK)
        *result = made;
    else
        sam_rook_result_free(made);
    return status;
}

void sam_rook_result_free(sam_rook_result *result) {
    if (!result)
        return;
    answer_free(&result->answer);
    free(result->digits);
    free(result);
}

sam_verdict sam_rook_verdict(const sam_rook_result *result) {
    return result->answer.verdict;
}

const char *sam_rook_reason(const sam_rook_result *result) {
    return text_string(&result->answer.reason);
}

const char *sam_rook_method(const sam_rook_result *result) {
    return result->method;
}

const char *sam_rook_number(const sam_rook_result *result, uint32_t k) {
    if (result->answer.verdict != SAM_SOLVED || k < result->least || k > result->most)
        return NULL;
    uint32_t index = k - result->least;
    return index < result->stored ? result->digits + result->offsets[index] : "0";
}

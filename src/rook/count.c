/* From a board, or a number of things, to the quantity that is asked for. */
#include "base/budget.h"
#include "rook/method/ferrers.h"
#include "rook/method/stirling.h"
#include "rook/result.h"
#include "rook/strategy.h"
#include "rook/transform.h"
#include "rook/weights.h"

#include <inttypes.h>
#include <math.h>

/* A count of a board, as it was asked for. */
typedef struct {
    const sam_rook_board *board;
    sam_rook_count_options options;
    const Method *method;
    Uses uses;
    sam_rook_result *result;
} Count;

/* Some numbers, and their bits in all. */
typedef struct {
    uint64_t count, bits;
} Numbers;

/* The most memory at any time: for the work, then to write the numbers that it `holds` in decimal,
 * and then for the caller's uses of those that are `given`. */
static uint64_t peak_bytes(uint64_t work, uint64_t holds, Numbers given, Uses uses) {
    uint64_t decimal = counts_bytes(given.count, given.bits);
    uint64_t used = saturating_sum(saturating_product(decimal, 1 + uses.copies), uses.other_bytes);
    return max_u64(work, max_u64(saturating_sum(holds, decimal), used));
}

/* Whether to go on from the plan to the work; if not, the status tells why. */
static bool may_begin(sam_context *context, const Count *count, uint64_t bytes,
                      sam_status *status) {
    sam_rook_result *result = count->result;
    if (count->options.plan_only) {
        result->answer.verdict = SAM_UNKNOWN;
        if (isfinite(result->estimated_seconds))
            text_printf(&result->answer.reason, " That takes %s and %s of memory.",
                        rough_duration(result->estimated_seconds).text,
                        byte_size_above(saturating_sum(bytes, budget_used(context))).text);
        *status = SAM_OK;
        return false;
    }
    *status = counts_check_estimate(context, result);
    if (*status == SAM_OK)
        *status = budget_foresee(context, bytes);
    return *status == SAM_OK;
}

static uint64_t bytes_to_count(const Count *count, const Strategy *strategy) {
    uint64_t work = strategy_bytes(strategy);
    uint64_t holds = strategy_number_bytes(strategy);
    uint64_t side = shorter_side(count->board);
    Numbers given = {count->options.only_k ? 1 : side + 1, strategy->bits};
    if (count->options.quantity == SAM_ROOK_TOTAL) {
        given = (Numbers){1, strategy->top_bits + bit_length(side)};
    } else if (count->options.quantity == SAM_ROOK_HITS) {
        uint64_t hits = polynomial_bytes(side + 1, bits_of_hits(count->board));
        given.bits = given.count * bits_of_hit(count->board);
        work = max_u64(work, holds + hits);
        holds = hits;
    }
    return peak_bytes(work, holds, given, count->uses);
}

/* The numbers may be replaced. */
static sam_status store_quantity(sam_context *context, const Count *count, Polynomial *numbers) {
    sam_rook_quantity quantity = count->options.quantity;
    sam_rook_result *result = count->result;
    sam_status status = SAM_OK;
    if (quantity == SAM_ROOK_HITS) {
        Polynomial hits;
        status = hits_from_numbers(context, count->board, numbers, &hits);
        polynomial_free(context, numbers);
        *numbers = hits;
    } else if (quantity == SAM_ROOK_TOTAL) {
        status = budget_confirm(context, numbers->bytes / numbers->count);
        for (size_t k = 1; k < numbers->count && status == SAM_OK; k++)
            mpz_add(numbers->terms[0], numbers->terms[0], numbers->terms[k]);
        result->most = 0;
    }
    return status == SAM_OK
               ? counts_store(context, result, numbers, result->least, result->most + UINT64_C(1))
               : status;
}

static sam_status count_planned(sam_context *context, const Count *count,
                                const Strategy *strategy) {
    sam_rook_result *result = count->result;
    result->method = strategy->method ? strategy->method->name : result->method;
    result->estimated_seconds =
        strategy->cost.fits ? strategy_seconds(context, strategy) : INFINITY;
    strategy_describe(strategy, &result->answer.reason);
    const Strategy *hardest = strategy_hardest_leaf(strategy);
    if (hardest->second) {
        result->confirmed_by[0] = hardest->method->name;
        result->confirmed_by[1] = hardest->second->name;
    }
    if (!strategy->cost.fits) {
        result->answer.verdict = SAM_UNKNOWN;
        if (!hardest->method)
            text_add(&result->answer.reason,
                     count->board->weights
                         ? " A `k` of up to 3 is within reach."
                         : " A small `k` is within reach, and so is rook sample.");
        return SAM_OK;
    }
    sam_status status;
    if (!may_begin(context, count, bytes_to_count(count, strategy), &status))
        return status;
    Tally tally = {0};
    status = strategy_run(context, strategy, &tally);
    result->steps = tally.steps;
    if (status == SAM_OK)
        status = store_quantity(context, count, &tally.numbers);
    polynomial_free(context, &tally.numbers);
    return status;
}

static sam_status count_board(sam_context *context, const Count *count) {
    /* A hit number depends on the rook numbers from its own k up. */
    uint32_t most = count->options.quantity == SAM_ROOK_HITS ? UINT32_MAX : count->result->most;
    Strategy strategy;
    sam_status status = strategy_choose(
        context, count->board, (CountRequest){count->result->least, most, count->method, false},
        &strategy);
    if (status == SAM_OK && count->uses.confirms)
        status = strategy_confirm(context, &strategy);
    if (status == SAM_OK)
        status = count_planned(context, count, &strategy);
    strategy_free(context, &strategy);
    return status;
}

static sam_status count_q_numbers(sam_context *context, const Count *count) {
    sam_rook_result *result = count->result;
    Shape shape;
    if (!ferrers_shape(count->board, &shape) || (count->method && count->method != &RECURRENCE))
        return context_fail(
            context, SAM_BAD_INPUT,
            "q-rook numbers come from the recurrence, which needs %s; give one, as ferrers:1,2,2,4",
            RECURRENCE.needs);
    uint32_t most = min_u32(result->most, shorter_side(count->board));
    uint32_t least = min_u32(result->least, most + 1);
    Cost cost = ferrers_q_cost(&shape, most);
    result->method = RECURRENCE.name;
    result->estimated_seconds = cost.seconds;
    text_add(&result->answer.reason,
             "Set the rows flush left, shortest on top. Each rook cancels its own cell, those to "
             "its left and those below it. The power of q is the number of cells that remain.");
    Numbers given = {(most + 1 - least) * (cells_of_shape(&shape) + 1),
                     ferrers_q_bits(&shape, least, most)};
    sam_status status;
    if (!may_begin(context, count, peak_bytes(cost.bytes, cost.bytes, given, count->uses), &status))
        return status;
    Polynomial coefficients;
    status = ferrers_q_count(context, &shape, most, &coefficients);
    result->powers = coefficients.count / (most + 1);
    if (status == SAM_OK)
        status = counts_store(context, result, &coefficients, least * result->powers,
                              coefficients.count);
    polynomial_free(context, &coefficients);
    return status;
}

sam_status count_for_uses(sam_context *context, const sam_rook_board *board,
                          const sam_rook_count_options *options, Uses uses,
                          sam_rook_result **result) {
    Count count = {board, .uses = uses};
    if (counts_begin(context, options, &count.options, result) != SAM_OK)
        return context_failure(context);
    count.result = *result;
    sam_status status = method_named(context, count.options.method, &count.method);
    if (status == SAM_OK && count.options.quantity == SAM_ROOK_HITS)
        status = refuse_weights(context, board, "hit numbers");
    if (status == SAM_OK && count.options.quantity == SAM_ROOK_Q_NUMBERS)
        status = refuse_weights(context, board, "q-rook numbers");
    if (status == SAM_OK)
        status = (count.options.quantity == SAM_ROOK_Q_NUMBERS ? count_q_numbers
                                                               : count_board)(context, &count);
    return counts_end(context, status, result);
}

sam_status sam_rook_count(sam_context *context, const sam_rook_board *board,
                          const sam_rook_count_options *options, sam_rook_result **result) {
    return count_for_uses(context, board, options, (Uses){0}, result);
}

static sam_status count_partitions(sam_context *context, uint32_t things, uint32_t blocks,
                                   sam_rook_result *result) {
    result->method = STIRLING.name;
    result->estimated_seconds = partitions_cost(things, blocks).seconds;
    Polynomial number;
    sam_status status = polynomial_init(context, &number, 1, (uint64_t)things * bit_length(things));
    if (status == SAM_OK)
        status = partitions_count(context, things, blocks, number.terms[0]);
    if (status == SAM_OK)
        status = counts_store(context, result, &number, 0, 1);
    polynomial_free(context, &number);
    return status;
}

/* S(n, k) is r_(n-k) of the staircase whose n rows have 0 to n - 1 cells. Returns their bits. */
static uint64_t shape_for_stirling_row(uint32_t things, Shape *shape) {
    shape->rows = things;
    for (uint32_t row = 0; row < things; row++)
        shape->lengths[row] = (uint16_t)row;
    return bits_in_all(cells_of_shape(shape), bits_of_shape(shape, things), 0, things);
}

uint64_t stirling_row_bytes(uint32_t things) {
    Shape shape;
    return counts_bytes(things + 1, shape_for_stirling_row(things, &shape));
}

static sam_status count_stirling_row(sam_context *context, uint32_t things,
                                     sam_rook_result *result) {
    Shape shape;
    Numbers row = {things + 1, shape_for_stirling_row(things, &shape)};
    Cost cost = ferrers_cost(&shape, 0, things);
    result->method = RECURRENCE.name;
    result->estimated_seconds = cost.seconds;
    uint64_t holds = polynomial_bytes(row.count, row.bits);
    Tally tally = {0};
    sam_status status =
        budget_foresee(context, peak_bytes(holds + cost.bytes, holds, row, (Uses){0}));
    if (status == SAM_OK)
        status = polynomial_init(context, &tally.numbers, row.count, row.bits);
    if (status == SAM_OK)
        status = ferrers_count(context, &shape, 0, things, &tally);
    result->steps = tally.steps;
    polynomial_reverse(&tally.numbers);
    if (status == SAM_OK)
        status = counts_store(context, result, &tally.numbers, 0, things + 1);
    polynomial_free(context, &tally.numbers);
    return status;
}

sam_status sam_rook_stirling(sam_context *context, uint32_t n,
                             const sam_rook_count_options *options, sam_rook_result **result) {
    sam_rook_count_options chosen;
    if (counts_begin(context, options, &chosen, result) != SAM_OK)
        return context_failure(context);
    bool is_bell = chosen.quantity == SAM_ROOK_TOTAL;
    uint32_t limit = is_bell || chosen.only_k ? MOST_THINGS : ROOK_MAX_SIDE;
    sam_status status;
    if (!is_bell && chosen.quantity != SAM_ROOK_NUMBERS)
        status =
            context_fail(context, SAM_BAD_INPUT,
                         "partitions have no such quantity; ask for their numbers or their total");
    else if (n > limit)
        status = context_fail(
            context, SAM_BAD_INPUT,
            "%" PRIu32 " is past the limit, which is %d for one number and %d for a whole row", n,
            MOST_THINGS, ROOK_MAX_SIDE);
    else if (is_bell || chosen.only_k)
        status =
            count_partitions(context, n, is_bell ? ANY_BLOCKS : min_u32(chosen.k, n + 1), *result);
    else
        status = count_stirling_row(context, n, *result);
    (*result)->most = is_bell ? 0 : (*result)->most;
    return counts_end(context, status, result);
}

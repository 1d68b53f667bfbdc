/* Rejection under a bound like Bregman's, after Huber (Algorithmica 44, 2006). Let g(1) = e and
 * g(c + 1) >= g(c) exp(1 / g(c)), and let U be the product of g(c) / e over the columns, where c
 * counts a column's cells in the rows still open. If each row takes a free column with a chance in
 * proportion to 1 / g(c - 1), then every full placement has a chance of at least 1 / U. It is kept
 * with the chance that evens it down to just that.
 *
 * Those chances are whole weights, and the last step compares their exact products. So rounding
 * only calls for a slightly larger U, and biases nothing. */
#include "base/budget.h"
#include "rook/sample/ways.h"

#include <string.h>

enum { WEIGHT_BITS = 31, BOUND_FRACTION_BITS = 19 };

static const double JUST_BELOW_E = 2.71828, JUST_ABOVE_E = 2.71829, SECONDS_A_CELL = 5e-9;

typedef struct {
    const Draw *draw;
    double inverse_g[ROOK_MAX_SIDE + 1];
    Rank column_lengths[ROOK_MAX_SIDE], cells_left[ROOK_MAX_SIDE], options[ROOK_MAX_SIDE];
    uint32_t running_weights[ROOK_MAX_SIDE];
    uint64_t taken[ROOK_MAX_WORDS], cells_seen;
    /* U, and the chance of the attempt as weights / totals. U and `totals` are scaled alike. */
    mpz_t bound, weights, totals, number;
} Attempt;

static void find_bound(Attempt *attempt) {
    const sam_rook_board *board = attempt->draw->board;
    double g = JUST_ABOVE_E;
    for (uint32_t row = 0; row < board->rows; row++) {
        attempt->inverse_g[row + 1] = 1 / g;
        g += 1 + 0.5 / g + 0.2 / (g * g);
        FOR_EACH_CELL (column, board, row)
            attempt->column_lengths[column]++;
    }
    double margin = 1 + board->rows / (double)bit(WEIGHT_BITS - 1);
    mpz_set_ui(attempt->bound, 1);
    for (uint32_t column = 0; column < board->columns; column++) {
        double factor = margin / JUST_BELOW_E / attempt->inverse_g[attempt->column_lengths[column]];
        mpz_mul_ui(attempt->bound, attempt->bound,
                   (uint32_t)(factor * (double)bit(BOUND_FRACTION_BITS)) + 1);
    }
}

/* The place of a random one among that many options. */
static uint32_t choose_option(Attempt *attempt, uint32_t count, double inverse_sum) {
    double scale = (double)bit(WEIGHT_BITS) / inverse_sum;
    uint32_t *running = attempt->running_weights;
    uint32_t total = 0;
    for (uint32_t i = 0; i < count; i++)
        running[i] = total +=
            (uint32_t)(scale * attempt->inverse_g[attempt->cells_left[attempt->options[i]]]) + 1;
    uint32_t number = random_below(attempt->draw->random, total);
    uint32_t place = 0;
    while (running[place] <= number)
        place++;
    mpz_mul_ui(attempt->weights, attempt->weights,
               running[place] - (place > 0 ? running[place - 1] : 0));
    mpz_mul_ui(attempt->totals, attempt->totals, total);
    return place;
}

/* A column whose last cell is in this row must be taken now. False at a dead end. */
static bool place_rook(Attempt *attempt, uint32_t row) {
    const sam_rook_board *board = attempt->draw->board;
    uint32_t count = 0;
    uint32_t forced = 0;
    uint32_t place = 0;
    double inverse_sum = 0;
    for (uint32_t word = 0; word < board->row_words; word++)
        for (uint64_t cells = row_cells(board, row)[word] & ~attempt->taken[word]; cells;
             cells &= cells - 1) {
            uint32_t column = word * WORD_BITS + lowest_bit(cells);
            uint32_t left = --attempt->cells_left[column];
            inverse_sum += attempt->inverse_g[left];
            forced += left == 0;
            place = left == 0 ? count : place;
            attempt->options[count++] = (Rank)column;
        }
    attempt->cells_seen += count + 10 + board->row_words + row / 4;
    if (count == 0 || forced > 1)
        return false;
    Rank column = attempt->options[forced ? place : choose_option(attempt, count, inverse_sum)];
    attempt->draw->columns[row] = column;
    bitset_add(attempt->taken, column);
    return true;
}

static bool try_once(Attempt *attempt) {
    const sam_rook_board *board = attempt->draw->board;
    memcpy(attempt->cells_left, attempt->column_lengths, board->columns * sizeof(Rank));
    memset(attempt->taken, 0, board->row_words * sizeof *attempt->taken);
    mpz_set_ui(attempt->weights, 1);
    mpz_set_ui(attempt->totals, 1);
    for (uint32_t row = 0; row < board->rows; row++)
        if (!place_rook(attempt, row))
            return false;
    mpz_mul(attempt->weights, attempt->weights, attempt->bound);
    mpz_mul_2exp(attempt->totals, attempt->totals, (mp_bitcnt_t)BOUND_FRACTION_BITS * board->rows);
    draw_below(attempt->draw->random, attempt->weights, attempt->number);
    attempt->cells_seen += (uint64_t)board->rows * board->rows / 8;
    return mpz_cmp(attempt->number, attempt->totals) < 0;
}

sam_status draw_by_huber(const Draw *draw, double *seconds, bool *has_drawn) {
    *has_drawn = false;
    Attempt *attempt = budget_take(draw->context, 1, sizeof *attempt);
    if (!attempt)
        return context_failure(draw->context);
    attempt->draw = draw;
    attempt->cells_seen = board_cell_count(draw->board);
    mpz_init(attempt->bound);
    mpz_init(attempt->weights);
    mpz_init(attempt->totals);
    mpz_init(attempt->number);
    find_bound(attempt);
    sam_status status = SAM_OK;
    while (status == SAM_OK && !*has_drawn &&
           (double)attempt->cells_seen * SECONDS_A_CELL < *seconds) {
        *has_drawn = try_once(attempt);
        status = budget_check(draw->context);
    }
    *seconds -= (double)attempt->cells_seen * SECONDS_A_CELL;
    mpz_clear(attempt->bound);
    mpz_clear(attempt->weights);
    mpz_clear(attempt->totals);
    mpz_clear(attempt->number);
    budget_release(draw->context, attempt);
    return status;
}

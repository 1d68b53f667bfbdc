/* Draws a number below the count of all placements, and finds the placement of that number: row by
 * row, it counts those that remain after each choice. Equal columns share one count. */
#include "base/budget.h"
#include "rook/sample/ways.h"
#include "rook/strategy.h"

#include <math.h>
#include <string.h>

typedef struct {
    const Draw *draw;
    sam_rook_board *rest; /* without the rows that are decided and the columns that are taken */
    uint32_t rooks;       /* still to place */
    mpz_t number, count;
    Rank leaders[ROOK_MAX_SIDE];
} Descent;

/* The way to draw follows from this plan, so the limit must not change it. */
static sam_status plan_count(sam_context *context, const sam_rook_board *board, uint32_t rooks,
                             Strategy *strategy) {
    return strategy_choose(context, board, (CountRequest){rooks, rooks, .ignores_memory = true},
                           strategy);
}

static sam_status count_placements(sam_context *context, const sam_rook_board *board,
                                   uint32_t rooks, mpz_ptr count) {
    Strategy strategy;
    Tally tally = {0};
    sam_status status = plan_count(context, board, rooks, &strategy);
    if (status == SAM_OK && !strategy.cost.fits)
        status = context_fail(context, SAM_STOPPED,
                              "a part of the board cannot be counted; try another `seed`");
    if (status == SAM_OK)
        status = budget_require(context, strategy_bytes(&strategy));
    if (status == SAM_OK)
        status = strategy_run(context, &strategy, &tally);
    mpz_set_ui(count, 0);
    if (status == SAM_OK && rooks < tally.numbers.count)
        mpz_swap(count, tally.numbers.terms[rooks]);
    polynomial_free(context, &tally.numbers);
    strategy_free(context, &strategy);
    return status;
}

void draw_below(Random *random, mpz_srcptr limit, mpz_ptr number) {
    size_t bits = mpz_sizeinbase(limit, 2);
    do {
        mpz_set_ui(number, 0);
        for (size_t drawn = 0; drawn < bits; drawn += 32) {
            mpz_mul_2exp(number, number, 32);
            mpz_add_ui(number, number, (uint32_t)random_word(random));
        }
        mpz_tdiv_r_2exp(number, number, bits);
    } while (mpz_cmp(number, limit) >= 0);
}

static void clear_column(sam_rook_board *board, uint32_t column) {
    for (uint32_t row = 0; row < board->rows; row++)
        row_to_edit(board, row)[column / WORD_BITS] &= ~bit(column % WORD_BITS);
}

static sam_status count_without_column(Descent *descent, uint32_t column) {
    sam_context *context = descent->draw->context;
    sam_rook_board *board = board_copy(context, descent->rest);
    if (!board)
        return context_failure(context);
    clear_column(board, column);
    sam_status status = count_placements(context, board, descent->rooks - 1, descent->count);
    sam_rook_board_free(board);
    return status;
}

/* Whether the number falls among the placements last counted. If not, it passes over them. */
static bool falls_within_count(Descent *descent) {
    if (mpz_cmp(descent->number, descent->count) < 0)
        return true;
    mpz_sub(descent->number, descent->number, descent->count);
    return false;
}

static sam_status find_equal_columns(sam_context *context, const sam_rook_board *board,
                                     Rank *leaders) {
    sam_rook_board *transposed = board_transposed(context, board);
    if (!transposed)
        return context_failure(context);
    find_equal_rows(transposed, leaders);
    sam_rook_board_free(transposed);
    return SAM_OK;
}

/* The row stays empty if the number falls past all its cells. */
static sam_status decide_row(Descent *descent, uint32_t row) {
    sam_rook_board *rest = descent->rest;
    sam_status status = find_equal_columns(descent->draw->context, rest, descent->leaders);
    uint64_t cells[ROOK_MAX_WORDS];
    memcpy(cells, row_cells(rest, row), rest->row_words * sizeof *cells);
    memset(row_to_edit(rest, row), 0, rest->row_words * sizeof *cells);
    for (uint32_t leader = 0; leader < rest->columns && status == SAM_OK; leader++) {
        if (descent->leaders[leader] != leader || !bitset_has(cells, leader))
            continue;
        status = count_without_column(descent, leader);
        for (uint32_t column = leader; column < rest->columns && status == SAM_OK; column++)
            if (descent->leaders[column] == leader && falls_within_count(descent)) {
                descent->draw->columns[row] = (Rank)column;
                descent->rooks--;
                clear_column(rest, column);
                return SAM_OK;
            }
    }
    return status;
}

sam_status draw_by_counting(const Draw *draw) {
    Descent descent = {draw, board_copy(draw->context, draw->board), .rooks = draw->rooks};
    if (!descent.rest)
        return context_failure(draw->context);
    mpz_init(descent.number);
    mpz_init(descent.count);
    sam_status status = count_placements(draw->context, draw->board, draw->rooks, descent.count);
    if (status == SAM_OK)
        draw_below(draw->random, descent.count, descent.number);
    memset(draw->columns, UINT8_MAX, draw->board->rows * sizeof *draw->columns);
    for (uint32_t row = 0; row < draw->board->rows && descent.rooks > 0 && status == SAM_OK; row++)
        status = decide_row(&descent, row);
    mpz_clear(descent.number);
    mpz_clear(descent.count);
    sam_rook_board_free(descent.rest);
    return status;
}

/* A row looks at half its kinds of column, and the board shrinks as it goes. Under Glynn's
 * formulas, each row halves the work. */
sam_status estimate_draw_by_counting(const Draw *draw, double *seconds) {
    const sam_rook_board *board = draw->board;
    Rank leaders[ROOK_MAX_SIDE];
    Strategy strategy;
    sam_status status = plan_count(draw->context, board, draw->rooks, &strategy);
    if (status == SAM_OK)
        status = find_equal_columns(draw->context, board, leaders);
    double counts = 1;
    for (uint32_t row = 0; row < board->rows && status == SAM_OK; row++)
        FOR_EACH_CELL (column, board, row)
            counts += leaders[column] == column ? 0.3 : 0;
    bool halves_with_each_row = strategy.method == &GLYNN || strategy.method == &RYSER;
    double planning = (20000 + 3.0 * board->rows * board->columns) * NANOSECOND;
    *seconds = INFINITY;
    if (strategy.cost.fits)
        *seconds =
            counts * planning +
            strategy.cost.seconds * (halves_with_each_row ? 1 + 2 * counts / board->rows : counts);
    strategy_free(draw->context, &strategy);
    return status;
}

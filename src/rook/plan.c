/* The order is greedy, and is tried from several first rows. */
#include "rook/plan.h"

#include "base/budget.h"

#include <math.h>
#include <string.h>

enum { MOST_TRIALS = 32, PAIRS_OF_ROWS_IN_ALL = 1 << 24 };

typedef struct {
    bool taken;
    int32_t growth;   /* of the open columns, were this row next */
    uint32_t overlap; /* its columns that are open */
} RowState;

typedef struct {
    const sam_rook_board *board, *transposed;
    RowState rows[ROOK_MAX_SIDE];
    uint32_t rows_left[ROOK_MAX_SIDE]; /* for each column */
    uint32_t open_columns[MAX_OPEN_COLUMNS], open;
    Step steps[ROOK_MAX_SIDE];
    uint32_t last_row;
} Trial;

static void begin_trial(Trial *trial) {
    memset(trial->rows, 0, trial->board->rows * sizeof *trial->rows);
    trial->open = 0;
    for (uint32_t column = 0; column < trial->board->columns; column++) {
        trial->rows_left[column] = row_length(trial->transposed, column);
        if (trial->rows_left[column] > 1)
            FOR_EACH_CELL (row, trial->transposed, column)
                trial->rows[row].growth++;
    }
}

static uint32_t best_next_row(const Trial *trial) {
    const RowState *best = NULL;
    for (const RowState *row = trial->rows; row < trial->rows + trial->board->rows; row++)
        if (!row->taken && (!best || row->growth < best->growth ||
                            (row->growth == best->growth && row->overlap > best->overlap)))
            best = row;
    return (uint32_t)(best - trial->rows);
}

/* The column's number among the open ones, or their count if it is not open. */
static uint32_t open_slot(const Trial *trial, uint32_t column) {
    uint32_t slot = 0;
    while (slot < trial->open && trial->open_columns[slot] != column)
        slot++;
    return slot;
}

/* Enters one cell of the row into its step. False if that opens one column too many. */
static bool take_cell(Trial *trial, uint32_t column, Step *step) {
    uint32_t slot = open_slot(trial, column);
    bool opens = slot == trial->open;
    uint32_t rows_left = --trial->rows_left[column];
    if (opens && rows_left == 0) {
        step->own_cells++;
        return true;
    }
    if (slot == MAX_OPEN_COLUMNS)
        return false;
    if (opens)
        trial->open_columns[trial->open++] = column;
    step->cells |= bit(slot);
    step->closed |= rows_left == 0 ? bit(slot) : 0;
    if (opens || rows_left == 1)
        FOR_EACH_CELL (row, trial->transposed, column) {
            trial->rows[row].growth -= opens + (rows_left == 1);
            trial->rows[row].overlap += opens;
        }
    return true;
}

static bool take_row(Trial *trial, uint32_t row, Step *step) {
    *step = (Step){0};
    trial->rows[row].taken = true;
    trial->last_row = row;
    FOR_EACH_CELL (column, trial->board, row)
        if (!take_cell(trial, column, step))
            return false;
    step->open = trial->open;
    trial->open = 0;
    for (uint32_t slot = 0; slot < step->open; slot++)
        if (!has_bit(step->closed, slot))
            trial->open_columns[trial->open++] = trial->open_columns[slot];
    return true;
}

/* Orders the rows and returns the states in all, or gives up with infinity at `enough` of them.
 * A first row past the last leaves that choice to the greedy rule too. */
static double run_trial(sam_context *context, Trial *trial, uint32_t first_row, double enough) {
    begin_trial(trial);
    double states = 0;
    for (uint32_t i = 0; i < trial->board->rows; i++) {
        uint32_t row = i == 0 && first_row < trial->board->rows ? first_row : best_next_row(trial);
        if (!take_row(trial, row, &trial->steps[i]))
            return INFINITY;
        states += (double)bit(trial->steps[i].open);
        if (states >= enough || budget_exhausted(context))
            return INFINITY;
    }
    return states;
}

/* Replaces the plan with any that has fewer states. */
static void improve_plan(sam_context *context, Trial *trial, Plan *plan, double *fewest_states) {
    uint32_t rows = trial->board->rows;
    uint32_t affordable = PAIRS_OF_ROWS_IN_ALL / (rows * max_u32(rows, trial->board->columns));
    uint32_t trials = min_u32(min_u32(MOST_TRIALS, rows), affordable) + 2;
    for (uint32_t i = 0; i < trials && !budget_exhausted(context); i++) {
        /* Where one greedy order ends is a far corner of the board, and so a good start. */
        uint32_t first_row = i == 0   ? rows
                             : i == 1 ? trial->last_row
                                      : (i - 2) * rows / (trials - 2);
        double states = run_trial(context, trial, first_row, *fewest_states);
        if (states < *fewest_states) {
            *fewest_states = states;
            plan->step_count = rows;
            memcpy(plan->steps, trial->steps, rows * sizeof *plan->steps);
        }
    }
}

static sam_status choose_plan(sam_context *context, const sam_rook_board *board,
                              const sam_rook_board *transposed, Plan *plan) {
    Trial *trial = budget_take(context, 1, sizeof *trial);
    if (!trial)
        return context_failure(context);
    double fewest_states = INFINITY;
    for (uint32_t flipped = 0; flipped < 2; flipped++) {
        trial->board = flipped ? transposed : board;
        trial->transposed = flipped ? board : transposed;
        improve_plan(context, trial, plan, &fewest_states);
    }
    budget_release(context, trial);
    for (uint32_t i = 0; i < plan->step_count; i++)
        plan->most_open = max_u32(plan->most_open, plan->steps[i].open);
    sam_status status = budget_check(context);
    if (status != SAM_OK || plan->step_count > 0)
        return status;
    return context_fail(context, SAM_STOPPED,
                        "every order of rows that was tried keeps more than %d columns open, "
                        "which needs more memory than any machine has",
                        MAX_OPEN_COLUMNS);
}

sam_status plan_frontier(sam_context *context, const sam_rook_board *board, Plan *plan) {
    *plan = (Plan){budget_take(context, max_u32(board->rows, board->columns), sizeof(Step)), 0, 0};
    if (!plan->steps)
        return context_failure(context);
    budget_describe(context, "ordering the rows");
    sam_rook_board *transposed = rook_board_transposed(board);
    sam_status status =
        transposed ? choose_plan(context, board, transposed, plan) : context_out_of_memory(context);
    sam_rook_board_free(transposed);
    return status;
}

/* The order is greedy, and is tried from several first rows. */
#include "rook/method/order.h"

#include "base/budget.h"

#include <math.h>
#include <string.h>

enum { MOST_TRIALS = 32, PAIRS_OF_ROWS_IN_ALL = 1 << 24, ROWS_A_CHECK = 64 };

/* A trial is worth making while the best order has this many states for each pair of rows tried. */
static const double STATES_A_PAIR = 0.1;

typedef struct {
    bool taken;
    int32_t growth;   /* of the open columns, were this row next */
    uint32_t overlap; /* its columns that are open */
} RowState;

typedef struct {
    const sam_rook_board *board, *transposed;
    RowState *rows;
    uint32_t *rows_left; /* for each column */
    OrderedRow *steps;
    uint32_t open_columns[MAX_OPEN_COLUMNS], open;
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
static bool take_cell(Trial *trial, uint32_t column, OrderedRow *step) {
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

static bool take_row(Trial *trial, uint32_t row, OrderedRow *step) {
    *step = (OrderedRow){0};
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
        if (states >= enough || (i % ROWS_A_CHECK == 0 && budget_exhausted(context)))
            return INFINITY;
    }
    return states;
}

/* Replaces the order with any that has fewer states. */
static void improve_order(sam_context *context, Trial *trial, RowOrder *order,
                          double *fewest_states) {
    uint32_t rows = trial->board->rows;
    uint32_t pairs = rows * max_u32(rows, trial->board->columns);
    uint32_t trials = min_u32(min_u32(MOST_TRIALS, rows), PAIRS_OF_ROWS_IN_ALL / pairs) + 2;
    for (uint32_t i = 0; i < trials && (i < 2 || *fewest_states > STATES_A_PAIR * i * pairs); i++) {
        /* Where one greedy order ends is a far corner of the board, and so a good start. */
        uint32_t first_row = i == 0   ? rows
                             : i == 1 ? trial->last_row
                                      : (i - 2) * rows / (trials - 2);
        double states = run_trial(context, trial, first_row, *fewest_states);
        if (states < *fewest_states) {
            *fewest_states = states;
            order->row_count = rows;
            order->columns = trial->board->columns;
            memcpy(order->rows, trial->steps, rows * sizeof *order->rows);
        }
    }
}

/* A row has all its columns open at once, but for those that are its own. */
static bool may_have_order(const sam_rook_board *board) {
    return board_cell_count(board) <= (uint64_t)board->rows * MAX_OPEN_COLUMNS + board->columns;
}

sam_status order_rows(sam_context *context, const Task *task, RowOrder *order) {
    uint32_t side = max_u32(task->board->rows, task->board->columns);
    *order = (RowOrder){.rows = budget_take(context, side, sizeof(OrderedRow))};
    Trial trial = {0};
    if (order->rows)
        trial.steps = budget_take(
            context, side, sizeof *trial.steps + sizeof *trial.rows + sizeof *trial.rows_left);
    if (!trial.steps)
        return context_failure(context);
    trial.rows = (RowState *)(trial.steps + side);
    trial.rows_left = (uint32_t *)(trial.rows + side);
    double fewest_states = INFINITY;
    for (uint32_t flipped = 0; flipped < 2; flipped++) {
        trial.board = flipped ? task->transposed : task->board;
        trial.transposed = flipped ? task->board : task->transposed;
        if (may_have_order(trial.board))
            improve_order(context, &trial, order, &fewest_states);
    }
    budget_release(context, trial.steps);
    return budget_check(context);
}

/* Up to three rooks, by inclusion and exclusion over the pairs of cells that share a line. */
#include "rook/method/method.h"

enum { MOST_ROOKS = 3 };

static DoubleWord pairs_of(DoubleWord count) {
    return count * (count - 1) / 2;
}

static DoubleWord triples_of(DoubleWord count) {
    return pairs_of(count) * (count - 2) / 3;
}

static sam_status estimate_degrees(sam_context *context, const Task *task, Cost *cost) {
    (void)context;
    if (task->most <= MOST_ROOKS)
        *cost = (Cost){true, (double)board_cell_count(task->board) * NANOSECOND, 0};
    return SAM_OK;
}

/* Three cells in which one shares its row with the second and its column with the third. */
static DoubleWord count_corners(const Task *task) {
    uint16_t heights[ROOK_MAX_SIDE] = {0};
    for (uint32_t column = 0; column < task->board->columns; column++)
        heights[column] = (uint16_t)row_length(task->transposed, column);
    DoubleWord corners = 0;
    for (uint32_t row = 0; row < task->board->rows; row++) {
        uint64_t others_in_columns = 0;
        FOR_EACH_CELL (column, task->board, row)
            others_in_columns += heights[column] - 1U;
        corners += (DoubleWord)others_in_columns * (row_length(task->board, row) - 1);
    }
    return corners;
}

/* With fewer than 2^27 cells, nothing here comes near 2^128. Subtracting a triple once for each of
 * its attacking pairs takes a corner away twice, and three in a line three times. */
static sam_status count_degrees(sam_context *context, const Task *task, Tally *tally) {
    (void)context;
    DoubleWord cells = board_cell_count(task->board);
    DoubleWord attacks = 0;
    DoubleWord lines = 0;
    const sam_rook_board *views[] = {task->board, task->transposed};
    for (size_t i = 0; i < COUNT_OF(views); i++)
        for (uint32_t row = 0; row < views[i]->rows; row++) {
            attacks += pairs_of(row_length(views[i], row));
            lines += triples_of(row_length(views[i], row));
        }
    DoubleWord numbers[] = {1, cells, pairs_of(cells) - attacks, 0};
    if (task->most == MOST_ROOKS)
        numbers[MOST_ROOKS] =
            triples_of(cells) + count_corners(task) + 2 * lines - attacks * (cells - 2);
    for (uint32_t k = 0; k <= task->most; k++)
        integer_set_double_word(tally->numbers.terms[k], numbers[k]);
    return SAM_OK;
}

const Method DEGREES = {
    .name = "degrees",
    .idea = "For up to three rooks, the count follows from the lengths of the rows and columns.",
    .needs = "at most 3 rooks",
    .estimate = estimate_degrees,
    .count = count_degrees,
};

/* A Markov chain on the placements. Each move is as likely as its reverse, and the moves connect
 * all placements, so the chain tends to the uniform distribution. How fast is not known. */
#include "base/budget.h"
#include "rook/matching.h"
#include "rook/sample/ways.h"

enum { LONGEST_WALK_A_LINE = 20, STEPS_A_LINE = 200, LEAST_STEPS = 1000000, WALKS_A_CHECK = 16 };

/* The board and its placement, as they stand or transposed. */
typedef struct {
    const sam_rook_board *board;
    Rank *column_of, *row_of;
} View;

/* Returns the row that held the column before, or NO_RANK. */
static uint32_t displace(View view, uint32_t row, uint32_t column) {
    uint32_t displaced = view.row_of[column];
    view.row_of[column] = (Rank)row;
    view.column_of[row] = (Rank)column;
    return displaced;
}

/* A rook moves to a random cell of its row, and so does each rook that is displaced, until one
 * finds a free column. A walk that grows too long is undone. */
static void walk(View view, Random *random, Rank *path, uint32_t longest) {
    uint32_t row = random_below(random, view.board->rows);
    uint32_t start = view.column_of[row];
    if (start == NO_RANK)
        return;
    view.row_of[start] = NO_RANK;
    uint32_t length = 0;
    for (; row != NO_RANK && length < longest; length++) {
        path[length] = (Rank)nth_cell_outside(
            view.board, row, random_below(random, row_length(view.board, row)), NO_COLUMNS);
        row = displace(view, row, path[length]);
    }
    if (row == NO_RANK)
        return;
    while (length-- > 0)
        row = displace(view, row, path[length]);
    displace(view, row, start);
}

/* A rook jumps to a free cell anywhere. */
static void jump(Matching *matching, Random *random, uint32_t longest_row) {
    const sam_rook_board *board = matching->board;
    uint32_t from = random_below(random, board->rows);
    uint32_t to = random_below(random, board->rows);
    uint32_t column = nth_cell_outside(board, to, random_below(random, longest_row), NO_COLUMNS);
    if (matching->column_of[from] == NO_RANK || matching->column_of[to] != NO_RANK ||
        column == board->columns || matching->row_of[column] != NO_RANK)
        return;
    matching_lift(matching, from);
    matching_put(matching, to, column);
}

static void shuffle(const Draw *draw, Matching *matching, const sam_rook_board *transposed,
                    Rank *path, uint32_t longest_walk) {
    const sam_rook_board *board = draw->board;
    uint32_t longest_row = 1;
    for (uint32_t row = 0; row < board->rows; row++)
        longest_row = max_u32(longest_row, row_length(board, row));
    uint64_t steps = LEAST_STEPS + (uint64_t)STEPS_A_LINE * (board->rows + board->columns);
    /* A walk goes on until it meets one of the free lines. */
    uint32_t lines = draw->rooks == board->rows ? board->columns : shorter_side(board);
    uint64_t walks = steps * (lines + 1 - draw->rooks) / max_u32(lines, 1);
    for (uint64_t i = 0; i < walks && (i % WALKS_A_CHECK != 0 || !budget_exhausted(draw->context));
         i++) {
        walk((View){board, matching->column_of, matching->row_of}, draw->random, path,
             longest_walk);
        if (draw->rooks == board->rows)
            continue;
        walk((View){transposed, matching->row_of, matching->column_of}, draw->random, path,
             longest_walk);
        jump(matching, draw->random, longest_row);
    }
}

sam_status draw_by_shuffling(const Draw *draw) {
    sam_context *context = draw->context;
    const sam_rook_board *board = draw->board;
    uint32_t longest_walk = LONGEST_WALK_A_LINE * (board->rows + board->columns);
    Matching matching;
    sam_status status = matching_build(context, board, draw->rooks, &matching);
    sam_rook_board *transposed = status == SAM_OK ? board_transposed(context, board) : NULL;
    Rank *path = transposed ? budget_take(context, longest_walk, sizeof *path) : NULL;
    if (path) {
        shuffle(draw, &matching, transposed, path, longest_walk);
        for (uint32_t row = 0; row < board->rows; row++)
            draw->columns[row] = matching.column_of[row];
    }
    status = path ? budget_check(context) : context_failure(context);
    budget_release(context, path);
    sam_rook_board_free(transposed);
    matching_release(&matching);
    return status;
}

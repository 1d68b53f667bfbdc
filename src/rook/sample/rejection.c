/* Each row in turn draws a number below a bound that is fixed beforehand, and takes its free cell
 * of that number. If it has too few, the attempt fails. So every placement has the same chance, the
 * inverse of the product of the bounds. */
#include "base/budget.h"
#include "rook/sample/ways.h"

#include <string.h>

enum { ATTEMPTS_A_CHECK = 256 };

typedef struct {
    Rank order[ROOK_MAX_SIDE];
    uint16_t bounds[ROOK_MAX_SIDE];
    uint64_t taken[ROOK_MAX_WORDS];
} Attempt;

/* The rook of an earlier row that this one contains always blocks one of its cells, so on a Ferrers
 * board no attempt fails. Where the rows are drawn too, the bounds must hold for any of them. */
static void choose_bounds(const Draw *draw, Attempt *attempt) {
    const sam_rook_board *board = draw->board;
    const Rank *order = attempt->order;
    rows_by_length(board, attempt->order);
    uint32_t longest = row_length(board, order[board->rows - 1]);
    for (uint32_t i = 0, nested = 0; i < draw->rooks; i++) {
        nested = i > 0 && row_contains(board, order[i], order[i - 1]) ? nested + 1 : 0;
        uint32_t cells =
            draw->rooks == board->rows ? row_length(board, order[i]) - nested : longest;
        attempt->bounds[i] = (uint16_t)min_u32(cells, board->columns - i);
    }
}

/* Returns the rooks that were placed. */
static uint32_t try_once(const Draw *draw, Attempt *attempt) {
    const sam_rook_board *board = draw->board;
    memset(attempt->taken, 0, board->row_words * sizeof *attempt->taken);
    for (uint32_t i = 0; i < draw->rooks; i++) {
        uint32_t place =
            draw->rooks < board->rows ? i + random_below(draw->random, board->rows - i) : i;
        Rank row = attempt->order[place];
        attempt->order[place] = attempt->order[i];
        attempt->order[i] = row;
        uint32_t column = nth_cell_outside(
            board, row, random_below(draw->random, attempt->bounds[i]), attempt->taken);
        if (column == board->columns)
            return i;
        bitset_add(attempt->taken, column);
        draw->columns[row] = (Rank)column;
    }
    return draw->rooks;
}

sam_status draw_by_rejection(const Draw *draw, double *seconds, bool *has_drawn) {
    double seconds_a_rook = (30 + 2.0 * draw->board->row_words) * 1e-9;
    Attempt attempt;
    choose_bounds(draw, &attempt);
    *has_drawn = false;
    for (uint64_t attempts = 1; !*has_drawn && *seconds > 0; attempts++) {
        if (attempts % ATTEMPTS_A_CHECK == 0 && budget_check(draw->context) != SAM_OK)
            return SAM_STOPPED;
        uint32_t placed = try_once(draw, &attempt);
        *has_drawn = placed == draw->rooks;
        *seconds -= (placed + 1) * seconds_a_rook;
    }
    for (uint32_t i = draw->rooks; i < draw->board->rows; i++)
        draw->columns[attempt.order[i]] = NO_RANK;
    return SAM_OK;
}

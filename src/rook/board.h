/* The inside of sam_rook_board. */
#ifndef ROOK_BOARD_H
#define ROOK_BOARD_H

#include "base/bits.h"
#include "base/text.h"
#include "samotnik/rook.h"

enum { ROOK_MAX_SIDE = 10000 };

struct sam_rook_board {
    uint32_t rows, columns, row_words;
    Text name;        /* empty if it was drawn */
    uint64_t cells[]; /* a bitset for each row */
};

/* With no cell. NULL when memory runs out. */
sam_rook_board *rook_board_new(uint32_t rows, uint32_t columns);
sam_rook_board *rook_board_transposed(const sam_rook_board *board);

void rook_board_add(sam_rook_board *board, uint32_t row, uint32_t column);

static inline const uint64_t *row_cells(const sam_rook_board *board, uint32_t row) {
    return board->cells + (size_t)row * board->row_words;
}

uint32_t row_length(const sam_rook_board *board, uint32_t row);

/* The row's first cell from `column` on, or the number of columns if it has none. */
uint32_t next_cell_in_row(const sam_rook_board *board, uint32_t row, uint32_t column);

#define FOR_EACH_CELL(column, board, row)                                                          \
    for (uint32_t column = next_cell_in_row(board, row, 0); (column) < (board)->columns;           \
         (column) = next_cell_in_row(board, row, (column) + 1))

#endif

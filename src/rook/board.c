#include "rook/board.h"

#include <stdlib.h>

sam_rook_board *rook_board_new(uint32_t rows, uint32_t columns) {
    size_t row_words = words_for_bits(columns);
    sam_rook_board *board = calloc(1, sizeof *board + rows * row_words * sizeof *board->cells);
    if (!board)
        return NULL;
    board->rows = rows;
    board->columns = columns;
    board->row_words = (uint32_t)row_words;
    return board;
}

void sam_rook_board_free(sam_rook_board *board) {
    if (!board)
        return;
    text_free(&board->name);
    free(board);
}

void rook_board_add(sam_rook_board *board, uint32_t row, uint32_t column) {
    bitset_add(board->cells + (size_t)row * board->row_words, column);
}

sam_rook_board *rook_board_transposed(const sam_rook_board *board) {
    sam_rook_board *transposed = rook_board_new(board->columns, board->rows);
    for (uint32_t down = 0; transposed && down < board->rows; down++)
        FOR_EACH_CELL (across, board, down)
            rook_board_add(transposed, across, down);
    return transposed;
}

uint32_t row_length(const sam_rook_board *board, uint32_t row) {
    uint32_t length = 0;
    for (uint32_t w = 0; w < board->row_words; w++)
        length += count_bits(row_cells(board, row)[w]);
    return length;
}

uint32_t next_cell_in_row(const sam_rook_board *board, uint32_t row, uint32_t column) {
    for (; column < board->columns; column += WORD_BITS - column % WORD_BITS) {
        uint64_t rest = row_cells(board, row)[column / WORD_BITS] >> column % WORD_BITS;
        if (rest)
            return column + lowest_bit(rest);
    }
    return board->columns;
}

uint32_t sam_rook_rows(const sam_rook_board *board) {
    return board->rows;
}

uint32_t sam_rook_columns(const sam_rook_board *board) {
    return board->columns;
}

bool sam_rook_has_cell(const sam_rook_board *board, uint32_t row, uint32_t column) {
    return row < board->rows && column < board->columns &&
           bitset_has(row_cells(board, row), column);
}

const char *sam_rook_name(const sam_rook_board *board) {
    return board->name.data;
}

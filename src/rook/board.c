#include "rook/board.h"

#include "base/budget.h"
#include "base/random.h"
#include "rook/weights.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A row is sorted by a key with its number in the low bits. */
enum { RANK_BITS = 16 };

sam_rook_board *board_new(sam_context *context, uint32_t rows, uint32_t columns) {
    size_t row_words = words_for_bits(columns);
    size_t bytes = sizeof(sam_rook_board) + rows * row_words * sizeof(uint64_t);
    if (budget_require(context, bytes) != SAM_OK) {
        context_preface(context, "just for a board of %" PRIu32 "x%" PRIu32 ", ", rows, columns);
        return NULL;
    }
    sam_rook_board *board = calloc(1, bytes);
    if (!board) {
        context_out_of_memory(context);
        return NULL;
    }
    board->rows = rows;
    board->columns = columns;
    board->row_words = (uint32_t)row_words;
    return board;
}

void sam_rook_board_free(sam_rook_board *board) {
    if (!board)
        return;
    text_free(&board->name);
    text_free(&board->where);
    text_free(&board->weight);
    text_list_free(&board->row_names);
    text_list_free(&board->column_names);
    free(board->weights);
    free(board);
}

/* The board, unless the status says that it could not get its weights. */
static sam_rook_board *if_weighed(sam_rook_board *board, sam_status status) {
    if (status != SAM_OK)
        sam_rook_board_free(board);
    return status == SAM_OK ? board : NULL;
}

sam_rook_board *board_copy(sam_context *context, const sam_rook_board *board) {
    sam_rook_board *copy = board_new(context, board->rows, board->columns);
    if (copy)
        memcpy(copy->cells, board->cells, sizeof *copy->cells * board->rows * board->row_words);
    return copy ? if_weighed(copy, weights_select(context, board, NULL, copy)) : NULL;
}

sam_rook_board *board_transposed(sam_context *context, const sam_rook_board *board) {
    sam_rook_board *transposed = board_new(context, board->columns, board->rows);
    for (uint32_t top = 0; transposed && top < board->rows; top += WORD_BITS)
        for (uint32_t left = 0; left < board->columns; left += WORD_BITS) {
            uint64_t square[WORD_BITS] = {0};
            for (uint32_t i = 0; i < min_u32(WORD_BITS, board->rows - top); i++)
                square[i] = row_cells(board, top + i)[left / WORD_BITS];
            transpose_bits(square);
            for (uint32_t i = 0; i < min_u32(WORD_BITS, board->columns - left); i++)
                row_to_edit(transposed, left + i)[top / WORD_BITS] = square[i];
        }
    return transposed ? if_weighed(transposed, weights_transpose(context, board, transposed))
                      : NULL;
}

sam_rook_board *board_select(sam_context *context, const sam_rook_board *board,
                             const Selection *selection) {
    sam_rook_board *part = board_new(context, selection->row_count, selection->column_count);
    for (uint32_t row = 0; part && row < part->rows; row++) {
        const uint64_t *from = row_cells(board, selection->rows[row]);
        uint64_t *to = row_to_edit(part, row);
        if (part->columns == board->columns)
            memcpy(to, from, part->row_words * sizeof *to);
        else
            for (uint32_t column = 0; column < part->columns; column++)
                to[column / WORD_BITS] |= (uint64_t)bitset_has(from, selection->columns[column])
                                          << column % WORD_BITS;
    }
    return part ? if_weighed(part, weights_select(context, board, selection, part)) : NULL;
}

/* The selection has room for all lines. */
static void select_lines_with_cells(const sam_rook_board *board, Selection *selection) {
    uint64_t used[ROOK_MAX_WORDS] = {0};
    for (uint32_t row = 0; row < board->rows; row++) {
        if (next_cell_in_row(board, row, 0) < board->columns)
            selection->rows[selection->row_count++] = (Rank)row;
        for (uint32_t w = 0; w < board->row_words; w++)
            used[w] |= row_cells(board, row)[w];
    }
    for (uint32_t column = 0; column < board->columns; column++)
        if (bitset_has(used, column))
            selection->columns[selection->column_count++] = (Rank)column;
}

bool board_has_empty_line(const sam_rook_board *board) {
    Rank rows[ROOK_MAX_SIDE];
    Rank columns[ROOK_MAX_SIDE];
    Selection selection = {rows, columns, 0, 0};
    select_lines_with_cells(board, &selection);
    return selection.row_count < board->rows || selection.column_count < board->columns;
}

sam_rook_board *board_trimmed(sam_context *context, const sam_rook_board *board) {
    Rank rows[ROOK_MAX_SIDE];
    Rank columns[ROOK_MAX_SIDE];
    Selection selection = {rows, columns, 0, 0};
    select_lines_with_cells(board, &selection);
    return board_select(context, board, &selection);
}

void board_invert(sam_rook_board *board) {
    for (uint32_t row = 0; row < board->rows; row++)
        for (uint32_t w = 0; w < board->row_words; w++)
            row_to_edit(board, row)[w] ^= lowest_bits(board->columns - w * WORD_BITS);
}

uint32_t row_length(const sam_rook_board *board, uint32_t row) {
    uint32_t length = 0;
    for (uint32_t w = 0; w < board->row_words; w++)
        length += count_bits(row_cells(board, row)[w]);
    return length;
}

uint64_t board_cell_count(const sam_rook_board *board) {
    uint64_t cells = 0;
    for (uint32_t row = 0; row < board->rows; row++)
        cells += row_length(board, row);
    return cells;
}

bool row_contains(const sam_rook_board *board, uint32_t outer, uint32_t inner) {
    for (uint32_t w = 0; w < board->row_words; w++)
        if (row_cells(board, inner)[w] & ~row_cells(board, outer)[w])
            return false;
    return true;
}

uint32_t next_cell_outside(const sam_rook_board *board, uint32_t row, uint32_t column,
                           const uint64_t *excluded) {
    for (; column < board->columns; column += WORD_BITS - column % WORD_BITS) {
        uint32_t w = column / WORD_BITS;
        uint64_t rest = (row_cells(board, row)[w] & ~excluded[w]) >> column % WORD_BITS;
        if (rest)
            return column + lowest_bit(rest);
    }
    return board->columns;
}

const uint64_t NO_COLUMNS[ROOK_MAX_WORDS] = {0};

uint32_t next_cell_in_row(const sam_rook_board *board, uint32_t row, uint32_t column) {
    return next_cell_outside(board, row, column, NO_COLUMNS);
}

uint32_t nth_cell_outside(const sam_rook_board *board, uint32_t row, uint32_t index,
                          const uint64_t *excluded) {
    for (uint32_t w = 0; w < board->row_words; w++) {
        uint64_t cells = row_cells(board, row)[w] & ~excluded[w];
        uint32_t count = count_bits(cells);
        for (; index < count && index > 0; index--)
            cells &= cells - 1;
        if (index < count)
            return w * WORD_BITS + lowest_bit(cells);
        index -= count;
    }
    return board->columns;
}

void rows_by_length(const sam_rook_board *board, Rank *order) {
    uint64_t keys[ROOK_MAX_SIDE];
    for (uint32_t row = 0; row < board->rows; row++)
        keys[row] = (uint64_t)row_length(board, row) << RANK_BITS | row;
    qsort(keys, board->rows, sizeof *keys, compare_u64);
    for (uint32_t i = 0; i < board->rows; i++)
        order[i] = (Rank)keys[i];
}

/* Rows that share a hash but differ merely get more leaders than they need. */
void find_equal_rows(const sam_rook_board *board, Rank *leaders) {
    uint64_t keys[ROOK_MAX_SIDE];
    for (uint32_t row = 0; row < board->rows; row++) {
        uint64_t hash = hash_of_row_weights(board, row);
        for (uint32_t w = 0; w < board->row_words; w++)
            hash = random_mix(hash ^ row_cells(board, row)[w]) + 1;
        keys[row] = hash << RANK_BITS | row;
    }
    qsort(keys, board->rows, sizeof *keys, compare_u64);
    for (uint32_t i = 0; i < board->rows; i++) {
        Rank row = (Rank)keys[i];
        Rank before = (Rank)keys[i - (i > 0)];
        bool is_equal = before < row && row_contains(board, row, before) &&
                        row_contains(board, before, row) && rows_weigh_alike(board, row, before);
        leaders[row] = is_equal ? leaders[before] : row;
    }
}

/* An upper bound, as mantissa times 2^exponent. Every operation rounds up. */
typedef struct {
    uint64_t mantissa, exponent;
} Ceiling;

static uint64_t scale_ceiling(Ceiling *ceiling, uint64_t factor, uint64_t divisor) {
    ceiling->mantissa = (ceiling->mantissa * factor + divisor - 1) / divisor;
    for (; ceiling->mantissa > UINT32_MAX; ceiling->exponent++)
        ceiling->mantissa = ceiling->mantissa / 2 + 1;
    return bit_length(ceiling->mantissa) + ceiling->exponent;
}

/* Each row holds one of its cells or none. */
uint64_t bits_of_all_placements(const sam_rook_board *board) {
    Ceiling choices = {1, 0};
    uint64_t bits = 1;
    for (uint32_t row = 0; row < board->rows; row++) {
        uint64_t shift;
        uint64_t magnitude = row_magnitude(board, row, &shift);
        choices.exponent += shift;
        bits = scale_ceiling(&choices, magnitude + 1, 1);
    }
    return bits;
}

uint64_t bits_of_weights(const sam_rook_board *board) {
    return board->weights ? board->weights->bits : 0;
}

/* k rooks are k of all the cells. */
uint64_t bits_of_counts(const sam_rook_board *board, uint32_t most) {
    uint64_t cells = board_cell_count(board);
    Ceiling subsets = {1, 0};
    uint64_t by_cells = 1;
    for (uint64_t k = 1; k <= most && cells + 1 >= 2 * k; k++)
        by_cells = scale_ceiling(&subsets, cells + 1 - k, k);
    return min_u64(bits_of_all_placements(board), by_cells + most * bits_of_weights(board));
}

/* C(n, k) is at most (e n / k)^k. */
uint64_t bits_of_count(uint64_t cells, uint64_t ceiling, uint32_t k) {
    double bits = k > 0 && k <= cells ? k * log2(exp(1) * (double)cells / k) : 0;
    return min_u64((uint64_t)bits + 2, ceiling);
}

uint64_t bits_in_all(uint64_t cells, uint64_t ceiling, uint32_t least, uint32_t most) {
    uint64_t bits = 0;
    for (uint32_t k = least; k <= most; k++)
        bits += bits_of_count(cells, ceiling, k);
    return bits;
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

const char *sam_rook_row_name(const sam_rook_board *board, uint32_t row) {
    return text_list_at(&board->row_names, row);
}

const char *sam_rook_column_name(const sam_rook_board *board, uint32_t column) {
    return text_list_at(&board->column_names, column);
}

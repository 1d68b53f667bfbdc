#include "peg/board.h"

#include "base/scan.h"

#include <stdio.h>

enum { LETTERS = 26, MOST_LETTERS_IN_NAME = 3 };

uint32_t board_hole_at(const PegBoard *board, int64_t row, int64_t column) {
    uint32_t low = 0;
    for (uint32_t high = board->hole_count; low < high;) {
        uint32_t middle = (low + high) / 2;
        Place place = board->places[middle];
        if (place.row == row && place.column == column)
            return middle;
        if (place.row < row || (place.row == row && place.column < column))
            low = middle + 1;
        else
            high = middle;
    }
    return NO_HOLE;
}

static void drop_margins(PegBoard *board) {
    Place corner = board->places[0];
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        corner.column = (uint16_t)min_u32(corner.column, board->places[hole].column);
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        Place *place = &board->places[hole];
        place->row -= corner.row;
        place->column -= corner.column;
        board->rows = max_u32(board->rows, place->row + 1U);
        board->columns = max_u32(board->columns, place->column + 1U);
    }
}

static void add_lines(PegBoard *board, int64_t down, int64_t across) {
    for (uint32_t first = 0; first < board->hole_count; first++) {
        Place place = board->places[first];
        uint32_t middle = board_hole_at(board, place.row + down, place.column + across);
        uint32_t last = board_hole_at(board, place.row + 2 * down, place.column + 2 * across);
        if (middle != NO_HOLE && last != NO_HOLE)
            board->lines[board->line_count++] =
                (JumpLine){(uint8_t)first, (uint8_t)middle, (uint8_t)last};
    }
}

void board_connect(PegBoard *board) {
    drop_margins(board);
    add_lines(board, 0, 1);
    add_lines(board, 1, 0);
}

Phrase hole_name(const PegBoard *board, uint32_t hole) {
    char letters[MOST_LETTERS_IN_NAME + 1] = {0};
    char *first = letters + MOST_LETTERS_IN_NAME;
    for (uint32_t rest = board->places[hole].column + 1U; rest > 0; rest = (rest - 1) / LETTERS)
        *--first = (char)('a' + (rest - 1) % LETTERS);
    Phrase name;
    snprintf(name.text, sizeof name.text, "%s%d", first, board->places[hole].row + 1);
    return name;
}

bool scan_hole(const PegBoard *board, const char **cursor, uint32_t *hole) {
    const char *at = *cursor;
    int64_t column = 0;
    for (; is_letter(*at) && at < *cursor + MOST_LETTERS_IN_NAME; at++)
        column = column * LETTERS + to_lower(*at) - 'a' + 1;
    uint64_t row;
    if (column == 0 || !scan_number(&at, &row))
        return false;
    *hole = row <= board->rows ? board_hole_at(board, (int64_t)row - 1, column - 1) : NO_HOLE;
    *cursor = at;
    return true;
}

void board_write(const PegBoard *board, const Pegs *pegs, Text *text) {
    for (uint32_t row = 0; row < board->rows; row++) {
        text_add(text, row ? "/" : "");
        for (uint32_t column = 0; column < board->columns; column++) {
            uint32_t hole = board_hole_at(board, row, column);
            text_add(text, hole == NO_HOLE ? "_" : bitset_has(pegs->words, hole) ? "o" : ".");
        }
    }
}

uint32_t count_pegs(const Pegs *pegs) {
    uint32_t count = 0;
    for (uint32_t w = 0; w < PEG_MAX_WORDS; w++)
        count += count_bits(pegs->words[w]);
    return count;
}

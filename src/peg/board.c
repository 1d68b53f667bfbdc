#include "peg/board.h"

#include "base/scan.h"

#include <stdio.h>
#include <string.h>

enum { LETTERS = 26, MOST_DIRECTIONS = 4 };

static const struct {
    const char *name;
    uint32_t directions;
    int32_t steps[MOST_DIRECTIONS][2]; /* down, across */
} LATTICES[] = {
    [SQUARE] = {"square", 2, {{0, 1}, {1, 0}}},
    [DIAGONAL] = {"diagonal", 4, {{0, 1}, {1, 0}, {1, 1}, {1, -1}}},
    [TRIANGULAR] = {"triangular", 3, {{0, 1}, {1, 0}, {1, 1}}},
    [GREAT_THIRTEEN] = {"great13", 4, {{0, 2}, {2, 0}, {1, 1}, {1, -1}}},
    [CUSTOM] = {"custom", 0, {{0}}},
};

const char *lattice_name(Lattice lattice) {
    return LATTICES[lattice].name;
}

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

uint32_t board_hole_named(const PegBoard *board, const char *name, size_t length) {
    for (uint32_t hole = 0; hole < board->hole_count && length < HOLE_NAME_BYTES; hole++) {
        size_t same = 0;
        while (same < length && to_lower(board->names[hole][same]) == to_lower(name[same]))
            same++;
        if (same == length && !board->names[hole][length])
            return hole;
    }
    return NO_HOLE;
}

uint32_t board_hole_between(const PegBoard *board, uint32_t a, uint32_t b) {
    for (const JumpLine *line = board->lines; line < board->lines + board->line_count; line++)
        if ((line->first == a && line->last == b) || (line->first == b && line->last == a))
            return line->middle;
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

static void make_neighbours(PegBoard *board, uint32_t a, uint32_t b) {
    add_peg(&board->neighbours[a], b);
    add_peg(&board->neighbours[b], a);
}

void board_add_line(PegBoard *board, JumpLine line) {
    board->lines[board->line_count++] = line;
    make_neighbours(board, line.first, line.middle);
    make_neighbours(board, line.middle, line.last);
}

static void add_lines(PegBoard *board, int64_t down, int64_t across) {
    for (uint32_t first = 0; first < board->hole_count; first++) {
        Place place = board->places[first];
        uint32_t middle = board_hole_at(board, place.row + down, place.column + across);
        uint32_t last = board_hole_at(board, place.row + 2 * down, place.column + 2 * across);
        if (middle != NO_HOLE)
            make_neighbours(board, first, middle);
        if (middle != NO_HOLE && last != NO_HOLE)
            board_add_line(board, (JumpLine){(uint8_t)first, (uint8_t)middle, (uint8_t)last});
    }
}

void column_name(uint32_t column, char name[HOLE_NAME_BYTES]) {
    size_t length = 0;
    for (uint32_t rest = column + 1; rest > 0; rest = (rest - 1) / LETTERS)
        length++;
    name[length] = '\0';
    for (uint32_t rest = column + 1; rest > 0; rest = (rest - 1) / LETTERS)
        name[--length] = (char)('a' + (rest - 1) % LETTERS);
}

void board_name_holes(PegBoard *board, bool counts_from_bottom) {
    board->counts_from_bottom = counts_from_bottom;
    for (uint32_t hole = 0; hole < board->hole_count && board->lattice != CUSTOM; hole++) {
        char *name = memset(board->names[hole], 0, HOLE_NAME_BYTES);
        uint32_t row = board->places[hole].row;
        column_name(board->places[hole].column, name);
        snprintf(name + strlen(name), HOLE_NAME_BYTES - strlen(name), "%u",
                 counts_from_bottom ? board->rows - row : row + 1);
    }
}

void board_connect(PegBoard *board) {
    drop_margins(board);
    board_name_holes(board, board->counts_from_bottom);
    for (uint32_t i = 0; i < LATTICES[board->lattice].directions; i++)
        add_lines(board, LATTICES[board->lattice].steps[i][0],
                  LATTICES[board->lattice].steps[i][1]);
}

Pegs all_holes(const PegBoard *board) {
    Pegs holes = {0};
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        add_peg(&holes, hole);
    return holes;
}

Pegs one_peg(uint32_t hole) {
    Pegs pegs = {0};
    add_peg(&pegs, hole);
    return pegs;
}

uint32_t count_pegs(const Pegs *pegs) {
    return count_shared(pegs, pegs);
}

uint32_t next_peg(const Pegs *pegs, uint32_t hole) {
    for (; hole < PEG_MAX_HOLES; hole += WORD_BITS - hole % WORD_BITS) {
        uint64_t rest = pegs->words[hole / WORD_BITS] >> hole % WORD_BITS;
        if (rest)
            return hole + lowest_bit(rest);
    }
    return NO_HOLE;
}

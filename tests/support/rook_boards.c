#include "support/rook_boards.h"

PlainBoard random_board(Random *random, BoardShape shape, uint32_t rows, uint32_t columns) {
    PlainBoard plain = {.rows = rows, .columns = columns};
    uint32_t density = 10 + random_below(random, 88);
    uint64_t kinds = random_word(random);
    for (uint32_t row = 0; row < rows; row++) {
        uint32_t length = random_below(random, columns + 1);
        for (uint32_t column = 0; column < columns; column++) {
            bool is_drawn = random_below(random, 100) < density;
            bool by_shape[] = {is_drawn, column < length, is_drawn && row % 3 == column % 3,
                               random_mix(kinds + row % 3 * MOST_SIDE + column) % 100 < density,
                               is_drawn && difference_u32(row, column) <= 3};
            plain.cells[row][column] = by_shape[shape];
        }
    }
    return plain;
}

Text board_text(Random *random, const PlainBoard *plain) {
    uint32_t rows[MOST_SIDE];
    uint32_t columns[MOST_SIDE];
    for (uint32_t i = 0; i < MOST_SIDE; i++)
        rows[i] = columns[i] = i;
    if (random) {
        shuffle_numbers(random, rows, plain->rows);
        shuffle_numbers(random, columns, plain->columns);
    }
    Text text = {0};
    for (uint32_t row = 0; row < plain->rows; row++, text_add(&text, "/"))
        for (uint32_t column = 0; column < plain->columns; column++)
            text_add(&text, plain->cells[rows[row]][columns[column]] ? "1" : "0");
    return text;
}

static void enumerate(const PlainBoard *plain, uint32_t row, uint64_t taken, uint64_t *counts) {
    if (row == plain->rows) {
        counts[count_bits(taken)]++;
        return;
    }
    enumerate(plain, row + 1, taken, counts);
    for (uint32_t column = 0; column < plain->columns; column++)
        if (plain->cells[row][column] && !has_bit(taken, column))
            enumerate(plain, row + 1, taken | bit(column), counts);
}

void enumerate_placements(const PlainBoard *plain, uint64_t *counts) {
    enumerate(plain, 0, 0, counts);
}

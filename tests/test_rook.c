/* Rook numbers against plain enumeration, closed forms and published values. */
#include "support/harness.h"

#include <gmp.h>

enum { MOST_SIDE = 120 };

typedef struct {
    uint32_t rows, columns;
    bool cells[MOST_SIDE][MOST_SIDE];
} Plain;

static void enumerate(const Plain *plain, uint32_t row, uint64_t taken, uint64_t *counts) {
    if (row == plain->rows) {
        counts[count_bits(taken)]++;
        return;
    }
    enumerate(plain, row + 1, taken, counts);
    for (uint32_t column = 0; column < plain->columns; column++)
        if (plain->cells[row][column] && !has_bit(taken, column))
            enumerate(plain, row + 1, taken | bit(column), counts);
}

/* With its rows and columns in a random order. */
static Text shuffled_text(Random *random, const Plain *plain) {
    uint32_t rows[MOST_SIDE];
    uint32_t columns[MOST_SIDE];
    for (uint32_t i = 0; i < MOST_SIDE; i++)
        rows[i] = columns[i] = i;
    shuffle_numbers(random, rows, plain->rows);
    shuffle_numbers(random, columns, plain->columns);
    Text text = {0};
    for (uint32_t row = 0; row < plain->rows; row++, text_add(&text, "/"))
        for (uint32_t column = 0; column < plain->columns; column++)
            text_add(&text, plain->cells[rows[row]][columns[column]] ? "1" : "0");
    return text;
}

static const char *rook_number(const json_t *result, uint32_t k) {
    const char *digits = json_string_value(json_array_get(json_object_get(result, "rooks"), k));
    assert_non_null(digits);
    return digits;
}

static Plain random_board(Random *random, bool is_ferrers) {
    Plain plain = {.rows = 1 + random_below(random, 8), .columns = 1 + random_below(random, 9)};
    uint32_t density = 10 + random_below(random, 80);
    for (uint32_t row = 0; row < plain.rows; row++) {
        uint32_t length = random_below(random, plain.columns + 1);
        for (uint32_t column = 0; column < plain.columns; column++)
            plain.cells[row][column] =
                is_ferrers ? column < length : random_below(random, 100) < density;
    }
    return plain;
}

TEST(numbers_match_enumeration) {
    Random random = {4};
    for (uint32_t i = 0; i < 400; i++) {
        Plain plain = random_board(&random, i % 4 == 0);
        uint64_t counts[MOST_SIDE] = {0};
        enumerate(&plain, 0, 0, counts);
        Text text = shuffled_text(&random, &plain);
        const json_t *result = ASK(0, "rook", "count", text.data);
        uint32_t most = min_u32(plain.rows, plain.columns);
        assert_int_equal(json_array_size(json_object_get(result, "rooks")), most + 1);
        for (uint32_t k = 0; k <= most; k++)
            assert_int_equal(strtoull(rook_number(result, k), NULL, 10), counts[k]);
        if (i % 4 == 0)
            assert_string_equal(text_of(result, "method"), "recurrence");
        char k[] = {(char)('0' + random_below(&random, 10)), '\0'};
        const char *count = text_of(ASK(0, "rook", "count", text.data, "-k", k), "count");
        assert_int_equal(strtoull(count, NULL, 10), counts[*k - '0']);
        text_free(&text);
    }
}

static void assert_equals_integer(const char *digits, const mpz_t expected) {
    char *text = mpz_get_str(NULL, 10, expected);
    assert_string_equal(digits, text);
    free(text);
}

/* Touchard: the board of the menage problem has r_k = 2n / (2n - k) * C(2n - k, k). */
TEST(a_shuffled_cycle_matches_its_closed_form) {
    Plain plain = {.rows = MOST_SIDE, .columns = MOST_SIDE};
    for (uint32_t row = 0; row < MOST_SIDE; row++)
        plain.cells[row][row] = plain.cells[row][(row + 1) % MOST_SIDE] = true;
    Text text = shuffled_text(&(Random){5}, &plain);
    const json_t *result = ASK(0, "rook", "count", text.data, "--memory", "4M");
    mpz_t expected;
    mpz_init(expected);
    for (uint32_t k = 0, cells = 2 * MOST_SIDE; k <= MOST_SIDE; k++) {
        mpz_bin_uiui(expected, cells - k, k);
        mpz_mul_ui(expected, expected, cells);
        mpz_divexact_ui(expected, expected, cells - k);
        assert_equals_integer(rook_number(result, k), expected);
    }
    mpz_clear(expected);
    text_free(&text);
}

TEST(a_rectangle_matches_its_closed_form) {
    const json_t *result = ASK(0, "rook", "count", "90x70");
    mpz_t expected;
    mpz_init_set_ui(expected, 1);
    for (uint32_t k = 1; k <= 70; k++) {
        mpz_mul_ui(expected, expected, (91UL - k) * (71 - k));
        mpz_divexact_ui(expected, expected, k);
        assert_equals_integer(rook_number(result, k), expected);
    }
    mpz_clear(expected);
}

static Text without_diagonal(uint32_t side) {
    Plain plain = {.rows = side, .columns = side};
    for (uint32_t cell = 0; cell < side * side; cell++)
        plain.cells[cell / side][cell % side] = cell / side != cell % side;
    return shuffled_text(&(Random){6}, &plain);
}

/* OEIS A008278 and A000166. */
TEST(published_values) {
    assert_string_equal(text_of(ASK(0, "rook", "count", "staircase:7", "-k", "4"), "count"),
                        "1701");
    assert_string_equal(text_of(ASK(0, "rook", "count", "staircase:26", "-k", "16"), "count"),
                        "123519417123830092365");
    assert_string_equal(rook_number(ASK(0, "rook", "count", "staircase:0"), 0), "1");
    assert_string_equal(rook_number(ASK(0, "rook", "count", "Ferrers:4,2, 1,2"), 2), "19");
    Text board = without_diagonal(17);
    assert_string_equal(rook_number(ASK(0, "rook", "count", board.data), 17), "130850092279664");
    text_free(&board);
}

TEST(a_board_out_of_reach_is_unknown) {
    for (uint32_t side = 40; side <= 60; side += 20) {
        Text board = without_diagonal(side);
        const json_t *result = ASK(3, "rook", "count", board.data);
        assert_contains(text_of(result, "reason"), "memory");
        assert_null(json_object_get(result, "rooks"));
        text_free(&board);
    }
    ASK(3, "rook", "count", "staircase:10000", "--time-limit", "0.05");
}

TEST(bad_boards_are_named) {
    assert_refused("line 2: row 2 has 2 cells", "rook", "count", "1 0 1\n1 1\n0 1 1");
    assert_refused("ferrers", "rook", "count", "1 2 2 4");
    assert_refused("'10' is not a cell", "rook", "count", "10 1/1 10");
    assert_refused("empty line", "rook", "count", "110\n\n011\n\n101");
    assert_refused("limit", "rook", "count", "staircase:99999999999999999999");
    assert_refused("whole number", "rook", "count", "staircase");
    assert_refused("whole number", "rook", "count", "ferrers:1,");
    assert_refused("a cell is empty", "rook", "count", "1\t\t1\n\t1\t1\n1\t1\t");
    assert_refused("a cell is empty", "rook", "count", "1\t1\t\n\t1\t1");
    assert_refused("column 3: a cell is empty", "rook", "count", "1,,0\n,1,0");
    assert_refused("'#' is not a cell", "rook", "count", "#VALUE!,1\n0,1\n1,1");
    assert_refused("'x2' follows", "rook", "count", "2x2x2");
    assert_refused("'-1'", "rook", "count", "3x3", "-k", "-1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_match_enumeration),
        cmocka_unit_test(a_shuffled_cycle_matches_its_closed_form),
        cmocka_unit_test(a_rectangle_matches_its_closed_form),
        cmocka_unit_test(published_values),
        cmocka_unit_test(a_board_out_of_reach_is_unknown),
        cmocka_unit_test(bad_boards_are_named),
    };
    return RUN_TESTS(tests);
}

/* Every way of counting rooks against enumeration, against the others, and against closed forms. */
#include "support/rook_boards.h"

#include "base/budget.h"
#include "rook/strategy.h"

static const char *const LEVELS[] = {"portable", "avx2", "avx512"};
static const char *const METHODS[] = {
    "auto",     "tuples", "recursion", "recurrence", "degrees",    "halves", "equal-rows",
    "frontier", "dense",  "ryser",     "components", "complement", "modular"};

/* NULL if the method does not fit. Without a k, it gives all numbers. */
static const json_t *count_by(const char *board, const char *method, const char *k) {
    const Reply *reply =
        RUN("rook", "count", board, "--json", "--method", method, k ? "-k" : NULL, k);
    if (reply->code == 2)
        assert_contains(reply->errors.data, "needs");
    else
        assert_int_equal(reply->code, 0);
    return reply->code == 0 ? json_array_get(reply->results, 0) : NULL;
}

static void compare_with_counts(const char *board, size_t method, uint32_t side, uint32_t k,
                                const uint64_t *counts, uint32_t *uses) {
    const json_t *result = count_by(board, METHODS[method], NULL);
    assert_true(!result || json_array_size(json_object_get(result, "rooks")) == side + 1);
    for (uint32_t i = 0; result && i <= side; i++)
        assert_string_equal(string_at(result, "rooks", i), in_decimal(counts[i]).text);
    result = count_by(board, METHODS[method], in_decimal(k).text);
    if (result)
        assert_string_equal(text_of(result, "count"), in_decimal(counts[k]).text);
    uses[method] += result && counts[k] > 1;
}

TEST(every_method_matches_enumeration) {
    Random random = {4};
    uint32_t uses[COUNT_OF(METHODS)] = {0};
    for (uint32_t i = 0; i < 1800; i++) {
        setenv("SAMOTNIK_SIMD", LEVELS[i % 3], 1);
        uint32_t rows = 1 + random_below(&random, 7);
        uint32_t columns = i % 4 ? 1 + random_below(&random, 8) : rows;
        PlainBoard plain = random_board(&random, i % SHAPE_COUNT, rows, columns);
        uint64_t counts[MOST_SIDE] = {0};
        enumerate_placements(&plain, counts);
        Text text = board_text(&random, &plain);
        uint32_t side = min_u32(rows, columns);
        uint32_t k = i % 2 ? random_below(&random, side + 2) : side;
        for (size_t method = 0; method < COUNT_OF(METHODS); method++)
            compare_with_counts(text.data, method, side, k, counts, uses);
        text_free(&text);
    }
    for (size_t method = 0; method < COUNT_OF(METHODS); method++)
        assert_true(uses[method] >= 90);
}

/* Returns how many of the methods fit. */
static uint32_t assert_methods_agree(const char *board, const char *k, const char *const *methods) {
    json_t *first = NULL;
    uint32_t compared = 0;
    for (; *methods; methods++) {
        const json_t *result = count_by(board, *methods, k);
        json_t *answer = json_object_get(result, k ? "count" : "rooks");
        first = first ? first : json_incref(answer);
        assert_true(!answer || json_equal(first, answer));
        compared += answer != NULL;
    }
    json_decref(first);
    return compared;
}

TEST(methods_agree_past_one_word) {
    static const struct {
        BoardShape shape;
        uint32_t rows, columns;
        const char *k, *methods[5];
    } cases[] = {
        {SCATTERED, 14, 16, NULL, {"dense", "frontier", "complement", "equal-rows"}},
        {SCATTERED, 11, 190, NULL, {"dense", "frontier", "equal-rows"}},
        {SCATTERED, 16, 16, "16", {"ryser", "dense", "frontier", "modular"}},
        {SCATTERED, 15, 19, "15", {"ryser", "dense", "complement"}},
        {SCATTERED, 16, 60, "7", {"halves", "dense"}},
        {SCATTERED, 150, 130, "3", {"degrees", "halves", "complement"}},
        {FEW_KINDS, 40, 45, NULL, {"equal-rows", "auto", "complement"}},
        {FERRERS, 15, 100, NULL, {"recurrence", "dense", "equal-rows"}},
        {BANDED, 120, 125, NULL, {"frontier", "auto"}},
        {BANDED, 120, 110, "70", {"frontier", "auto"}},
        {BLOCKS, 18, 18, "13", {"components", "dense", "frontier"}},
    };
    Random random = {7};
    for (size_t i = 0; i < 6 * COUNT_OF(cases); i++) {
        size_t at = i % COUNT_OF(cases);
        setenv("SAMOTNIK_SIMD", LEVELS[i / COUNT_OF(cases) % 3], 1);
        PlainBoard plain =
            random_board(&random, cases[at].shape, cases[at].rows, cases[at].columns);
        Text text = board_text(&random, &plain);
        assert_true(assert_methods_agree(text.data, cases[at].k, cases[at].methods) >= 2);
        text_free(&text);
    }
}

/* Two full blocks make the column sums as large as they can be, with no common shift. */
TEST(the_kernels_are_exact_at_their_extremes) {
    for (size_t level = 0; level < COUNT_OF(LEVELS); level++) {
        setenv("SAMOTNIK_SIMD", LEVELS[level], 1);
        const char *test = "(i<=8)==(j<=100)";
        json_t *expected = json_incref(
            json_object_get(ASK(0, "rook", "count", "16x200", "--where", test), "rooks"));
        const json_t *result = ASK(0, "rook", "count", "16x200", "--where", test, "--method=dense");
        assert_true(json_equal(expected, json_object_get(result, "rooks")));
        json_decref(expected);
    }
}

/* A tree, a band or scattered cells, with some full lines. */
static PlainBoard board_with_full_lines(Random *random, uint32_t kind, uint32_t rows,
                                        uint32_t columns) {
    PlainBoard plain = {.rows = rows, .columns = columns};
    uint32_t full_rows = (uint32_t)random_below(random, 3);
    uint32_t full_columns = 1 + (uint32_t)random_below(random, 2);
    for (uint32_t row = 0; row < rows; row++)
        for (uint32_t column = 0; column < columns; column++)
            plain.cells[row][column] = row < full_rows || column < full_columns || row == column ||
                                       (kind == 0   ? row / 2 == column || column / 2 == row
                                        : kind == 1 ? row + 1 == column || column + 2 == row
                                                    : random_below(random, 9) == 0);
    return plain;
}

/* Both rows and columns are open at once. */
TEST(the_frontier_takes_full_lines) {
    Random random = {8};
    for (uint32_t i = 0; i < 90; i++) {
        setenv("SAMOTNIK_SIMD", LEVELS[i / 3 % 3], 1);
        uint32_t rows = 12 + (uint32_t)random_below(&random, 7);
        PlainBoard plain = board_with_full_lines(&random, i % 3, rows, rows + (i % 5 ? 0 : 3));
        Text text = board_text(&random, &plain);
        Phrase k = in_decimal(i % 2 ? rows : random_below(&random, rows));
        assert_int_equal(
            assert_methods_agree(text.data, i % 4 ? k.text : NULL, WORDS("frontier", "dense")), 2);
        text_free(&text);
    }
    /* The first row's rook stands in the corner, or changes places with one on the diagonal. */
    assert_string_equal(
        text_of(ASK(0, "rook", "permanent", "700x700", "--where=i==1||j==1||i==j"), "count"),
        "700");
}

static void assert_equals_integer(const char *digits, const mpz_t expected) {
    char *text = mpz_get_str(NULL, 10, expected);
    assert_string_equal(digits, text);
    free(text);
}

/* Touchard: the board of the menage problem has r_k = 2n / (2n - k) * C(2n - k, k). */
TEST(a_shuffled_cycle_matches_its_closed_form) {
    PlainBoard plain = {.rows = MOST_SIDE, .columns = MOST_SIDE};
    for (uint32_t row = 0; row < MOST_SIDE; row++)
        plain.cells[row][row] = plain.cells[row][(row + 1) % MOST_SIDE] = true;
    Text text = board_text(&(Random){5}, &plain);
    const json_t *result = ASK(0, "rook", "count", text.data, "--memory", "4M");
    assert_string_equal(text_of(result, "method"), "frontier");
    mpz_t expected;
    mpz_init(expected);
    for (uint32_t k = 0, cells = 2 * MOST_SIDE; k <= MOST_SIDE; k++) {
        mpz_bin_uiui(expected, cells - k, k);
        mpz_mul_ui(expected, expected, cells);
        mpz_divexact_ui(expected, expected, cells - k);
        assert_equals_integer(string_at(result, "rooks", k), expected);
    }
    mpz_clear(expected);
    text_free(&text);
}

TEST(a_rectangle_matches_its_closed_form) {
    mpz_t expected;
    mpz_init(expected);
    for (size_t level = 0; level < COUNT_OF(LEVELS); level++) {
        setenv("SAMOTNIK_SIMD", LEVELS[level], 1);
        const json_t *result = ASK(0, "rook", "count", "800x10000");
        mpz_set_ui(expected, 1);
        for (uint32_t k = 1; k <= 800; k++) {
            mpz_mul_ui(expected, expected, (10001UL - k) * (801 - k));
            mpz_divexact_ui(expected, expected, k);
            assert_equals_integer(string_at(result, "rooks", k), expected);
        }
    }
    assert_equals_integer(text_of(ASK(0, "rook", "permanent", "800x10000"), "count"), expected);
    mpz_clear(expected);
}

/* r_k of two squares of that side, which share no line. */
static void assert_number_of_two_squares(const char *digits, uint32_t side, uint32_t k) {
    mpz_t sum;
    mpz_t term;
    mpz_t factor;
    mpz_inits(sum, term, factor, NULL);
    for (uint32_t first = k > side ? k - side : 0; first <= min_u32(k, side); first++) {
        const uint32_t rooks[] = {first, k - first};
        mpz_set_ui(term, 1);
        for (size_t i = 0; i < COUNT_OF(rooks); i++) {
            mpz_bin_uiui(factor, side, rooks[i]);
            mpz_mul(term, term, factor);
            mpz_mul(term, term, factor);
            mpz_fac_ui(factor, rooks[i]);
            mpz_mul(term, term, factor);
        }
        mpz_add(sum, sum, term);
    }
    mpz_set_str(term, digits, 10);
    assert_int_equal(mpz_cmp(sum, term), 0);
    mpz_clears(sum, term, factor, NULL);
}

TEST(a_product_taken_in_steps_matches_its_closed_form) {
    static const uint32_t some[] = {0, 1, 2, 700, 1300, 2047, 2048, 2599, 2600};
    const json_t *result = ASK(0, "rook", "count", "2600x2600", "--where=i%2==j%2");
    for (size_t i = 0; i < COUNT_OF(some); i++)
        assert_number_of_two_squares(string_at(result, "rooks", some[i]), 1300, some[i]);
    result = ASK(0, "rook", "count", "2600x2600", "--where=i%2==j%2", "-k", "1500");
    assert_number_of_two_squares(text_of(result, "count"), 1300, 1500);
}

TEST(stirling_sums_match_the_recurrence) {
    static const uint32_t sizes[] = {0, 1, 2, 3, 9, 31, 64, 401, 900};
    mpz_t bell;
    mpz_t number;
    mpz_inits(bell, number, NULL);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Phrase n = in_decimal(sizes[i]);
        json_t *row = json_incref(ASK(0, "rook", "stirling", n.text));
        mpz_set_ui(bell, 0);
        for (uint32_t k = 0; k <= sizes[i]; k++) {
            mpz_set_str(number, string_at(row, "row", k), 10);
            mpz_add(bell, bell, number);
            if (k < 33 || k % 97 == 0 || k + 33 >= sizes[i])
                assert_equals_integer(
                    text_of(ASK(0, "rook", "stirling", n.text, in_decimal(k).text), "count"),
                    number);
        }
        assert_equals_integer(text_of(ASK(0, "rook", "bell", n.text), "count"), bell);
        json_decref(row);
    }
    mpz_clears(bell, number, NULL);
    assert_int_equal(assert_methods_agree("staircase:40", NULL, WORDS("stirling", "recurrence")),
                     2);
}

TEST(the_method_follows_the_structure) {
    static const char *const cases[][4] = {
        {"recurrence", "90x90", "(i*7)%90>=(j*11)%90", "40"},
        {"components", "90x90", "i%9==j%9", "40"},
        {"complement", "90x90", "i!=j", "90"},
        {"frontier", "90x90", "abs(i*7%90-j*11%90)<4", "40"},
        {"frontier", "90x90", "i<3&&j%3>0||j<4&&i%4>0||abs(i-j)<3", "90"},
        {"equal-rows", "30x900", "j%(i%3+2)==0||j%7==i%3", "30"},
        {"dense", "20x20", "(i*i*j+j^3+7*i)%101<50", "15"},
        {"ryser", "22x22", "(i*i*j+j^3+7*i)%101<50", "22"},
        {"halves", "70x70", "(i*i*j+j^3+7*i)%101<50", "5"},
        {"degrees", "900x900", "gcd(i,j)==1", "3"},
        {"matching", "90x90", "(i<4||j<4)&&i!=j", "9"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(
            text_of(ASK(0, "rook", "count", cases[i][1], "--where", cases[i][2], "-k", cases[i][3]),
                    "method"),
            cases[i][0]);
}

TEST(a_count_is_confirmed_by_another_method) {
    Random random = {9};
    uint32_t confirmed = 0;
    for (uint32_t i = 0; i < 100; i++) {
        PlainBoard plain = random_board(&random, i % SHAPE_COUNT, 7, 7 + i % 2);
        uint64_t counts[MOST_SIDE] = {0};
        enumerate_placements(&plain, counts);
        Text text = board_text(&random, &plain);
        const json_t *result =
            ASK(0, "rook", "count", text.data, "--confirm", "-k", in_decimal(4 + i % 4).text);
        assert_string_equal(text_of(result, "count"), in_decimal(counts[4 + i % 4]).text);
        if (json_object_get(result, "confirmed_by")) {
            assert_string_not_equal(string_at(result, "confirmed_by", 0),
                                    string_at(result, "confirmed_by", 1));
            confirmed++;
        }
        text_free(&text);
    }
    assert_true(confirmed >= 70);
    assert_null(json_object_get(ASK(0, "rook", "count", "4x4"), "confirmed_by"));
    assert_contains(
        text_of(ASK(3, "rook", "permanent", "90x90", "--where=abs(i-j)<3", "--confirm"), "reason"),
        "No other method");
}

static sam_status count_one_too_many(sam_context *context, const Task *task, Tally *tally) {
    sam_status status = GLYNN.count(context, task, tally);
    mpz_add_ui(tally->numbers.terms[task->most], tally->numbers.terms[task->most], 1);
    return status;
}

TEST(methods_that_disagree_give_no_count) {
    sam_context *context = sam_context_new();
    budget_begin(context);
    sam_rook_board *board = board_new(context, 5, 5);
    board_invert(board);
    Strategy strategy;
    assert_int_equal(strategy_choose(context, board, (CountRequest){.most = 5}, &strategy), SAM_OK);
    assert_int_equal(strategy_confirm(context, &strategy), SAM_OK);
    strategy.second = &(const Method){"faulty", .count = count_one_too_many};
    Tally tally = {0};
    assert_int_equal(strategy_run(context, &strategy, &tally), SAM_SYSTEM_ERROR);
    polynomial_free(context, &tally.numbers);
    strategy_free(context, &strategy);
    sam_rook_board_free(board);
    sam_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_method_matches_enumeration),
        cmocka_unit_test(methods_agree_past_one_word),
        cmocka_unit_test(the_kernels_are_exact_at_their_extremes),
        cmocka_unit_test(the_frontier_takes_full_lines),
        cmocka_unit_test(a_shuffled_cycle_matches_its_closed_form),
        cmocka_unit_test(a_rectangle_matches_its_closed_form),
        cmocka_unit_test(a_product_taken_in_steps_matches_its_closed_form),
        cmocka_unit_test(stirling_sums_match_the_recurrence),
        cmocka_unit_test(the_method_follows_the_structure),
        cmocka_unit_test(a_count_is_confirmed_by_another_method),
        cmocka_unit_test(methods_that_disagree_give_no_count),
    };
    return RUN_TESTS(tests);
}

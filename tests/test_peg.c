/* Peg solitaire against a plain search on the picture, and against published results. */
#include "support/harness.h"

#include "checker/checker.h"

typedef struct {
    int width, length; /* of a row with its slash, and of the whole picture */
    char marks[300];
    json_t *seen;
    bool can_finish[300];
} Plain;

static void explore(Plain *plain) {
    char *marks = plain->marks;
    if (json_object_get(plain->seen, marks))
        return;
    json_object_set_new(plain->seen, marks, json_true());
    if (strchr(marks, 'o') == strrchr(marks, 'o'))
        plain->can_finish[strchr(marks, 'o') - marks] = true;
    const int steps[] = {1, -1, plain->width, -plain->width};
    for (int from = 0; from < plain->length; from++)
        for (size_t way = 0; way < COUNT_OF(steps) && marks[from] == 'o'; way++) {
            int over = from + steps[way];
            int to = over + steps[way];
            if (to < 0 || to >= plain->length || marks[over] != 'o' || marks[to] != '.')
                continue;
            marks[from] = marks[over] = '.';
            marks[to] = 'o';
            explore(plain);
            marks[from] = marks[over] = 'o';
            marks[to] = '.';
        }
}

/* The pegs stand in a block of up to 4x4. The top left is a hole, so that nothing is trimmed. */
static void draw_random(Random *random, uint32_t rows, uint32_t columns, Plain *plain) {
    *plain = (Plain){.width = (int)columns + 1, .length = (int)(rows * (columns + 1))};
    uint32_t gaps = random_below(random, 2) * 10;
    uint32_t top = random_below(random, rows - min_u32(rows, 4) + 1);
    uint32_t left = random_below(random, columns - 3);
    char *mark = plain->marks;
    for (uint32_t row = 0; row < rows; row++, *mark++ = '/')
        for (uint32_t column = 0; column < columns; column++) {
            bool in_block = row - top < 4 && column - left < 4;
            bool is_gap = row + column > 0 && random_below(random, 100) < gaps;
            *mark++ = (char)(is_gap ? '_' : in_block && random_below(random, 5) < 3 ? 'o' : '.');
        }
    plain->marks[top * (columns + 1) + left] = 'o';
}

typedef struct {
    uint32_t solved, by_colours, by_search;
} Tally;

static void tally_answer(const json_t *result, Tally *tally) {
    const json_t *certificate = json_object_get(result, "certificate");
    if (certificate && strcmp(text_of(certificate, "kind"), "exhaustion") == 0) {
        tally->by_search++;
        return;
    }
    assert_accepted(result);
    ++*(certificate ? &tally->by_colours : &tally->solved);
}

static void compare_board(Random *random, Plain *plain, Tally *tally) {
    plain->seen = json_object();
    explore(plain);
    json_decref(plain->seen);
    bool solvable = memchr(plain->can_finish, true, sizeof plain->can_finish) != NULL;
    tally_answer(ASK(!solvable, "peg", "solve", plain->marks), tally);
    for (int hole = 0; hole < plain->length; hole++) {
        if (!strchr("o.", plain->marks[hole]) ||
            !(plain->can_finish[hole] || random_below(random, 8) == 0))
            continue;
        char name[24];
        snprintf(name, sizeof name, "%c%d", 'a' + hole % plain->width, hole / plain->width + 1);
        tally_answer(ASK(!plain->can_finish[hole], "peg", "solve", plain->marks, "--finish", name),
                     tally);
    }
}

TEST(verdicts_match_a_plain_search) {
    const uint32_t sizes[][2] = {{1, 9}, {4, 4}, {5, 5},   {4, 7},
                                 {8, 8}, {9, 9}, {12, 12}, {16, 16}};
    Random random = {3};
    Tally tally = {0};
    for (uint32_t i = 0; i < 240; i++) {
        Plain plain;
        draw_random(&random, sizes[i % COUNT_OF(sizes)][0], sizes[i % COUNT_OF(sizes)][1], &plain);
        setenv("SAMOTNIK_SIMD", i % 3 ? "avx2" : "portable", 1);
        compare_board(&random, &plain, &tally);
    }
    assert_true(tally.solved > 100 && tally.by_colours > 100 && tally.by_search > 100);
}

TEST(the_english_central_game_ends_in_five_holes_only) {
    const char *const finishes[] = {"d4", "d1", "a4", "g4", "d7"};
    for (size_t i = 0; i < COUNT_OF(finishes); i++)
        assert_accepted(ASK(0, "peg", "solve", "english", "--finish", finishes[i]));
    const json_t *result = ASK(1, "peg", "solve", "English", "--finish", "C3");
    assert_contains(text_of(result, "reason"), "d1, a4, d4, g4, d7, but not c3");
    assert_accepted(result);
}

TEST(the_french_board_is_solvable_but_not_from_its_centre) {
    const json_t *result = ASK(1, "peg", "solve", "french");
    assert_string_equal(text_of(json_object_get(result, "certificate"), "kind"), "colouring");
    assert_accepted(result);
    assert_accepted(ASK(0, "peg", "solve", "french", "--vacate", "c1", "--finish", "e1"));
}

TEST(the_second_diagonal_can_decide) {
    const json_t *result = ASK(1, "peg", "solve", "...../.ooo./.oo../..oo./.....");
    assert_contains(text_of(result, "reason"), "falling diagonals all three are odd");
    assert_accepted(result);
}

TEST(one_pegs_jumps_make_one_move) {
    const json_t *moves = json_object_get(ASK(0, "peg", "solve", "oo.o./"), "moves");
    assert_int_equal(json_array_size(moves), 1);
    assert_string_equal(json_string_value(json_array_get(moves, 0)), "a1-c1-e1");
}

/* The lone peg at the right can never be reached, but the search does not see that. */
TEST(giving_up_is_unknown) {
    const char *board = "oooooooo__/oooooooo__/oooooooo_o/ooo.oooo__/oooooooo__/oooooooo__";
    const json_t *result = ASK(3, "peg", "solve", board, "--memory", "2M");
    assert_contains(text_of(result, "reason"), "--memory");
    assert_int_equal(checked(result), CHECK_NOTHING_TO_CHECK);
    assert_contains(text_of(ASK(3, "peg", "solve", board, "--time-limit", "0.1"), "reason"),
                    "--time-limit");
}

TEST(margins_are_dropped_before_holes_are_named) {
    const json_t *result = ASK(0, "peg", "show", "____\n_O o_\n_ooo\n", "--vacate", "b1, a2");
    assert_string_equal(text_of(result, "position"), "o._/.oo");
}

TEST(bad_boards_are_named) {
    assert_refused("'a1' is not a hole", "peg", "solve", "english", "--vacate", "d4,a1");
    assert_refused("'d4x'", "peg", "solve", "english", "--finish", "d4x");
    assert_refused("line 2, column 2: '?'", "peg", "solve", "oo.\no?o");
    assert_refused("row 2 has 2 cells", "peg", "solve", "oo./oo");
    assert_refused("no hole", "peg", "solve", "__/__");
    char too_many[258] = {0};
    memset(too_many, 'o', 257);
    assert_refused("limit of 256", "peg", "solve", too_many);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(verdicts_match_a_plain_search),
        cmocka_unit_test(the_english_central_game_ends_in_five_holes_only),
        cmocka_unit_test(the_french_board_is_solvable_but_not_from_its_centre),
        cmocka_unit_test(the_second_diagonal_can_decide),
        cmocka_unit_test(one_pegs_jumps_make_one_move),
        cmocka_unit_test(giving_up_is_unknown),
        cmocka_unit_test(margins_are_dropped_before_holes_are_named),
        cmocka_unit_test(bad_boards_are_named),
    };
    return RUN_TESTS(tests);
}

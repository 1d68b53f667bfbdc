/* Puzzles from arrays and nested lists are those that the same cells give as text. */
#include "base/read/input.h"
#include "peg/read/read.h"
#include "samotnik/rook.h"
#include "slide/read/list.h"
#include "slide/read/read.h"
#include "support/harness.h"
#include "support/json_value.h"

#include <stdio.h>

static sam_context *context;

/* JSON with ' for ". The value lasts until the fourth call after this one. */
static const sam_value *value_of(const char *literal) {
    static Tree kept[4];
    static size_t calls;
    Text text = {0};
    for (; *literal; literal++)
        text_add_bytes(&text, *literal == '\'' ? "\"" : literal, 1);
    json_t *json = json_loads(text_string(&text), JSON_DECODE_ANY, NULL);
    assert_non_null(json);
    Tree tree = {0};
    tree_add_json(&tree, NULL, json);
    json_decref(json);
    text_free(&text);
    Tree *slot = &kept[calls++ % COUNT_OF(kept)];
    tree_free(slot);
    *slot = tree;
    return tree_finish(slot);
}

/* These give NULL if the input is refused. */
static sam_input *lists(const char *literal) {
    sam_input *input;
    input_from_value(context, value_of(literal), &input);
    return input;
}

static sam_input *numbers(const int64_t *cells, const size_t *shape, size_t dimensions) {
    sam_input *input;
    sam_input_from_array(context, cells, shape, dimensions, &input);
    return input;
}

static sam_input *text(const char *string) {
    sam_input *input;
    assert_int_equal(sam_input_from_text(context, string, &input), SAM_OK);
    return input;
}

/* What a read gave: the puzzle in canonical form, or the error. */
typedef struct {
    char text[2048];
} Read;

static Read refusal(void) {
    Read read;
    snprintf(read.text, sizeof read.text, "refused: %s", sam_context_error(context));
    return read;
}

static const char *or_none(const char *string) {
    return string ? string : "none";
}

/* Each of these frees the input, which must hold just one puzzle. */
static Read read_slide(sam_input *input, const sam_value *goal, sam_slide_read_options options) {
    options.struct_size = sizeof options;
    sam_slide_puzzle *puzzle = NULL;
    Read read;
    if (input &&
        slide_read(context, input, &options, (SlideExtras){.goal_array = goal}, &puzzle) == SAM_OK)
        snprintf(read.text, sizeof read.text, "%s %s to %s", sam_slide_size(puzzle),
                 sam_slide_position(puzzle), or_none(sam_slide_goal(puzzle)));
    else
        read = refusal();
    sam_slide_puzzle_free(puzzle);
    assert_true(!input || sam_slide_read(context, input, &options, &puzzle) == SAM_END);
    sam_input_free(input);
    return read;
}

static Read read_peg(sam_input *input, const sam_value *goal, sam_peg_read_options options) {
    options.struct_size = sizeof options;
    sam_peg_puzzle *puzzle = NULL;
    Read read;
    if (input &&
        peg_read(context, input, &options, (PegExtras){.goal_array = goal}, &puzzle) == SAM_OK)
        snprintf(read.text, sizeof read.text, "%s %s to %s, %s", sam_peg_lattice(puzzle),
                 sam_peg_position(puzzle), or_none(sam_peg_goal(puzzle)),
                 or_none(sam_peg_finish(puzzle)));
    else
        read = refusal();
    sam_peg_puzzle_free(puzzle);
    assert_true(!input || sam_peg_read(context, input, &options, &puzzle) == SAM_END);
    sam_input_free(input);
    return read;
}

static Read read_rook(sam_input *input, sam_rook_read_options options) {
    options.struct_size = sizeof options;
    sam_rook_board *board = NULL;
    Read read = {""};
    if (!input || sam_rook_read(context, input, &options, &board) != SAM_OK)
        read = refusal();
    char *at = read.text;
    for (uint32_t row = 0; board && row < sam_rook_rows(board); row++, *at++ = '/')
        for (uint32_t column = 0; column < sam_rook_columns(board); column++)
            *at++ = sam_rook_has_cell(board, row, column) ? '1' : '0';
    sam_rook_board_free(board);
    assert_true(!input || sam_rook_read(context, input, &options, &board) == SAM_END);
    sam_input_free(input);
    return read;
}

#define SLIDE_TO(goal, input, ...)                                                                 \
    read_slide(input, goal, (sam_slide_read_options){.struct_size = 0, __VA_ARGS__}).text
#define PEG_TO(goal, input, ...)                                                                   \
    read_peg(input, goal, (sam_peg_read_options){.struct_size = 0, __VA_ARGS__}).text
#define SLIDE(...) SLIDE_TO(NULL, __VA_ARGS__)
#define PEG(...) PEG_TO(NULL, __VA_ARGS__)
#define ROOK(input, ...)                                                                           \
    read_rook(input, (sam_rook_read_options){.struct_size = 0, __VA_ARGS__}).text

/* Where the text is refused, the array must be too. Returns whether both were read. */
static bool assert_alike(const char *from_array, const char *from_text) {
    bool is_refused = strstr(from_text, "refused: ") != NULL;
    if (is_refused)
        assert_contains(from_array, "refused: ");
    else
        assert_string_equal(from_array, from_text);
    return !is_refused;
}

static const char *separator_before(size_t place, const size_t shape[3]) {
    return place % (shape[1] * shape[2]) == 0 ? "//" : place % shape[2] == 0 ? "/" : " ";
}

TEST(random_frames) {
    Random random = {1};
    uint32_t read = 0;
    for (uint32_t round = 0; round < 600; round++) {
        size_t shape[] = {1 + random_below(&random, 3), 2 + random_below(&random, 4),
                          2 + random_below(&random, 4)};
        uint32_t places = (uint32_t)(shape[0] * shape[1] * shape[2]);
        uint32_t gaps = random_below(&random, 3);
        uint32_t order[75];
        int64_t cells[75];
        for (uint32_t i = 0; i < places; i++)
            order[i] = i;
        shuffle_numbers(&random, order, places);
        Text rows = {0};
        for (uint32_t i = 0; i < places; i++) {
            cells[i] = order[i] < places - gaps ? (int64_t)order[i] : -1;
            text_add(&rows, i == 0 ? "" : separator_before(i, shape));
            text_add(&rows, cells[i] < 0 ? "@" : in_decimal(order[i]).text);
        }
        const char *goal = round % 2 ? "first" : NULL;
        size_t skipped = shape[0] == 1 && round % 3;
        read += assert_alike(SLIDE(numbers(cells, shape + skipped, 3 - skipped), .goal = goal),
                             SLIDE(text(rows.data), .goal = goal));
        Phrase size;
        snprintf(size.text, sizeof size.text, "%zux%zux%zu", shape[1], shape[2], shape[0]);
        assert_alike(SLIDE(numbers(cells, &(size_t){places}, 1), .size = size.text),
                     SLIDE(text(rows.data)));
        text_free(&rows);
    }
    assert_true(read > 400);
}

/* Fills a rectangle with numbers from `least` to 1, and draws it with a mark for each. */
static void draw_random(Random *random, const size_t shape[2], int64_t least, const char *marks,
                        int64_t *cells, Text *rows) {
    for (size_t i = 0; i < shape[0] * shape[1]; i++) {
        cells[i] = least + (int64_t)random_below(random, (uint32_t)(2 - least));
        text_add_char(rows, marks[cells[i] - least]);
        text_add(rows, (i + 1) % shape[1] == 0 ? "/" : "");
    }
}

TEST(random_boards) {
    static const char *const lattices[] = {NULL, "diagonal", "triangular"};
    Random random = {2};
    uint32_t read = 0;
    for (uint32_t round = 0; round < 600; round++) {
        size_t shape[] = {1 + random_below(&random, 9), 1 + random_below(&random, 9)};
        int64_t cells[9 * 70];
        Text rows = {0};
        draw_random(&random, shape, -1, "_.o", cells, &rows);
        const char *lattice = lattices[round % COUNT_OF(lattices)];
        read += assert_alike(PEG(numbers(cells, shape, 2), .lattice = lattice),
                             PEG(text(rows.data), .lattice = lattice));
        text_truncate(&rows, 0);
        shape[1] = 1 + random_below(&random, 70);
        draw_random(&random, shape, 0, "01", cells, &rows);
        const char *where = round % 3 ? NULL : "i!=j";
        assert_string_equal(ROOK(numbers(cells, shape, 2), .where = where, .forbidden = round % 2),
                            ROOK(text(rows.data), .where = where, .forbidden = round % 2));
        text_free(&rows);
    }
    assert_true(read > 550);
}

TEST(slide_lists_and_goals) {
    assert_string_equal(SLIDE(lists("[[1, 2.0], ['3', 0]]")), "2x2 1 2/3 0 to 1 2/3 0");
    assert_string_equal(SLIDE(lists("[3, 1, 0, 2]")), "2x2 3 1/0 2 to 1 2/3 0");
    assert_string_equal(SLIDE(lists("'3 1/0 2'")), "2x2 3 1/0 2 to 1 2/3 0");
    assert_string_equal(SLIDE(lists("[[1, 2, null], [3, 4, 5], ['@', 0, -1]]")),
                        SLIDE(text("1 2 @/3 4 5/@ 0 @")));
    assert_string_equal(SLIDE_TO(value_of("['A', 'A', 'B', 0]"), lists("[['A', 'B'], [0, 'A']]")),
                        "2x2 A B/0 A to A A/B 0");
    assert_string_equal(SLIDE_TO(value_of("[[0, 1], [2, 3], [4, 5]]"), lists("[1, 2, 3, 4, 0, 5]")),
                        "3x2 1 2/3 4/0 5 to 0 1/2 3/4 5");
    assert_string_equal(
        SLIDE_TO(value_of("[[0, 1, 2], [3, 4, 5]]"), text("1 2 3 4 0 5\nGoal: last")),
        "2x3 1 2 3/4 0 5 to 0 1 2/3 4 5");
    assert_string_equal(
        SLIDE(numbers((int64_t[]){1000, 0}, (size_t[]){1, 2}, 2), .goal_is_optional = true),
        SLIDE(text("1000 0/"), .goal_is_optional = true));
}

TEST(peg_lists_and_goals) {
    assert_string_equal(PEG(lists("[[true, 'o', false], [null, '.', '_']]"), .finish = "c1"),
                        "square oo./_._ to none, c1");
    assert_string_equal(PEG_TO(value_of("[[1], [0, 0], [0, 0, 0]]"),
                               lists("[[0], [1, 1], [1, 1, 1]]"), .lattice = "triangular"),
                        PEG(text("triangle:3"), .vacate = "a1", .goal = "a1"));
    assert_string_equal(PEG_TO(value_of("['A1', 'd1']"), lists("[[1, 1, 1, 1]]"), .vacate = "c1"),
                        PEG(text("oo.o/"), .goal = "a1,d1"));
    assert_string_equal(PEG(lists("[[2, 2, 1], [0, 2, 0]]"), .symbols = "2,1,0"),
                        PEG(text("oo./_o_")));
    assert_string_equal(PEG(lists("[['X', 'X', 'O', '#']]"), .symbols = "XO#"), PEG(text("oo./")));
    assert_string_equal(PEG(lists("[[0, 1, 0], [1, 0, 1], [0, 1, 0]]"), .symbols = "100"),
                        PEG(text("_o_/o.o/_o_")));
    assert_string_equal(ROOK(lists("[[true, 0], [1.0, false]]")), "10/10/");
}

TEST(shapes_are_refused_before_any_cell_is_touched) {
    int64_t cell = 0;
    assert_contains(ROOK(numbers(&cell, (size_t[]){SIZE_MAX / 2 + 2, 2}, 2)), "passes the limit");
    assert_contains(ROOK(numbers(&cell, (size_t[]){10001, 10000}, 2)), "passes the limit");
    assert_contains(ROOK(numbers(&cell, (size_t[]){3, 0}, 2)), "the array is empty");
    assert_contains(ROOK(numbers(&cell, NULL, 0)), "no dimensions");
    assert_contains(ROOK(numbers(&cell, (size_t[]){1, 1, 1, 1}, 4)), "too many dimensions");
    assert_contains(ROOK(numbers(NULL, (size_t[]){1, 1}, 2)), "NULL");
    assert_contains(ROOK(lists("[]")), "the array is empty");
    assert_contains(ROOK(lists("[[[[1]]]]")), "too many dimensions");
    assert_contains(ROOK(lists("7")), "neither text nor a list");
    assert_contains(ROOK(lists("[1, 0]")), "has 1 dimension,");
    assert_contains(PEG(lists("[[[1, 0]]]")), "has 3 dimensions");
}

TEST(each_family_keeps_its_limits) {
    static const int64_t zeros[40001];
    assert_contains(SLIDE(numbers(zeros, (size_t[]){2, 201}, 2)), "limit of 200 a side");
    assert_contains(SLIDE(numbers(zeros, (size_t[]){40001}, 1)), "limit of 40000 cells");
    assert_contains(PEG(numbers(zeros, (size_t[]){1, 1025}, 2)), "limit of 1024 cells a side");
    assert_contains(PEG(numbers(zeros, (size_t[]){20, 16}, 2)),
                    "row 17: the board passes the limit of 256");
    assert_contains(ROOK(numbers(zeros, (size_t[]){1, 10001}, 2)), "limit of 10000 a side");
}

TEST(slide_refusals_name_their_place) {
    static const char *const cases[][2] = {
        {"[[1, 2], [3]]", "row 2: this row has 1 cell but the first has 2"},
        {"[[1, 2], 0]", "row 2: 0 stands in place of a row"},
        {"[[[1, 2]], [[3, 4], [5, 0]]]", "layer 2: this is no list of 1 row"},
        {"[[[1, 2]], [[0, -2]]]", "layer 2, row 1, column 2: -2 is not a tile"},
        {"[1, 2, 2.5, 0]", "column 3: 2.5 is not a tile"},
        {"[[1, [2]], [3, 0]]", "row 1, column 2: a list is not a tile"},
        {"[[1, true], [3, 0]]", "row 1, column 2: true is not a tile"},
        {"[[1, 0], [0, 2]]", "row 2, column 1: this is a second blank"},
        {"[[1, 2], [2, 0]]", "row 2, column 1: '2' is repeated"},
        {"[[1, 2], [3, 4]]", "there is no blank"},
        {"[[1, 2], [3, '_']]", "there is no blank"},
        {"[[0, -1], [-1, 1]]", "row 2, column 2: the frame is disconnected"},
        {"[[0, '']]", "row 1, column 2: "},
        {"[[0, 'a b']]", "row 1, column 2: 'a b' is not a tile"},
        {"[[0, 'a/b']]", "row 1, column 2: 'a/b' is not a tile"},
        {"[[0, 'a\\nb']]", "row 1, column 2: 'a\\x0"},
        {"[[0, 'a\\u00a0b']]", "is not a tile"},
        {"[1, 2, 0]", "no square frame; give a list of rows"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(SLIDE(lists(cases[i][0])), cases[i][1]);
    assert_contains(SLIDE(lists("[[1, 0]]"), .size = "2x1"), "make them agree");
    assert_contains(SLIDE(lists("[[1, 0]]"), .format = "grid"), "`format`: only text");
    assert_contains(SLIDE_TO(value_of("[[0, 0]]"), text("1 0/")), "in `goal`, row 1, column 2: ");
    assert_contains(SLIDE_TO(value_of("'last'"), text("1 0/")), "is no list");
}

TEST(board_refusals_name_their_place) {
    assert_contains(PEG(lists("[[1, 1], [0, 2]]")), "row 2, column 2: 2 is not a cell");
    assert_contains(PEG(lists("[[2, 1, -1]]"), .symbols = "2,1,0"), "row 1, column 3: -1 is not");
    assert_contains(PEG(lists("[[0], [1, 1]]")), "`lattice=triangular`");
    assert_contains(PEG(lists("[[0], [1, 1], [1, 1]]"), .lattice = "triangular"), "row 3: ");
    assert_contains(PEG(lists("[[-1]]")), "no hole");
    assert_contains(PEG(lists("[[1, 0]]"), .format = "grid"), "`format`: only text");
    assert_contains(PEG_TO(value_of("['a1', 'z9']"), text("oo./")),
                    "in `goal`, column 2: 'z9' is not a hole");
    assert_contains(PEG_TO(value_of("[0, 0, 1]"), text("oo./")), "in `goal`, column 1: ");
    assert_contains(PEG_TO(value_of("[[0, 0, 7]]"), text("oo./")), "in `goal`, row 1, column 3: ");
    assert_contains(PEG_TO(value_of("[[0, 1]]"), text("oo./")), "other holes");
    assert_contains(PEG_TO(value_of("['c1']"), text("oo./"), .finish = "c1"), "keep one");
    assert_contains(ROOK(lists("[[1, 0], [2, 1]]")), "row 2, column 1: this entry is a weight");
    assert_contains(ROOK(lists("[[1, null]]")), "row 1, column 2: null is not a cell");
    assert_contains(ROOK(lists("[[1], [1, 1]]")), "row 2: this row has 2 cells");
    assert_contains(ROOK(lists("[[1]]"), .format = "table"), "`format`: only text");
}

TEST(lists_of_numbers) {
    const int64_t expected[] = {3, -1, 2};
    sam_input *inputs[] = {text("3 -1 2"), lists("[3, -1, 2.0]"),
                           numbers(expected, (size_t[]){3}, 1)};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        Text list = {0};
        assert_int_equal(list_read(context, inputs[i], &list), SAM_OK);
        assert_int_equal(list_read(context, inputs[i], &list), SAM_END);
        assert_int_equal(list.length, sizeof expected);
        assert_memory_equal(list.data, expected, sizeof expected);
        text_free(&list);
        sam_input_free(inputs[i]);
    }
}

static Read fingerprint(sam_input *input) {
    Text bytes = {0};
    Read read;
    assert_int_equal(input_fingerprint(context, input, &bytes), SAM_OK);
    snprintf(read.text, sizeof read.text, "%s", text_string(&bytes));
    text_free(&bytes);
    return read;
}

TEST(a_fingerprint_leaves_the_input_to_be_read) {
    write_file("frame.txt", "\xef\xbb\xbf# caf\xc3\xa9\r\n\r\n1 0\r\n0 3");
    sam_input *input;
    assert_int_equal(sam_input_from_file(context, "frame.txt", &input), SAM_OK);
    assert_string_equal(fingerprint(input).text, "# caf\xc3\xa9\n\n1 0\n0 3\n");
    assert_contains(SLIDE(input_hold(input)), "line 4, column 1: this is a second blank");
    assert_string_equal(input_path(input), "frame.txt");
    assert_int_equal(input_fingerprint(context, input, &(Text){0}), SAM_BAD_INPUT);
    sam_input_free(input);

    input = text("1 2\r\n3 0");
    assert_null(input_path(input));
    assert_string_equal(fingerprint(input).text, "1 2\r\n3 0");
    assert_string_equal(SLIDE(input), "2x2 1 2/3 0 to 1 2/3 0");

    sam_input *arrays[] = {lists("[[1, 0]]"), lists("[[1], [0]]"), lists("[[0, 1]]")};
    for (size_t i = 0; i < COUNT_OF(arrays); i++)
        assert_string_not_equal(fingerprint(arrays[i]).text,
                                fingerprint(arrays[(i + 1) % COUNT_OF(arrays)]).text);
    for (size_t i = 0; i < COUNT_OF(arrays); i++)
        assert_null(strstr(ROOK(arrays[i]), "refused"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_frames),
        cmocka_unit_test(random_boards),
        cmocka_unit_test(slide_lists_and_goals),
        cmocka_unit_test(peg_lists_and_goals),
        cmocka_unit_test(shapes_are_refused_before_any_cell_is_touched),
        cmocka_unit_test(each_family_keeps_its_limits),
        cmocka_unit_test(slide_refusals_name_their_place),
        cmocka_unit_test(board_refusals_name_their_place),
        cmocka_unit_test(lists_of_numbers),
        cmocka_unit_test(a_fingerprint_leaves_the_input_to_be_read),
    };
    context = sam_context_new();
    int failures = RUN_TESTS(tests);
    sam_context_free(context);
    return failures;
}

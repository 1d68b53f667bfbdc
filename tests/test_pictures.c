/* What --svg draws. tests/web/golden.test.js has a browser parse such files. */
#include "support/harness.h"

#include <stdio.h>

static char picture[1 << 18];

static void draw_words(int code, const char *const *words) {
    remove("out.svg");
    assert_int_equal(run_words(words)->code, code);
    FILE *file = fopen("out.svg", "r");
    assert_non_null(file);
    picture[fread(picture, 1, sizeof picture - 1, file)] = '\0';
    fclose(file);
    assert_contains(picture, "</svg>");
}
#define DRAW(code, ...) draw_words(code, WORDS(__VA_ARGS__, "--svg", "out.svg"))

static uint32_t occurrences(const char *part) {
    uint32_t count = 0;
    for (const char *at = picture; (at = strstr(at, part)) != NULL; at++)
        count++;
    return count;
}

TEST(a_solution_is_a_strip_of_its_steps) {
    DRAW(0, "slide", "solve", "1 2 3/0 5 6/4 7 8");
    assert_int_equal(occurrences("<g "), 4);
    assert_int_equal(occurrences("\"moved\""), 3);
    assert_contains(picture, ">3. L<");
    DRAW(0, "peg", "solve", "triangle:5", "--vacate", "a1", "--minimize", "moves");
    assert_int_equal(occurrences("\"jump\""), 10);
}

TEST(proofs_show_their_colours_or_weights) {
    DRAW(1, "peg", "solve", "french");
    assert_int_equal(occurrences("\"c0\"") + occurrences("\"c1\"") + occurrences("\"c2\""), 2 * 37);
    DRAW(1, "peg", "solve", "__...__/__.o.__/..ooo../...o.../...o.../__...__/__...__", "--finish",
         "a4");
    assert_contains(picture, ">-1<");
}

TEST(a_partition_has_an_arc_for_each_rook) {
    DRAW(0, "rook", "placement", "{1}{2,5,6,8}{3}{4,7}");
    uint32_t with_four = occurrences("<path");
    DRAW(0, "rook", "partition", "7", "");
    assert_in_range(with_four - occurrences("<path"), 4, 8);
}

TEST(a_census_has_a_bar_for_each_distance) {
    DRAW(0, "slide", "census", "2x3");
    assert_int_equal(occurrences("\"bar\""), 22);
    assert_contains(picture, "<title>21: 1</title>");
}

TEST(labels_stay_text) {
    DRAW(0, "slide", "show", "<b> a&b/it's 0");
    assert_int_equal(occurrences("<b>") + occurrences("a&b"), 0);
    assert_contains(picture, "&#60;b&#62;");
}

TEST(a_picture_replaces_no_input_and_reports_its_failures) {
    write_file("in.txt", "1 2/3 0\n");
    assert_refused("also an input", "slide", "show", "in.txt", "--svg", "./in.txt");
    assert_string_equal(text_of(ASK(0, "slide", "show", "in.txt"), "position"), "1 2/3 0");
    assert_int_equal(RUN("slide", "show", "in.txt", "--svg", "none/out.svg")->code, 4);
    assert_contains(text_string(&RUN("rook", "bell", "3", "--svg", "no.svg")->errors), "ignored");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solution_is_a_strip_of_its_steps),
        cmocka_unit_test(proofs_show_their_colours_or_weights),
        cmocka_unit_test(a_partition_has_an_arc_for_each_rook),
        cmocka_unit_test(a_census_has_a_bar_for_each_distance),
        cmocka_unit_test(labels_stay_text),
        cmocka_unit_test(a_picture_replaces_no_input_and_reports_its_failures),
    };
    return RUN_TESTS(tests);
}

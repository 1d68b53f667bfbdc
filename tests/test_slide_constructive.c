/* Large frames always get a solution, which the checker replays. */
#include "support/harness.h"

enum { MOST_PLACES = 400 };

typedef struct {
    uint32_t columns, rows, layers;
    uint32_t labels[MOST_PLACES]; /* 0 for no cell, else 1 more than the tile */
} Shape;

static Text shape_text(const Shape *shape) {
    Text text = {0};
    uint32_t layer = shape->columns * shape->rows;
    for (uint32_t place = 0; place < layer * shape->layers; place++) {
        text_add(&text, place == 0               ? ""
                        : place % shape->columns ? " "
                        : place % layer          ? "/"
                                                 : "//");
        if (shape->labels[place])
            text_add_number(&text, shape->labels[place] - 1);
        else
            text_add(&text, "@");
    }
    return text;
}

static void label_cells(Random *random, Shape *shape, uint32_t kinds) {
    uint32_t order[MOST_PLACES];
    uint32_t places = shape->columns * shape->rows * shape->layers;
    for (uint32_t place = 0; place < places; place++)
        order[place] = place;
    shuffle_numbers(random, order, places);
    for (uint32_t i = 0, dealt = 0; i < places; i++)
        if (shape->labels[order[i]])
            shape->labels[order[i]] = dealt++ ? 2 + dealt % kinds : 1;
}

/* Returns false if the frame is disconnected. */
static bool solve_scrambles(const Shape *shape, const char *metric) {
    Text goal = shape_text(shape);
    const Reply *reply =
        RUN("slide", "scramble", goal.data, "--goal", goal.data, "--seed=3", "--count=2");
    bool is_connected = reply->code == 0;
    if (!is_connected)
        assert_contains(reply->errors.data, "disconnected");
    else
        reply = RUN("slide", "solve", reply->out.data, "--goal", goal.data, "--fast", "--metric",
                    metric, "--json");
    for (size_t i = 0; is_connected && i < 2; i++) {
        assert_string_equal(text_of(json_array_get(reply->results, i), "status"), "solved");
        assert_accepted(json_array_get(reply->results, i));
    }
    text_free(&goal);
    return is_connected;
}

TEST(frames_with_random_gaps) {
    Random random = {9};
    for (uint32_t solved = 0; solved < 180;) {
        Shape shape = {2 + random_below(&random, 9),
                       3 + random_below(&random, 8),
                       1 + random_below(&random, 5) / 2,
                       {0}};
        uint32_t gaps = random_below(&random, 40);
        for (uint32_t place = 0; place < MOST_PLACES; place++)
            shape.labels[place] = place < 2 || random_below(&random, 100) >= gaps;
        label_cells(&random, &shape, solved % 4 ? MOST_PLACES : 5);
        solved += solve_scrambles(&shape, solved % 5 ? "single" : "multi");
    }
}

/* Corridors along every second row and column, some of them blocked: no 2x2 square anywhere. */
TEST(mazes) {
    Random random = {10};
    for (uint32_t solved = 0; solved < 120;) {
        Shape shape = {3 + 2 * random_below(&random, 4), 3 + 2 * random_below(&random, 3), 1, {0}};
        for (uint32_t place = 0; place < shape.columns * shape.rows; place++) {
            uint32_t odd = place % shape.columns % 2 + place / shape.columns % 2;
            shape.labels[place] = odd == 0 || (odd == 1 && random_below(&random, 8) > 0);
        }
        label_cells(&random, &shape, MOST_PLACES);
        solved += solve_scrambles(&shape, "single");
    }
}

/* Two rings that share a single link, whose commutator is a cycle of three. */
TEST(rings_with_one_link_in_common) {
    const char *drawing = "....#####"
                          "....#...#"
                          "....#...#"
                          "#########"
                          "#....#..."
                          "#....#..."
                          "######...";
    Shape shape = {9, 7, 1, {0}};
    for (uint32_t place = 0; drawing[place]; place++)
        shape.labels[place] = drawing[place] == '#';
    label_cells(&(Random){4}, &shape, MOST_PLACES);
    assert_true(solve_scrambles(&shape, "single"));
}

static uint32_t solved_length(const char *effort) {
    const json_t *result = ASK(0, "slide", "solve", "position", effort);
    assert_accepted(result);
    assert_false(flag_of(result, "optimal"));
    return number_of(result, "length");
}

TEST(more_work_gives_a_shorter_solution) {
    write_file("position", RUN("slide", "scramble", "8x8", "--seed=5")->out.data);
    uint32_t quick = solved_length("--fast");
    uint32_t usual = solved_length("--threads=1");
    assert_true(usual < quick);
    assert_true(solved_length("--time-limit=0.5") <= quick);
}

TEST(the_largest_frames) {
    const char *const sizes[] = {"1x200", "200x2", "20x20x20", "60x50"};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        write_file("position",
                   RUN("slide", "scramble", sizes[i], "--goal=spiral", "--seed=6")->out.data);
        assert_accepted(ASK(0, "slide", "solve", "position", "--goal=spiral", "--fast"));
    }
    assert_contains(
        text_of(ASK(3, "slide", "solve", "position", "--goal=spiral", "--memory=400K"), "reason"),
        "--memory");
    ASK(0, "slide", "check", "200x200");
}

/* Gaps that never touch keep it one block, and put dead ends in the direct ways. */
static void write_huge_goal_with_gaps(void) {
    enum { SIDE = 121 };
    Random random = {4};
    Text goal = {0};
    for (uint32_t place = 0, tile = 0; place < SIDE * SIDE; place++) {
        if (place / SIDE % 2 && place % SIDE % 2 && random_below(&random, 3) == 0)
            text_add(&goal, "@");
        else
            text_add_number(&goal, tile++);
        text_add(&goal, (place + 1) % SIDE ? " " : "/");
    }
    write_file("goal", goal.data);
    text_free(&goal);
}

TEST(a_huge_frame_gets_a_fair_first_solution) {
    write_huge_goal_with_gaps();
    const char *const frames[][2] = {
        {"110x110", "--goal=last"}, {"23x23x23", "--goal=first"}, {"goal", "--goal=goal"}};
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        write_file("position",
                   RUN("slide", "scramble", frames[i][0], frames[i][1], "--seed=6")->out.data);
        const json_t *first = ASK(0, "slide", "solve", "position", frames[i][1], "--fast");
        assert_accepted(first);
        assert_true(number_of(first, "length") < 4 * number_of(first, "lower_bound"));
    }
}

/* Carrying each tile all the way takes 2.4 times the bound at best. */
TEST(a_large_board_has_its_tiles_brought_nearer_first) {
    write_file("position", RUN("slide", "scramble", "80x80", "--seed=1")->out.data);
    const json_t *result = ASK(0, "slide", "solve", "position");
    assert_accepted(result);
    assert_true(number_of(result, "length") < 2.15 * number_of(result, "lower_bound"));
}

/* Without the network, the first solutions of these are over twice the bound. */
TEST(the_network_serves_any_rectangle_and_goal) {
    const char *const frames[][2] = {
        {"10x10", "--goal=spiral"}, {"13x7", "--goal=first"}, {"6x14", "--goal=last"}};
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        write_file("position",
                   RUN("slide", "scramble", frames[i][0], frames[i][1], "--seed=2")->out.data);
        const json_t *result = ASK(0, "slide", "solve", "position", frames[i][1], "--fast");
        assert_accepted(result);
        assert_true(number_of(result, "length") < 1.8 * number_of(result, "lower_bound"));
    }
}

TEST(a_nearly_solved_large_board_is_proved) {
    write_file("position",
               RUN("slide", "scramble", "30x30", "--distance=150", "--seed=7")->out.data);
    const json_t *result = ASK(0, "slide", "solve", "position");
    assert_int_equal(number_of(result, "length"), 150);
    assert_true(flag_of(result, "optimal"));
}

/* Korf and Felner (2002), instance 50: 113 moves. */
TEST(a_proof_cut_short_gives_both_bounds) {
    const json_t *result =
        ASK(3, "slide", "solve", "23 1 12 6 16/2 20 10 21 18/14 13 17 19 22/0 15 24 3 7/4 8 5 9 11",
            "--goal=first", "--optimal", "--time-limit=0.5");
    assert_in_range(113, number_of(result, "lower_bound"), number_of(result, "length"));
    assert_accepted(result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_with_random_gaps),
        cmocka_unit_test(mazes),
        cmocka_unit_test(rings_with_one_link_in_common),
        cmocka_unit_test(more_work_gives_a_shorter_solution),
        cmocka_unit_test(the_largest_frames),
        cmocka_unit_test(a_huge_frame_gets_a_fair_first_solution),
        cmocka_unit_test(a_large_board_has_its_tiles_brought_nearer_first),
        cmocka_unit_test(the_network_serves_any_rectangle_and_goal),
        cmocka_unit_test(a_nearly_solved_large_board_is_proved),
        cmocka_unit_test(a_proof_cut_short_gives_both_bounds),
    };
    return RUN_TESTS(tests);
}

/* Listing and drawing placements, their partitions, and proofs that there are none. */
#include "checker/checker.h"
#include "rook/sample/ways.h"
#include "support/rook_boards.h"

#include <math.h>

static char *dump(const json_t *object, const char *key) {
    return json_dumps(json_object_get(object, key), JSON_COMPACT);
}

/* Returns how often the key has now been seen. */
static json_int_t tally(json_t *seen, const char *key) {
    json_int_t count = json_integer_value(json_object_get(seen, key)) + 1;
    json_object_set_new(seen, key, json_integer(count));
    return count;
}

static void assert_round_trip(const json_t *listed, json_t *seen) {
    assert_accepted(listed);
    char *blocks = dump(listed, "blocks");
    assert_int_equal(tally(seen, blocks), 1);
    const json_t *placement = ASK(0, "rook", "placement", blocks);
    assert_accepted(placement);
    char *cells = dump(placement, "cells");
    assert_true(json_equal(json_object_get(ASK(0, "rook", "partition", "7", cells), "blocks"),
                           json_object_get(listed, "blocks")));
    free(cells);
    free(blocks);
}

TEST(the_bijection_holds_for_all_4140_placements) {
    json_t *seen = json_object();
    for (uint32_t k = 0; k <= 7; k++) {
        json_t *all = json_incref(
            RUN("rook", "list", "staircase:7", "-k", in_decimal(k).text, "--json")->results);
        for (size_t i = 0; i < json_array_size(all); i++)
            assert_round_trip(json_array_get(all, i), seen);
        json_decref(all);
    }
    assert_int_equal(json_object_size(seen), 4140);
    json_decref(seen);
}

TEST(the_bijection_is_drawn_and_guarded) {
    assert_contains(
        RUN("rook", "placement", "{1,3}{2}")->out.data,
        "  i = 2  .\n      1  R  .\n  j =    3  2\n\nRooks:     (1,3)\nPartition: {1,3}{2}\n");
    assert_contains(RUN("rook", "partition", "7", "(1,5) (3,4) (5,7) (7,8)")->out.data,
                    "{1,5,7,8}{2}{3,4}{6}");
    assert_refused("both have j = 5", "rook", "partition", "7", "(1,5) (2,5)");
    assert_refused("both have i = 1", "rook", "partition", "7", "(1,5) (1,6)");
    assert_refused("off the staircase", "rook", "partition", "7", "(5,1)");
    assert_refused("two numbers", "rook", "partition", "7", "(1,2,3)");
    assert_refused("needs ROOKS", "rook", "partition", "7");
    assert_refused("lacks 2", "rook", "placement", "{1}{3}");
    assert_refused("twice", "rook", "placement", "{1,2}{2}");
}

static void assert_lists(const char *board, uint32_t k, uint64_t count) {
    json_t *all = RUN("rook", "list", board, "-k", in_decimal(k).text, "--json")->results;
    assert_int_equal(json_array_size(all), count);
    json_t *seen = json_object();
    for (size_t i = 0; i < count; i++) {
        json_t *result = json_array_get(all, i);
        char *cells = dump(result, "cells");
        assert_int_equal(tally(seen, cells), 1);
        json_object_set_new(result, "position", json_stringn(board, strlen(board) - 1));
        json_object_set_new(result, "k", json_integer(k));
        assert_accepted(result);
        free(cells);
    }
    json_decref(seen);
}

TEST(lists_draws_and_proofs_match_enumeration) {
    Random random = {8};
    for (uint32_t i = 0; i < 500; i++) {
        PlainBoard plain = random_board(&random, i % SHAPE_COUNT, 1 + random_below(&random, 6),
                                        1 + random_below(&random, 6));
        uint64_t counts[MOST_SIDE] = {0};
        enumerate_placements(&plain, counts);
        Text text = board_text(&random, &plain);
        uint32_t k = random_below(&random, min_u32(plain.rows, plain.columns) + 2);
        assert_lists(text.data, k, counts[k]);
        assert_accepted(ASK(counts[k] == 0, "rook", "sample", text.data, "-k", in_decimal(k).text));
        text_free(&text);
    }
    /* A search that did not look ahead would try every way to fill the full rows. */
    assert_contains(RUN("rook", "list", "60x60", "--where=j<=61-i", "-k", "60")->out.data,
                    "[1,60] [2,59]");
}

/* Pearson's statistic stays within five standard deviations of its mean. */
static void assert_even(json_t *seen, uint64_t placements, uint32_t draws) {
    assert_int_equal(json_object_size(seen), placements);
    double expected = (double)draws / (double)placements;
    double statistic = 0;
    for (void *entry = json_object_iter(seen); entry; entry = json_object_iter_next(seen, entry))
        statistic +=
            pow((double)json_integer_value(json_object_iter_value(entry)) - expected, 2) / expected;
    assert_true(statistic < (double)placements + 5 * sqrt(2.0 * (double)placements));
    json_decref(seen);
}

static sam_status draw_by_long_rejection(const Draw *draw) {
    bool has_drawn;
    return draw_by_rejection(draw, &(double){1}, &has_drawn);
}

static sam_status draw_by_complete_search(const Draw *draw) {
    return draw_by_search(draw, (SearchAim){.seconds = 1}, &(SearchOutcome){0});
}

static void assert_draws_evenly(sam_status (*way)(const Draw *), const char *position, uint32_t k,
                                uint32_t draws) {
    sam_context *context = sam_context_new();
    sam_input *input;
    sam_rook_board *board;
    assert_int_equal(sam_input_from_text(context, position, &input), SAM_OK);
    assert_int_equal(sam_rook_read(context, input, NULL, &board), SAM_OK);
    Rank columns[4];
    Draw draw = {context, board, k, &(Random){9}, columns};
    json_t *seen = json_object();
    for (uint32_t i = 0; i < draws; i++) {
        assert_int_equal(way(&draw), SAM_OK);
        uint64_t key;
        memcpy(&key, columns, sizeof key);
        tally(seen, in_decimal(key).text);
    }
    const char *count =
        text_of(ASK(0, "rook", "count", position, "-k", in_decimal(k).text), "count");
    assert_even(seen, strtoull(count, NULL, 10), draws);
    sam_rook_board_free(board);
    sam_input_free(input);
    sam_context_free(context);
}

TEST(the_exact_ways_of_drawing_are_even) {
    for (uint32_t k = 2; k <= 4; k++) {
        assert_draws_evenly(draw_by_long_rejection, "11000/11110/01101/10111", k, 60000);
        assert_draws_evenly(draw_by_counting, "11100/11110/01101/10011", k, 15000);
    }
    assert_draws_evenly(draw_by_complete_search, "1110/1101/0111/1011", 4, 2000);
}

TEST(shuffling_is_even) {
    assert_draws_evenly(draw_by_shuffling, "1100/1110/0111/1011", 4, 80);
    assert_draws_evenly(draw_by_shuffling, "1100/0100/0011/0001", 3, 60);
}

TEST(parts_and_tall_boards_are_drawn_evenly) {
    static const struct {
        const char *board;
        uint64_t placements;
    } cases[] = {{"11111/11011/00110/00011/00101", 4}, {"100/110/010/001/001/000", 6}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const json_t *all =
            RUN("rook", "sample", cases[i].board, "--count=1200", "--seed=1", "--json")->results;
        json_t *seen = json_object();
        for (size_t draw = 0; draw < json_array_size(all); draw++) {
            char *cells = dump(json_array_get(all, draw), "cells");
            tally(seen, cells);
            free(cells);
        }
        assert_even(seen, cases[i].placements, 1200);
    }
}

TEST(a_draw_says_whether_it_is_uniform) {
    json_t *families =
        json_incref(ASK(0, "rook", "sample", "200x200", "--where=i/8!=j/8", "--seed=1"));
    assert_true(flag_of(families, "uniform"));
    assert_accepted(families);
    assert_true(
        json_equal(families, ASK(0, "rook", "sample", "200x200", "--where=i/8!=j/8", "--seed=1")));
    json_decref(families);
    const json_t *result =
        ASK(0, "rook", "sample", "90x90", "--where=(i*i*j+j^3+7*i)%101<30", "--seed=1");
    assert_false(flag_of(result, "uniform"));
    assert_contains(text_of(result, "reason"), "not exactly uniform");
    assert_accepted(result);
}

TEST(a_long_cycle_gives_both_of_its_placements) {
    const json_t *all =
        RUN("rook", "sample", "1000x1000", "--where=(j-i)%n<=1", "--seed=1", "--count=8", "--json")
            ->results;
    json_t *seen = json_object();
    for (size_t i = 0; i < json_array_size(all); i++) {
        assert_true(flag_of(json_array_get(all, i), "uniform"));
        assert_accepted(json_array_get(all, i));
        char *cells = dump(json_array_get(all, i), "cells");
        tally(seen, cells);
        free(cells);
    }
    assert_even(seen, 2, 8);
}

TEST(names_come_from_the_table) {
    write_file("gifts.csv",
               ",Ann,\"Lee, \"\"Bo\"\"\",C\x1b\nAnn,x,x,\n\"Lee, \"\"Bo\"\"\",,x,x\nC\x1b,x,,x\n");
    assert_contains(RUN("rook", "sample", "gifts.csv", "--forbidden")->out.data,
                    "  Ann -> C\\x1b\n  Lee, \"Bo\" -> Ann\n  C\\x1b -> Lee, \"Bo\"\n");
    const json_t *result = ASK(1, "rook", "sample", "gifts.csv", "--where=j!=2");
    assert_contains(text_of(result, "reason"), "'Ann'");
    assert_string_equal(string_at(result, "column_names", 1), "Lee, \"Bo\"");
}

static void assert_change_rejected(const json_t *result, const char *key, const char *value) {
    json_t *changed = json_deep_copy(result);
    json_object_set_new(changed, key, json_loads(value, JSON_DECODE_ANY, NULL));
    assert_int_equal(checked(changed), CHECK_REJECTED);
    json_decref(changed);
}

TEST(the_checker_rejects_false_claims) {
    const json_t *result = ASK(1, "rook", "sample", "0001/0001/1101/1110");
    assert_change_rejected(result, "k", "3");
    assert_change_rejected(result, "position", "\"0011/0001/1101/1110\"");
    assert_change_rejected(result, "position", "\"0001/0001/1101/111\"");
    assert_change_rejected(result, "certificate",
                           "{\"kind\":\"hall\",\"rows\":[1,1],\"columns\":[4]}");
    assert_change_rejected(result, "certificate",
                           "{\"kind\":\"hall\",\"rows\":[1,5],\"columns\":[4]}");
    result = ASK(0, "rook", "sample", "11/01");
    assert_change_rejected(result, "cells", "[[1,2],[2,1]]");
    assert_change_rejected(result, "cells", "[[1,2],[2,2]]");
    assert_change_rejected(result, "cells", "[[1,1]]");
    result = ASK(0, "rook", "placement", "{1,2,4}{3}");
    assert_change_rejected(result, "cells", "[[1,2],[1,4]]");
    assert_change_rejected(result, "cells", "[[1,2],[2,3]]");
    assert_change_rejected(result, "blocks", "[[1,2,4],[5]]");
}

TEST(a_partition_gives_its_rooks_as_a_list_does) {
    json_t *listed = json_incref(ASK(0, "rook", "list", "staircase:3", "-k", "3"));
    const json_t *placed = ASK(0, "rook", "placement", "{1,2,3,4}");
    assert_true(
        json_equal(json_object_get(placed, "board_cells"), json_object_get(listed, "cells")));
    char *named = json_dumps(json_object_get(placed, "cells"), JSON_COMPACT);
    assert_string_equal(named, "[[1,2],[2,3],[3,4]]");
    free(named);
    json_decref(listed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_partition_gives_its_rooks_as_a_list_does),
        cmocka_unit_test(the_bijection_holds_for_all_4140_placements),
        cmocka_unit_test(the_bijection_is_drawn_and_guarded),
        cmocka_unit_test(lists_draws_and_proofs_match_enumeration),
        cmocka_unit_test(the_exact_ways_of_drawing_are_even),
        cmocka_unit_test(shuffling_is_even),
        cmocka_unit_test(parts_and_tall_boards_are_drawn_evenly),
        cmocka_unit_test(a_draw_says_whether_it_is_uniform),
        cmocka_unit_test(a_long_cycle_gives_both_of_its_placements),
        cmocka_unit_test(names_come_from_the_table),
        cmocka_unit_test(the_checker_rejects_false_claims),
    };
    return RUN_TESTS(tests);
}

/* Threads and SIMD levels change the time, and nothing else. */
#include "support/harness.h"

#include "base/budget.h"
#include "slide/beam/rectangle.h"

/* The first, third and fifth are Korf's (1985) instances 4, 5 and 6. */
static const char BATCH[] = "5 12 10 7/15 11 14 0/8 2 1 13/3 4 9 6\n"
                            "1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15\n"
                            "4 7 14 13/10 3 9 12/11 5 6 15/1 2 8 0\n"
                            "0 2 1/3 4 5/6 7 8\n"
                            "14 7 1 9/12 3 6 15/8 11 2 5/10 0 4 13\n"
                            "8 7 6/5 4 3/2 1 0\n";

/* Korf's instance 17, with enough nodes that the roots are cut into units. */
static const char HARD[] = "15 14 0 4/11 1 6 13/7 5 8 9/3 2 10 12";

static json_t *solve(const char *positions, const char *threads, const char *simd) {
    setenv("SAMOTNIK_SIMD", simd, 1);
    RUN("tables", "clear");
    return json_incref(
        RUN("slide", "solve", positions, "--goal=first", "--threads", threads, "--json")->results);
}

TEST(threads_share_a_batch) {
    json_t *alone = solve(BATCH, "1", "avx512");
    json_t *shared = solve(BATCH, "3", "avx512");
    assert_int_equal(json_array_size(shared), json_array_size(alone));
    for (size_t i = 0; i < json_array_size(alone); i++) {
        assert_accepted(json_array_get(shared, i));
        const json_t *length = json_object_get(json_array_get(alone, i), "length");
        const json_t *other = json_object_get(json_array_get(shared, i), "length");
        assert_true(length ? json_equal(length, other) : !other);
    }
    json_decref(alone);
    json_decref(shared);
}

static void assert_hard_is_solved(const char *threads) {
    json_t *results = solve(HARD, threads, "avx512");
    const json_t *result = json_array_get(results, 0);
    assert_accepted(result);
    assert_int_equal(number_of(result, "length"), 66);
    assert_true(flag_of(result, "optimal"));
    json_decref(results);
}

TEST(threads_share_one_position) {
    assert_hard_is_solved("1");
    assert_hard_is_solved("3");
}

TEST(threads_share_ida_on_any_frame_and_its_tables) {
    char *moves = NULL;
    for (const char *const *threads = WORDS("1", "3"); *threads; threads++) {
        const json_t *result = ASK(0, "slide", "solve", "4 10 7 8/3 1 9 6/2 0 5 11",
                                   "--metric=multi", "--threads", *threads);
        assert_accepted(result);
        assert_string_equal(text_of(result, "moves"),
                            moves = moves ? moves : strdup(text_of(result, "moves")));
        result =
            ASK(0, "slide", "solve", "10 11 9 8/7 @ 6 5/4 3 12 2/14 1 13 0", "--threads", *threads);
        assert_accepted(result);
    }
    free(moves);
}

TEST(threads_build_the_same_solutions_side_by_side) {
    write_file(
        "boards",
        text_string(&RUN("slide", "scramble", "6x7", "--count=5", "--seed=1", "--json")->out));
    json_t *alone =
        json_incref(RUN("slide", "solve", "boards", "--fast", "--threads=1", "--json")->results);
    const json_t *shared =
        RUN("slide", "solve", "boards", "--fast", "--threads=3", "--memory=2G", "--json")->results;
    assert_int_equal(json_array_size(shared), 5);
    assert_accepted(json_array_get(shared, 4));
    assert_true(json_equal(alone, shared));
    json_decref(alone);
}

TEST(threads_share_a_beam) {
    Rectangle reversed = {3, 3, 8, {7, 6, 5, 4, 3, 2, 1, 0, 8}};
    Route routes[2] = {{0}};
    uint64_t nodes[2] = {0};
    sam_context *context = sam_context_new();
    for (uint32_t i = 0; i < 2; i++) {
        sam_context_set_threads(context, 1 + 2 * i);
        budget_begin(context);
        assert_int_equal(rectangle_search(context, &reversed, 300000, &routes[i], &nodes[i]),
                         SAM_OK);
        assert_int_equal(routes[i].length, 30);
    }
    assert_memory_equal(routes[0].data, routes[1].data, 30);
    assert_int_equal(nodes[0], nodes[1]);
    text_free(&routes[0]);
    text_free(&routes[1]);
    sam_context_free(context);
}

TEST(threads_share_a_census) {
    assert_int_equal(
        number_of(ASK(0, "slide", "census", "5x2", "--metric=multi", "--threads=3"), "gods_number"),
        36);
}

TEST(portable_kernels_take_the_same_steps) {
    json_t *rectangle = solve(BATCH, "1", "avx512");
    json_t *portable = solve(BATCH, "1", "portable");
    assert_int_equal(json_array_size(rectangle), 6);
    assert_true(json_equal(rectangle, portable));
    json_decref(rectangle);
    json_decref(portable);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_share_a_batch),
        cmocka_unit_test(threads_share_one_position),
        cmocka_unit_test(threads_share_ida_on_any_frame_and_its_tables),
        cmocka_unit_test(threads_build_the_same_solutions_side_by_side),
        cmocka_unit_test(threads_share_a_beam),
        cmocka_unit_test(threads_share_a_census),
        cmocka_unit_test(portable_kernels_take_the_same_steps),
    };
    return RUN_TESTS(tests);
}

/* Pattern databases against a plain search, and their life in the cache. */
#include "support/harness.h"

#include "base/budget.h"
#include "slide/optimal/ida_rectangle/pattern.h"

#include <unistd.h>

enum { UNSEEN = 255, CELL_BITS = 5 };

/* A plain state has five bits for the blank's cell, then one for each tile's. */
static uint32_t cell_in(uint32_t state, uint32_t piece) {
    return state >> CELL_BITS * piece & 31;
}

static uint32_t after_move(uint32_t state, uint32_t tiles, uint32_t entered) {
    uint32_t exchange = cell_in(state, 0) ^ entered;
    for (uint32_t tile = 1; tile <= tiles; tile++)
        if (cell_in(state, tile) == entered)
            state ^= exchange << CELL_BITS * tile;
    return state ^ exchange;
}

/* Relaxes until nothing changes. Only moves of the pattern's tiles count. */
static void relax_all(const Grid *grid, uint32_t tiles, uint8_t *distances, uint32_t states) {
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t state = 0; state < states; state++)
            for (Way way = 0; way < WAYS && distances[state] != UNSEEN; way++) {
                uint32_t entered = grid->neighbour[cell_in(state, 0)][way];
                uint32_t next = entered == NO_CELL ? state : after_move(state, tiles, entered);
                uint32_t distance =
                    distances[state] + (uint32_t)(next >> CELL_BITS != state >> CELL_BITS);
                changed |= distance < distances[next];
                distances[next] = (uint8_t)min_u32(distances[next], distance);
            }
    }
}

static uint32_t stored_distance(const Pattern *pattern, uint32_t state) {
    uint8_t order[PATTERN_MAX_TILES];
    uint32_t count = 0;
    uint64_t occupied = 0;
    for (uint32_t cell = 0; cell < pattern->index->grid.cells; cell++)
        for (uint32_t tile = 1; tile <= pattern->index->tiles; tile++)
            if (cell_in(state, tile) == cell) {
                order[count++] = (uint8_t)tile;
                occupied |= bit(cell);
            }
    return pattern_distance(
        pattern, shape_in(layout_of(pattern->index, (CellSet)occupied), cell_in(state, 0)),
        (uint32_t)permutation_rank(order, count));
}

static void compare_pattern(sam_context *context, const Grid *grid, CellSet tiles) {
    PatternIndex index = {0};
    assert_int_equal(index_init(context, grid, count_bits(tiles), &index), SAM_OK);
    Pattern pattern = pattern_of(&index, tiles, grid->home);
    assert_int_equal(pattern_build(context, &pattern), SAM_OK);
    uint32_t goal = grid->home;
    for (uint32_t rest = tiles, tile = 1; rest; rest &= rest - 1, tile++)
        goal |= lowest_bit(rest) << CELL_BITS * tile;
    uint32_t states = (uint32_t)bit(CELL_BITS * (count_bits(tiles) + 1));
    uint8_t *distances = test_malloc(states);
    memset(distances, UNSEEN, states);
    distances[goal] = 0;
    relax_all(grid, count_bits(tiles), distances, states);
    for (uint32_t state = 0; state < states; state++)
        if (distances[state] != UNSEEN)
            assert_int_equal(stored_distance(&pattern, state), distances[state]);
    test_free(distances);
    budget_release(context, pattern.bits);
    index_release(context, &index);
}

TEST(every_entry_matches_a_plain_search) {
    const uint32_t frames[][3] = {{4, 4, 3}, {4, 3, 3},  {3, 3, 4}, {5, 2, 3},
                                  {5, 5, 3}, {12, 2, 2}, {6, 4, 3}};
    Random random = {2};
    sam_context *context = sam_context_new();
    budget_begin(context);
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        uint8_t unused[GRID_MAX_CELLS];
        uint32_t cells = frames[i][0] * frames[i][1];
        Grid grid =
            grid_for_frame(frames[i][0], frames[i][1], random_below(&random, cells), unused);
        uint64_t tiles = 0;
        while (count_bits(tiles) < frames[i][2])
            tiles |= bit(random_below(&random, cells)) & ~bit(grid.home);
        context->simd = i % 2 ? SIMD_PORTABLE : host_simd_level();
        compare_pattern(context, &grid, (CellSet)tiles);
    }
    assert_int_equal(context->memory_used, 0);
    sam_context_free(context);
}

static const json_t *first_table(const json_t *result) {
    return json_array_get(json_object_get(result, "tables"), 0);
}

static void flip_a_bit(const char *path) {
    FILE *file = fopen(path, "r+b");
    assert_non_null(file);
    fseek(file, 5000, SEEK_SET);
    int byte = fgetc(file);
    fseek(file, 5000, SEEK_SET);
    fputc(byte ^ 1, file);
    fclose(file);
}

TEST(tables_are_built_checked_mended_and_cleared) {
    write_file("notes.txt", "not a table");
    const json_t *table = first_table(ASK(0, "tables", "build", "2x7"));
    assert_string_equal(text_of(table, "state"), "built");
    char *path = strdup(text_of(table, "path"));
    assert_string_equal(text_of(first_table(ASK(0, "tables", "check")), "state"), "sound");
    assert_null(first_table(ASK(0, "tables", "list", "4x4")));
    flip_a_bit(path);
    assert_contains(text_string(&RUN("tables", "check")->out), "damaged");
    assert_string_equal(text_of(first_table(ASK(0, "tables", "build", "7x2")), "state"), "built");
    assert_int_equal(truncate(path, 100), 0);
    assert_contains(text_string(&RUN("tables", "list")->out), "damaged");
    ASK(4, "tables", "check");
    ASK(0, "tables", "clear");
    assert_int_not_equal(access(path, F_OK), 0);
    assert_int_equal(access("notes.txt", F_OK), 0);
    free(path);
}

/* Korf's instance 17, which is worth the medium tables. */
static const Reply *solve_with_medium_tables(void) {
    const Reply *reply = RUN("slide", "solve", "15 14 0 4/11 1 6 13/7 5 8 9/3 2 10 12", "--goal",
                             "first", "--memory", "100M", "--json");
    assert_int_equal(number_of(json_array_get(reply->results, 0), "length"), 66);
    return reply;
}

TEST(a_damaged_table_is_rebuilt_and_never_used) {
    solve_with_medium_tables();
    flip_a_bit(text_of(first_table(ASK(0, "tables", "list")), "path"));
    assert_contains(text_string(&solve_with_medium_tables()->errors), "damaged");
    ASK(0, "tables", "check");
}

TEST(a_cache_that_cannot_be_written_costs_only_a_warning) {
    write_file("file", "");
    setenv("SAMOTNIK_CACHE", "file/cache", 1);
    assert_contains(text_string(&solve_with_medium_tables()->errors), "cannot write tables");
    ASK(4, "tables", "build", "3x4");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_entry_matches_a_plain_search),
        cmocka_unit_test(tables_are_built_checked_mended_and_cleared),
        cmocka_unit_test(a_damaged_table_is_rebuilt_and_never_used),
        cmocka_unit_test(a_cache_that_cannot_be_written_costs_only_a_warning),
    };
    return RUN_TESTS(tests);
}

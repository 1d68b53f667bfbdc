/* The best pass of this processor beside the portable one, with random patterns and boards. */
#include "support/harness.h"

#include "base/budget.h"
#include "slide/optimal/ida_rectangle/direct.h"
#include "slide/optimal/ida_rectangle/pass.h"

enum { FRINGE = 1 << 12, BOARDS = 12, WALK = 90, MOST_NODES = 200000 };

typedef struct {
    uint32_t rows, columns, home, patterns, partitions, lookups;
} Setting;

static TierPlan random_plan(Random *random, const Grid *grid, Setting setting) {
    TierPlan plan = {.partition_count = setting.partitions, .longest_run = 8};
    for (uint32_t partition = 0; partition < setting.partitions; partition++)
        for (uint64_t dealt = bit(grid->home); count_bits(dealt) < grid->cells;) {
            uint64_t tile = bit(random_below(random, grid->cells)) & ~dealt;
            plan.tiles[partition][count_bits(dealt) % setting.patterns] |= (CellSet)tile;
            dealt |= tile;
        }
    return plan;
}

static Board random_board(Random *random, const Grid *grid) {
    Board board = {.blank = (uint8_t)grid->home};
    for (uint32_t cell = 0; cell < grid->cells; cell++)
        board.tile_at[cell] = (uint8_t)cell;
    for (uint32_t step = 0; step < WALK * grid->rows; step++) {
        Way way = (Way)random_below(random, WAYS);
        if (grid->neighbour[board.blank][way] != NO_CELL)
            board_move(grid, &board, way);
    }
    return board;
}

static GridPass pass_with(Heuristic *heuristic, SimdLevel simd, const Fringe *roots, uint32_t bound,
                          Fringe *cuts) {
    heuristic->simd = simd;
    *cuts = (Fringe){.nodes = cuts->nodes, .capacity = FRINGE};
    GridPass pass = {
        .heuristic = heuristic,
        .bound = bound,
        .roots = roots->nodes,
        .roots_left = roots->count,
        .stack = malloc(stack_capacity(&heuristic->grid) * node_bytes(heuristic->lookup_count)),
        .fringe = cuts};
    while (grid_pass_continue(&pass))
        continue;
    free(pass.stack);
    return pass;
}

/* Deepens as a search does. Returns whether it got as far as the goal. */
static bool compare_passes(Heuristic *heuristic, const Board *board) {
    static Node memory[3][FRINGE];
    Fringe roots = {.nodes = memory[0], .count = 1};
    Fringe plain_cuts = {.nodes = memory[1]};
    Fringe cuts = {.nodes = memory[2]};
    Node *root = roots.nodes;
    *root = node_for_board(heuristic, board);
    GridPass plain = {.bound = root->lookups[root->lead_lookup].estimate};
    for (uint32_t bound = plain.bound; bound > 0 && !plain.goal.depth && plain.nodes < MOST_NODES;
         bound += 2) {
        plain = pass_with(heuristic, SIMD_PORTABLE, &roots, bound, &plain_cuts);
        GridPass best = pass_with(heuristic, host_simd_level(), &roots, bound, &cuts);
        assert_int_equal(best.nodes, plain.nodes);
        assert_memory_equal(&best.goal, &plain.goal, sizeof(Goal));
        assert_int_equal(cuts.count, plain_cuts.count);
        assert_int_equal(cuts.overflowed, plain_cuts.overflowed);
        size_t bytes = cuts.count * node_bytes(heuristic->lookup_count);
        assert_memory_equal(cuts.nodes, plain_cuts.nodes, bytes);
        if (!cuts.overflowed) {
            memcpy(roots.nodes, cuts.nodes, bytes);
            roots.count = cuts.count;
        }
    }
    return plain.goal.depth > 0;
}

TEST(they_visit_the_same_nodes) {
    const Setting settings[] = {
        {3, 3, 0, 1, 1, 2}, {3, 3, 4, 2, 1, 2}, {3, 3, 1, 2, 1, 1}, {5, 2, 3, 2, 1, 1},
        {4, 3, 0, 3, 2, 2}, {4, 4, 0, 3, 1, 2}, {4, 4, 5, 4, 2, 4}, {3, 3, 0, 3, 2, 4},
    };
    Random random = {5};
    sam_context *context = sam_context_new();
    budget_begin(context);
    for (const Setting *setting = settings; setting < settings + COUNT_OF(settings); setting++) {
        uint8_t unused[GRID_MAX_CELLS];
        Grid grid = grid_for_frame(setting->rows, setting->columns, setting->home, unused);
        Heuristic *heuristic;
        assert_int_equal(
            heuristic_new(context, &grid, random_plan(&random, &grid, *setting), &heuristic),
            SAM_OK);
        assert_int_equal(heuristic->lookup_count, setting->lookups);
        uint32_t solved = 0;
        for (uint32_t i = 0; i < BOARDS; i++) {
            Board board = random_board(&random, &grid);
            solved += compare_passes(heuristic, &board);
        }
        assert_int_not_equal(solved, 0);
        heuristic_free(context, heuristic);
    }
    sam_context_free(context);
}

static GridPass pass_from(Heuristic *heuristic, SimdLevel simd, const Board *board,
                          uint32_t slack) {
    static Node memory[FRINGE];
    Node root = node_for_board(heuristic, board);
    return pass_with(heuristic, simd, &(Fringe){.nodes = &root, .count = 1},
                     node_estimate(heuristic, &root, root.lead_lookup) + slack,
                     &(Fringe){.nodes = memory});
}

TEST(direct_tables_visit_the_same_nodes) {
    const Setting settings[] = {
        {3, 3, 0, 2, 1, 2}, {3, 3, 4, 2, 1, 2}, {4, 3, 1, 3, 2, 2}, {4, 4, 5, 4, 1, 2}};
    Random random = {6};
    sam_context *context = sam_context_new();
    budget_begin(context);
    uint32_t solved = 0;
    for (const Setting *setting = settings; setting < settings + COUNT_OF(settings); setting++) {
        uint8_t unused[GRID_MAX_CELLS];
        Grid grid = grid_for_frame(setting->rows, setting->columns, setting->home, unused);
        TierPlan plan = random_plan(&random, &grid, *setting);
        Heuristic *compact;
        Heuristic *direct;
        assert_int_equal(heuristic_new(context, &grid, plan, &compact), SAM_OK);
        assert_int_equal(heuristic_new(context, &grid, plan, &direct), SAM_OK);
        assert_int_equal(direct_spread(context, compact, NULL), SAM_OK);
        assert_int_equal(direct_spread(context, direct, compact), SAM_OK);
        assert_true(direct->is_direct && !compact->is_direct);
        for (uint32_t i = 0; i < BOARDS; i++) {
            Board board = random_board(&random, &grid);
            GridPass plain = pass_from(compact, SIMD_PORTABLE, &board, 6);
            GridPass own = pass_from(direct, i % 2 ? SIMD_PORTABLE : host_simd_level(), &board, 6);
            assert_int_equal(own.nodes, plain.nodes);
            assert_memory_equal(&own.goal, &plain.goal, sizeof(Goal));
            solved += own.goal.depth > 0;
        }
        heuristic_free(context, compact);
        heuristic_free(context, direct);
    }
    assert_true(solved > 0 && context->memory_used == 0);
    sam_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(they_visit_the_same_nodes),
                                       cmocka_unit_test(direct_tables_visit_the_same_nodes)};
    return RUN_TESTS(tests);
}

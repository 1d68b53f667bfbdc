/* The parts of the search for the fewest moves, each against a plain way to the same end. The whole
 * is held against a plain search in test_peg_boards.c. */
#include "support/harness.h"

#include "base/budget.h"
#include "host/files.h"
#include "peg/decide.h"
#include "peg/fewest/fewest.h"
#include "peg/learn/team.h"

#include <math.h>

typedef struct {
    sam_context *context;
    sam_peg_puzzle *puzzle;
    Problem problem;
    Rules rules;
    Regions *regions;
} Table;

static void set_table(Table *table, const char *board) {
    *table = (Table){.context = sam_context_new()};
    sam_input *input;
    assert_int_equal(sam_input_from_text(table->context, board, &input), SAM_OK);
    assert_int_equal(sam_peg_read(table->context, input, NULL, &table->puzzle), SAM_OK);
    sam_input_free(input);
    table->problem = table->puzzle->problem;
}

static void find_regions(Table *table) {
    assert_int_equal(rules_init(table->context, &table->problem, false, &table->rules), SAM_OK);
    assert_int_equal(regions_find(table->context, &table->problem, &table->rules, &table->regions),
                     SAM_OK);
}

static void clear_table(Table *table) {
    budget_release(table->context, table->regions);
    rules_release(table->context, &table->rules);
    sam_peg_puzzle_free(table->puzzle);
    sam_context_free(table->context);
}

// NOLINTNEXTLINE(misc-no-recursion): each level drops a region
static uint32_t plain_packing(const Regions *regions, RegionSet set) {
    if (!set)
        return 0;
    return max_u32(plain_packing(regions, set & (set - 1)),
                   1 + plain_packing(regions, set & ~regions->overlapping[lowest_bit(set)]));
}

static Pegs random_pegs(Random *random, const PegBoard *board, uint32_t percent) {
    Pegs pegs = {0};
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        if (random_below(random, 100) < percent)
            add_peg(&pegs, hole);
    return pegs;
}

static const char *const BOARDS[] = {"english", "triangle:7", "9x9", "triangle:12", "13x13"};

/* A bound that some image of a position lacked would drop games that the search must keep. */
TEST(packings_are_the_largest_and_the_same_for_every_image) {
    Random random = {1};
    for (size_t i = 0; i < COUNT_OF(BOARDS); i++) {
        Table table;
        set_table(&table, BOARDS[i]);
        find_regions(&table);
        Regions *regions = table.regions;
        for (uint32_t trial = 0; trial < 200; trial++) {
            Pegs pegs = random_pegs(&random, table.problem.board, 55);
            Pegs image =
                pegs_image(&table.rules.symmetries, trial % table.rules.symmetries.order, &pegs);
            assert_int_equal(packing(regions, full_regions(regions, &image)),
                             plain_packing(regions, full_regions(regions, &pegs)));
        }
        clear_table(&table);
    }
}

/* Corners, pairs along the edges, and inside them three hexagons or four squares. */
TEST(full_boards_pack_as_expected) {
    const struct {
        const char *board;
        uint32_t regions;
    } cases[] = {{"triangle:10", 18}, {"6x6", 16}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Table table;
        set_table(&table, cases[i].board);
        table.problem.start = all_holes(table.problem.board);
        find_regions(&table);
        assert_int_equal(table.regions->least_moves, cases[i].regions);
        clear_table(&table);
    }
}

static float guess_for(const Network *network, const Pegs *pegs, Patterns *patterns,
                       FixedRow *hidden) {
    find_patterns(network->windows, PEG_MAX_WORDS, pegs, patterns);
    sum_rows(network, patterns, hidden);
    return network_guess(network, hidden);
}

/* No weights of single holes can count these. */
static float lone_pegs(const PegBoard *board, const Pegs *pegs) {
    float count = 0;
    FOR_EACH_PEG (hole, pegs)
        count += count_shared(&board->neighbours[hole], pegs) == 0 ? 1 : 0;
    return count;
}

TEST(a_network_learns_and_follows_jumps) {
    for (int is_portable = 0; is_portable < 2; is_portable++) {
        Random random = {2};
        Table table;
        set_table(&table, "9x9");
        const PegBoard *board = table.problem.board;
        Windows *windows;
        Network network;
        assert_int_equal(windows_find(table.context, board, &windows), SAM_OK);
        assert_int_equal(network_init(table.context, windows, &network), SAM_OK);
        network_reset(&network, 0.5F, &random);
        for (uint32_t i = 0; i < 40000; i++) {
            Pegs pegs = random_pegs(&random, board, 30);
            network_learn(&network, is_portable ? SIMD_PORTABLE : table.context->simd, &pegs,
                          lone_pegs(board, &pegs), 0.5F);
        }
        network_fix(&network);
        float error = 0;
        for (uint32_t line = 0; line < board->line_count; line++) {
            Pegs pegs = random_pegs(&random, board, 30);
            Patterns patterns;
            FixedRow before;
            FixedRow after;
            error +=
                fabsf(guess_for(&network, &pegs, &patterns, &before) - lone_pegs(board, &pegs));
            update_rows(&network, &patterns, &windows->by_line[line], &before, &after);
            pegs = pegs_flipped(pegs, line_holes(board->lines[line]));
            assert_true(guess_for(&network, &pegs, &patterns, &before) ==
                        network_guess(&network, &after));
        }
        assert_true(error / (float)board->line_count < 0.6F);
        network_release(table.context, &network);
        budget_release(table.context, windows);
        clear_table(&table);
    }
}

/* Takes back random jumps from the goal, and returns them as a solution. */
static Path play_backwards(Random *random, Problem *problem, uint32_t jumps) {
    const PegBoard *board = problem->board;
    Path path = {0};
    for (uint32_t tries = 0; tries < 50000 && path.count < jumps; tries++) {
        JumpLine line = board->lines[random_below(random, board->line_count)];
        Pegs holes = pegs_flipped(problem->start, all_holes(board));
        if (!line_has_jump(line, &holes))
            continue;
        memmove(path.jumps + 1, path.jumps, path.count++ * sizeof(Jump));
        path.jumps[0] = jump_along(line, &holes);
        problem->start = after_jump(problem->start, path.jumps[0]);
    }
    return path;
}

static void assert_solves(const Problem *problem, const Path *path) {
    Pegs pegs = problem->start;
    for (const Jump *jump = path->jumps; jump < path->jumps + path->count; jump++) {
        assert_int_equal(board_hole_between(problem->board, jump->from, jump->to), jump->over);
        assert_true(has_peg(&pegs, jump->from) && has_peg(&pegs, jump->over) &&
                    !has_peg(&pegs, jump->to));
        pegs = after_jump(pegs, *jump);
    }
    assert_true(meets_aim(problem, &pegs));
}

/* Returns whether the learners had anything to find. */
static bool compare_learners(Table *table, Random *random, Aim aim) {
    Problem *problem = &table->problem;
    uint32_t holes = problem->board->hole_count;
    problem->start = one_peg(random_below(random, holes));
    if (aim == AIM_PICTURE)
        add_peg(&problem->start, random_below(random, holes));
    problem->aim = aim;
    problem->target = has_goals(problem) ? problem->start : all_holes(problem->board);
    Best learned = {.path = play_backwards(random, problem, 9)};
    Best proved = learned;
    assert_int_equal(fewest_moves(table->context, problem, (Effort){0}, &proved), SAM_OK);
    learned.lower_bound = proved.lower_bound;
    bool has_gap = path_moves(&learned.path) > proved.lower_bound;
    find_regions(table);
    Team team = {table->context, problem, &table->rules, table->regions, .seed = 5};
    for (uint32_t turn = 0; turn < 20 && path_moves(&learned.path) > proved.lower_bound; turn++)
        assert_int_equal(team_take_turn(&team, &learned), SAM_OK);
    team_release(&team);
    assert_solves(problem, &learned.path);
    assert_int_equal(path_moves(&learned.path), proved.lower_bound);
    return has_gap;
}

TEST(learners_find_what_the_prover_proves) {
    static const Aim aims[] = {AIM_ONE_PEG, AIM_PICTURE, AIM_STUCK, AIM_APART};
    Random random = {3};
    uint32_t improved = 0;
    for (size_t i = 0; i < 3 * COUNT_OF(BOARDS) * COUNT_OF(aims); i++) {
        Table table;
        setenv("SAMOTNIK_SIMD", i % 3 ? "avx2" : "portable", 1);
        set_table(&table, BOARDS[i % COUNT_OF(BOARDS)]);
        sam_context_set_threads(table.context, 1 + (uint32_t)i % 3);
        improved += compare_learners(&table, &random, aims[i % COUNT_OF(aims)]);
        clear_table(&table);
    }
    unsetenv("SAMOTNIK_SIMD");
    assert_true(improved >= 40);
}

/* No proof fits in that memory, so the run ends by itself, after the same work on any machine. */
#define MINIMIZE_9X9(...)                                                                          \
    ASK(3, "peg", "solve", "9x9", "--finish=e5", "--minimize=moves", "--threads=1", __VA_ARGS__)

TEST(a_large_board_gets_a_short_solution_that_a_checkpoint_keeps) {
    json_t *first = json_incref(MINIMIZE_9X9("--memory=16M", "--checkpoint=nine"));
    assert_accepted(first);
    assert_in_range(number_of(first, "move_count"), number_of(first, "lower_bound"), 40);
    const json_t *resumed = MINIMIZE_9X9("--time-limit=0.001", "--checkpoint=nine");
    assert_true(json_equal(json_object_get(first, "moves"), json_object_get(resumed, "moves")));
    assert_int_equal(number_of(resumed, "lower_bound"), number_of(first, "lower_bound"));
    json_decref(first);
}

/* So many learners make a turn long, and the limit is then likely to fall in their first. */
static uint64_t bound_after(double seconds) {
    Phrase limit;
    snprintf(limit.text, sizeof limit.text, "--time-limit=%g", seconds);
    return (uint64_t)number_of(ASK(3, "peg", "solve", "9x9", "--finish=e5", "--minimize=moves",
                                   "--threads=24", "--memory=1G", "--checkpoint=levels",
                                   limit.text),
                               "lower_bound");
}

TEST(a_stop_in_the_learners_turn_keeps_the_levels_of_the_proof) {
    enum { MOST_ENTRY_BYTES = 2000 };
    uint64_t bound = bound_after(1);
    for (uint32_t run = 0; run < 3; run++) {
        bool had_levels = host_file_size("levels") > MOST_ENTRY_BYTES;
        uint64_t next = bound_after(0.3);
        assert_true(next >= bound);
        assert_true(!had_levels || next > bound || host_file_size("levels") > MOST_ENTRY_BYTES);
        bound = next;
    }
}

TEST(a_proof_that_does_not_fit_says_so_at_the_time_limit_too) {
    assert_contains(text_of(MINIMIZE_9X9("--memory=2M", "--time-limit=3"), "reason"), "--memory");
}

TEST(any_solution_needs_no_checkpoint) {
    ASK(0, "peg", "solve", "english", "--checkpoint=unused");
    assert_contains(RUN("peg", "solve", "wiegleb", "--checkpoint=unused")->errors.data, "ignored");
}

static size_t size_of(const json_t *result, const char *key) {
    return json_array_size(json_object_get(result, key));
}

TEST(an_unfinished_survey_lists_what_is_open) {
    const json_t *result = ASK(3, "peg", "survey", "triangle:9", "--time-limit=0.000001");
    assert_int_equal(size_of(result, "problems") + size_of(result, "unsettled"), 125);
    assert_contains(text_of(result, "reason"), "neither solved nor ruled out");
    assert_contains(RUN("peg", "survey", "triangle:9", "--time-limit=0.000001")->out.data,
                    "Not settled");
}

/* OEIS A130516. */
TEST(the_solvable_problems_of_triangles) {
    const struct {
        const char *board;
        size_t problems;
    } cases[] = {{"triangle:5", 12}, {"triangle:6", 29}, {"triangle:7", 27}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const json_t *result = ASK(0, "peg", "survey", cases[i].board, "--solvable");
        assert_int_equal(size_of(result, "problems"), cases[i].problems);
        assert_accepted(result);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(packings_are_the_largest_and_the_same_for_every_image),
        cmocka_unit_test(full_boards_pack_as_expected),
        cmocka_unit_test(a_network_learns_and_follows_jumps),
        cmocka_unit_test(learners_find_what_the_prover_proves),
        cmocka_unit_test(a_large_board_gets_a_short_solution_that_a_checkpoint_keeps),
        cmocka_unit_test(a_stop_in_the_learners_turn_keeps_the_levels_of_the_proof),
        cmocka_unit_test(a_proof_that_does_not_fit_says_so_at_the_time_limit_too),
        cmocka_unit_test(any_solution_needs_no_checkpoint),
        cmocka_unit_test(an_unfinished_survey_lists_what_is_open),
        cmocka_unit_test(the_solvable_problems_of_triangles),
    };
    return RUN_TESTS(tests);
}

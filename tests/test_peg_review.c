/* Reviews of large games, and their pruned search against one that knows no pagoda.
 * test_peg_boards.c holds small games against a plain search. */
#include "support/harness.h"

#include "checker/checker.h"
#include "peg/puzzle.h"
#include "peg/search/pruned.h"

static sam_peg_puzzle *read_board(sam_context *context, const char *name) {
    sam_input *input;
    sam_peg_puzzle *puzzle;
    assert_int_equal(sam_input_from_text(context, name, &input), SAM_OK);
    assert_int_equal(sam_peg_read(context, input, NULL, &puzzle), SAM_OK);
    sam_input_free(input);
    return puzzle;
}

/* Random jumps of the pegs, or backwards, of the empty holes. */
static Pegs wander(Random *random, const PegBoard *board, Pegs pegs, uint32_t jumps,
                   bool backward) {
    for (uint32_t tries = 0; jumps > 0 && tries < 10000; tries++) {
        JumpLine line = board->lines[random_below(random, board->line_count)];
        Pegs moving = movers(&(Rules){.holes = all_holes(board)}, backward, pegs);
        if (line_has_jump(line, &moving)) {
            pegs = after_jump(pegs, jump_along(line, &moving));
            jumps--;
        }
    }
    return pegs;
}

static SearchResult search_unpruned(sam_context *context, const Problem *problem) {
    Rules rules;
    SearchResult found;
    assert_int_equal(rules_init(context, problem, false, &rules), SAM_OK);
    Bfs model = {.context = context, .rules = &rules, .keeps_layers = true};
    assert_int_equal(bidirectional_path(problem, &model, UINT64_MAX, &found), SAM_OK);
    rules_release(context, &rules);
    return found;
}

/* In many short turns. */
static SearchResult search_pruned(sam_context *context, const Problem *problem) {
    PrunedSearch *search = pruned_new(context, problem);
    SearchResult found = {0};
    while (!found.is_solved && !found.is_complete)
        assert_int_equal(pruned_continue(search, found.positions + 100, &found), SAM_OK);
    pruned_free(search);
    return found;
}

static void assert_wins(const Problem *problem, const Path *path) {
    Pegs pegs = problem->start;
    for (const Jump *jump = path->jumps; jump < path->jumps + path->count; jump++) {
        assert_int_equal(board_hole_between(problem->board, jump->from, jump->to), jump->over);
        assert_true(has_peg(&pegs, jump->from) && has_peg(&pegs, jump->over));
        assert_false(has_peg(&pegs, jump->to));
        pegs = after_jump(pegs, *jump);
    }
    assert_true(meets_aim(problem, &pegs));
}

/* Each start is a random jump or two away from one that wins. */
TEST(pruning_changes_no_verdict) {
    const struct {
        const char *name;
        uint32_t jumps;
    } boards[] = {{"english", 20}, {"triangle:6", 16}, {"hexagon:4", 12}, {"5x14", 17}};
    sam_context *context = sam_context_new();
    Random random = {5};
    uint32_t wins = 0;
    uint64_t positions[2] = {0};
    for (uint32_t i = 0; i < 60; i++) {
        sam_peg_puzzle *puzzle = read_board(context, boards[i % COUNT_OF(boards)].name);
        const PegBoard *board = &puzzle->board;
        bool is_picture = i % 3 == 0;
        Pegs goal = one_peg((uint32_t)random_below(&random, board->hole_count));
        goal = wander(&random, board, goal, is_picture ? 2 : 0, true);
        Pegs start = wander(&random, board, goal, boards[i % COUNT_OF(boards)].jumps, true);
        Problem problem = {board, wander(&random, board, start, 1 + i / 4 % 2, false),
                           is_picture ? AIM_PICTURE : AIM_ONE_PEG, goal};
        if (i % 3 == 1)
            add_peg(&problem.target, (uint32_t)random_below(&random, board->hole_count));
        SearchResult expected = search_unpruned(context, &problem);
        SearchResult found = search_pruned(context, &problem);
        assert_int_equal(found.is_solved, expected.is_solved);
        if (found.is_solved)
            assert_wins(&problem, &found.path);
        wins += found.is_solved;
        positions[0] += expected.positions;
        positions[1] += found.positions;
        sam_peg_puzzle_free(puzzle);
    }
    assert_in_range(wins, 10, 50);
    assert_true(2 * positions[1] < positions[0]);
    sam_context_free(context);
}

/* The goals have symmetries that the starts lack, and every other problem has several goals. */
TEST(a_sieve_keeps_the_fewest_moves) {
    sam_context *context = sam_context_new();
    sam_peg_puzzle *puzzle = read_board(context, "english");
    const PegBoard *board = &puzzle->board;
    Random random = {6};
    uint64_t positions[2] = {0};
    for (uint32_t i = 0; i < 12; i++) {
        Pegs centre = one_peg(board->hole_count / 2);
        Problem problem = {board, wander(&random, board, centre, 19, true), AIM_ONE_PEG,
                           i % 2 ? centre : all_holes(board)};
        Rules rules;
        assert_int_equal(rules_init(context, &problem, false, &rules), SAM_OK);
        Sieve sieve = {&problem, &rules, .blocks = 2};
        SearchResult found[2];
        for (uint32_t sifts = 0; sifts < 2; sifts++) {
            Bfs model = {.context = context,
                         .rules = &rules,
                         .keeps_layers = true,
                         .payload = PAYLOAD_MOVES,
                         .sieve = sifts ? &sieve : NULL,
                         .most_moves = PEG_MAX_HOLES};
            assert_int_equal(bidirectional_path(&problem, &model, UINT64_MAX, &found[sifts]),
                             SAM_OK);
            assert_wins(&problem, &found[sifts].path);
            positions[sifts] += found[sifts].positions;
        }
        assert_int_equal(path_moves(&found[1].path), path_moves(&found[0].path));
        sieve_release(context, &sieve);
        rules_release(context, &rules);
    }
    assert_true(positions[1] < positions[0]);
    sam_peg_puzzle_free(puzzle);
    sam_context_free(context);
}

TEST(an_early_loss_is_proved_alike_on_any_threads) {
    const char *moves = "--moves=b4-d4,c6-c4,e5-c5,d4-b4,d2-d4,b5-d5,e3-e5";
    json_t *alone =
        json_incref(ASK(0, "peg", "review", "english", "--finish=d4", moves, "--threads=1"));
    assert_int_equal(number_of(alone, "safe_jumps"), 5);
    assert_string_equal(text_of(alone, "losing_jump"), "b5-d5");
    assert_true(
        json_equal(alone, ASK(0, "peg", "review", "english", "--finish=d4", moves, "--threads=3")));
    json_decref(alone);
}

TEST(a_limit_leaves_what_is_settled) {
    const json_t *result = ASK(3, "peg", "review", "english", "--vacate=e7", "--finish=b4",
                               "--moves=c7-e7,d5-d7,c5-c7,d3-d5", "--memory=2M");
    assert_null(json_object_get(result, "safe_jumps"));
    assert_in_range(number_of(result, "safe_at_least"), 0, 3);
    assert_int_equal(number_of(result, "safe_at_most"), 4);
    assert_accepted(result);
}

TEST(a_certificate_is_held_against_the_lost_position) {
    json_t *result = ASK(0, "peg", "review", ".oo.o", "--moves=c1-a1");
    assert_string_equal(text_of(json_object_get(result, "certificate"), "kind"), "pagoda");
    assert_accepted(result);
    json_t *weights = json_object_get(json_object_get(result, "certificate"), "weights");
    json_object_set_new(weights, "c1", json_integer(-1000));
    assert_int_equal(checked(result), CHECK_REJECTED);
}

TEST(the_text_tells_each_kind_of_game) {
    assert_contains(RUN("peg", "review", "oo.o", "--moves=a1-c1,d1-b1")->out.data, "is won");
    assert_contains(RUN("peg", "review", "oo.o", "--moves=a1-c1")->out.data, "jump 2 on:\n  d1-b1");
    assert_contains(RUN("peg", "review", ".oo.o", "--moves=c1-a1")->out.data,
                    "Jump 1 of 1, c1-a1, lost the game.\n\nIn its place, b1-d1 would have won");
    assert_contains(RUN("peg", "review", "oo.o", "--goal=c1,d1", "--moves=a1-c1,d1-b1")->out.data,
                    "The aim was reached just before it");
    assert_refused("move 2, 'a1-c1', is illegal", "peg", "review", "oo.o", "--moves=a1-c1,a1-c1");
    assert_contains(text_of(ASK(1, "peg", "review", "french", "--moves=d2-d4"), "reason"),
                    "before its first jump");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pruning_changes_no_verdict),
        cmocka_unit_test(a_sieve_keeps_the_fewest_moves),
        cmocka_unit_test(an_early_loss_is_proved_alike_on_any_threads),
        cmocka_unit_test(a_limit_leaves_what_is_settled),
        cmocka_unit_test(a_certificate_is_held_against_the_lost_position),
        cmocka_unit_test(the_text_tells_each_kind_of_game),
    };
    return RUN_TESTS(tests);
}

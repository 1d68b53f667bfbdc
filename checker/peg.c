/* Replaying the solutions of peg solitaire results. */
#include "checker/peg_game.h"

#include <stdlib.h>
#include <string.h>

static bool jump(const PegLayout *layout, Holes *pegs, int from, int to, Jumps *made) {
    for (const Jump *jump = layout->jumps; jump < layout->jumps + layout->jump_count; jump++)
        if (jump->from == from && jump->to == to && peg_jump(pegs, *jump)) {
            made->of[made->count++] = *jump;
            return true;
        }
    return false;
}

static bool play_move(const PegLayout *layout, Holes *pegs, const char *move, Jumps *made) {
    if (!move || !strchr(move, '-'))
        return false;
    int from = peg_hole(layout, move, strcspn(move, "-"));
    for (int to; (move = strchr(move, '-')) != NULL; from = to) {
        move++;
        to = peg_hole(layout, move, strcspn(move, "-"));
        if (!jump(layout, pegs, from, to, made))
            return false;
    }
    return true;
}

Verdict peg_play(const PegLayout *layout, const json_t *moves, Holes *pegs, Jumps *made) {
    made->count = 0;
    if (!json_is_array(moves))
        return conclude(CHECK_REJECTED, "It has no list of moves.");
    for (size_t i = 0; i < json_array_size(moves); i++)
        if (!play_move(layout, pegs, json_string_value(json_array_get(moves, i)), made))
            return conclude(CHECK_REJECTED, "Move %zu is illegal.", i + 1);
    return conclude(CHECK_ACCEPTED, "The moves are legal.");
}

/* Plays the moves of a result, or of one problem of a survey. */
static Verdict replay(const PegGame *game, const json_t *claim, Holes *pegs) {
    const json_t *moves = json_object_get(claim, "moves");
    size_t count = json_array_size(moves);
    Verdict verdict = peg_play(&game->layout, moves, pegs, &(Jumps){0});
    if (verdict.outcome != CHECK_ACCEPTED)
        return verdict;
    if (!peg_game_is_won(game, pegs))
        return conclude(CHECK_REJECTED, "The moves do not reach the aim.");
    if (!states_number(json_object_get(claim, "move_count"), count))
        return conclude(CHECK_REJECTED, "The moves number %zu, which is not its move_count.",
                        count);
    return conclude(CHECK_ACCEPTED, "The moves are legal, number %zu, and %s with %d peg%s left.",
                    count, game->ending == ANYTHING ? "end" : "reach the aim", peg_total(pegs),
                    peg_total(pegs) == 1 ? "" : "s");
}

static Verdict check_solution(const PegGame *game, const json_t *result) {
    Holes pegs = game->layout.start;
    Verdict verdict = replay(game, result, &pegs);
    if (verdict.outcome != CHECK_ACCEPTED)
        return verdict;
    if (!states_number(json_object_get(result, "pegs_left"), (uint64_t)peg_total(&pegs)))
        return conclude(CHECK_REJECTED, "Its pegs_left does not match the moves.");
    bool counts_pegs = field_is(result, "minimize", "pegs");
    if (!bound_agrees(result, counts_pegs ? (size_t)peg_total(&pegs)
                                          : json_array_size(json_object_get(result, "moves"))))
        return conclude(CHECK_REJECTED,
                        "Its lower_bound contradicts its moves or their optimality.");
    VOUCH(game->check, result, "moves", "move_count", "pegs_left");
    vouch_if(game->check, result, "status", "solved");
    if (json_is_true(json_object_get(result, "optimal")))
        verdict.unchecked =
            counts_pegs ? "that no way leaves fewer pegs" : "that no solution has fewer moves";
    else if (json_object_get(result, "lower_bound"))
        verdict.unchecked = "the lower bound";
    return verdict;
}

static Verdict check_survey(PegGame *game, const json_t *problems) {
    for (size_t i = 0; i < json_array_size(problems) &&
                       check_goes_on(game->check, (uint64_t)game->layout.holes * STEPS_A_POSITION);
         i++) {
        const json_t *problem = json_array_get(problems, i);
        int vacancy = peg_hole_in(&game->layout, json_object_get(problem, "vacate"));
        int finish = peg_hole_in(&game->layout, json_object_get(problem, "finish"));
        Holes pegs = {0};
        for (int hole = 0; hole < game->layout.holes; hole++) {
            pegs.in[hole] = hole != vacancy;
            game->target.in[hole] = hole == finish;
        }
        game->ending = ONE_PEG;
        Verdict verdict = replay(game, problem, &pegs);
        if (verdict.outcome != CHECK_ACCEPTED)
            return conclude(CHECK_REJECTED, "Problem %zu: %.300s", i + 1, verdict.reason);
    }
    Verdict verdict =
        conclude(CHECK_ACCEPTED, "The moves of each problem are legal, and solve it.");
    verdict.unchecked = "that they are the fewest, and that the list is complete";
    return verdict;
}

/* A survey has a start and an aim for each problem, and no use for the result's own. */
static Verdict check_game(PegGame *game, const json_t *result) {
    const json_t *problems = json_object_get(result, "problems");
    bool is_proof = field_is(result, "status", "impossible");
    if (!is_proof && json_array_size(problems) > 0 && !json_object_get(result, "moves"))
        return check_survey(game, problems);
    if (json_object_get(result, "steps")) {
        Verdict verdict = check_replacements(game, result);
        if (verdict.outcome != CHECK_ACCEPTED ||
            !(is_proof || field_is(result, "status", "solved") || json_object_get(result, "moves")))
            return verdict;
    }
    VOUCH(game->check, result, "position", "finish", "goal", "until");
    if (is_either(result, "minimize", "moves", "pegs"))
        VOUCH(game->check, result, "minimize");
    if (!is_proof && json_object_get(result, "played_moves"))
        return check_peg_review(game, result);
    return is_proof ? check_peg_proof(game, result) : check_solution(game, result);
}

Verdict check_peg(Check *check, const json_t *result) {
    PegGame *game = check_allocate(check, 1, sizeof *game);
    if (!game)
        return check_halted(check);
    game->check = check;
    Verdict verdict = peg_game_read(result, game);
    if (verdict.outcome == CHECK_ACCEPTED)
        verdict = check_game(game, result);
    free(game);
    return verdict;
}

/* A review: a solution shows that the first jumps were safe, and a certificate that the next one
 * lost. */
#include "checker/peg_game.h"

#include <stdio.h>
#include <string.h>

static bool states_jump(const PegLayout *layout, const json_t *result, const char *key,
                        const Jumps *jumps, size_t index) {
    if (index >= jumps->count)
        return !json_object_get(result, key);
    char name[2 * NAME_BYTES];
    snprintf(name, sizeof name, "%s-%s", layout->names[jumps->of[index].from],
             layout->names[jumps->of[index].to]);
    return field_is(result, key, name);
}

static Holes after_jumps(Holes pegs, const Jumps *jumps, size_t count) {
    for (size_t i = 0; i < count; i++)
        peg_jump(&pegs, jumps->of[i]);
    return pegs;
}

static bool wins(const PegGame *game, const json_t *moves, Holes pegs, Jumps *made) {
    return peg_play(&game->layout, moves, &pegs, made).outcome == CHECK_ACCEPTED &&
           peg_game_is_won(game, &pegs);
}

static Verdict check_win(const PegGame *game, const json_t *result, const Jumps *played,
                         size_t safe) {
    const PegLayout *layout = &game->layout;
    const json_t *moves = json_object_get(result, "moves");
    Jumps rest;
    Jumps whole;
    if (!wins(game, json_object_get(result, "continuation"),
              after_jumps(layout->start, played, safe), &rest) ||
        !states_jump(layout, result, "winning_jump", &rest, 0))
        return conclude(CHECK_REJECTED,
                        "Its winning_jump and continuation do not win after the safe jumps.");
    if (!wins(game, moves, layout->start, &whole) || whole.count != safe + rest.count ||
        memcmp(whole.of, played->of, safe * sizeof(Jump)) != 0 ||
        memcmp(whole.of + safe, rest.of, rest.count * sizeof(Jump)) != 0 ||
        !states_number(json_object_get(result, "move_count"), json_array_size(moves)))
        return conclude(CHECK_REJECTED, "Its moves and move_count are not those of the safe jumps "
                                        "and the continuation.");
    VOUCH(game->check, result, "played_moves", "played_jumps", "winning_jump", "continuation",
          "moves", "move_count");
    return conclude(CHECK_ACCEPTED, "The continuation wins after %zu of the played jumps.", safe);
}

/* `win` is the verdict so far. */
static Verdict check_loss(PegGame *game, const json_t *result, const Jumps *played, size_t safe,
                          Verdict win) {
    Holes lost = after_jumps(game->layout.start, played, safe + 1);
    Holes stated;
    if (!states_jump(&game->layout, result, "losing_jump", played, safe) ||
        !peg_position_read(game, result, json_object_get(result, "lost_position"), &stated) ||
        memcmp(&stated, &lost, sizeof lost) != 0)
        return conclude(CHECK_REJECTED,
                        "Its losing_jump and lost_position do not follow the safe jumps.");
    game->layout.start = lost;
    size_t vouched = game->check->vouched_count;
    Verdict proof = check_peg_proof(game, result);
    if (proof.outcome == CHECK_NOTHING_TO_CHECK) {
        game->check->vouched_count = vouched;
        win.unchecked = "that the next jump loses, as that search is too large to repeat";
        return win;
    }
    if (proof.outcome != CHECK_ACCEPTED)
        return conclude(proof.outcome, "Of the lost position: %.300s", proof.reason);
    VOUCH(game->check, result, "safe_jumps", "losing_jump", "lost_position");
    return conclude(CHECK_ACCEPTED, "%.80s The next one loses: %.250s", win.reason, proof.reason);
}

Verdict check_peg_review(PegGame *game, const json_t *result) {
    Holes pegs = game->layout.start;
    Jumps played;
    Verdict verdict =
        peg_play(&game->layout, json_object_get(result, "played_moves"), &pegs, &played);
    if (verdict.outcome != CHECK_ACCEPTED)
        return conclude(CHECK_REJECTED, "Of the played moves: %.300s", verdict.reason);
    bool is_settled = json_object_get(result, "safe_jumps") != NULL;
    const char *key = is_settled ? "safe_jumps" : "safe_at_least";
    size_t safe = 0;
    while (safe <= played.count && !states_number(json_object_get(result, key), safe))
        safe++;
    if (safe > played.count ||
        !states_number(json_object_get(result, "played_jumps"), played.count))
        return conclude(CHECK_REJECTED, "Its played_jumps and %s do not fit the played moves.",
                        key);
    verdict = check_win(game, result, &played, safe);
    if (verdict.outcome != CHECK_ACCEPTED)
        return verdict;
    vouch_if(game->check, result, "status", is_settled ? "ok" : "unknown");
    if (is_settled && safe < played.count)
        return check_loss(game, result, &played, safe, verdict);
    VOUCH(game->check, result, key);
    return verdict;
}

/* Replaying the solutions of sliding-tile results. */
#include "checker/slide_game.h"

#include <string.h>

/* For each axis, the letter of a tile that goes backwards along it, then forwards. */
static const char TILE_LETTERS[] = "LRUDFB";

static Finding replay(const Game *game, const char *moves) {
    long blank = game_blank(game->start);
    for (size_t i = 0; moves[i]; i++) {
        const char *letter = strchr(TILE_LETTERS, moves[i]);
        int way = letter ? (int)(letter - TILE_LETTERS) : 0;
        long tile = letter ? game_step(game, blank, way / 2, way % 2 ? -1 : 1) : WALL;
        if (tile == WALL)
            return conclude(CHECK_REJECTED, "Move %zu is illegal.", i + 1);
        game->start[blank] = game->start[tile];
        game->start[tile] = EMPTY;
        blank = tile;
    }
    if (memcmp(game->start, game->goal, (size_t)game->places * sizeof *game->goal) != 0)
        return conclude(CHECK_REJECTED, "The moves do not reach the goal.");
    return (Finding){.outcome = CHECK_ACCEPTED};
}

static Finding check_solution(const Game *game, const json_t *result) {
    const char *moves = string_field(result, "moves");
    if (!moves)
        return conclude(CHECK_REJECTED, "It has no moves.");
    Finding finding = replay(game, moves);
    if (finding.outcome != CHECK_ACCEPTED)
        return finding;
    size_t length = strlen(moves);
    if (!states_number(json_object_get(result, "length"), length))
        return conclude(CHECK_REJECTED, "The moves number %zu, which is not its length.", length);
    const json_t *bound = json_object_get(result, "lower_bound");
    bool optimal = json_is_true(json_object_get(result, "optimal"));
    if (bound && (!json_is_integer(bound) || json_integer_value(bound) > (json_int_t)length ||
                  (optimal && !states_number(bound, length))))
        return conclude(CHECK_REJECTED,
                        "Its lower_bound contradicts its moves or their optimality.");
    finding =
        conclude(CHECK_ACCEPTED, "The moves are legal, number %zu, and reach the goal.", length);
    finding.unchecked = optimal ? "that no solution is shorter" : bound ? "the lower bound" : NULL;
    return finding;
}

Finding check_slide(const json_t *result) {
    Game game = {0};
    Finding finding = game_read(result, &game);
    if (finding.outcome == CHECK_ACCEPTED)
        finding = field_is(result, "status", "impossible")
                      ? check_slide_proof(&game, json_object_get(result, "certificate"))
                      : check_solution(&game, result);
    game_free(&game);
    return finding;
}

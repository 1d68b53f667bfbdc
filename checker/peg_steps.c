/* The replacements of `peg check`, and the position after each. */
#include "checker/peg_game.h"

#include <string.h>

static void flip_jump(Holes *holes, Jump jump) {
    holes->in[jump.from] ^= true;
    holes->in[jump.over] ^= true;
    holes->in[jump.to] ^= true;
}

/* Whether they are the holes of a line, or the ends of two lines that share two holes. */
static bool is_replacement(const PegLayout *layout, const Holes *flips) {
    const Jump *end = layout->jumps + layout->jump_count;
    for (const Jump *jump = layout->jumps; jump < end; jump++) {
        if (!flips->in[jump->from])
            continue;
        Holes rest = *flips;
        flip_jump(&rest, *jump);
        int left = peg_total(&rest);
        for (const Jump *next = layout->jumps; left == 3 && next < end; next++)
            if (next->from == jump->over && next->over == jump->to && rest.in[next->from] &&
                rest.in[next->over] && rest.in[next->to])
                return true;
        if (left == 0)
            return true;
    }
    return false;
}

static bool replace(const PegLayout *layout, const char *names, Holes *pegs) {
    Holes flips = {0};
    while (names && *names) {
        size_t length = strcspn(names, " ");
        int hole = peg_hole(layout, names, length);
        if (hole == NONE || flips.in[hole])
            return false;
        flips.in[hole] = true;
        pegs->in[hole] ^= true;
        names += length + (names[length] == ' ');
    }
    return is_replacement(layout, &flips);
}

Verdict check_replacements(const PegGame *game, const json_t *result) {
    const json_t *replacements = json_object_get(result, "replacements");
    const json_t *steps = json_object_get(result, "steps");
    size_t count = json_array_size(steps);
    if (!json_is_array(steps) || !json_is_array(replacements) ||
        json_array_size(replacements) != count)
        return conclude(CHECK_REJECTED, "It does not have a step for each replacement.");
    Holes pegs = game->layout.start;
    for (size_t i = 0; i < count; i++) {
        Holes stated;
        if (!check_goes_on(game->check, (uint64_t)game->layout.holes * STEPS_A_POSITION) ||
            !replace(&game->layout, json_string_value(json_array_get(replacements, i)), &pegs))
            return conclude(CHECK_REJECTED, "Replacement %zu is none on this board.", i + 1);
        if (!peg_position_read(game, result, json_array_get(steps, i), &stated) ||
            memcmp(&stated, &pegs, sizeof pegs) != 0)
            return conclude(CHECK_REJECTED, "Step %zu is not what its replacement gives.", i + 1);
    }
    VOUCH(game->check, result, "position", "replacements", "steps");
    return conclude(CHECK_ACCEPTED, "Each replacement is one, and gives the position of its step.");
}

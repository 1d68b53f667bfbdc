/* Repeating the arguments that a peg solitaire aim cannot be reached. */
#include "checker/peg_game.h"

#include <stdlib.h>
#include <string.h>

enum { COLOURS = 3, FEW_POSITIONS = 1 << 12, MOST_POSITIONS = 1 << 19 };

typedef struct {
    int64_t of[MOST_HOLES];
} Weights;

static int64_t weigh(const Weights *weights, const Holes *pegs) {
    int64_t total = 0;
    for (int hole = 0; hole < MOST_HOLES; hole++)
        total += pegs->in[hole] ? weights->of[hole] : 0;
    return total;
}

/* A picture is the goal of the first hole. */
static int64_t weigh_goal(const PegGame *game, const Weights *weights, int hole) {
    return game->ending == PICTURE ? weigh(weights, &game->target) : weights->of[hole];
}

/* No jump changes the parity of the pegs on a shading. Strikes out the goals of the other
 * parity. */
static bool use_shading(const PegGame *game, const json_t *names, Holes *open_goals) {
    const PegLayout *layout = &game->layout;
    Weights shaded = {0};
    for (size_t i = 0; i < json_array_size(names); i++) {
        int hole = peg_hole_in(layout, json_array_get(names, i));
        if (hole == NONE || !check_goes_on(game->check, STEPS_A_NAME))
            return false;
        shaded.of[hole] = 1;
    }
    for (const Jump *jump = layout->jumps; jump < layout->jumps + layout->jump_count; jump++)
        if ((shaded.of[jump->from] + shaded.of[jump->over] + shaded.of[jump->to]) % 2)
            return false;
    for (int hole = 0; hole < layout->holes; hole++)
        open_goals->in[hole] &=
            (weigh(&shaded, &layout->start) + weigh_goal(game, &shaded, hole)) % 2 == 0;
    return json_is_array(names) &&
           check_goes_on(game->check, (uint64_t)layout->holes * STEPS_A_NAME);
}

/* No jump raises a pagoda's total. Strikes out the goals that weigh more than the start. */
static bool use_pagoda(const PegGame *game, const json_t *named, Holes *open_goals) {
    const PegLayout *layout = &game->layout;
    Weights weights = {0};
    for (int hole = 0; hole < layout->holes; hole++) {
        const json_t *weight = json_object_get(named, layout->names[hole]);
        weights.of[hole] = json_integer_value(weight);
        if (!json_is_integer(weight) || weights.of[hole] > INT32_MAX ||
            weights.of[hole] < INT32_MIN)
            return false;
    }
    for (const Jump *jump = layout->jumps; jump < layout->jumps + layout->jump_count; jump++)
        if (weights.of[jump->from] + weights.of[jump->over] < weights.of[jump->to])
            return false;
    for (int hole = 0; hole < layout->holes; hole++)
        open_goals->in[hole] &= weigh(&weights, &layout->start) >= weigh_goal(game, &weights, hole);
    return json_object_size(named) == (size_t)layout->holes &&
           check_goes_on(game->check, (uint64_t)layout->holes * STEPS_A_NAME);
}

static bool states_colour_counts(const PegLayout *layout, const json_t *stated) {
    for (long i = 0; i < 2 * COLOURS; i++) {
        uint64_t count = 0;
        for (int hole = 0; hole < layout->holes; hole++) {
            long diagonal =
                layout->columns[hole] + (i < COLOURS ? layout->rows[hole] : -layout->rows[hole]);
            count += layout->start.in[hole] && (diagonal - i) % COLOURS == 0;
        }
        const json_t *counts = json_array_get(stated, (size_t)i / COLOURS);
        if (json_array_size(counts) != COLOURS ||
            !states_number(json_array_get(counts, (size_t)i % COLOURS), count))
            return false;
    }
    return layout->is_drawn && json_array_size(stated) == 2;
}

/* A result may have them, and so may its certificate. */
static bool colour_counts_agree(const PegGame *game, const json_t *object) {
    const json_t *counts = json_object_get(object, "colour_counts");
    VOUCH(game->check, object, "colour_counts");
    return !counts || states_colour_counts(&game->layout, counts);
}

static Verdict check_invariants(const PegGame *game, const json_t *certificate) {
    const json_t *shadings = json_object_get(certificate, "shadings");
    const json_t *weights = json_object_get(certificate, "weights");
    const json_t *pagodas = json_object_get(certificate, "pagodas");
    Holes open_goals = game->ending == ONE_PEG ? game->target : (Holes){{true}};
    for (size_t i = 0; i < json_array_size(shadings); i++)
        if (!use_shading(game, json_array_get(shadings, i), &open_goals))
            return conclude(CHECK_REJECTED,
                            "Shading %zu is no set of holes that every line meets evenly.", i + 1);
    bool is_pagoda = field_is(certificate, "kind", "pagoda");
    for (size_t i = 0; is_pagoda && i < (weights ? 1 : json_array_size(pagodas)); i++)
        if (!use_pagoda(game, weights ? weights : json_array_get(pagodas, i), &open_goals))
            return conclude(CHECK_REJECTED,
                            "Pagoda %zu does not weigh just the holes, or a jump raises it.",
                            i + 1);
    if (peg_total(&open_goals) > 0 || (game->ending != ONE_PEG && game->ending != PICTURE))
        return conclude(CHECK_REJECTED, "The certificate does not rule this puzzle out.");
    if (json_is_array(shadings))
        VOUCH(game->check, certificate, "shadings");
    if (is_pagoda && (weights || json_is_array(pagodas)))
        VOUCH(game->check, certificate, weights ? "weights" : "pagodas");
    return conclude(CHECK_ACCEPTED, is_pagoda ? "No jump raises the weights' total, and it is too "
                                                "low for the aim. So that cannot be reached."
                                              : "No jump changes the parities of the colouring, "
                                                "and the aim has others. So it cannot be reached.");
}

typedef struct {
    unsigned char bits[MOST_HOLES / 8];
} Packed;

/* Breadth-first, with the list of positions as its queue. */
typedef struct {
    Packed *positions;
    uint32_t *slots; /* twice as many; each 0, or 1 more than a position's index */
    uint32_t count, capacity;
} Search;

/* False if there is no room for it. */
static bool remember(Search *search, const Holes *pegs, int holes) {
    Packed packed = {0};
    for (int hole = 0; hole < holes; hole++)
        packed.bits[hole / 8] |= (unsigned char)(pegs->in[hole] << hole % 8);
    uint64_t hash = 0;
    for (int byte = 0; 8 * byte < holes; byte++)
        hash = (hash + packed.bits[byte]) * UINT64_C(0x9e3779b97f4a7c15);
    uint32_t slots = 2 * search->capacity;
    uint32_t slot = (uint32_t)(hash >> 40) % slots;
    for (; search->slots[slot]; slot = (slot + 1) % slots)
        if (memcmp(&search->positions[search->slots[slot] - 1], &packed, sizeof packed) == 0)
            return true;
    if (search->count == search->capacity)
        return false;
    search->positions[search->count] = packed;
    search->slots[slot] = ++search->count;
    return true;
}

static Verdict search_all(const PegGame *game, Search *search) {
    const PegLayout *layout = &game->layout;
    remember(search, &layout->start, layout->holes);
    for (uint32_t done = 0; done < search->count && check_goes_on(game->check, STEPS_A_POSITION);
         done++) {
        Holes pegs = {0};
        for (int hole = 0; hole < layout->holes; hole++)
            pegs.in[hole] = search->positions[done].bits[hole / 8] >> hole % 8 & 1;
        if (peg_game_is_won(game, &pegs))
            return conclude(CHECK_REJECTED, "The checker's own search reaches the aim.");
        for (const Jump *jump = layout->jumps; jump < layout->jumps + layout->jump_count; jump++) {
            if (!peg_jump(&pegs, *jump))
                continue;
            if (!remember(search, &pegs, layout->holes))
                return conclude(CHECK_NOTHING_TO_CHECK,
                                "Its proof is a complete search, and that is too large for the "
                                "checker to repeat: over %u positions.",
                                search->capacity);
            pegs.in[jump->from] = pegs.in[jump->over] = true;
            pegs.in[jump->to] = false;
        }
    }
    return conclude(CHECK_ACCEPTED,
                    "The checker's own search met all %u positions that can be reached, and none "
                    "meets the aim.",
                    search->count);
}

static Verdict search_within(const PegGame *game, uint32_t capacity) {
    Packed *memory = check_allocate(game->check, capacity, sizeof(Packed) + 2 * sizeof(uint32_t));
    if (!memory)
        return check_halted(game->check);
    Verdict verdict = search_all(game, &(Search){memory, (void *)(memory + capacity), 0, capacity});
    free(memory);
    return verdict;
}

Verdict check_peg_proof(const PegGame *game, const json_t *result) {
    const json_t *certificate = json_object_get(result, "certificate");
    if (!colour_counts_agree(game, result) || !colour_counts_agree(game, certificate))
        return conclude(CHECK_REJECTED, "Its colour_counts are not those of the position.");
    VOUCH(game->check, certificate, "kind");
    if (field_is(certificate, "kind", "colouring") || field_is(certificate, "kind", "pagoda"))
        return check_invariants(game, certificate);
    if (!field_is(certificate, "kind", "exhaustion"))
        return conclude(CHECK_REJECTED, "It has no certificate of a known kind.");
    /* A small search should not ask for the memory of a large one. */
    Verdict verdict = search_within(game, FEW_POSITIONS);
    return verdict.outcome == CHECK_NOTHING_TO_CHECK ? search_within(game, MOST_POSITIONS)
                                                     : verdict;
}

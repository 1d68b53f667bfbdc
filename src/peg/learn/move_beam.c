#include "peg/learn/move_beam.h"

#include "base/budget.h"
#include "peg/search/layer.h"

#include <math.h>
#include <string.h>

enum {
    SEEN_A_NODE = 8,
    MOST_RUNS = 1 << 10, /* that go on from one first jump: on a large board they are countless */
    LONGEST_MOVE = 64,
};

/* A goal is worth more than nothing, so that it stands out from a near miss. */
static const float GOAL_VALUE = -2;

uint64_t move_beam_bytes(uint32_t width, uint32_t moves) {
    return width * ((moves + (uint64_t)2) * sizeof(BeamNode) + 2 * sizeof(uint64_t) * SEEN_A_NODE);
}

sam_status move_beam_reserve(sam_context *context, MoveBeam *beam, uint32_t width, uint32_t moves) {
    move_beam_release(context, beam);
    beam->nodes = budget_take(context, (uint64_t)width * (moves + 2), sizeof *beam->nodes);
    beam->seen = beam->nodes
                     ? budget_take(context, 2 * (uint64_t)width, SEEN_A_NODE * sizeof *beam->seen)
                     : NULL;
    return beam->seen ? SAM_OK : context_failure(context);
}

void move_beam_release(sam_context *context, MoveBeam *beam) {
    budget_release(context, beam->nodes);
    budget_release(context, beam->seen);
    beam->nodes = NULL;
    beam->seen = NULL;
}

void move_beam_begin(MoveBeam *beam, BeamStyle style) {
    const Game *game = beam->game;
    beam->style = style;
    beam->seen_mask = (uint32_t)lowest_bits(bit_length((uint64_t)style.width * SEEN_A_NODE - 1));
    memset(beam->seen, 0, (beam->seen_mask + (size_t)1) * sizeof *beam->seen);
    beam->nodes[0] = (BeamNode){.pegs = game->problem->start};
    if (style.uses_regions)
        beam->nodes[0].packed =
            (uint16_t)packing(game->regions, full_regions(game->regions, &game->problem->start));
    beam->moves = beam->first = beam->next = beam->candidates = 0;
    beam->end = 1;
    beam->worst_rank = INFINITY;
    beam->is_solved = false;
}

/* Leaves just the best candidates, by Hoare's selection. */
static void keep_best(MoveBeam *beam) {
    if (beam->candidates <= beam->style.width)
        return;
    BeamNode *nodes = beam->nodes + beam->end;
    ptrdiff_t cut = (ptrdiff_t)beam->style.width;
    for (ptrdiff_t low = 0, high = (ptrdiff_t)beam->candidates - 1; low < high;) {
        float pivot = nodes[cut].rank;
        ptrdiff_t left = low;
        ptrdiff_t right = high;
        while (left <= right) {
            while (nodes[left].rank < pivot)
                left++;
            while (pivot < nodes[right].rank)
                right--;
            if (left > right)
                break;
            BeamNode kept = nodes[left];
            nodes[left++] = nodes[right];
            nodes[right--] = kept;
        }
        low = right < cut ? left : low;
        high = cut < left ? right : high;
    }
    beam->worst_rank = nodes[cut].rank;
    beam->candidates = beam->style.width;
}

static uint64_t hash_of(const MoveBeam *beam, const Pegs *pegs) {
    return random_mix(position_hash(beam->game->rules->words, pegs->words) + beam->style.salt);
}

/* Appends a move that begins with that jump and reaches the goal. It tries jumps in the search's
 * order and no more of them, so it finds any move that the search made. */
// NOLINTNEXTLINE(misc-no-recursion): a level for each jump of a move
static bool retrace_move(const Game *game, uint32_t number, Pegs pegs, const Pegs *goal,
                         int32_t *runs, Path *path) {
    Jump jump = game->jumps[number].jump;
    if (!has_peg(&pegs, jump.over) || has_peg(&pegs, jump.to) ||
        count_pegs(&pegs) == count_pegs(goal) || --*runs < 0)
        return false;
    path->jumps[path->count++] = jump;
    pegs = after_jump(pegs, jump);
    if (pegs_equal(&pegs, goal))
        return true;
    for (uint32_t next = game->first_jump[jump.to]; next < game->first_jump[jump.to + 1]; next++)
        if (retrace_move(game, next, pegs, goal, runs, path))
            return true;
    path->count--;
    return false;
}

// NOLINTNEXTLINE(misc-no-recursion): a level for each move
static bool retrace(const MoveBeam *beam, const BeamNode *node, Path *path) {
    if (node == beam->nodes)
        return true;
    const BeamNode *parent = &beam->nodes[node->parent];
    return retrace(beam, parent, path) && retrace_move(beam->game, node->first_jump, parent->pegs,
                                                       &node->pegs, &(int32_t){MOST_RUNS}, path);
}

/* The value of a position where the game is over. */
static float final_value(MoveBeam *beam, const BeamNode *node) {
    const Game *game = beam->game;
    if ((has_goals(game->problem) && count_pegs(&node->pegs) > game->last_pegs) ||
        !meets_aim(game->problem, &node->pegs))
        return beam->style.forfeit_scale * forfeit_of(game, &node->pegs);
    if (!beam->is_solved) {
        beam->path.count = 0;
        beam->is_solved = retrace(beam, node, &beam->path);
    }
    return GOAL_VALUE;
}

/* The children of one parent, as its moves are tried depth first. */
typedef struct {
    MoveBeam *beam;
    uint32_t pegs;   /* of the parent */
    uint32_t room;   /* the most that a child's regions may pack */
    uint32_t packed; /* of the regions that stay full during this move */
    bool is_last;    /* whether no move may follow */
    float best;      /* of the children's values */
    BeamNode child;
} Successors;

/* No other position is worth as much as a goal. Those that seem to be still keep their order. */
static float above_goal(float guess) {
    float least = GOAL_VALUE + 1;
    return guess > least ? guess : least + (guess - least) / 100;
}

/* Makes the child a candidate if it ranks well enough and is new. */
static void consider(Successors *successors, float guess, bool is_last) {
    MoveBeam *beam = successors->beam;
    Regions *regions = beam->game->regions;
    BeamNode *child = &successors->child;
    uint32_t packed = beam->style.uses_regions || beam->style.prunes
                          ? packing(regions, full_regions(regions, &child->pegs))
                          : 0;
    if (packed > successors->room && !is_last)
        return;
    child->packed = beam->style.uses_regions ? (uint16_t)packed : 0;
    child->guess = is_last ? final_value(beam, child) : above_goal(guess + (float)child->packed);
    uint64_t hash = hash_of(beam, &child->pegs);
    if (child->guess < successors->best) {
        successors->best = child->guess;
        beam->nodes[child->parent].favourite = hash;
    }
    child->rank = child->guess + beam->style.noise * (float)(uint16_t)(hash >> 32) / UINT16_MAX;
    uint64_t *seen = &beam->seen[hash & beam->seen_mask];
    if (is_last || child->rank >= beam->worst_rank || *seen >> 32 == hash >> 32)
        return;
    *seen = hash >> 32 << 32;
    beam->nodes[beam->end + beam->candidates++] = *child;
    if (beam->candidates == 2 * beam->style.width)
        keep_best(beam);
}

/* A position in the midst of a move, with the jumps still to try from it. */
typedef struct {
    Patterns patterns;
    FixedRow hidden;
    Pegs pegs;
    uint32_t next, end;
} Stage;

KERNEL_INLINE bool can_jump(const Patterns *patterns, Jump jump) {
    return patterns->of[jump.over] & ~patterns->of[jump.to] & 1;
}

/* Tries every move that begins with the jump `next` of the first stage. */
KERNEL_INLINE void try_moves(Successors *successors, uint32_t words, Stage *stages) {
    MoveBeam *beam = successors->beam;
    const Game *game = beam->game;
    float least = beam->style.uses_regions ? (float)successors->packed : 0;
    uint32_t runs = 0;
    for (Stage *stage = stages;;) {
        while (stage->next < stage->end &&
               !can_jump(&stage->patterns, game->jumps[stage->next].jump))
            stage->next++;
        if (stage->next == stage->end || runs == MOST_RUNS) {
            if (stage-- == stages)
                break;
            continue;
        }
        LineJump made = game->jumps[stage->next++];
        const WindowChange *change = &game->windows->by_line[made.line];
        Stage *after = stage + 1;
        update_rows(beam->network, &stage->patterns, change, &stage->hidden, &after->hidden);
        for (uint32_t i = 0; i < words * WORD_BITS; i++)
            after->patterns.of[i] = stage->patterns.of[i] ^ change->flips.of[i];
        after->pegs = pegs_flipped(stage->pegs, game->line_holes[made.line]);
        float guess = network_guess(beam->network, &after->hidden);
        bool is_last = successors->pegs - (after - stages) <= game->last_pegs;
        if (is_last || successors->is_last || guess + least < beam->worst_rank ||
            guess + least < successors->best) {
            successors->child.pegs = after->pegs;
            consider(successors, guess, is_last || successors->is_last);
        }
        runs++;
        after->next = game->first_jump[made.jump.to];
        after->end = game->first_jump[made.jump.to + 1];
        stage += !is_last && after < stages + LONGEST_MOVE;
    }
    beam->guesses += runs;
}

KERNEL_INLINE void expand(MoveBeam *beam, uint32_t words) {
    const Game *game = beam->game;
    BeamNode *parent = &beam->nodes[beam->next];
    Stage stages[LONGEST_MOVE + 1];
    stages->pegs = parent->pegs;
    find_patterns(game->windows, words, &parent->pegs, &stages->patterns);
    sum_rows(beam->network, &stages->patterns, &stages->hidden);
    uint16_t firsts[2 * PEG_MAX_LINES];
    uint32_t count = list_legal_jumps(game, &parent->pegs, firsts);
    Successors successors = {.beam = beam,
                             .pegs = count_pegs(&parent->pegs),
                             .room = beam->style.prunes ? beam->style.most_moves - beam->moves - 1
                                                        : UINT32_MAX,
                             .is_last = beam->moves + 1 == beam->style.most_moves,
                             .best = INFINITY,
                             .child = {.parent = beam->next}};
    RegionSet full = beam->style.uses_regions || beam->style.prunes
                         ? full_regions(game->regions, &parent->pegs)
                         : 0;
    for (uint32_t i = 0; i < count; i++) {
        stages->next = successors.child.first_jump = firsts[i];
        stages->end = firsts[i] + 1U;
        successors.packed = packing(
            game->regions, full & ~game->regions->with_hole[game->jumps[firsts[i]].jump.from]);
        if (successors.packed <= successors.room)
            try_moves(&successors, words, stages);
    }
    float forfeit = count == 0 ? final_value(beam, parent)
                               : beam->style.forfeit_scale * forfeit_of(game, &parent->pegs);
    parent->value = 1 + successors.best < forfeit ? 1 + successors.best : forfeit;
    parent->favourite = 1 + successors.best < forfeit ? parent->favourite : 0;
    beam->guesses += game->windows->count / HIDDEN_UNITS + 1;
}

KERNEL_INLINE void expand_by_words(MoveBeam *beam) {
    uint32_t words = beam->game->rules->words;
    if (words == 1)
        expand(beam, 1);
    else if (words == 2)
        expand(beam, 2);
    else
        expand(beam, PEG_MAX_WORDS);
}

static void expand_portable(MoveBeam *beam) {
    expand_by_words(beam);
}

TARGET_AVX2 static void expand_avx2(MoveBeam *beam) {
    expand_by_words(beam);
}

/* Makes the best candidates the next level, and tells each parent where its favourite is. */
static void end_level(MoveBeam *beam) {
    keep_best(beam);
    for (uint32_t number = beam->end; number < beam->end + beam->candidates; number++) {
        uint64_t hash = hash_of(beam, &beam->nodes[number].pegs);
        beam->seen[hash & beam->seen_mask] = hash >> 32 << 32 | number;
    }
    for (BeamNode *node = beam->nodes + beam->first; node < beam->nodes + beam->end; node++) {
        uint64_t seen = beam->seen[node->favourite & beam->seen_mask];
        node->favourite = seen >> 32 == node->favourite >> 32 ? (uint32_t)seen : 0;
    }
    beam->first = beam->end;
    beam->end += beam->candidates;
    beam->candidates = 0;
    beam->worst_rank = INFINITY;
    beam->moves++;
}

/* What a favourite turned out to be worth goes back through all levels at once, as in Peng and
 * Williams's Q(lambda). One level a search would be slow, and hopeful guesses would last. */
static void back_up_values(MoveBeam *beam) {
    for (uint32_t number = beam->next; number-- > 0;) {
        BeamNode *node = &beam->nodes[number];
        if (node->favourite > number && node->favourite < beam->next) {
            const BeamNode *child = &beam->nodes[node->favourite];
            node->value += beam->style.foresight * (child->value - child->guess);
        }
    }
}

bool move_beam_step(MoveBeam *beam, SimdLevel simd) {
    (simd >= SIMD_AVX2 ? expand_avx2 : expand_portable)(beam);
    if (++beam->next < beam->end)
        return true;
    end_level(beam);
    if (beam->next < beam->end && !beam->is_solved && beam->moves < beam->style.most_moves)
        return true;
    back_up_values(beam);
    return false;
}

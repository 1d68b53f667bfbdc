/* Johnson and Story (1879): on a rectangle of at least 2x2, parity is the only obstacle. */
#include "slide/parity.h"

#include "base/json.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    uint64_t inversions, goal_inversions;
    uint32_t blank_distance;
} Parity;

/* The pairs that stand in the wrong order, the blank counting as the highest number. `tree` is
 * room for a Fenwick tree of the numbers passed so far. */
static uint64_t count_inversions(const Tile *tiles, uint32_t cells, uint32_t *tree) {
    memset(tree, 0, (cells + 1) * sizeof *tree);
    uint64_t inversions = 0;
    for (uint32_t cell = cells; cell-- > 0;) {
        uint32_t number = tiles[cell] == BLANK ? cells : tiles[cell];
        for (uint32_t below = number - 1; below > 0; below &= below - 1)
            inversions += tree[below];
        for (uint32_t above = number; above <= cells; above += above & -above)
            tree[above]++;
    }
    return inversions;
}

static Parity parity_of(const sam_slide_puzzle *puzzle, const Tile *goal, uint32_t *tree) {
    return (Parity){count_inversions(puzzle->start, puzzle->cells, tree),
                    count_inversions(goal, puzzle->cells, tree),
                    steps_between(puzzle, blank_cell(puzzle->start), blank_cell(goal))};
}

static bool parities_agree(Parity parity) {
    return (parity.inversions + parity.blank_distance + parity.goal_inversions) % 2 == 0;
}

static const char *odd_or_even(uint64_t number) {
    return number % 2 ? "odd" : "even";
}

static void explain_parity(Parity parity, Text *reason) {
    uint64_t sum = parity.inversions + parity.blank_distance;
    text_printf(reason,
                "Read the tiles row by row, with the blank as the highest number. Add the pairs "
                "that are out of order (%" PRIu64 ") to the blank's steps from home (%" PRIu32
                "): the sum, %" PRIu64 ", is %s. A move changes each part by an odd amount, so "
                "the sum stays %s. The goal's sum, %" PRIu64 ", is %s",
                parity.inversions, parity.blank_distance, sum, odd_or_even(sum), odd_or_even(sum),
                parity.goal_inversions, odd_or_even(parity.goal_inversions));
    text_add(reason, parities_agree(parity) ? " too, so the goal can be reached."
                                            : ", so no moves can reach it.");
}

static void certify_parity(Parity parity, Answer *answer) {
    Text *json = answer_begin_proof(answer, "parity");
    json_add_count(json, "inversions", parity.inversions);
    json_add_count(json, "goal_inversions", parity.goal_inversions);
    json_add_number(json, "blank_distance", parity.blank_distance);
    json_end_object(json);
}

static void suggest_other_goals(const sam_slide_puzzle *puzzle, uint32_t *tree, Text *reason) {
    Tile *goal = (Tile *)(tree + puzzle->cells + 1);
    for (GoalKind kind = 0; kind < GOAL_KINDS; kind++) {
        goal_fill(kind, puzzle->cells, goal);
        if (parities_agree(parity_of(puzzle, goal, tree)))
            text_printf(reason, " With --goal %s, it can be solved.", goal_name(kind));
    }
}

static sam_status decide_by_parity(sam_context *context, const sam_slide_puzzle *puzzle,
                                   Answer *answer) {
    uint32_t *tree = malloc((puzzle->cells + 1) * (sizeof *tree + sizeof(Tile)));
    if (!tree)
        return context_out_of_memory(context);
    Parity parity = parity_of(puzzle, puzzle->goal, tree);
    explain_parity(parity, &answer->reason);
    if (!parities_agree(parity)) {
        certify_parity(parity, answer);
        suggest_other_goals(puzzle, tree, &answer->reason);
    }
    free(tree);
    return SAM_OK;
}

/* On a single row or column. */
static void decide_by_order(const sam_slide_puzzle *puzzle, Answer *answer) {
    text_add(&answer->reason, "In a single line no tile can pass another, ");
    const Tile *start = puzzle->start;
    const Tile *goal = puzzle->goal;
    for (uint32_t tile = 1; tile < puzzle->cells; tile++, start++, goal++) {
        start += *start == BLANK;
        goal += *goal == BLANK;
        if (*start == *goal)
            continue;
        text_printf(&answer->reason, "and %d stands before %d here but after it in the goal.",
                    *start, *goal);
        json_end_object(answer_begin_proof(answer, "order"));
        return;
    }
    text_add(&answer->reason, "and these stand in the goal's order, so the goal can be reached.");
}

sam_status decide_solvability(sam_context *context, const sam_slide_puzzle *puzzle,
                              Answer *answer) {
    if (puzzle->rows > 1 && puzzle->columns > 1)
        return decide_by_parity(context, puzzle, answer);
    decide_by_order(puzzle, answer);
    return SAM_OK;
}

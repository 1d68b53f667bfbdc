#include "slide/review.h"

#include "base/budget.h"
#include "slide/best.h"
#include "slide/notation.h"
#include "slide/optimal/shortest.h"
#include "slide/shorten/passes.h"
#include "slide/solve.h"

#include <stdlib.h>
#include <string.h>

enum {
    POSITIONS_AT_ONCE = 256,
    BYTES_A_STEP = 24,       /* for its side, its distance, and its letter in a growing list */
    BOUNDED_NODES = 1 << 26, /* for a position that is not to be proved whatever it takes */
    BOUNDED_PARTIAL_NODES = 1 << 21, /* those of A* are far dearer */
};

typedef struct {
    sam_context *context;
    const sam_slide_puzzle *puzzle;
    const Route *played;
    uint64_t most_nodes;
    sam_slide_result *result;
    Tile *tiles; /* POSITIONS_AT_ONCE arrangements, then the player's present one */
} Review;

static sam_status settle(const Review *review, Query *queries, size_t count) {
    sam_status status =
        find_shortest(review->context, review->puzzle, queries, count, review->most_nodes);
    for (size_t i = 0; i < count; i++) {
        review->result->nodes += queries[i].nodes;
        if (status == SAM_OK && !queries[i].has_route)
            status = context_fail(review->context, SAM_STOPPED,
                                  "a position is too hard for a brief search; `optimal` goes on "
                                  "however long it takes");
    }
    return status;
}

static sam_status solve_start(const Review *review) {
    Query query = {.tiles = review->puzzle->start, .ceiling = NO_CEILING};
    sam_status status = settle(review, &query, 1);
    review->result->lower_bound = query.lower_bound;
    if (query.has_route)
        result_offer_route(review->result, review->puzzle, &query.route);
    text_free(&query.route);
    share_best(review->context, review->puzzle, review->result);
    return status;
}

/* Reviews the next moves from `step`, and advances it. */
static sam_status review_some(const Review *review, size_t *step, size_t at_once) {
    const sam_slide_puzzle *puzzle = review->puzzle;
    sam_slide_result *result = review->result;
    Query *queries = calloc(at_once, sizeof *queries);
    if (!queries)
        return context_out_of_memory(review->context);
    Tile *present = review->tiles + (size_t)POSITIONS_AT_ONCE * puzzle->frame.cells;
    uint32_t *distances = result->distances + result->played.count;
    size_t count = 0;
    for (size_t steps; count < at_once && *step < review->played->length; *step += steps, count++) {
        steps = route_move_steps(review->played, *step, puzzle->metric);
        route_play(&puzzle->frame, review->played, *step, steps, present, blank_cell(present));
        route_write(puzzle, review->played, *step, steps, text_list_begin(&result->played));
        Tile *tiles =
            memcpy(review->tiles + count * puzzle->frame.cells, present, puzzle_bytes(puzzle));
        queries[count] = (Query){.tiles = tiles, .ceiling = NO_CEILING};
    }
    sam_status status = settle(review, queries, count);
    for (size_t i = 0; i < count; i++)
        distances[i] = queries[i].lower_bound;
    queries_free(queries, count);
    return status;
}

static sam_status review_all(Review *review) {
    const sam_slide_puzzle *puzzle = review->puzzle;
    sam_slide_result *result = review->result;
    if (budget_require(review->context, BYTES_A_STEP * (uint64_t)review->played->length) != SAM_OK)
        return context_failure(review->context);
    result->distances = calloc(review->played->length + 1, sizeof *result->distances);
    review->tiles = calloc(POSITIONS_AT_ONCE + 1, puzzle_bytes(puzzle));
    if (!result->distances || !review->tiles)
        return context_out_of_memory(review->context);
    memcpy(review->tiles + (size_t)POSITIONS_AT_ONCE * puzzle->frame.cells, puzzle->start,
           puzzle_bytes(puzzle));
    sam_status status = solve_start(review);
    /* A bounded search gives up at the first position that is too hard. */
    size_t at_once = review->most_nodes == UINT64_MAX ? POSITIONS_AT_ONCE : 1;
    for (size_t step = 0; step < review->played->length && status == SAM_OK;)
        status = review_some(review, &step, at_once);
    text_truncate(&result->answer.reason, 0);
    if (status == SAM_OK)
        text_add(&result->answer.reason, "Each distance is proved by a complete search.");
    if (status != SAM_STOPPED)
        return status;
    text_list_free(&result->played);
    answer_give_up(&result->answer, &review->context->failure);
    return SAM_OK;
}

/* Finds the distance from the goal after each move. */
static sam_status review_exactly(sam_context *context, const sam_slide_puzzle *puzzle,
                                 const Route *played, sam_slide_effort effort,
                                 sam_slide_result **result) {
    uint64_t brief = goal_is_partial(puzzle) ? BOUNDED_PARTIAL_NODES : BOUNDED_NODES;
    Review review = {context, puzzle, played,
                     .most_nodes = wants_proof(puzzle, effort) ? UINT64_MAX : brief};
    sam_status status = result_begin(context, puzzle, result);
    review.result = *result;
    if (status == SAM_OK && (*result)->answer.verdict != SAM_IMPOSSIBLE)
        status = review_all(&review);
    free(review.tiles);
    return results_hand_over(context, status, result, 1);
}

sam_status sam_slide_review(sam_context *context, const sam_slide_puzzle *puzzle, const char *moves,
                            const sam_slide_solve_options *options, sam_slide_result **result) {
    budget_begin(context);
    *result = NULL;
    Route played = {0};
    sam_slide_solve_options chosen;
    sam_status status = read_solve_options(context, options, &chosen);
    if (status == SAM_OK)
        status = notation_read(context, puzzle, moves, NOTATION_UNSTATED, &played);
    if (status == SAM_OK)
        status = review_exactly(context, puzzle, &played, chosen.effort, result);
    text_free(&played);
    return status;
}

/* If the player reached the goal, those moves with their shortcuts may be the best solution. */
static sam_status offer_played(sam_context *context, const sam_slide_puzzle *puzzle,
                               const Route *played, GameReview *outcome) {
    Cursor at = cursor_at_start(puzzle);
    if (!at.tiles)
        return context_out_of_memory(context);
    cursor_advance(&puzzle->frame, played, &at, played->length);
    outcome->reaches_goal = puzzle_is_goal(puzzle, at.tiles);
    free(at.tiles);
    if (!outcome->reaches_goal)
        return SAM_OK;
    Route route = {0};
    text_add_bytes(&route, text_string(played), played->length);
    sam_status status = route.failed ? context_out_of_memory(context)
                                     : shortcuts_take(context, &outcome->shortcuts, &route);
    if (status == SAM_OK)
        result_offer_route(outcome->result, puzzle, &route);
    text_free(&route);
    return status;
}

/* Gives the result of an exact review that failed some solution, and new grounds. */
static sam_status review_partly(sam_context *context, const sam_slide_puzzle *puzzle,
                                const Route *played, GameReview *outcome) {
    sam_slide_result *result = outcome->result;
    sam_slide_result *fresh = NULL;
    sam_status status = result->has_moves ? SAM_OK : sam_slide_solve(context, puzzle, NULL, &fresh);
    if (fresh && fresh->has_moves) {
        route_from_letters(puzzle, &fresh->moves);
        result_offer_route(result, puzzle, &fresh->moves);
        result->lower_bound = max_u64(result->lower_bound, fresh->lower_bound);
        result->nodes += fresh->nodes;
    }
    sam_slide_result_free(fresh);
    if (status == SAM_OK)
        status = offer_played(context, puzzle, played, outcome);
    outcome->is_partial = true;
    answer_free(&result->answer);
    result->answer = (Answer){.verdict = SAM_SOLVED};
    text_add(&result->answer.reason,
             "The distances from the goal are too hard for a brief search, so only short stretches "
             "and loops were looked at, and there may be more to save. `optimal` finds every "
             "mistake, however long that takes.");
    if (status == SAM_OK && budget_check(context) != SAM_OK)
        answer_give_up(&result->answer, &context->failure);
    return results_hand_over(context, status, &outcome->result, 1);
}

/* The shortcuts come first, so that a limit which ends the exact review leaves them. */
sam_status review_route(sam_context *context, const sam_slide_puzzle *puzzle, const Route *played,
                        sam_slide_effort effort, GameReview *outcome) {
    bool has_fallback =
        !wants_proof(puzzle, effort) ||
        (effort == SAM_SLIDE_AUTO && puzzle->frame.cells > MOST_CELLS_PROVED_BY_DEFAULT);
    uint64_t nodes = 0;
    if (has_fallback &&
        list_shortcuts(context, puzzle, played, &outcome->shortcuts, &nodes) == SAM_SYSTEM_ERROR)
        return SAM_SYSTEM_ERROR;
    budget_charge(context, shortcuts_bytes(&outcome->shortcuts));
    sam_status status = review_exactly(context, puzzle, played, effort, &outcome->result);
    if (status == SAM_OK && has_fallback && outcome->result->answer.verdict == SAM_UNKNOWN) {
        outcome->result->nodes += nodes;
        status = review_partly(context, puzzle, played, outcome);
    }
    budget_refund(context, shortcuts_bytes(&outcome->shortcuts));
    return status;
}

void game_review_free(GameReview *outcome) {
    sam_slide_result_free(outcome->result);
    shortcuts_free(&outcome->shortcuts);
}

#include "slide/optimal/ida_rectangle/search.h"

#include <math.h>

enum { LONG_IN_BATCH = 1 << 22 }; /* nodes; about 50 ms */

/* Of the nodes, from one iteration to the next. */
static const double USUAL_GROWTH = 6, LEAST_GROWTH = 1.5, UNSEEN_GROWTH = 4;

/* A node remembers only its opening. The rest of the path is found again from there, by a pass
 * that is tiny beside the search and certain to succeed. */
static void recover_path(const Searcher *searcher, Goal goal, Attempt *attempt) {
    const Heuristic *heuristic = searcher->heuristic;
    Board board = attempt->board;
    for (uint32_t length = 0;;) {
        for (uint32_t i = 0; i < min_u64(goal.depth, OPENING_MOVES); i++) {
            Way way = (Way)(goal.opening >> BITS_A_WAY * i & (WAYS - 1));
            attempt->path[length++] = (uint8_t)way;
            board_move(&heuristic->grid, &board, way);
        }
        if (goal.depth <= OPENING_MOVES)
            break;
        Node root = node_for_board(heuristic, &board);
        GridPass pass = {.heuristic = heuristic,
                         .bound = (uint32_t)goal.depth - OPENING_MOVES,
                         .roots = &root,
                         .roots_left = 1,
                         .stack = searcher->workspaces->stack};
        while (grid_pass_continue(&pass))
            continue;
        attempt->nodes += pass.nodes;
        goal = pass.goal;
    }
    attempt->has_path = true;
}

static bool can_afford(const Searcher *searcher, const Allowance *allowance, uint64_t nodes) {
    return allowance->spent + nodes <= allowance->limit &&
           !(searcher->in_batch && nodes > LONG_IN_BATCH);
}

static void note_progress(const Searcher *searcher, const Attempt *attempt) {
    if (!searcher->in_batch)
        attempt_note(searcher->context, searcher->heuristic, attempt);
}

/* Runs the iteration, and sets the nodes expected of the next. */
static sam_status deepen(Iteration *iteration, Allowance *allowance, Attempt *attempt) {
    bool is_comparable = !iteration->roots_are_fresh && iteration->total.nodes > 0;
    double last = (double)iteration->total.nodes;
    if (!iteration->roots_are_fresh)
        note_progress(iteration->searcher, attempt);
    sam_status status = iteration_run(iteration);
    double nodes = (double)iteration->total.nodes;
    attempt->nodes += iteration->total.nodes;
    allowance->spent += iteration->total.nodes;
    iteration->expected =
        (uint64_t)(nodes * (is_comparable ? fmax(LEAST_GROWTH, fmin(nodes / last, USUAL_GROWTH))
                                          : USUAL_GROWTH));
    return status;
}

/* An iteration that earlier tables ruled out is needed only while it makes roots. */
static void pass_over(Iteration *iteration) {
    iteration->expected =
        (uint64_t)fmin(UNSEEN_GROWTH * (double)iteration->expected, (double)INT64_MAX);
    iteration->total.nodes = 0;
}

/* The nodes of this iteration and, if the best solution is long enough to call for it, the next.
 * That one may prove needless, so it counts only towards direct tables, which cost no disk. */
static uint64_t nodes_in_sight(const Iteration *iteration) {
    const Attempt *attempt = iteration->attempt;
    bool has_sequel = attempt->best > 0 && iteration->bound + BOUND_STEP <= attempt->ceiling &&
                      !iteration->searcher->in_batch &&
                      tier_adds_anything(&iteration->searcher->heuristic->grid, TIER_DIRECT);
    return (uint64_t)fmin((has_sequel ? 1 + UNSEEN_GROWTH : 1) * (double)iteration->expected,
                          (double)INT64_MAX);
}

/* Other tables would begin it anew, unless they are just these made direct. */
static bool would_lose_progress(const Iteration *iteration) {
    const Heuristic *heuristic = iteration->searcher->heuristic;
    return !(heuristic->tier == TIER_MEDIUM && tier_adds_anything(&heuristic->grid, TIER_DIRECT)) &&
           iteration_was_begun(iteration);
}

sam_status search_shortest(const Searcher *searcher, Allowance *allowance, Attempt *attempt,
                           uint64_t *expected) {
    *expected = !can_afford(searcher, allowance, 1);
    if (*expected)
        return SAM_OK;
    Iteration iteration = iteration_begin(searcher, attempt);
    attempt->has_path = iteration.bound == 0;
    sam_status status = SAM_OK;
    for (; status == SAM_OK && !*expected && !attempt->has_path; iteration.bound += BOUND_STEP) {
        attempt->lower_bound = max_u32(attempt->lower_bound, iteration.bound);
        if (!attempt_is_open(attempt) ||
            iteration.bound > highest_bound(&searcher->heuristic->grid))
            break;
        if (!iteration.roots_are_fresh && iteration.bound < attempt->lower_bound)
            pass_over(&iteration);
        else if (!can_afford(searcher, allowance, nodes_in_sight(&iteration)) &&
                 !would_lose_progress(&iteration))
            *expected = nodes_in_sight(&iteration) + 1;
        else if ((status = deepen(&iteration, allowance, attempt)) == SAM_OK &&
                 iteration.total.goal_unit)
            recover_path(searcher, iteration.total.goal, attempt);
    }
    if (status == SAM_OK)
        note_progress(searcher, attempt);
    return status;
}

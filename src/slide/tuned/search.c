#include "slide/tuned/search.h"

#include "base/budget.h"
#include "base/work.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    BOUND_STEP = 2,          /* all solutions of one board have the same parity */
    GROWTH = 6,              /* of the nodes, from one iteration to the next */
    LONG_IN_BATCH = 1 << 22, /* nodes; about 50 ms */
    SHARES_OF_REST = 64,
    MAX_UNITS = 1024, /* ample for FRINGE_CAPACITY roots, sliced by SHARES_OF_REST */
    PROMISE_LEVELS = 2 * (MAX_BOUND + 1),
};

typedef struct {
    const Searcher *searcher;
    uint32_t bound;
    bool roots_are_fresh; /* they are what the previous bound cut */
    uint32_t unit_start[MAX_UNITS + 1];
    size_t units;
    atomic_size_t goal_unit; /* the first unit known to reach the goal */
    atomic_uint_fast64_t nodes;
} Iteration;

static void sort_into_roots(const Fringe *cuts, Fringe *roots) {
    uint32_t start[PROMISE_LEVELS + 1] = {0};
    for (uint32_t i = 0; i < cuts->count; i++)
        start[node_promise(&cuts->nodes[i]) + 1]++;
    for (uint32_t level = 1; level < PROMISE_LEVELS; level++)
        start[level] += start[level - 1];
    for (uint32_t i = 0; i < cuts->count; i++)
        roots->nodes[start[node_promise(&cuts->nodes[i])]++] = cuts->nodes[i];
    roots->count = cuts->count;
}

/* Later roots have larger subtrees, so the slices shrink. They do not depend on the number of
 * threads, and neither does the solution, which comes from the first unit that has one. */
static void slice_roots(Iteration *iteration, uint32_t roots) {
    iteration->units = 0;
    for (uint32_t start = 0; start < roots;) {
        iteration->unit_start[iteration->units++] = start;
        start += iteration->roots_are_fresh ? roots : (roots - start) / SHARES_OF_REST + 1;
    }
    iteration->unit_start[iteration->units] = roots;
}

static void note_goal(Iteration *iteration, size_t unit, Workspace *workspace, const Node *goal) {
    workspace->goal = *goal;
    workspace->goal_unit = unit;
    size_t known = iteration->goal_unit;
    while (unit < known && !atomic_compare_exchange_weak(&iteration->goal_unit, &known, unit))
        continue;
}

static bool sweep_unit(void *job, size_t unit, uint32_t worker) {
    Iteration *iteration = job;
    const Searcher *searcher = iteration->searcher;
    Workspace *workspace = &searcher->workspaces[worker];
    Sweep sweep = {.heuristic = searcher->heuristic,
                   .bound = iteration->bound,
                   .roots = searcher->workspaces->roots.nodes + iteration->unit_start[unit],
                   .roots_left = iteration->unit_start[unit + 1] - iteration->unit_start[unit],
                   .stack = workspace->stack,
                   .fringe = iteration->roots_are_fresh ? &workspace->cuts : NULL};
    if (!iteration->roots_are_fresh && !searcher->in_batch)
        budget_describe(searcher->context,
                        "trying %" PRIu32 " moves, as fewer cannot do: part %zu of %zu",
                        iteration->bound, unit + 1, iteration->units);
    while (sweep_continue(&sweep) && unit < iteration->goal_unit &&
           !budget_exhausted(searcher->context))
        continue;
    iteration->nodes += sweep.nodes;
    if (sweep.goal)
        note_goal(iteration, unit, workspace, sweep.goal);
    return iteration->goal_unit == SIZE_MAX;
}

/* Searches under the iteration's bound. Returns the goal node, or NULL. */
static const Node *iterate(Iteration *iteration) {
    const Searcher *searcher = iteration->searcher;
    Workspace *own = searcher->workspaces;
    own->cuts.count = 0;
    own->cuts.overflowed = false;
    for (uint32_t i = 0; i < searcher->threads; i++)
        searcher->workspaces[i].goal_unit = SIZE_MAX;
    iteration->goal_unit = SIZE_MAX;
    iteration->nodes = 0;
    slice_roots(iteration, own->roots.count);
    work_run(searcher->context, &(WorkList){iteration->units, sweep_unit, iteration},
             searcher->threads);
    for (uint32_t i = 0; i < searcher->threads && iteration->goal_unit != SIZE_MAX; i++)
        if (searcher->workspaces[i].goal_unit == iteration->goal_unit)
            return &searcher->workspaces[i].goal;
    iteration->roots_are_fresh &= !own->cuts.overflowed;
    if (iteration->roots_are_fresh)
        sort_into_roots(&own->cuts, &own->roots);
    return NULL;
}

/* A node remembers only its opening. The rest of the path is found again from there, by a sweep
 * that is tiny beside the search and certain to succeed. */
static void recover_path(const Searcher *searcher, Node goal, Attempt *attempt) {
    const Heuristic *heuristic = searcher->heuristic;
    Board board = attempt->board;
    for (uint32_t length = 0;;) {
        for (uint32_t i = 0; i < min_u32(goal.depth, OPENING_MOVES); i++) {
            attempt->path[length++] = (uint8_t)node_opening_move(&goal, i);
            board_move(&heuristic->grid, &board, node_opening_move(&goal, i));
        }
        if (goal.depth <= OPENING_MOVES)
            break;
        Node root = node_for_board(heuristic, &board);
        Sweep sweep = {.heuristic = heuristic,
                       .bound = goal.depth - (uint32_t)OPENING_MOVES,
                       .roots = &root,
                       .roots_left = 1,
                       .stack = searcher->workspaces->stack};
        while (sweep_continue(&sweep))
            continue;
        attempt->nodes += sweep.nodes;
        goal = *sweep.goal;
    }
    attempt->has_path = true;
}

static bool can_afford(const Searcher *searcher, uint64_t nodes) {
    return searcher->allowance->spent + nodes <= searcher->allowance->limit &&
           !(searcher->in_batch && nodes > LONG_IN_BATCH);
}

uint64_t search_shortest(const Searcher *searcher, Attempt *attempt) {
    if (!can_afford(searcher, 1))
        return 1;
    Fringe *roots = &searcher->workspaces->roots;
    roots->nodes[0] = node_for_board(searcher->heuristic, &attempt->board);
    roots->count = 1;
    Iteration iteration;
    iteration.searcher = searcher;
    iteration.bound = roots->nodes[0].estimate;
    iteration.roots_are_fresh = true;
    const Node *goal = iteration.bound == 0 ? &roots->nodes[0] : NULL;
    for (uint64_t expected = 1; !goal && iteration.bound <= MAX_BOUND;
         iteration.bound += BOUND_STEP) {
        attempt->lower_bound = max_u32(attempt->lower_bound, iteration.bound);
        if (!attempt_is_open(attempt))
            break;
        if (!iteration.roots_are_fresh && iteration.bound < attempt->lower_bound)
            continue;
        if (!can_afford(searcher, expected))
            return expected;
        goal = iterate(&iteration);
        attempt->nodes += iteration.nodes;
        searcher->allowance->spent += iteration.nodes;
        expected = GROWTH * iteration.nodes;
        if (!goal && budget_exhausted(searcher->context))
            break;
    }
    if (goal)
        recover_path(searcher, *goal, attempt);
    return 0;
}

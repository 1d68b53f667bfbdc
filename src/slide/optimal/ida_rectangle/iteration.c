#include "slide/optimal/ida_rectangle/iteration.h"

#include "base/budget.h"
#include "base/job.h"
#include "base/random.h"
#include "slide/optimal/query.h"

#include <math.h>

enum {
    SMALL_FRINGE = 1 << 15,
    LARGE_FRINGE = 1 << 17,
    PROMISE_LEVELS = MAX_LOOKUPS * (MAX_BOUND + 1),
    FIRST_UNITS = 64,
    UNITS_GROWTH = 4,
};

Workspace *workspaces_new(sam_context *context, const Grid *grid, uint32_t *count) {
    uint32_t lookups = most_lookups(grid);
    uint32_t fringe = grid_is_large(grid) ? LARGE_FRINGE : SMALL_FRINGE;
    size_t nodes = 2 * (size_t)fringe + stack_capacity(grid) + MAX_LOOKUPS;
    size_t each = sizeof(Workspace) + nodes * node_bytes(lookups);
    /* Where memory is short, tables do more good than threads. */
    *count = max_u32(1, (uint32_t)min_u64(context->threads, budget_room(context) / 4 / each));
    Workspace *workspaces = budget_take(context, *count, each);
    for (uint32_t i = 0; workspaces && i < *count; i++) {
        Node *first = node_at((Node *)(workspaces + *count), lookups, i * nodes);
        workspaces[i] =
            (Workspace){.roots = {.nodes = first, .capacity = fringe},
                        .cuts = {.nodes = node_at(first, lookups, fringe), .capacity = fringe},
                        .stack = node_at(first, lookups, 2 * (size_t)fringe)};
    }
    return workspaces;
}

Iteration iteration_begin(const Searcher *searcher, const Attempt *attempt) {
    Fringe *roots = &searcher->workspaces->roots;
    Node root = node_for_board(searcher->heuristic, &attempt->board);
    node_copy(roots->nodes, &root, searcher->heuristic->lookup_count);
    roots->count = 1;
    uint32_t estimate = node_estimate(searcher->heuristic, &root, root.lead_lookup);
    return (Iteration){searcher, attempt, estimate, estimate, true, 0, {0}};
}

/* Low for a node that is likely to lead to the goal soon. */
KERNEL_INLINE uint32_t promise_of(const Heuristic *heuristic, const Node *node, uint32_t lookups) {
    uint32_t sum = 0;
    for (uint32_t lookup = 0; lookup < lookups; lookup++)
        sum += node_estimate(heuristic, node, lookup);
    return sum;
}

KERNEL_INLINE void sort_into_roots(const Heuristic *heuristic, const Fringe *cuts, uint32_t lookups,
                                   uint32_t bound, Fringe *roots) {
    uint32_t start[PROMISE_LEVELS + 1];
    uint32_t levels = lookups * (bound + 1);
    memset(start, 0, (levels + 1) * sizeof *start);
    for (uint32_t i = 0; i < cuts->count; i++)
        start[promise_of(heuristic, node_at(cuts->nodes, lookups, i), lookups) + 1]++;
    for (uint32_t level = 1; level < levels; level++)
        start[level] += start[level - 1];
    for (uint32_t i = 0; i < cuts->count; i++) {
        const Node *cut = node_at(cuts->nodes, lookups, i);
        node_copy(node_at(roots->nodes, lookups, start[promise_of(heuristic, cut, lookups)]++), cut,
                  lookups);
    }
    roots->count = cuts->count;
}

/* The slices do not depend on the number of threads, and neither does the solution, which comes
 * from the first unit that has one. */
static size_t count_units(const Iteration *iteration) {
    size_t roots = iteration->searcher->workspaces->roots.count;
    size_t units = iteration->roots_are_fresh ? 1 : FIRST_UNITS;
    uint32_t steps_past_roots = (iteration->bound - iteration->roots_bound) / BOUND_STEP;
    for (uint32_t step = 1; step < steps_past_roots && units < roots; step++)
        units *= UNITS_GROWTH;
    return min_size(units, roots);
}

static bool search_unit(const Job *job, size_t unit, uint32_t worker, void *outcome) {
    const Iteration *iteration = job->state;
    const Searcher *searcher = iteration->searcher;
    const Fringe *roots = &searcher->workspaces->roots;
    Workspace *workspace = &searcher->workspaces[worker];
    size_t first = (size_t)((uint64_t)unit * roots->count / job->units);
    size_t end = (size_t)((uint64_t)(unit + 1) * roots->count / job->units);
    GridPass pass = {.heuristic = searcher->heuristic,
                     .bound = iteration->bound,
                     .roots = node_at(roots->nodes, searcher->heuristic->lookup_count, first),
                     .roots_left = end - first,
                     .stack = workspace->stack,
                     .fringe = iteration->roots_are_fresh ? &workspace->cuts : NULL};
    while (grid_pass_continue(&pass))
        if (!job_needs(job, unit))
            return false;
    *(Outcome *)outcome = (Outcome){pass.nodes, pass.goal.depth ? unit + 1 : 0, pass.goal};
    return true;
}

static bool merge_outcome(const Job *job, size_t unit, const void *memory) {
    const Outcome *outcome = memory;
    Outcome *total = job->total;
    uint64_t nodes = total->nodes + outcome->nodes;
    if (outcome->goal_unit && (!total->goal_unit || unit < total->goal_unit))
        *total = *outcome;
    total->nodes = nodes;
    return !outcome->goal_unit;
}

/* Later roots have larger subtrees, so the nodes expected are a better guide than the units. */
static void describe_progress(const Job *job, Pace pace) {
    const Iteration *iteration = job->state;
    double nodes = (double)iteration->total.nodes;
    double by_nodes = pace.is_resumed || nodes == 0
                          ? 0
                          : pace.seconds * ((double)iteration->expected / nodes - 1);
    describe_iteration(iteration->searcher->context, iteration->bound, iteration->attempt->best,
                       pace.seconds_left > 0 ? fmax(pace.seconds_left, by_nodes) : 0);
}

/* The roots' fingerprint keeps a checkpoint from being resumed with other units than its own. */
static Text checkpoint_key(const Iteration *iteration) {
    const Heuristic *heuristic = iteration->searcher->heuristic;
    const Fringe *roots = &iteration->searcher->workspaces->roots;
    uint64_t fingerprint = 0;
    for (uint32_t i = 0; i < roots->count; i++)
        fingerprint = random_mix(fingerprint +
                                 node_at(roots->nodes, heuristic->lookup_count, i)->opening + 1);
    Text key = {0};
    grid_pack_key(TAG_RECTANGLE_ITERATION, &heuristic->grid, &key);
    pack_number(&key, heuristic->tier);
    pack_bytes(&key, &iteration->attempt->board, sizeof(Board));
    const uint64_t numbers[] = {iteration->bound, count_units(iteration), fingerprint};
    pack_bytes(&key, numbers, sizeof numbers);
    return key;
}

static bool is_shared(const Iteration *iteration) {
    const Searcher *searcher = iteration->searcher;
    return (checkpoint_is_open(searcher->context) || searcher->context->cluster) &&
           !searcher->in_batch && !iteration->roots_are_fresh;
}

bool iteration_was_begun(const Iteration *iteration) {
    if (!is_shared(iteration))
        return false;
    Text key = checkpoint_key(iteration);
    bool is_there = checkpoint_step(iteration->searcher->context, &key).data != NULL;
    text_free(&key);
    return is_there;
}

static sam_status run_units(Iteration *iteration) {
    const Searcher *searcher = iteration->searcher;
    Job job = {.units = count_units(iteration),
               .outcome_bytes = sizeof(Outcome),
               .run = search_unit,
               .merge = merge_outcome,
               .describe = describe_progress,
               .state = iteration,
               .total = &iteration->total,
               .total_bytes = sizeof(Outcome)};
    if (iteration->roots_are_fresh || searcher->in_batch)
        return job_run_here(searcher->context, &job, &(Outcome){0}) ? SAM_OK : SAM_STOPPED;
    Text key = is_shared(iteration) ? checkpoint_key(iteration) : (Text){0};
    job.key = is_shared(iteration) ? &key : NULL;
    sam_status status = job_run(searcher->context, &job, searcher->threads);
    text_free(&key);
    return status;
}

sam_status iteration_run(Iteration *iteration) {
    Workspace *own = iteration->searcher->workspaces;
    const Heuristic *heuristic = iteration->searcher->heuristic;
    uint32_t lookups = heuristic->lookup_count;
    own->cuts.count = 0;
    own->cuts.overflowed = false;
    iteration->total = (Outcome){0};
    sam_status status = run_units(iteration);
    if (iteration->total.goal_unit)
        return SAM_OK;
    iteration->roots_are_fresh &= !own->cuts.overflowed;
    if (status != SAM_OK || !iteration->roots_are_fresh)
        return status;
    iteration->roots_bound = iteration->bound + BOUND_STEP;
    if (lookups == 2)
        sort_into_roots(heuristic, &own->cuts, 2, iteration->bound, &own->roots);
    else
        sort_into_roots(heuristic, &own->cuts, lookups, iteration->bound, &own->roots);
    return SAM_OK;
}

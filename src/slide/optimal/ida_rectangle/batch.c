/* Many boards of one grid: side by side while they are easy, with larger tables as they pay. */
#include "base/budget.h"
#include "base/job.h"
#include "slide/optimal/ida_rectangle/ida.h"
#include "slide/optimal/ida_rectangle/pdb_cache.h"

#include <stdlib.h>

enum { MOST_BOARDS_A_UNIT = 16, UNITS_WANTED = 256 };

typedef struct {
    Searcher searcher;
    GridPdbCache *cache;
    Attempt *attempts;
    size_t count;
} Batch;

static size_t boards_a_unit(const Batch *batch) {
    return min_size(batch->count / UNITS_WANTED + 1, MOST_BOARDS_A_UNIT);
}

static size_t boards_in(const Batch *batch, size_t unit) {
    return min_size(boards_a_unit(batch), batch->count - unit * boards_a_unit(batch));
}

/* The outcome is the unit's attempts. Those that are long, or cut short, just stay open. */
static bool try_boards(const Job *job, size_t unit, uint32_t worker, void *outcome) {
    const Batch *batch = job->state;
    Searcher searcher = {batch->searcher.context, batch->searcher.heuristic,
                         &batch->searcher.workspaces[worker], 1, true};
    Allowance allowance = {batch->cache->allowance.spent, batch->cache->allowance.limit};
    for (size_t i = 0; i < boards_in(batch, unit); i++) {
        Attempt *attempt = (Attempt *)outcome + i;
        uint64_t expected;
        *attempt = batch->attempts[unit * boards_a_unit(batch) + i];
        if (attempt_is_open(attempt) && job_needs(job, unit))
            search_shortest(&searcher, &allowance, attempt, &expected);
    }
    return true;
}

static bool merge_boards(const Job *job, size_t unit, const void *outcome) {
    const Batch *batch = job->state;
    Allowance *allowance = &batch->cache->allowance;
    for (size_t i = 0; i < boards_in(batch, unit); i++) {
        Attempt *attempt = &batch->attempts[unit * boards_a_unit(batch) + i];
        const Attempt *tried = (const Attempt *)outcome + i;
        allowance->spent += tried->nodes - attempt->nodes;
        *attempt = *tried;
        attempt_note(batch->searcher.context, batch->searcher.heuristic, attempt);
    }
    return allowance->spent < allowance->limit;
}

static sam_status try_side_by_side(Batch *batch) {
    const Searcher *searcher = &batch->searcher;
    Text key = {0};
    if (searcher->context->cluster) {
        grid_pack_key(TAG_RECTANGLE_BATCH, &searcher->heuristic->grid, &key);
        pack_number(&key, searcher->heuristic->tier);
        pack_bytes(&key, batch->attempts, batch->count * sizeof(Attempt));
    }
    Job job = {.key = searcher->context->cluster ? &key : NULL,
               .units = (batch->count - 1) / boards_a_unit(batch) + 1,
               .outcome_bytes = boards_a_unit(batch) * sizeof(Attempt),
               .run = try_boards,
               .merge = merge_boards,
               .state = batch};
    sam_status status = job_run(searcher->context, &job, searcher->threads);
    text_free(&key);
    return status;
}

/* Solves what the present tables can afford. Sets `expected` as search_shortest does, for the first
 * search that they cannot. */
static sam_status solve_with_present_tables(Batch *batch, uint64_t *expected) {
    sam_context *context = batch->searcher.context;
    budget_describe(context, "searching");
    batch->searcher.heuristic = batch->cache->heuristic;
    bool has_company = batch->searcher.threads > 1 || context->cluster;
    sam_status status = has_company && batch->count > 1 ? try_side_by_side(batch) : SAM_OK;
    *expected = 0;
    for (size_t i = 0; i < batch->count && status == SAM_OK && !*expected; i++)
        if (attempt_is_open(&batch->attempts[i]) && (status = budget_check(context)) == SAM_OK)
            status = search_shortest(&batch->searcher, &batch->cache->allowance,
                                     &batch->attempts[i], expected);
    return budget_exhausted(context) ? budget_check(context) : status;
}

/* The workspaces must be released whatever the status. */
static sam_status begin_batch(sam_context *context, const Grid *grid, Batch *batch) {
    if (grid_cache_for(context, grid, &batch->cache) != SAM_OK)
        return context_failure(context);
    batch->searcher = (Searcher){.context = context};
    batch->searcher.workspaces = workspaces_new(context, grid, &batch->searcher.threads);
    return batch->searcher.workspaces ? SAM_OK : context_failure(context);
}

static sam_status solve_with_growing_tables(Batch *batch) {
    sam_status status = SAM_OK;
    for (uint64_t expected = 1; status == SAM_OK && expected;) {
        status = solve_with_present_tables(batch, &expected);
        if (status == SAM_OK && expected)
            status = grid_cache_upgrade(batch->searcher.context, batch->cache, expected - 1);
    }
    return status;
}

/* The job ends early where larger tables begin to pay. */
static sam_status solve_side_by_side(Batch *batch) {
    sam_context *context = batch->searcher.context;
    const Allowance *allowance = &batch->cache->allowance;
    for (;;) {
        budget_describe(context, "searching");
        batch->searcher.heuristic = batch->cache->heuristic;
        sam_status status = try_side_by_side(batch);
        if (status != SAM_OK || allowance->spent < allowance->limit)
            return status;
        if (grid_cache_upgrade(context, batch->cache, 0) != SAM_OK)
            return context_failure(context);
    }
}

static sam_status run_batch(sam_context *context, const Grid *grid, Batch batch,
                            sam_status (*solve)(Batch *)) {
    Tier recalled = TIER_SMALL;
    bool has_work = false;
    for (size_t i = 0; i < batch.count; i++) {
        recalled = (Tier)max_u32(recalled, attempt_recall(context, grid, &batch.attempts[i]));
        has_work |= attempt_is_open(&batch.attempts[i]);
    }
    if (!has_work)
        return SAM_OK;
    sam_status status = begin_batch(context, grid, &batch);
    if (status == SAM_OK && recalled > batch.cache->heuristic->tier)
        grid_cache_reach(context, batch.cache, recalled); /* or else one iteration starts over */
    status = status == SAM_OK ? solve(&batch) : status;
    budget_release(context, batch.searcher.workspaces);
    return status;
}

sam_status solve_attempts(sam_context *context, const Grid *grid, Attempt *attempts, size_t count) {
    Batch batch = {.attempts = attempts, .count = count};
    return run_batch(context, grid, batch, solve_with_growing_tables);
}

sam_status solve_easy_attempts(sam_context *context, const Grid *grid, Attempt *attempts,
                               size_t count) {
    return run_batch(context, grid, (Batch){.attempts = attempts, .count = count},
                     solve_side_by_side);
}

/* A helper takes the leader's tables, and leaves the choice of larger ones to it. */
static sam_status join_batch(sam_context *context, Packet *key, Batch *batch) {
    Grid grid = grid_from_key(key);
    if (begin_batch(context, &grid, batch) != SAM_OK ||
        grid_cache_reach(context, batch->cache, (Tier)unpack_number(key)) != SAM_OK)
        return context_failure(context);
    batch->searcher.heuristic = batch->cache->heuristic;
    batch->cache->allowance.limit = UINT64_MAX;
    return SAM_OK;
}

sam_status ida_rectangle_assist_batch(sam_context *context, Packet key) {
    Batch batch = {0};
    sam_status status = join_batch(context, &key, &batch);
    batch.count = key.bytes / sizeof(Attempt);
    if (status == SAM_OK && !(batch.attempts = malloc(key.bytes)))
        status = context_out_of_memory(context);
    if (status == SAM_OK) {
        unpack_bytes(&key, batch.attempts, key.bytes);
        status = try_side_by_side(&batch);
    }
    free(batch.attempts);
    budget_release(context, batch.searcher.workspaces);
    return status;
}

sam_status ida_rectangle_assist_iteration(sam_context *context, Packet key) {
    Batch batch = {0};
    Attempt attempt = {0};
    sam_status status = join_batch(context, &key, &batch);
    if (status == SAM_OK) {
        unpack_bytes(&key, &attempt.board, sizeof(Board));
        Iteration iteration = iteration_begin(&batch.searcher, &attempt);
        for (; status == SAM_OK && iteration.roots_are_fresh; iteration.bound += BOUND_STEP)
            status = iteration_run(&iteration);
        iteration.bound = (uint32_t)unpack_number(&key);
        status = status == SAM_OK ? iteration_run(&iteration) : status;
    }
    budget_release(context, batch.searcher.workspaces);
    return status;
}

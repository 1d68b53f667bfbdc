#include "slide/tuned/batch.h"

#include "base/budget.h"
#include "base/work.h"
#include "slide/tuned/ladder.h"

typedef struct {
    sam_context *context;
    Ladder *ladder;
    Attempt *attempts;
    size_t count;
    Workspace *workspaces;
    uint32_t threads;
} Batch;

static Searcher searcher_for(const Batch *batch) {
    return (Searcher){.context = batch->context,
                      .heuristic = batch->ladder->heuristic,
                      .allowance = &batch->ladder->allowance,
                      .workspaces = batch->workspaces,
                      .threads = batch->threads};
}

static bool try_on_one_thread(void *job, size_t unit, uint32_t worker) {
    const Batch *batch = job;
    Searcher searcher = searcher_for(batch);
    searcher.workspaces += worker;
    searcher.threads = 1;
    searcher.in_batch = true;
    if (attempt_is_open(&batch->attempts[unit]))
        search_shortest(&searcher, &batch->attempts[unit]);
    return searcher.allowance->spent < searcher.allowance->limit;
}

/* Solves what the present tables can afford. Returns the nodes expected of the first search that
 * they cannot, else 0. */
static uint64_t solve_with_present_tables(Batch *batch) {
    budget_describe(batch->context, "searching");
    if (batch->threads > 1 && batch->count > 1)
        work_run(batch->context, &(WorkList){batch->count, try_on_one_thread, batch},
                 batch->threads);
    Searcher searcher = searcher_for(batch);
    uint64_t expected = 0;
    for (size_t i = 0; i < batch->count && !expected && !budget_exhausted(batch->context); i++)
        if (attempt_is_open(&batch->attempts[i]))
            expected = search_shortest(&searcher, &batch->attempts[i]);
    return expected;
}

static sam_status solve_climbing(Batch *batch) {
    for (;;) {
        uint64_t expected = solve_with_present_tables(batch);
        if (!expected)
            return budget_check(batch->context);
        sam_status status = ladder_climb(batch->context, batch->ladder, expected);
        if (status != SAM_OK)
            return status;
    }
}

sam_status solve_attempts(sam_context *context, const Grid *grid, Attempt *attempts, size_t count) {
    Batch batch = {.context = context, .attempts = attempts, .count = count};
    sam_status status = ladder_for(context, grid, &batch.ladder);
    if (status != SAM_OK)
        return status;
    /* Where memory is short, tables do more good than threads. */
    size_t affordable = (size_t)(budget_room(context) / 4 / sizeof(Workspace));
    batch.threads = max_u32(1, (uint32_t)min_size(context->threads, affordable));
    batch.workspaces = budget_take(context, batch.threads, sizeof(Workspace));
    if (!batch.workspaces)
        return context_failure(context);
    status = solve_climbing(&batch);
    budget_release(context, batch.workspaces);
    return status;
}

/* Threads share a long iteration by tickets. All walk the top of the tree alike and number the
 * positions at one depth; each goes below only those whose numbers it drew. The solution under the
 * lowest number counts, so it does not depend on the threads. */
#include "slide/general/search.h"

#include "base/budget.h"
#include "base/work.h"
#include "slide/general/guide.h"
#include "slide/general/walker.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { SHARED_FROM_NODES = 1 << 15, WANTED_TICKETS = 512, MOST_GROWTH = 8 };

typedef struct {
    _Alignas(64) Walker walker;
    uint64_t goal_ticket;
} Worker;

typedef struct {
    sam_context *context;
    uint64_t most_nodes;
    Worker *workers;
    atomic_uint_fast64_t next_ticket, goal_ticket;
    atomic_bool gave_up;
} Iteration;

static void note_goal(Iteration *iteration, Worker *worker, uint64_t ticket) {
    worker->goal_ticket = ticket;
    uint_fast64_t known = iteration->goal_ticket;
    while (ticket < known && !atomic_compare_exchange_weak(&iteration->goal_ticket, &known, ticket))
        continue;
}

static bool walk_unit(void *job, size_t unit, uint32_t thread) {
    (void)thread;
    Iteration *iteration = job;
    Worker *worker = &iteration->workers[unit];
    Walker *walker = &worker->walker;
    uint64_t met = 0;
    uint64_t ticket = 0; /* tickets count from 1 */
    for (WalkState state; (state = walker_continue(walker)) != WALK_ENDED;) {
        if (state == WALK_AT_GOAL)
            note_goal(iteration, worker, ticket);
        if (state == WALK_PAUSED) {
            ticket = ++met > ticket ? ++iteration->next_ticket : ticket;
            walker->is_expanded = met != ticket;
        }
        if (walker->nodes > iteration->most_nodes ||
            (!walker->is_expanded && budget_exhausted(iteration->context)))
            iteration->gave_up = true;
        if (iteration->gave_up || ticket >= iteration->goal_ticket)
            break;
    }
    return true;
}

/* The least depth with enough positions to share, or 0 if there is none short of the bound. */
static uint32_t choose_pause_depth(Walker *walker, const Tile *tiles) {
    for (walker->pause_depth = 1; walker->pause_depth < walker->bound; walker->pause_depth++) {
        walker_start(walker, tiles);
        uint32_t met = 0;
        for (WalkState state;
             met < WANTED_TICKETS && (state = walker_continue(walker)) != WALK_ENDED;)
            met += walker->is_expanded = state == WALK_PAUSED;
        if (met == WANTED_TICKETS)
            return walker->pause_depth;
    }
    return 0;
}

/* Each worker's memory follows the workers: its path, its stack and its tiles. */
static Worker *workers_new(sam_context *context, const Walker *model, uint32_t count) {
    size_t depths = model->bound + 1;
    size_t branches = depths * (1 + most_moves(model->task));
    size_t each = branches * sizeof(Branch) + puzzle_bytes(model->task);
    each += 2 * _Alignof(Worker) - each % _Alignof(Worker);
    Worker *workers = budget_take(context, count, sizeof(Worker) + each);
    for (uint32_t i = 0; workers && i < count; i++) {
        Walker *walker = &workers[i].walker;
        workers[i] = (Worker){*model, UINT64_MAX};
        walker->path = (Branch *)((char *)(workers + count) + i * each);
        walker->stack = walker->path + depths;
        walker->tiles = (Tile *)(walker->path + branches);
    }
    return workers;
}

/* Rules out the model's bound, or finds a route of that length, or gives up. */
static void run_workers(Iteration *iteration, uint32_t threads, Query *query) {
    Walker *first = &iteration->workers->walker;
    uint32_t step = first->task->metric == SAM_SLIDE_SINGLE ? 2 : 1;
    uint32_t estimate = walker_start(first, query->tiles);
    if (estimate > first->bound) {
        query->lower_bound += (estimate - first->bound + step - 1) / step * step;
        return;
    }
    uint32_t pause_depth = threads > 1 ? choose_pause_depth(first, query->tiles) : 0;
    threads = pause_depth ? threads : 1;
    for (uint32_t i = 0; i < threads; i++) {
        iteration->workers[i].walker.pause_depth = pause_depth;
        walker_start(&iteration->workers[i].walker, query->tiles);
    }
    work_run(iteration->context, &(WorkList){threads, walk_unit, iteration}, threads);
    for (const Worker *worker = iteration->workers; worker < iteration->workers + threads;
         worker++) {
        query->nodes += worker->walker.nodes;
        if (worker->goal_ticket != UINT64_MAX && worker->goal_ticket == iteration->goal_ticket) {
            query->has_route = true;
            walker_write_route(&worker->walker, &query->route);
        }
    }
    if (!query->has_route && !iteration->gave_up && !budget_exhausted(iteration->context))
        query->lower_bound += step;
}

static sam_status iterate(sam_context *context, Walker model, uint32_t threads, uint64_t most_nodes,
                          Query *query) {
    model.bound = query->lower_bound;
    Iteration iteration = {.context = context,
                           .most_nodes = most_nodes,
                           .workers = workers_new(context, &model, threads),
                           .goal_ticket = UINT64_MAX};
    if (!iteration.workers)
        return context_failure(context);
    budget_describe(context, "trying %" PRIu32 " moves, as fewer cannot do", model.bound);
    run_workers(&iteration, threads, query);
    budget_release(context, iteration.workers);
    return query->has_route ? SAM_OK : budget_check(context);
}

static sam_status settle(sam_context *context, Guide *guide, const Homes *homes, Query *query,
                         uint64_t most_nodes) {
    Walker model = {
        .task = guide->task, .homes = homes, .plan = &guide->plan, .simd = context->simd};
    query->has_route = memcmp(query->tiles, guide->task->goal, puzzle_bytes(guide->task)) == 0;
    bool is_bounded = most_nodes != UINT64_MAX; /* then it stays on one thread, to be repeatable */
    double last = 0;
    sam_status status = SAM_OK;
    for (double expected = 0;
         status == SAM_OK && query_is_open(query) && query->nodes < most_nodes;) {
        uint64_t before = query->nodes;
        status = is_bounded ? SAM_OK : guide_climb(context, guide, (uint64_t)expected);
        if (status == SAM_OK)
            status = iterate(context, model,
                             is_bounded || expected < SHARED_FROM_NODES ? 1 : context->threads,
                             most_nodes - before, query);
        double nodes = (double)(query->nodes - before);
        guide->spent += is_bounded ? 0 : query->nodes - before;
        expected = nodes * fmax(1, fmin(nodes / (last + 1), MOST_GROWTH));
        last = nodes;
    }
    return status;
}

sam_status general_search(sam_context *context, const sam_slide_puzzle *task, const Homes *homes,
                          Query *queries, size_t count, uint64_t most_nodes) {
    Guide *guide;
    sam_status status = guide_for(context, task, &guide);
    for (size_t i = 0; i < count && status == SAM_OK; i++)
        status = settle(context, guide, homes, &queries[i], most_nodes);
    return status;
}

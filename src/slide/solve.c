/* From puzzles to results: solvability, search, and construction for what that left open. On a
 * large frame that search is brief, and only raises the lower bound or catches a position that is
 * nearly solved. A proof there comes last, when there is a solution to beat and to fall back on. */
#include "slide/solve.h"

#include "base/budget.h"
#include "base/work.h"
#include "host/clock.h"
#include "slide/best.h"
#include "slide/constructive/construct.h"
#include "slide/optimal/shortest.h"
#include "slide/partial/task.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { BRIEF_NODES = 1 << 19 };

/* With so much room, the usual round's beam is as wide as it would be alone. */
enum { BYTES_A_BUILDER = 400 << 20 };

typedef struct {
    sam_context *context;
    const sam_slide_puzzle *const *puzzles;
    sam_slide_result **results;
    size_t count;
    sam_slide_solve_options options;
    double started;
    uint64_t charged; /* for the results' moves */
    Failure stop;     /* the first limit that was met */
} Solving;

sam_status read_solve_options(sam_context *context, const sam_slide_solve_options *given,
                              sam_slide_solve_options *options) {
    *options = (sam_slide_solve_options){0};
    sam_status status = context_copy_options(context, options, sizeof *options, given);
    if (status == SAM_OK && options->effort > SAM_SLIDE_ALL)
        return context_fail(context, SAM_BAD_INPUT, "%d is not a sam_slide_effort",
                            (int)options->effort);
    return status;
}

bool wants_proof(const sam_slide_puzzle *puzzle, sam_slide_effort effort) {
    return effort == SAM_SLIDE_AUTO
               ? puzzle->frame.cells <= MOST_CELLS_PROVED_BY_DEFAULT || names_few_tiles(puzzle)
               : effort != SAM_SLIDE_FAST;
}

/* A limit is no failure: it is noted, and the work goes on to say what it knows. */
static sam_status note_stop(Solving *solving, sam_status status) {
    if (status == SAM_STOPPED && solving->stop.status == SAM_OK)
        solving->stop = solving->context->failure;
    return status == SAM_STOPPED ? SAM_OK : status;
}

static void charge_for_moves(Solving *solving) {
    uint64_t bytes = 0;
    for (size_t i = 0; i < solving->count; i++)
        bytes += solving->results[i]->moves.length;
    budget_refund(solving->context, solving->charged);
    budget_charge(solving->context, bytes);
    solving->charged = bytes;
}

static bool is_open(const Solving *solving, size_t index) {
    const sam_slide_result *result = solving->results[index];
    return result->answer.verdict != SAM_IMPOSSIBLE && !result_is_optimal(result);
}

static bool is_proved_last(const Solving *solving, const sam_slide_puzzle *puzzle) {
    return wants_proof(puzzle, solving->options.effort) && !wants_proof(puzzle, SAM_SLIDE_AUTO);
}

static Query query_for(const sam_slide_puzzle *puzzle, const sam_slide_result *result) {
    uint32_t best = result->has_moves ? (uint32_t)min_u64(result->length, NO_CEILING) : 0;
    return (Query){.tiles = puzzle->start,
                   .ceiling = best ? best - 1 : NO_CEILING,
                   .best = best,
                   .lower_bound = (uint32_t)result->lower_bound};
}

/* Searches for the open puzzles from `first` to `end`, which share a task. */
static sam_status search_run(Solving *solving, size_t first, size_t end, uint64_t most_nodes) {
    Query *queries = calloc(end - first + 1, sizeof *queries);
    if (!queries)
        return context_out_of_memory(solving->context);
    size_t count = 0;
    for (size_t i = first; i < end; i++)
        if (is_open(solving, i))
            queries[count++] = query_for(solving->puzzles[i], solving->results[i]);
    sam_status status =
        count ? find_shortest(solving->context, solving->puzzles[first], queries, count, most_nodes)
              : SAM_OK;
    const Query *query = queries;
    for (size_t i = first; i < end; i++) {
        if (!is_open(solving, i))
            continue;
        solving->results[i]->lower_bound = query->lower_bound;
        solving->results[i]->nodes += query->nodes;
        if (query->has_route)
            result_offer_route(solving->results[i], solving->puzzles[i], &query->route);
        query++;
    }
    queries_free(queries, count);
    return status == SAM_STOPPED && most_nodes != UINT64_MAX ? SAM_OK : note_stop(solving, status);
}

static sam_status search_all(Solving *solving, bool is_last) {
    sam_status status = SAM_OK;
    for (size_t first = 0, end = 0; first < solving->count && status == SAM_OK; first = end) {
        const sam_slide_puzzle *task = solving->puzzles[first];
        while (end < solving->count && puzzle_same_task(task, solving->puzzles[end]))
            end++;
        bool proves =
            wants_proof(task, solving->options.effort) && is_proved_last(solving, task) == is_last;
        if (proves || !is_last)
            status = search_run(solving, first, end, proves ? UINT64_MAX : BRIEF_NODES);
    }
    for (size_t i = 0; i < solving->count; i++)
        share_best(solving->context, solving->puzzles[i], solving->results[i]);
    return status;
}

static bool takes_part(const Solving *solving, size_t index, uint32_t round) {
    const sam_slide_puzzle *puzzle = solving->puzzles[index];
    uint32_t last_round = is_proved_last(solving, puzzle)                ? ROUND_USUAL
                          : wants_proof(puzzle, solving->options.effort) ? ROUND_QUICK
                                                                         : UINT32_MAX;
    return is_open(solving, index) && round <= last_round &&
           (round == ROUND_QUICK || solving->results[index]->has_moves);
}

/* One round of construction. */
typedef struct {
    Solving *solving;
    uint32_t round, threads;
    bool *is_done;                  /* by puzzle */
    atomic_uint_fast64_t uncharged; /* bytes of the moves that the threads have made */
} Round;

static sam_status construct_one(sam_context *context, const Round *round, size_t index) {
    const sam_slide_puzzle *puzzle = round->solving->puzzles[index];
    sam_slide_result *result = round->solving->results[index];
    round->is_done[index] = round->round < result->rounds; /* by an earlier run */
    if (round->is_done[index])
        return SAM_OK;
    if (result->has_moves)
        budget_describe(round->solving->context, "shortening a solution of %" PRIu64 " moves",
                        result->length);
    else
        budget_describe(round->solving->context, "building a solution");
    Route route = {0};
    sam_status status = construct_route(context, puzzle, round->round, &route, &result->nodes);
    if (status == SAM_OK) {
        result_offer_route(result, puzzle, &route);
        result->rounds = round->round + 1;
    }
    budget_note_freed(context, route.length);
    text_free(&route);
    if (status == SAM_OK)
        share_best(context, puzzle, result);
    round->is_done[index] = status == SAM_OK;
    return status;
}

/* What fails here is tried again alone, with all of the memory. */
static bool construct_beside_others(void *job, size_t index, uint32_t worker) {
    (void)worker;
    Round *round = job;
    if (takes_part(round->solving, index, round->round)) {
        sam_context share = budget_share(round->solving->context, round->threads);
        budget_charge(&share, round->uncharged / round->threads);
        construct_one(&share, round, index);
        round->uncharged += round->solving->results[index]->moves.length;
    }
    return true;
}

/* Later rounds may want all the memory, and a checkpoint is read by one thread. */
static uint32_t threads_for_round(const Solving *solving, uint32_t round) {
    const sam_context *context = solving->context;
    uint64_t useful = min_u64(solving->count, budget_room(context) / BYTES_A_BUILDER);
    return round > ROUND_USUAL || checkpoint_is_open(context)
               ? 1
               : (uint32_t)min_u64(context->threads, useful);
}

/* Counts the puzzles that take part. */
static sam_status construct_all(Solving *solving, uint32_t number, size_t *tried) {
    sam_context *context = solving->context;
    Round round = {solving, number, threads_for_round(solving, number),
                   calloc(solving->count + 1, sizeof(bool)), 0};
    *tried = 0;
    if (!round.is_done)
        return context_out_of_memory(context);
    if (round.threads > 1)
        work_run(context, &(WorkList){solving->count, construct_beside_others, &round},
                 round.threads);
    charge_for_moves(solving);
    sam_status status = SAM_OK;
    for (size_t i = 0; i < solving->count && status == SAM_OK; i++) {
        if (!round.is_done[i] && takes_part(solving, i, number)) {
            status = construct_one(context, &round, i);
            charge_for_moves(solving);
            status = budget_exhausted(context) ? status : note_stop(solving, status);
        }
        *tried += round.is_done[i];
    }
    free(round.is_done);
    return status;
}

/* Gives a solution to every puzzle that lacks one, if need be in the grace. */
static sam_status construct_quickly(Solving *solving) {
    size_t tried;
    sam_status status = construct_all(solving, ROUND_QUICK, &tried);
    if (status != SAM_STOPPED)
        return status;
    note_stop(solving, status);
    OuterDeadline grace = budget_nest_deadline(solving->context, INFINITY);
    status = construct_all(solving, ROUND_QUICK, &tried);
    budget_restore_deadline(solving->context, grace);
    return note_stop(solving, status);
}

/* Under a time limit, the seconds hold for the usual round too: the rest is meant for other work.
 */
static sam_status shorten(Solving *solving) {
    sam_context *context = solving->context;
    bool is_timed = solving->options.seconds > 0 && isfinite(context->budget.deadline);
    size_t tried = 1;
    uint32_t round = ROUND_USUAL;
    sam_status status = solving->options.effort == SAM_SLIDE_FAST || is_timed
                            ? SAM_OK
                            : construct_all(solving, round++, &tried);
    double seconds_left = solving->started + solving->options.seconds - host_seconds();
    if (status != SAM_OK || !(seconds_left > 0) || budget_exhausted(context))
        return note_stop(solving, status);
    OuterDeadline outer = budget_nest_deadline(context, seconds_left);
    while (status == SAM_OK && tried > 0)
        status = construct_all(solving, round++, &tried);
    budget_restore_deadline(context, outer);
    return status == SAM_STOPPED ? SAM_OK : status;
}

static sam_status conclude(Solving *solving, size_t index) {
    const sam_slide_puzzle *puzzle = solving->puzzles[index];
    sam_slide_result *result = solving->results[index];
    Answer *answer = &result->answer;
    if (answer->verdict == SAM_IMPOSSIBLE)
        return SAM_OK;
    if (!result->has_moves ||
        (is_open(solving, index) && wants_proof(puzzle, solving->options.effort))) {
        answer_give_up(answer, &solving->stop);
    } else if (is_open(solving, index)) {
        text_add(&answer->reason, " This solution is not proved shortest. A `time_limit` is used "
                                  "to shorten it, and `optimal` searches until it is proved.");
    } else if (result->length > 0) {
        text_add(&answer->reason, " A complete search ruled out every shorter solution.");
    }
    bool lists_all = solving->options.effort == SAM_SLIDE_ALL && answer->verdict == SAM_SOLVED;
    return lists_all ? list_all_shortest(solving->context, puzzle, result) : SAM_OK;
}

sam_status sam_slide_solve_batch(sam_context *context, const sam_slide_puzzle *const *puzzles,
                                 size_t count, const sam_slide_solve_options *options,
                                 sam_slide_result **results) {
    budget_begin(context);
    Solving solving = {.context = context,
                       .puzzles = puzzles,
                       .results = results,
                       .count = count,
                       .started = host_seconds()};
    for (size_t i = 0; i < count; i++)
        results[i] = NULL;
    sam_status status = read_solve_options(context, options, &solving.options);
    for (size_t i = 0; i < count && status == SAM_OK; i++)
        status = result_begin(context, puzzles[i], &results[i]);
    if (status == SAM_OK)
        status = search_all(&solving, false);
    if (status == SAM_OK)
        status = construct_quickly(&solving);
    if (status == SAM_OK)
        status = shorten(&solving);
    if (status == SAM_OK)
        status = search_all(&solving, true);
    for (size_t i = 0; i < count && status == SAM_OK; i++)
        status = conclude(&solving, i);
    budget_refund(context, solving.charged);
    return results_hand_over(context, status, results, count);
}

sam_status sam_slide_solve(sam_context *context, const sam_slide_puzzle *puzzle,
                           const sam_slide_solve_options *options, sam_slide_result **result) {
    return sam_slide_solve_batch(context, &puzzle, 1, options, result);
}

/* From puzzles to results: solvability, then optimal search, then construction for what that left
 * open. Where no proof is wanted the search is brief, and only raises the lower bound or catches a
 * position that is nearly solved. */
#include "slide/solve.h"

#include "base/budget.h"
#include "host/clock.h"
#include "slide/all.h"
#include "slide/large/construct.h"
#include "slide/shortest.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { BRIEF_NODES = 1 << 19 };

/* For finding some solution once a limit has been met. */
static const double GRACE_SECONDS = 0.25;

typedef struct {
    sam_context *context;
    const sam_slide_puzzle *const *puzzles;
    sam_slide_result **results;
    size_t count;
    sam_slide_solve_options options;
    double started;
    char stop_cause[MESSAGE_BYTES]; /* empty until a limit is met */
} Job;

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
    return effort == SAM_SLIDE_AUTO ? puzzle->frame.cells <= MOST_CELLS_PROVED_BY_DEFAULT
                                    : effort != SAM_SLIDE_FAST;
}

/* A limit is no failure: it is noted, and the job goes on to say what it knows. */
static sam_status note_stop(Job *job, sam_status status) {
    if (status == SAM_STOPPED && !job->stop_cause[0])
        snprintf(job->stop_cause, sizeof job->stop_cause, "%s", job->context->error);
    return status == SAM_STOPPED ? SAM_OK : status;
}

static bool is_open(const Job *job, size_t index) {
    const sam_slide_result *result = job->results[index];
    return result->answer.verdict != SAM_IMPOSSIBLE && !result_is_optimal(result);
}

/* Searches for the open puzzles from `first` to `end`, which share a task. */
static sam_status search_run(Job *job, size_t first, size_t end) {
    const sam_slide_puzzle *task = job->puzzles[first];
    Query *queries = calloc(end - first + 1, sizeof *queries);
    if (!queries)
        return context_out_of_memory(job->context);
    size_t count = 0;
    for (size_t i = first; i < end; i++)
        if (is_open(job, i))
            queries[count++] = (Query){.tiles = job->puzzles[i]->start, .ceiling = NO_CEILING};
    uint64_t most_nodes = wants_proof(task, job->options.effort) ? UINT64_MAX : BRIEF_NODES;
    sam_status status =
        count ? find_shortest(job->context, task, queries, count, most_nodes) : SAM_OK;
    const Query *query = queries;
    for (size_t i = first; i < end; i++) {
        if (!is_open(job, i))
            continue;
        job->results[i]->lower_bound = query->lower_bound;
        job->results[i]->nodes = query->nodes;
        if (query->has_route)
            result_offer_route(job->results[i], job->puzzles[i], &query->route);
        query++;
    }
    queries_free(queries, count);
    return status == SAM_STOPPED && most_nodes != UINT64_MAX ? SAM_OK : note_stop(job, status);
}

static sam_status search_all(Job *job) {
    sam_status status = SAM_OK;
    for (size_t first = 0, end = 0; first < job->count && status == SAM_OK; first = end) {
        while (end < job->count && puzzle_same_task(job->puzzles[first], job->puzzles[end]))
            end++;
        status = search_run(job, first, end);
    }
    return status;
}

/* After the quick round, puzzles that were to be proved take no part. Counts those that do. */
static sam_status construct_all(Job *job, uint32_t round, size_t *tried) {
    sam_status status = SAM_OK;
    *tried = 0;
    for (size_t i = 0; i < job->count && status == SAM_OK; i++) {
        sam_slide_result *result = job->results[i];
        if (!is_open(job, i) ||
            (round > ROUND_QUICK &&
             (!result->has_moves || wants_proof(job->puzzles[i], job->options.effort))))
            continue;
        if (result->has_moves)
            budget_describe(job->context, "shortening a solution of %" PRIu64 " moves",
                            result->length);
        else
            budget_describe(job->context, "building a solution");
        Route route = {0};
        status = construct_route(job->context, job->puzzles[i], round, &route, &result->nodes);
        if (status == SAM_OK)
            result_offer_route(result, job->puzzles[i], &route);
        text_free(&route);
        *tried += status == SAM_OK;
        status = budget_exhausted(job->context) ? status : note_stop(job, status);
    }
    return status;
}

/* Gives a solution to every puzzle that lacks one, if need be in a short grace. */
static sam_status construct_quickly(Job *job) {
    size_t tried;
    sam_status status = construct_all(job, ROUND_QUICK, &tried);
    if (status != SAM_STOPPED)
        return status;
    note_stop(job, status);
    Spell grace = budget_begin_spell(job->context, GRACE_SECONDS);
    status = construct_all(job, ROUND_QUICK, &tried);
    budget_end_spell(job->context, grace);
    return note_stop(job, status);
}

static sam_status shorten(Job *job) {
    size_t tried = 1;
    uint32_t round = ROUND_USUAL;
    sam_status status =
        job->options.effort == SAM_SLIDE_FAST ? SAM_OK : construct_all(job, round++, &tried);
    double seconds_left = job->started + job->options.seconds - host_seconds();
    if (status != SAM_OK || !(seconds_left > 0) || budget_exhausted(job->context))
        return note_stop(job, status);
    Spell spell = budget_begin_spell(job->context, seconds_left);
    while (status == SAM_OK && tried > 0)
        status = construct_all(job, round++, &tried);
    budget_end_spell(job->context, spell);
    return status == SAM_STOPPED ? SAM_OK : status;
}

static sam_status conclude(Job *job, size_t index) {
    const sam_slide_puzzle *puzzle = job->puzzles[index];
    sam_slide_result *result = job->results[index];
    Answer *answer = &result->answer;
    if (answer->verdict == SAM_IMPOSSIBLE)
        return SAM_OK;
    if (!result->has_moves || (is_open(job, index) && wants_proof(puzzle, job->options.effort))) {
        context_fail(job->context, SAM_STOPPED, "%s", job->stop_cause);
        answer_give_up(answer, job->context);
    } else if (is_open(job, index)) {
        text_add(&answer->reason,
                 " This solution is not proved shortest. A --time-limit is used to "
                 "shorten it, and --optimal searches until it is proved.");
    } else if (result->length > 0) {
        text_add(&answer->reason, " A complete search ruled out every shorter solution.");
    }
    bool lists_all = job->options.effort == SAM_SLIDE_ALL && answer->verdict == SAM_SOLVED;
    return lists_all ? list_all_shortest(job->context, puzzle, result) : SAM_OK;
}

sam_status sam_slide_solve_batch(sam_context *context, const sam_slide_puzzle *const *puzzles,
                                 size_t count, const sam_slide_solve_options *options,
                                 sam_slide_result **results) {
    budget_begin(context);
    Job job = {.context = context,
               .puzzles = puzzles,
               .results = results,
               .count = count,
               .started = host_seconds()};
    for (size_t i = 0; i < count; i++)
        results[i] = NULL;
    sam_status status = read_solve_options(context, options, &job.options);
    for (size_t i = 0; i < count && status == SAM_OK; i++)
        status = result_begin(context, puzzles[i], &results[i]);
    if (status == SAM_OK)
        status = search_all(&job);
    if (status == SAM_OK)
        status = construct_quickly(&job);
    if (status == SAM_OK)
        status = shorten(&job);
    for (size_t i = 0; i < count && status == SAM_OK; i++)
        status = conclude(&job, i);
    return results_hand_over(context, status, results, count);
}

sam_status sam_slide_solve(sam_context *context, const sam_slide_puzzle *puzzle,
                           const sam_slide_solve_options *options, sam_slide_result **result) {
    return sam_slide_solve_batch(context, &puzzle, 1, options, result);
}

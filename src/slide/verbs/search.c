/* slide solve and check. */
#include "base/budget.h"
#include "host/clock.h"
#include "slide/verbs/solution.h"
#include "slide/verbs/verbs.h"

#include <math.h>
#include <stdlib.h>

enum { LARGEST_BATCH = 2048, BATCH_BYTES = 1 << 20, BYTES_A_RESULT = 2048 };

/* Results should appear this often. */
static const double BATCH_SECONDS = 0.25;

/* Positions that are solved together, so that threads and a time limit can be shared. The first is
 * the question's own. The question's memo is how many the next batch may have. */
typedef struct {
    size_t count;
    sam_slide_puzzle **puzzles;
    sam_slide_result **results;
    Source *sources;
    bool is_last;
} Batch;

static void free_batch(void *state) {
    Batch *batch = state;
    for (size_t i = 0; i < batch->count; i++) {
        sam_slide_puzzle_free(i > 0 ? batch->puzzles[i] : NULL);
        sam_slide_result_free(batch->results[i]);
    }
    free(batch->puzzles);
    free(batch->results);
    free(batch->sources);
    free(batch);
}

/* Starts with a position for each thread, unless a result might wait hours for its neighbour's
 * proof. */
static sam_status prepare_to_solve(Question *question) {
    sam_context *context = question->context;
    bool is_unbounded = is_given(question, &SLIDE_OPTIMAL) || is_given(question, &SLIDE_ALL);
    if (is_unbounded && is_given(question, &SLIDE_FAST))
        return context_fail(context, SAM_BAD_INPUT,
                            "`fast` contradicts `optimal` and `all`; keep one");
    question->memo = isfinite(context->budget.deadline) ? LARGEST_BATCH
                     : is_unbounded                     ? 1
                                                        : context->threads;
    return SAM_OK;
}

/* Returns whether no further puzzle is in sight. Most of the memory is left for solving them. */
static bool fill_batch(Question *question, Batch *batch) {
    void *puzzle = question->puzzle;
    sam_status status = SAM_OK;
    uint64_t room = budget_room(question->context) / 8;
    for (size_t bytes = 0; status == SAM_OK; status = question_read_ahead(question, &puzzle)) {
        if (batch->count > 0)
            question_charge(question, puzzle_footprint(puzzle));
        batch->puzzles[batch->count] = puzzle;
        batch->sources[batch->count] = question_source(question);
        bytes += batch->puzzles[batch->count++]->start_text.length;
        if (batch->count == question->memo || bytes >= BATCH_BYTES ||
            question->charged + batch->count * BYTES_A_RESULT > room)
            break;
    }
    return status == SAM_END;
}

static sam_status read_batch(Question *question) {
    Batch *batch = question->state = calloc(1, sizeof *batch);
    if (!batch || !(batch->puzzles = calloc((size_t)question->memo, sizeof(sam_slide_puzzle *))) ||
        !(batch->results = calloc((size_t)question->memo, sizeof(sam_slide_result *))) ||
        !(batch->sources = calloc((size_t)question->memo, sizeof(Source))))
        return context_out_of_memory(question->context);
    batch->is_last = fill_batch(question, batch);
    return SAM_OK;
}

/* Solves that many, from this round's on. Only the last batch may spend the time limit on shorter
 * solutions: others would starve the rest. */
static sam_status solve_some(Question *question, const Batch *batch, size_t count) {
    size_t first = (size_t)question->round;
    sam_slide_solve_options options = solve_options(question);
    double share = batch->is_last ? (double)count / (double)(batch->count - first) : 0;
    options.seconds = share * seconds_to_shorten(question);
    question->began = host_seconds();
    sam_status status = sam_slide_solve_batch(
        question->context, (const sam_slide_puzzle *const *)batch->puzzles + first, count, &options,
        batch->results + first);
    for (size_t i = first; i < first + count && status == SAM_OK; i++)
        question_charge(question, result_footprint(batch->results[i]));
    if (count == batch->count && host_seconds() - question->began < BATCH_SECONDS)
        question->memo = min_u64(2 * question->memo, LARGEST_BATCH);
    return status;
}

/* A position that is timed is solved alone, so that its seconds are its own. */
static sam_status solve(Question *question) {
    if (question->round == 0 && read_batch(question) != SAM_OK)
        return context_failure(question->context);
    const Batch *batch = question->state;
    size_t round = (size_t)question->round;
    question->source = batch->sources[round];
    if (!batch->results[round] &&
        solve_some(question, batch, is_given(question, &TIMED) ? 1 : batch->count) != SAM_OK)
        return context_failure(question->context);
    question->has_more = round + 1 < batch->count;
    return give_solution(question, batch->puzzles[round], batch->results[round]);
}

static sam_status check(Question *question) {
    sam_slide_result *result;
    if (sam_slide_check(question->context, question->puzzle, &result) != SAM_OK)
        return context_failure(question->context);
    sam_status status = open_search_result(question, question->puzzle, result, "ok");
    result_add_grounds(question, &result->answer);
    sam_slide_result_free(result);
    return status;
}

const Verb SLIDE_SEARCH_VERBS[] = {
    {"solve", "find a solution, or prove that there is none", solve, &SLIDE_PUZZLES,
     .options = OPTIONS(SLIDE_READING, &SLIDE_METRIC, &SLIDE_LETTERS, &SLIDE_OPTIMAL, &SLIDE_FAST,
                        &SLIDE_ALL, &SLIDE_STEPS, &SLIDE_NOTATION),
     .notes = "Each letter of a solution is the way a tile goes: Up, Down, Left, Right, or between "
              "layers Front and Back. On up to 16 cells the solution is proved shortest. Above, it "
              "is the best of a second or two of work, or of all the `time_limit`.",
     .resumes = true, .prepare = prepare_to_solve, .free_state = free_batch,
     .fields = GROUPS(SLIDE_PUZZLE_FIELDS, SLIDE_CONVENTION_FIELDS, SLIDE_SOLUTION_FIELDS,
                      SLIDE_NOTATION_FIELDS, SLIDE_STEP_FIELDS, SLIDE_PROOF_FIELDS)},
    {"check", "decide without search whether it can be solved", check, &SLIDE_PUZZLES,
     .options = OPTIONS(SLIDE_READING), .fields = GROUPS(SLIDE_PUZZLE_FIELDS, SLIDE_PROOF_FIELDS)},
    {0}};

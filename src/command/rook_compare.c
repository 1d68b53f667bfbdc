/* rook compare. */
#include "command/handlers.h"
#include "command/rook.h"
#include "host/clock.h"

#include <inttypes.h>

static const double USUAL_PATIENCE_SECONDS = 10;

enum { METHOD_COUNT = 4 };

static const struct {
    const char *name, *steps;
} METHODS[METHOD_COUNT] = {
    {"tuples", "tuples"}, {"recursion", "calls"}, {"recurrence", "entries"}, {"stirling", "terms"}};

typedef struct {
    sam_rook_result *result; /* NULL if the method does not fit; the plan if it was left out */
    bool was_run;
    double seconds;
} Trial;

static sam_status try_method(Run *run, const sam_rook_board *board, sam_rook_count_options options,
                             Trial *trial) {
    options.plan_only = true;
    sam_status status = sam_rook_count(run_context(run), board, &options, &trial->result);
    if (status != SAM_OK)
        return status == SAM_BAD_INPUT ? SAM_OK : status;
    double patience = run->deadline > 0 ? run->deadline - host_seconds() : USUAL_PATIENCE_SECONDS;
    if (sam_rook_estimated_seconds(trial->result) > patience)
        return SAM_OK;
    sam_rook_result_free(trial->result);
    options.plan_only = false;
    double start = host_seconds();
    status = sam_rook_count(run_context(run), board, &options, &trial->result);
    trial->seconds = host_seconds() - start;
    trial->was_run = true;
    return status;
}

static bool has_answer(const Trial *trial) {
    return trial->result && sam_rook_verdict(trial->result) == SAM_SOLVED;
}

static void write_trial_json(Text *json, size_t method, const Trial *trial,
                             const sam_rook_count_options *options, uint32_t side) {
    json_begin_object(json, NULL);
    json_add_string(json, "method", METHODS[method].name);
    json_add_string(json, "status",
                    has_answer(trial) ? "ok"
                    : trial->result   ? "unknown"
                                      : "inapplicable");
    if (has_answer(trial) && options->only_k)
        json_add_string(json, "count", sam_rook_number(trial->result, options->k));
    else if (has_answer(trial))
        write_rook_numbers(json, "rooks", trial->result, side);
    if (has_answer(trial)) {
        json_add_count(json, "steps", sam_rook_steps(trial->result));
        json_add_seconds(json, "seconds", trial->seconds);
    }
    if (trial->result)
        json_add_seconds(json, "estimated_seconds", sam_rook_estimated_seconds(trial->result));
    json_end_object(json);
}

static void write_trial_text(Text *out, size_t method, const Trial *trial,
                             const sam_rook_count_options *options, uint32_t side) {
    text_printf(out, "  %-10s  ", METHODS[method].name);
    if (!trial->result) {
        text_add(out, "does not apply to this board");
    } else if (!has_answer(trial)) {
        text_printf(out, "%s: it takes %s", trial->was_run ? "stopped early" : "left out",
                    rough_duration(sam_rook_estimated_seconds(trial->result)).text);
    } else {
        text_printf(out, "%14" PRIu64 " %-7s  %9.6f ", sam_rook_steps(trial->result),
                    METHODS[method].steps, trial->seconds);
        for (uint32_t i = 0; i <= (options->only_k ? 0 : side); i++)
            text_printf(out, " %s", sam_rook_number(trial->result, options->k + i));
    }
    text_add_char(out, '\n');
}

static void report_trials(Run *run, const sam_rook_board *board,
                          const sam_rook_count_options *options, const Trial *trials) {
    bool has_any = false;
    for (size_t i = 0; i < METHOD_COUNT; i++)
        has_any |= has_answer(&trials[i]);
    report_begin_verdict(run, has_any ? SAM_SOLVED : SAM_UNKNOWN, "ok");
    write_rook_board(run, board, false);
    if (run->json && options->only_k)
        json_add_number(&run->out, "k", options->k);
    if (run->json)
        json_begin_array(&run->out, "methods");
    else
        text_printf(&run->out, "\n  %-10s  %14s %-7s  %9s  %s\n", "method", "steps", "", "seconds",
                    "answer");
    for (size_t i = 0; i < METHOD_COUNT; i++)
        (run->json ? write_trial_json : write_trial_text)(&run->out, i, &trials[i], options,
                                                          rook_shorter_side(board));
    if (run->json)
        json_end_array(&run->out);
    report_end(run, NULL, NULL);
}

/* The fast methods go first, so that a limit costs only the slow ones. */
static sam_status compare_methods(Run *run, const sam_rook_board *board, const void *state) {
    (void)state;
    sam_rook_count_options options = rook_count_options(run, SAM_ROOK_NUMBERS);
    Trial trials[METHOD_COUNT] = {0};
    sam_status status = SAM_OK;
    for (size_t i = METHOD_COUNT; i-- > 0 && status == SAM_OK;) {
        options.method = METHODS[i].name;
        status = try_method(run, board, options, &trials[i]);
    }
    if (status == SAM_OK)
        report_trials(run, board, &options, trials);
    for (size_t i = 0; i < METHOD_COUNT; i++)
        sam_rook_result_free(trials[i].result);
    return status;
}

void rook_compare(Run *run) {
    answer_each_rook_board(run, compare_methods, NULL);
}

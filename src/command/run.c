#include "command/run.h"

#include "base/random.h"
#include "host/clock.h"

#include <float.h>
#include <math.h>

sam_context *run_context(Run *run) {
    if (run->deadline > 0)
        sam_context_set_time_limit(run->context, fmax(run->deadline - host_seconds(), DBL_MIN));
    return run->context;
}

const char *run_option(const Run *run, OptionId id) {
    return run->arguments.values[id].text;
}

uint64_t run_seed(const Run *run) {
    const Value *seed = &run->arguments.values[OPTION_SEED];
    return random_mix(seed->text ? seed->number : host_entropy());
}

uint64_t run_how_many(const Run *run) {
    const Value *count = &run->arguments.values[OPTION_HOW_MANY];
    return count->text ? count->number : 1;
}

static void raise_exit_code(Run *run, ExitCode code) {
    if (code > run->exit_code)
        run->exit_code = code;
}

void report_begin(Run *run, const char *status, ExitCode code) {
    const Command *command = run->arguments.command;
    raise_exit_code(run, code);
    if (run->results++ > 0 && !run->json)
        text_add_char(&run->out, '\n');
    if (!run->json)
        return;
    json_begin_object(&run->out, NULL);
    json_add_number(&run->out, "format", RESULT_FORMAT);
    if (command)
        json_add_string(&run->out, "family", command->family->name);
    if (command && command->verb)
        json_add_string(&run->out, "verb", command->verb);
    json_add_string(&run->out, "status", status);
}

void report_begin_verdict(Run *run, sam_verdict verdict, const char *answered) {
    if (verdict == SAM_SOLVED)
        report_begin(run, answered, EXIT_ANSWERED);
    else if (verdict == SAM_IMPOSSIBLE)
        report_begin(run, "impossible", EXIT_IMPOSSIBLE);
    else
        report_begin(run, "unknown", EXIT_UNKNOWN);
}

void report_bare_line(Run *run) {
    run->results++;
}

void report_end(Run *run, const char *reason, const char *certificate) {
    if (!run->json) {
        text_add_paragraph(&run->out, reason ? reason : "", 0);
        return;
    }
    if (reason)
        json_add_string(&run->out, "reason", reason);
    if (certificate)
        json_add_verbatim(&run->out, "certificate", certificate);
    json_end_object(&run->out);
    text_add_char(&run->out, '\n');
}

void report_failure(Run *run, sam_status status, const char *message) {
    ExitCode code = status == SAM_BAD_INPUT ? EXIT_BAD_INPUT
                    : status == SAM_STOPPED ? EXIT_UNKNOWN
                                            : EXIT_SYSTEM;
    if (run->json) {
        report_begin(run, status == SAM_STOPPED ? "unknown" : "error", code);
        json_add_string(&run->out, status == SAM_STOPPED ? "reason" : "error", message);
        report_end(run, NULL, NULL);
    }
    raise_exit_code(run, code);
    report_flush(run);
    run->console->complain(run->console->user, message);
}

void report_flush(Run *run) {
    const Console *console = run->console;
    if (run->out.failed)
        console->complain(console->user, "the system ran out of memory for the output; free some");
    if (run->out.failed ||
        (run->out.length > 0 && !console->write(console->user, run->out.data, run->out.length)))
        raise_exit_code(run, EXIT_SYSTEM);
    text_free(&run->out);
}

#include "command/feed.h"

#include "base/budget.h"
#include "base/read/input.h"
#include "host/files.h"

#include <string.h>

typedef enum { FROM_STANDARD_INPUT, FROM_FILE, FROM_OPERAND } Source;

static Source source_of(const Run *run) {
    const char *operand = run->arguments.operand;
    if (!operand || strcmp(operand, "-") == 0)
        return FROM_STANDARD_INPUT;
    if (strstr(run->arguments.command->operand, "FILE"))
        return FROM_FILE;
    HostPathKind kind = host_path_kind(operand);
    bool is_peg_picture = !operand[strspn(operand, "./")]; /* ../.. is a folder only by chance */
    return kind == HOST_FILE || (kind == HOST_FOLDER && !is_peg_picture) ? FROM_FILE : FROM_OPERAND;
}

sam_status read_whole_file(Run *run, const char *path, Text *text) {
    sam_input *input;
    sam_status status = sam_input_from_file(run->context, path, &input);
    budget_begin(run_context(run));
    for (Line line;
         status == SAM_OK &&
         (status = input_next_line(run->context, input, INPUT_MAX_BYTES, &line)) == SAM_OK;) {
        text_add_bytes(text, line.text, line.length);
        text_add_char(text, '\n');
        status = text->failed ? context_out_of_memory(run->context)
                              : budget_require(run->context, text->length);
    }
    sam_input_free(input);
    return status == SAM_END ? SAM_OK : status;
}

/* NULL is standard input. */
static const char *announce_path(const Run *run, Source source) {
    if (source == FROM_STANDARD_INPUT && run->console->input_is_terminal)
        run->console->complain(run->console->user,
                               "reading from the terminal; end with Ctrl-D, or see --help");
    return source == FROM_FILE ? run->arguments.operand : NULL;
}

sam_status read_ahead(Run *run) {
    Source source = source_of(run);
    run->has_read_ahead = source != FROM_OPERAND;
    return run->has_read_ahead ? read_whole_file(run, announce_path(run, source), &run->input)
                               : SAM_OK;
}

static sam_status open_source(Run *run, Source source, sam_input **input) {
    if (run->has_read_ahead)
        return sam_input_from_text(run->context, text_string(&run->input), input);
    return source == FROM_OPERAND
               ? sam_input_from_text(run->context, run->arguments.operand, input)
               : sam_input_from_file(run->context, announce_path(run, source), input);
}

static bool resembles_file_name(const char *operand) {
    return !strpbrk(operand, " ,:\n") && strpbrk(operand, "abcdefghijklmnpqrstuvwyz");
}

static void report_with_source(Run *run, Source source, sam_status status) {
    const char *operand = run->arguments.operand;
    const char *error = sam_context_error(run->context);
    bool is_about_text = strncmp(error, "line ", strlen("line ")) == 0;
    Text message = {0};
    if (status == SAM_STOPPED)
        text_add(&message, "the rest of the input was not read: ");
    else if (is_about_text && source == FROM_FILE)
        text_printf(&message, "in %s, ", quoted(operand).text);
    else if (is_about_text && source == FROM_OPERAND && resembles_file_name(operand))
        text_printf(&message,
                    "there is no file %s, and it is no puzzle either: ", quoted(operand).text);
    text_add(&message, error);
    report_failure(run, status, message.failed ? error : message.data);
    text_free(&message);
}

void answer_each(Run *run, AnswerNext answer_next, void *state) {
    Source source = source_of(run);
    sam_input *input;
    sam_status status = open_source(run, source, &input);
    if (status != SAM_OK) {
        report_failure(run, status, sam_context_error(run->context));
        return;
    }
    while ((status == SAM_OK || status == SAM_BAD_INPUT) && run->exit_code != EXIT_SYSTEM) {
        status = answer_next(run, input, state);
        if (status != SAM_OK && status != SAM_END)
            report_with_source(run, source, status);
        report_flush(run);
    }
    sam_input_free(input);
    if (run->results == 0 && run->exit_code == EXIT_ANSWERED)
        report_failure(run, SAM_BAD_INPUT, "the input is empty; --help shows what to give");
}

sam_status pass_over_limit(Run *run, sam_status status) {
    if (status != SAM_STOPPED)
        return status;
    report_failure(run, status, sam_context_error(run->context));
    return SAM_OK;
}

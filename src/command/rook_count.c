/* rook count, permanent, hits and qcount. */
#include "command/handlers.h"
#include "command/picture/picture.h"
#include "command/rook.h"

#include <inttypes.h>

typedef struct {
    sam_rook_quantity quantity;
    bool is_permanent;
    const char *key, *heading; /* of the whole list */
} Question;

/* The k that were asked for. */
typedef struct {
    uint32_t least, most;
    bool is_single;
} Span;

static void write_q_numbers_json(Text *json, const char *key, const sam_rook_result *result,
                                 Span span) {
    json_begin_array(json, span.is_single ? "coefficients" : key);
    for (uint32_t i = 0; i <= span.most - span.least; i++) {
        if (!span.is_single)
            json_begin_array(json, NULL);
        const char *coefficient;
        for (uint32_t power = 0;
             (coefficient = sam_rook_q_coefficient(result, span.least + i, power)); power++)
            json_add_string(json, NULL, coefficient);
        if (!span.is_single)
            json_end_array(json);
    }
    json_end_array(json);
}

static void write_counts_json(Text *json, const Question *question, const sam_rook_result *result,
                              Span span) {
    if (span.is_single)
        json_add_number(json, "k", span.least);
    if (question->quantity == SAM_ROOK_Q_NUMBERS)
        write_q_numbers_json(json, question->key, result, span);
    else if (span.is_single)
        json_add_string(json, "count", sam_rook_number(result, span.least));
    else
        write_rook_numbers(json, question->key, result, span.most);
}

static void write_counts_text(Text *out, const Question *question, const sam_rook_result *result,
                              Span span) {
    if (span.is_single && question->quantity == SAM_ROOK_NUMBERS) {
        text_printf(out, "Ways to place %" PRIu32 " rook%s: %s\n\n", span.least, plural(span.least),
                    sam_rook_number(result, span.least));
        return;
    }
    text_printf(out, "\n  %s\n", question->heading);
    for (uint32_t i = 0; i <= span.most - span.least; i++) {
        text_printf(out, "  %5" PRIu32 "  ", span.least + i);
        if (question->quantity == SAM_ROOK_Q_NUMBERS)
            write_q_number(out, NOTATION_TEXT, result, span.least + i);
        else
            text_add(out, sam_rook_number(result, span.least + i));
        text_add_char(out, '\n');
    }
    text_add_char(out, '\n');
}

static void add_polynomial(Run *run, const sam_rook_result *result, Span span) {
    Notation notation = (Notation)run->arguments.values[OPTION_POLYNOMIAL].number;
    Text polynomial = {0};
    write_polynomial(&polynomial, notation, result, span.least, span.most);
    if (run->json)
        json_add_string(&run->out, "polynomial", text_string(&polynomial));
    else
        text_printf(&run->out, "%s\n", text_string(&polynomial));
    run->out.failed |= polynomial.failed;
    text_free(&polynomial);
}

static void report_counts(Run *run, const sam_rook_board *board, const Question *question,
                          Span span, const sam_rook_result *result) {
    bool is_solved = sam_rook_verdict(result) == SAM_SOLVED;
    picture_rook(run, board, NULL);
    bool has_polynomial = is_solved && run_option(run, OPTION_POLYNOMIAL);
    if (has_polynomial && !run->json) {
        report_bare_line(run);
        add_polynomial(run, result, span);
        return;
    }
    report_begin_verdict(run, sam_rook_verdict(result), "ok");
    write_rook_board(run, board, false);
    if (is_solved)
        (run->json ? write_counts_json : write_counts_text)(&run->out, question, result, span);
    else if (!run->json)
        text_add(&run->out, "Unknown.\n\n");
    if (has_polynomial)
        add_polynomial(run, result, span);
    if (run->json)
        json_add_string(&run->out, "method", sam_rook_method(result));
    if (run->json && run_option(run, OPTION_EXPLAIN))
        json_add_seconds(&run->out, "estimated_seconds", sam_rook_estimated_seconds(result));
    report_end(run, sam_rook_reason(result), NULL);
}

/* Output that a program reads is kept clear of the plan. */
static sam_status explain(Run *run, const sam_rook_board *board, sam_rook_count_options options) {
    options.plan_only = true;
    sam_rook_result *plan;
    sam_status status = sam_rook_count(run_context(run), board, &options, &plan);
    if (status != SAM_OK)
        return status;
    Text text = {0};
    text_printf(&text, "Method: %s. %s", sam_rook_method(plan), sam_rook_reason(plan));
    run->out.failed |= text.failed;
    if (run->json || run_option(run, OPTION_POLYNOMIAL)) {
        run->console->complain(run->console->user, text_string(&text));
    } else {
        text_add(&run->out, run->results > 0 ? "\n" : "");
        text_add_paragraph(&run->out, text_string(&text), 0);
        text_add(&run->out, run->results > 0 ? "" : "\n");
        report_flush(run);
    }
    text_free(&text);
    sam_rook_result_free(plan);
    return SAM_OK;
}

static sam_status count_board(Run *run, const sam_rook_board *board, const void *state) {
    const Question *question = state;
    sam_rook_count_options options = rook_count_options(run, question->quantity);
    options.only_k |= question->is_permanent;
    options.k = question->is_permanent ? rook_shorter_side(board) : options.k;
    sam_rook_result *result = NULL;
    sam_status status = run_option(run, OPTION_EXPLAIN) ? explain(run, board, options) : SAM_OK;
    if (status == SAM_OK)
        status = sam_rook_count(run_context(run), board, &options, &result);
    Span span = {options.k, options.only_k ? options.k : rook_shorter_side(board), options.only_k};
    if (status == SAM_OK)
        report_counts(run, board, question, span, result);
    sam_rook_result_free(result);
    return status;
}

void rook_count(Run *run) {
    answer_each_rook_board(
        run, count_board,
        &(Question){SAM_ROOK_NUMBERS, false, "rooks", "rooks  ways to place them"});
}

void rook_permanent(Run *run) {
    answer_each_rook_board(run, count_board, &(Question){SAM_ROOK_NUMBERS, .is_permanent = true});
}

void rook_hits(Run *run) {
    answer_each_rook_board(run, count_board,
                           &(Question){SAM_ROOK_HITS, false, "hits", " hits  permutations"});
}

void rook_qcount(Run *run) {
    answer_each_rook_board(
        run, count_board,
        &(Question){SAM_ROOK_Q_NUMBERS, false, "q_rooks", "rooks  q-rook number"});
}

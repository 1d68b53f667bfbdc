/* rook table, stirling and bell. */
#include "base/budget.h"
#include "command/handlers.h"
#include "command/rook.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_TABLE_ROWS = 1000, WIDEST_ALIGNED_NUMBER = 12 };

static sam_status count_partitions(Run *run, uint32_t things, const sam_rook_count_options *options,
                                   sam_rook_result **result) {
    return require_rook_answer(run, sam_rook_stirling(run_context(run), things, options, result),
                               result);
}

/* A(n, k) is S(n + 1, n + 1 - k). */
static void add_table_row(const Run *run, uint32_t n, const sam_rook_result *result,
                          const int *widths, Text *rows) {
    if (run->json)
        json_begin_array(rows, NULL);
    else
        text_printf(rows, "%5" PRIu32 " |", n);
    for (uint32_t k = 0; k <= n; k++)
        if (run->json)
            json_add_string(rows, NULL, sam_rook_number(result, n + 1 - k));
        else
            text_printf(rows, " %*s", widths[k], sam_rook_number(result, n + 1 - k));
    if (run->json)
        json_end_array(rows);
    else
        text_add_char(rows, '\n');
}

/* Each column is widest in the last row. */
static sam_status begin_table_text(Run *run, uint32_t last, int *widths, Text *rows) {
    sam_rook_result *result;
    sam_status status = count_partitions(run, last + 1, NULL, &result);
    text_add(rows, "rows \\ rooks\n      |");
    for (uint32_t k = 0; k <= last && status == SAM_OK; k++) {
        size_t digits = strlen(sam_rook_number(result, last + 1 - k));
        widths[k] = (int)max_u32((uint32_t)min_size(digits, WIDEST_ALIGNED_NUMBER), 2);
        text_printf(rows, " %*" PRIu32, widths[k], k);
    }
    text_add_char(rows, '\n');
    sam_rook_result_free(result);
    return status;
}

static sam_status make_table(Run *run, uint32_t last, Text *rows) {
    int widths[MOST_TABLE_ROWS + 1] = {0};
    sam_status status = run->json ? SAM_OK : begin_table_text(run, last, widths, rows);
    for (uint32_t n = 0; n <= last && status == SAM_OK; n++) {
        sam_rook_result *result;
        status = count_partitions(run, n + 1, NULL, &result);
        if (status == SAM_OK) {
            add_table_row(run, n, result, widths, rows);
            status = budget_require(run->context, 2 * (uint64_t)rows->length);
        }
        sam_rook_result_free(result);
    }
    return status == SAM_OK && rows->failed ? context_out_of_memory(run->context) : status;
}

void rook_table(Run *run) {
    uint32_t last;
    if (!read_rook_operand(run, run->arguments.operand, "N", MOST_TABLE_ROWS, &last))
        return;
    Text rows = {0};
    sam_status status = make_table(run, last, &rows);
    if (status == SAM_OK) {
        report_begin(run, "ok", EXIT_ANSWERED);
        if (run->json)
            json_begin_array(&run->out, "rows");
        text_add_bytes(&run->out, rows.data, rows.length);
        text_add_char(&run->out, run->json ? ']' : '\n');
        report_end(run,
                   "Each entry is A(n,k) = A(n-1,k) + (n-k+1) A(n-1,k-1): the longest row is "
                   "empty, or has its rook in a column that the others leave free.",
                   NULL);
    } else {
        report_failure(run, status, sam_context_error(run->context));
    }
    text_free(&rows);
}

static void write_partitions_json(Text *json, uint32_t n, const sam_rook_count_options *options,
                                  const sam_rook_result *result) {
    json_add_number(json, "n", n);
    if (options->only_k)
        json_add_number(json, "k", options->k);
    if (options->only_k || options->quantity == SAM_ROOK_TOTAL)
        json_add_string(json, "count", sam_rook_number(result, options->k));
    else
        write_rook_numbers(json, "row", result, n);
}

static void write_partitions_text(Text *out, uint32_t n, const sam_rook_count_options *options,
                                  const sam_rook_result *result) {
    if (options->quantity == SAM_ROOK_TOTAL)
        text_printf(out, "B(%" PRIu32 ") = %s\n", n, sam_rook_number(result, 0));
    for (uint32_t i = 0; options->quantity != SAM_ROOK_TOTAL && i <= (options->only_k ? 0 : n); i++)
        text_printf(out, "S(%" PRIu32 ",%" PRIu32 ") = %s\n", n, options->k + i,
                    sam_rook_number(result, options->k + i));
}

static void report_partitions(Run *run, sam_rook_quantity quantity) {
    const Arguments *arguments = &run->arguments;
    sam_rook_count_options options = {sizeof options, quantity,
                                      .only_k = arguments->second_operand != NULL};
    uint32_t n;
    if (!read_rook_operand(run, arguments->operand, "N", UINT32_MAX, &n) ||
        (options.only_k &&
         !read_rook_operand(run, arguments->second_operand, "K", UINT32_MAX, &options.k)))
        return;
    sam_rook_result *result;
    sam_status status = count_partitions(run, n, &options, &result);
    if (status == SAM_OK) {
        report_begin(run, "ok", EXIT_ANSWERED);
        (run->json ? write_partitions_json : write_partitions_text)(&run->out, n, &options, result);
        report_end(run, NULL, NULL);
    } else {
        report_failure(run, status, sam_context_error(run->context));
    }
    sam_rook_result_free(result);
}

void rook_stirling(Run *run) {
    report_partitions(run, SAM_ROOK_NUMBERS);
}

void rook_bell(Run *run) {
    report_partitions(run, SAM_ROOK_TOTAL);
}

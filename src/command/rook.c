/* Reading and showing rook boards. */
#include "command/rook.h"

#include "base/budget.h"
#include "base/scan.h"
#include "command/handlers.h"
#include "command/picture/picture.h"

#include <inttypes.h>
#include <string.h>

static void add_rows(Text *text, const sam_rook_board *board, bool is_spaced,
                     const char *between_rows) {
    char line[2 * MOST_ROOK_SIDE];
    for (uint32_t row = 0; row < sam_rook_rows(board); row++) {
        char *end = line;
        for (uint32_t column = 0; column < sam_rook_columns(board); column++) {
            *end = ' ';
            end += is_spaced;
            *end++ = sam_rook_has_cell(board, row, column) ? '1' : '0';
        }
        text_add(text, row ? between_rows : "");
        text_add_bytes(text, line, (size_t)(end - line));
    }
}

/* Pads the name to a width in characters, and returns the width that it then has. */
static size_t add_table_cell(Text *out, const char *name, size_t width) {
    name = name ? name : "";
    bool needs_quotes = strpbrk(name, "|\"'#") != NULL;
    Text escaped = {0};
    text_add_escaped(&escaped, name);
    text_add(out, needs_quotes ? " \"" : " ");
    size_t used = needs_quotes ? 2 : 0;
    for (const char *at = text_string(&escaped); *at; at++) {
        text_add_bytes(out, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
        used += *at == '"' ? 2 : (*at & 0xc0) != 0x80;
    }
    text_printf(out, "%s%*s |", needs_quotes ? "\"" : "", (int)(width > used ? width - used : 0),
                "");
    out->failed |= escaped.failed;
    text_free(&escaped);
    return width > used ? width : used;
}

static size_t width_of(const char *name, Text *out) {
    Text scratch = {0};
    size_t width = add_table_cell(&scratch, name, 1);
    out->failed |= scratch.failed;
    text_free(&scratch);
    return width;
}

static void draw_table(Text *out, const sam_rook_board *board) {
    size_t margin = 0;
    for (uint32_t row = 0; sam_rook_row_name(board, row); row++) {
        size_t width = width_of(sam_rook_row_name(board, row), out);
        margin = width > margin ? width : margin;
    }
    for (uint32_t line = sam_rook_column_name(board, 0) ? 0 : 1; line <= sam_rook_rows(board);
         line++) {
        text_add(out, "  |");
        if (margin > 0)
            add_table_cell(out, line > 0 ? sam_rook_row_name(board, line - 1) : NULL, margin);
        for (uint32_t column = 0; column < sam_rook_columns(board); column++) {
            const char *name = sam_rook_column_name(board, column);
            add_table_cell(out,
                           line == 0                                    ? name
                           : sam_rook_has_cell(board, line - 1, column) ? "1"
                                                                        : "0",
                           name ? width_of(name, out) : 1);
        }
        text_add_char(out, '\n');
    }
    text_add_char(out, '\n');
}

static void write_names_json(Text *json, const char *key, const sam_rook_board *board,
                             const char *(*name_of)(const sam_rook_board *, uint32_t)) {
    if (!name_of(board, 0))
        return;
    json_begin_array(json, key);
    for (uint32_t line = 0; name_of(board, line); line++)
        json_add_string(json, NULL, name_of(board, line));
    json_end_array(json);
}

static void write_board_json(Run *run, const sam_rook_board *board, bool spell_out) {
    Text *json = &run->out;
    if (sam_rook_name(board)) {
        json_add_string(json, "name", sam_rook_name(board));
        if (run_option(run, OPTION_WHERE))
            json_add_string(json, "where", run_option(run, OPTION_WHERE));
        if (run_option(run, OPTION_FORBIDDEN))
            json_add_boolean(json, "forbidden", true);
    }
    if (spell_out || !sam_rook_name(board)) {
        json_add_verbatim(json, "position", "\"");
        add_rows(json, board, false, "/");
        text_add_char(json, '"');
    }
    write_names_json(json, "row_names", board, sam_rook_row_name);
    write_names_json(json, "column_names", board, sam_rook_column_name);
}

static void write_board_text(Run *run, const sam_rook_board *board, bool spell_out) {
    Text *out = &run->out;
    uint32_t rows = sam_rook_rows(board);
    uint32_t columns = sam_rook_columns(board);
    bool is_drawn =
        min_u32(rows, columns) > 0 && (spell_out || max_u32(rows, columns) <= LARGEST_SIDE_DRAWN);
    if (is_drawn && (sam_rook_row_name(board, 0) || sam_rook_column_name(board, 0))) {
        draw_table(out, board);
    } else if (is_drawn) {
        text_add(out, " ");
        add_rows(out, board, true, "\n ");
        text_add(out, "\n\n");
    }
    text_printf(out, "Board: %" PRIu32 " row%s and %" PRIu32 " column%s\n", rows, plural(rows),
                columns, plural(columns));
}

void write_rook_board(Run *run, const sam_rook_board *board, bool spell_out) {
    (run->json ? write_board_json : write_board_text)(run, board, spell_out);
}

void write_rook_numbers(Text *json, const char *key, const sam_rook_result *result, uint32_t most) {
    json_begin_array(json, key);
    for (uint32_t k = 0; k <= most; k++)
        json_add_string(json, NULL, sam_rook_number(result, k));
    json_end_array(json);
}

sam_rook_read_options rook_read_options(const Run *run) {
    return (sam_rook_read_options){sizeof(sam_rook_read_options), run_option(run, OPTION_WHERE),
                                   .format = run_option(run, OPTION_FORMAT),
                                   .forbidden = run_option(run, OPTION_FORBIDDEN) != NULL};
}

sam_rook_count_options rook_count_options(const Run *run, sam_rook_quantity quantity) {
    const Value *k = &run->arguments.values[OPTION_K];
    return (sam_rook_count_options){sizeof(sam_rook_count_options), quantity, k->text != NULL,
                                    (uint32_t)k->number, .method = run_option(run, OPTION_METHOD)};
}

sam_status require_rook_answer(Run *run, sam_status status, sam_rook_result *const *result) {
    if (status != SAM_OK || sam_rook_verdict(*result) == SAM_SOLVED)
        return status;
    return context_fail(run->context, SAM_STOPPED, "%s", sam_rook_reason(*result));
}

bool read_rook_operand(Run *run, const char *operand, const char *name, uint32_t limit,
                       uint32_t *number) {
    const char *at = operand;
    uint64_t value = 0;
    bool is_number = scan_number(&at, &value) && !*at && value <= limit;
    *number = (uint32_t)value;
    if (!is_number) {
        context_fail(run->context, SAM_BAD_INPUT,
                     "%s: %s is not a whole number within the limits, 0 to %" PRIu32, name,
                     quoted(operand).text, limit);
        report_failure(run, SAM_BAD_INPUT, sam_context_error(run->context));
    }
    return is_number;
}

typedef struct {
    AnswerRookBoard answer;
    const void *state;
} Request;

static sam_status answer_next(Run *run, sam_input *input, void *argument) {
    const Request *request = argument;
    sam_rook_read_options options = rook_read_options(run);
    sam_rook_board *board;
    sam_status status = sam_rook_read(run_context(run), input, &options, &board);
    if (status == SAM_OK)
        status = pass_over_limit(run, request->answer(run, board, request->state));
    sam_rook_board_free(board);
    return status;
}

void answer_each_rook_board(Run *run, AnswerRookBoard answer, const void *state) {
    answer_each(run, answer_next, &(Request){answer, state});
}

sam_status require_room_for_position(Run *run, const sam_rook_board *board) {
    uint64_t cells = (uint64_t)sam_rook_rows(board) * sam_rook_columns(board);
    return budget_require(run->context, (run->json ? 2 : 3) * cells);
}

static sam_status show_board(Run *run, const sam_rook_board *board, const void *state) {
    (void)state;
    if (require_room_for_position(run, board) != SAM_OK)
        return SAM_STOPPED;
    report_begin(run, "ok", EXIT_ANSWERED);
    write_rook_board(run, board, true);
    picture_rook(run, board, NULL);
    report_end(run, NULL, NULL);
    return SAM_OK;
}

void rook_show(Run *run) {
    answer_each_rook_board(run, show_board, NULL);
}

/* The rook commands. */
#include "samotnik/rook.h"

#include "base/bits.h"
#include "command/feed.h"
#include "command/handlers.h"

#include <inttypes.h>

/* A larger board is drawn only by show. */
enum { LARGEST_SIDE_DRAWN = 38 };

static void add_rows(Text *text, const sam_rook_board *board, const char *before_cell,
                     const char *between_rows) {
    for (uint32_t row = 0; row < sam_rook_rows(board); row++) {
        text_add(text, row ? between_rows : "");
        for (uint32_t column = 0; column < sam_rook_columns(board); column++) {
            text_add(text, before_cell);
            text_add_char(text, sam_rook_has_cell(board, row, column) ? '1' : '0');
        }
    }
}

static void write_board_json(Text *json, const sam_rook_board *board, bool spell_out) {
    if (sam_rook_name(board))
        json_add_string(json, "name", sam_rook_name(board));
    if (spell_out || !sam_rook_name(board)) {
        json_add_verbatim(json, "position", "\"");
        add_rows(json, board, "", "/");
        text_add_char(json, '"');
    }
}

static void write_board_text(Text *out, const sam_rook_board *board, bool spell_out) {
    uint32_t rows = sam_rook_rows(board);
    uint32_t columns = sam_rook_columns(board);
    if (min_u32(rows, columns) > 0 && (spell_out || max_u32(rows, columns) <= LARGEST_SIDE_DRAWN)) {
        text_add(out, " ");
        add_rows(out, board, " ", "\n ");
        text_add(out, "\n\n");
    }
    text_printf(out, "Board: %" PRIu32 " row%s and %" PRIu32 " column%s\n", rows, plural(rows),
                columns, plural(columns));
}

static void write_one_count(Run *run, const sam_rook_result *result, uint32_t k) {
    if (run->json) {
        json_add_number(&run->out, "k", k);
        json_add_string(&run->out, "count", sam_rook_number(result, k));
    } else {
        text_printf(&run->out, "Ways to place %" PRIu32 " rook%s: %s\n\n", k, plural(k),
                    sam_rook_number(result, k));
    }
}

static void write_all_counts(Run *run, const sam_rook_result *result, uint32_t most) {
    if (run->json) {
        json_begin_array(&run->out, "rooks");
        for (uint32_t k = 0; k <= most; k++)
            json_add_string(&run->out, NULL, sam_rook_number(result, k));
        json_end_array(&run->out);
        return;
    }
    text_add(&run->out, "\n  rooks  ways to place them\n");
    for (uint32_t k = 0; k <= most; k++)
        text_printf(&run->out, "  %5" PRIu32 "  %s\n", k, sam_rook_number(result, k));
    text_add_char(&run->out, '\n');
}

static void report_counts(Run *run, const sam_rook_board *board, const sam_rook_options *options,
                          const sam_rook_result *result) {
    report_begin_verdict(run, sam_rook_verdict(result), "ok");
    (run->json ? write_board_json : write_board_text)(&run->out, board, false);
    if (sam_rook_verdict(result) != SAM_SOLVED)
        text_add(&run->out, run->json ? "" : "Unknown.\n\n");
    else if (options->only_k)
        write_one_count(run, result, options->k);
    else
        write_all_counts(run, result, min_u32(sam_rook_rows(board), sam_rook_columns(board)));
    if (run->json)
        json_add_string(&run->out, "method", sam_rook_method(result));
    report_end(run, sam_rook_reason(result), NULL);
}

static sam_status count_next(Run *run, sam_input *input, void *options) {
    sam_rook_board *board;
    sam_rook_result *result = NULL;
    sam_status status = sam_rook_read(run_context(run), input, &board);
    if (status == SAM_OK)
        status = sam_rook_count(run_context(run), board, options, &result);
    if (status == SAM_OK)
        report_counts(run, board, options, result);
    sam_rook_result_free(result);
    sam_rook_board_free(board);
    return status;
}

void rook_count(Run *run) {
    const Value *k = &run->arguments.values[OPTION_K];
    sam_rook_options options = {sizeof options, k->text != NULL, (uint32_t)k->number};
    answer_each(run, count_next, &options);
}

static sam_status show_next(Run *run, sam_input *input, void *state) {
    (void)state;
    sam_rook_board *board;
    sam_status status = sam_rook_read(run_context(run), input, &board);
    if (status != SAM_OK)
        return status;
    report_begin(run, "ok", EXIT_ANSWERED);
    (run->json ? write_board_json : write_board_text)(&run->out, board, true);
    report_end(run, NULL, NULL);
    sam_rook_board_free(board);
    return SAM_OK;
}

void rook_show(Run *run) {
    answer_each(run, show_next, NULL);
}

/* rook list and sample. */
#include "base/context.h"
#include "command/handlers.h"
#include "command/picture/picture.h"
#include "command/rook.h"

#include <inttypes.h>
#include <stdlib.h>

enum { BYTES_A_DELIVERY = 1 << 16 };

typedef struct {
    const sam_rook_board *board;
    uint32_t rooks;
    bool is_staircase;
    sam_rook_placements *placements;
    uint32_t *columns;
} Stream;

static bool is_staircase(const sam_rook_board *board) {
    for (uint32_t row = 0; row < sam_rook_rows(board); row++)
        for (uint32_t column = 0; column < sam_rook_columns(board); column++)
            if (sam_rook_has_cell(board, row, column) != (column <= row))
                return false;
    return sam_rook_rows(board) == sam_rook_columns(board);
}

static void add_line_name(Text *out, const char *name, uint32_t line) {
    if (name)
        text_add_escaped(out, name);
    else
        text_add_number(out, line + 1);
}

static void write_cells_json(Text *json, const Stream *stream) {
    json_begin_array(json, "cells");
    for (uint32_t row = 0; row < sam_rook_rows(stream->board); row++) {
        if (stream->columns[row] == SAM_ROOK_NONE)
            continue;
        json_begin_array(json, NULL);
        json_add_number(json, NULL, row + 1);
        json_add_number(json, NULL, stream->columns[row] + 1);
        json_end_array(json);
    }
    json_end_array(json);
}

/* The pattern is what stands before a row, after it, after its column, and between two rooks. */
static void write_cells_text(Text *out, const Stream *stream, const char *const pattern[4]) {
    const sam_rook_board *board = stream->board;
    for (uint32_t row = 0, count = 0; row < sam_rook_rows(board); row++) {
        uint32_t column = stream->columns[row];
        if (column == SAM_ROOK_NONE)
            continue;
        text_add(out, count++ > 0 ? pattern[3] : "");
        text_add(out, pattern[0]);
        add_line_name(out, sam_rook_row_name(board, row), row);
        text_add(out, pattern[1]);
        add_line_name(out, sam_rook_column_name(board, column), column);
        text_add(out, pattern[2]);
    }
    text_add(out, stream->rooks == 0 ? "no rooks" : "");
}

static sam_status report_listed(Run *run, const Stream *stream) {
    if (run->json) {
        report_begin(run, "ok", EXIT_ANSWERED);
        write_cells_json(&run->out, stream);
    } else {
        report_bare_line(run);
        write_cells_text(&run->out, stream, (const char *[]){"[", ",", "]", " "});
        text_add(&run->out, stream->is_staircase ? "    " : "");
    }
    sam_status status =
        stream->is_staircase
            ? write_rook_partition(run, sam_rook_rows(stream->board), stream->columns)
            : SAM_OK;
    text_add(&run->out, run->json ? "" : "\n");
    report_end(run, NULL, NULL);
    return status;
}

static void draw_placement(Text *out, const Stream *stream) {
    const sam_rook_board *board = stream->board;
    if (stream->rooks == 0 ||
        max_u32(sam_rook_rows(board), sam_rook_columns(board)) > LARGEST_SIDE_DRAWN)
        return;
    for (uint32_t row = 0; row < sam_rook_rows(board); row++) {
        text_add_char(out, ' ');
        for (uint32_t column = 0; column < sam_rook_columns(board); column++)
            text_add(out, stream->columns[row] == column          ? " R"
                          : sam_rook_has_cell(board, row, column) ? " 1"
                                                                  : " 0");
        text_add_char(out, '\n');
    }
    text_add_char(out, '\n');
}

static sam_status report_drawn(Run *run, const Stream *stream) {
    report_begin(run, "ok", EXIT_ANSWERED);
    if (run->json) {
        write_rook_board(run, stream->board, true);
        json_add_number(&run->out, "k", stream->rooks);
        write_cells_json(&run->out, stream);
        json_add_boolean(&run->out, "uniform", sam_rook_placements_are_uniform(stream->placements));
    } else {
        draw_placement(&run->out, stream);
        write_cells_text(&run->out, stream, (const char *[]){"  ", " -> ", "", "\n"});
        text_add(&run->out, "\n\n");
    }
    report_end(run, sam_rook_placements_reason(stream->placements), NULL);
    return SAM_OK;
}

static void report_shortage(Run *run, const Stream *stream) {
    report_begin(run, "impossible", EXIT_IMPOSSIBLE);
    write_rook_board(run, stream->board, run->json);
    picture_rook(run, stream->board, NULL);
    if (run->json)
        json_add_number(&run->out, "k", stream->rooks);
    else
        text_add(&run->out, "Impossible.\n\n");
    report_end(run, sam_rook_placements_reason(stream->placements),
               sam_rook_placements_certificate(stream->placements));
}

static sam_status deliver(Run *run, Stream *stream, uint64_t most,
                          sam_status (*report)(Run *, const Stream *)) {
    stream->columns = calloc(sam_rook_rows(stream->board) + 1, sizeof *stream->columns);
    sam_status status = stream->columns ? SAM_OK : context_out_of_memory(run->context);
    for (uint64_t count = 0; count < most && status == SAM_OK && run->exit_code != EXIT_SYSTEM;
         count++) {
        status = sam_rook_placements_next(run_context(run), stream->placements, stream->columns);
        if (status == SAM_OK && stream->is_staircase)
            picture_staircase(run, sam_rook_rows(stream->board), stream->columns);
        else if (status == SAM_OK)
            picture_rook(run, stream->board, stream->columns);
        if (status == SAM_OK)
            status = report(run, stream);
        if (run->out.length >= BYTES_A_DELIVERY || run->out.failed || report == report_drawn)
            report_flush(run);
    }
    free(stream->columns);
    return status == SAM_END ? SAM_OK : status;
}

static sam_status list_board(Run *run, const sam_rook_board *board, const void *state) {
    (void)state;
    Stream stream = {board, (uint32_t)run->arguments.values[OPTION_K].number,
                     .is_staircase = is_staircase(board)};
    sam_status status = sam_rook_list(run_context(run), board, stream.rooks, &stream.placements);
    if (status == SAM_OK && sam_rook_placements_certificate(stream.placements)) {
        report_bare_line(run);
        run->console->complain(run->console->user, sam_rook_placements_reason(stream.placements));
    } else if (status == SAM_OK) {
        status = deliver(run, &stream, UINT64_MAX, report_listed);
    }
    sam_rook_placements_free(stream.placements);
    return status;
}

void rook_list(Run *run) {
    answer_each_rook_board(run, list_board, NULL);
}

static sam_status sample_board(Run *run, const sam_rook_board *board, const void *state) {
    (void)state;
    const Value *k = &run->arguments.values[OPTION_K];
    Stream stream = {board, .rooks = k->text ? (uint32_t)k->number : rook_shorter_side(board),
                     .is_staircase = is_staircase(board)};
    sam_status status = sam_rook_sample(run_context(run), board, stream.rooks,
                                        run_seed(run) + run->results, &stream.placements);
    if (status == SAM_OK && run->json)
        status = require_room_for_position(run, board);
    if (status == SAM_OK && sam_rook_placements_certificate(stream.placements))
        report_shortage(run, &stream);
    else if (status == SAM_OK)
        status = deliver(run, &stream, run_how_many(run), report_drawn);
    sam_rook_placements_free(stream.placements);
    return status;
}

void rook_sample(Run *run) {
    answer_each_rook_board(run, sample_board, NULL);
}

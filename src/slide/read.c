/* Reading positions: a grid of numbers, or a flat list of them. */
#include "base/bits.h"
#include "base/budget.h"
#include "base/record.h"
#include "base/scan.h"
#include "slide/puzzle.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A shorter line that is a square, of 4 tiles, is far more often a row of the 4x4. */
enum { SHORTEST_FLAT_LIST = 9 };

typedef struct {
    uint32_t rows, columns; /* 0 if no size was given */
    GoalKind goal;
} Request;

/* Moves the cursor to the next cell and returns its length, which is 0 at the end of the row. */
static size_t next_cell(const char **cursor) {
    *cursor = skip_separators(*cursor);
    return strcspn(*cursor, CELL_SEPARATORS);
}

static size_t count_cells(const char *row) {
    size_t cells = 0;
    for (size_t length; (length = next_cell(&row)) > 0; row += length)
        cells++;
    return cells;
}

/* 0 if the number is no square. */
static uint32_t square_side(size_t cells) {
    uint32_t side = 0;
    while ((size_t)side * side < cells)
        side++;
    return (size_t)side * side == cells ? side : 0;
}

/* A row of a larger grid nearly always gives itself away by a number above its length. */
static bool is_flat_list(const char *line, const void *argument) {
    const Request *request = argument;
    size_t cells = count_cells(line);
    if (request->rows)
        return cells == (size_t)request->rows * request->columns;
    for (size_t length; (length = next_cell(&line)) > 0; line += length) {
        const char *digits = line;
        uint64_t number;
        if (scan_number(&digits, &number) && number > cells)
            return false;
    }
    return cells >= SHORTEST_FLAT_LIST && square_side(cells);
}

static sam_status measure_flat_list(sam_context *context, const Record *record, Request *frame) {
    size_t cells = count_cells(record_row(record, 0));
    if (frame->rows && cells != (size_t)frame->rows * frame->columns)
        return record_fail(context, record, 0, NULL,
                           "%zu cell%s cannot fill the size %" PRIu32 "x%" PRIu32
                           "; check the list and --size",
                           cells, plural(cells), frame->rows, frame->columns);
    if (!frame->rows)
        frame->rows = frame->columns = square_side(cells);
    if (frame->rows * frame->columns < 2)
        return record_fail(context, record, 0, NULL,
                           "a list of %zu cell%s is no square frame; put / between the rows, or "
                           "give --size ROWSxCOLUMNS",
                           cells, plural(cells));
    return SAM_OK;
}

static sam_status measure_grid(sam_context *context, const Record *record, Request *frame) {
    size_t columns = count_cells(record_row(record, 0));
    for (uint32_t row = 0; row < record->row_count; row++) {
        size_t cells = count_cells(record_row(record, row));
        if (cells == 0)
            return record_fail(context, record, row, NULL,
                               "row %" PRIu32 " is empty; remove the extra /", row + 1);
        if (cells != columns)
            return record_fail_ragged(context, record, row, cells, columns,
                                      "give every cell, with 0 for the blank");
    }
    if (frame->rows && (frame->rows != record->row_count || frame->columns != columns))
        return record_fail(context, record, 0, NULL,
                           "this position is %" PRIu32 "x%zu but --size is %" PRIu32 "x%" PRIu32
                           "; leave --size out",
                           record->row_count, columns, frame->rows, frame->columns);
    frame->rows = record->row_count;
    frame->columns = (uint32_t)columns;
    return SAM_OK;
}

static sam_status check_all_numbers(sam_context *context, const Record *record) {
    bool has_blank = false;
    for (uint32_t row = 0; row < record->row_count; row++) {
        const char *cell = record_row(record, row);
        for (size_t length; (length = next_cell(&cell)) > 0; cell += length) {
            const char *end = cell;
            uint64_t number;
            if (!scan_number(&end, &number) || end != cell + length)
                return record_fail(context, record, row, cell,
                                   "%s is not a tile; write numbers, with 0 for the blank",
                                   quoted_bytes(cell, length).text);
            has_blank |= number == BLANK;
        }
    }
    if (!has_blank)
        return record_fail(context, record, 0, NULL, "there is no blank; write it as 0");
    return SAM_OK;
}

/* Where a number first fails to fit, if it does. */
typedef struct {
    const char *cell;
    uint32_t row;
    uint64_t number;
} Misfit;

static Misfit place_tiles(const Record *record, sam_slide_puzzle *puzzle, uint64_t *present) {
    Misfit misfit = {0};
    Tile *next = puzzle->start;
    for (uint32_t row = 0; row < record->row_count; row++)
        for (const char *cursor = record_row(record, row); next_cell(&cursor);) {
            Misfit here = {.cell = cursor, .row = row};
            scan_number(&cursor, &here.number);
            *next++ = (Tile)here.number;
            if (here.number < puzzle->cells && !bitset_has(present, here.number))
                bitset_add(present, here.number);
            else if (!misfit.cell)
                misfit = here;
        }
    return misfit;
}

static sam_status read_tiles(sam_context *context, const Record *record, sam_slide_puzzle *puzzle) {
    uint64_t present[SLIDE_MAX_SIDE * SLIDE_MAX_SIDE / WORD_BITS + 1];
    memset(present, 0, words_for_bits(puzzle->cells) * sizeof *present);
    Misfit misfit = place_tiles(record, puzzle, present);
    if (!misfit.cell)
        return SAM_OK;
    uint32_t missing = 1;
    while (bitset_has(present, missing))
        missing++;
    const char *fault = misfit.number == BLANK          ? "is a second blank"
                        : misfit.number < puzzle->cells ? "is repeated"
                                                        : "is too high";
    return record_fail(context, record, misfit.row, misfit.cell,
                       "%s %s and %" PRIu32 " is missing; use each of 1 to %" PRIu32
                       " once, with one 0 for the blank",
                       quoted_bytes(misfit.cell, strcspn(misfit.cell, CELL_SEPARATORS)).text, fault,
                       missing, puzzle->cells - 1);
}

static sam_status parse_record(sam_context *context, const Record *record, Request request,
                               sam_slide_puzzle **puzzle) {
    sam_status status = check_all_numbers(context, record);
    if (status == SAM_OK)
        status = record->row_count == 1 && !record->has_slash
                     ? measure_flat_list(context, record, &request)
                     : measure_grid(context, record, &request);
    if (status != SAM_OK)
        return status;
    if (request.rows > SLIDE_MAX_SIDE || request.columns > SLIDE_MAX_SIDE)
        return record_fail(context, record, 0, NULL,
                           "a frame of %" PRIu32 "x%" PRIu32 " is past the limit of %dx%d",
                           request.rows, request.columns, SLIDE_MAX_SIDE, SLIDE_MAX_SIDE);
    *puzzle = puzzle_new(request.rows, request.columns);
    if (!*puzzle)
        return context_out_of_memory(context);
    goal_fill(request.goal, (*puzzle)->cells, (*puzzle)->goal);
    status = read_tiles(context, record, *puzzle);
    return status == SAM_OK && !puzzle_finish(*puzzle) ? context_out_of_memory(context) : status;
}

static sam_status parse_options(sam_context *context, const sam_slide_options *given,
                                Request *request) {
    sam_slide_options options = {0};
    sam_status status = context_copy_options(context, &options, sizeof options, given);
    if (status == SAM_OK && options.size)
        status = parse_frame_size(context, options.size, &request->rows, &request->columns);
    if (status != SAM_OK || !options.goal)
        return status;
    for (request->goal = 0; request->goal < GOAL_KINDS; request->goal++)
        if (is_word(options.goal, goal_name(request->goal)))
            return SAM_OK;
    return context_fail(context, SAM_BAD_INPUT, "%s is not a goal; choose last or first",
                        quoted(options.goal).text);
}

sam_status sam_slide_read(sam_context *context, sam_input *input, const sam_slide_options *options,
                          sam_slide_puzzle **puzzle) {
    budget_begin(context);
    *puzzle = NULL;
    Request request = {0};
    sam_status status = parse_options(context, options, &request);
    if (status != SAM_OK)
        return input_abandon(input, status);
    Record record = {0};
    status = record_read(context, input, &(RecordRules){is_flat_list, &request}, &record);
    if (status == SAM_OK)
        status = parse_record(context, &record, request, puzzle);
    record_free(&record);
    if (status != SAM_OK) {
        sam_slide_puzzle_free(*puzzle);
        *puzzle = NULL;
    }
    return status;
}

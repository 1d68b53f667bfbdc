/* Reading boards: rows of 0 and 1, or a name. */
#include "base/budget.h"
#include "base/record.h"
#include "base/scan.h"
#include "rook/board.h"

#include <stdlib.h>
#include <string.h>

/* Every named board has its rows pushed to the left. */
typedef struct {
    uint32_t rows, columns;
    uint16_t lengths[ROOK_MAX_SIDE];
} Outline;

static bool is_name(const char *line, const void *argument) {
    (void)argument;
    line = skip_separators(line);
    uint64_t rows;
    return scan_word(&line, "staircase") || scan_word(&line, "ferrers") ||
           (scan_number(&line, &rows) && scan_word(&line, "x") && is_digit(*line));
}

static sam_status read_side(sam_context *context, const Record *record, const char **cursor,
                            uint32_t *side) {
    const char *at = *cursor;
    uint64_t number;
    if (!scan_number(cursor, &number))
        return record_fail(
            context, record, 0, at,
            "a whole number belongs here, as in staircase:7, ferrers:1,2,2,4 or 8x8");
    if (number > ROOK_MAX_SIDE)
        return record_fail(context, record, 0, at, "%s is past the limit of %d cells a side",
                           quoted_bytes(at, (size_t)(*cursor - at)).text, ROOK_MAX_SIDE);
    *side = (uint32_t)number;
    return SAM_OK;
}

static sam_status read_staircase(sam_context *context, const Record *record, const char **cursor,
                                 Outline *outline) {
    sam_status status = read_side(context, record, cursor, &outline->rows);
    outline->columns = outline->rows;
    for (uint32_t row = 0; row < outline->rows; row++)
        outline->lengths[row] = (uint16_t)(row + 1);
    return status;
}

static sam_status read_ferrers(sam_context *context, const Record *record, const char **cursor,
                               Outline *outline) {
    do {
        *cursor += strspn(*cursor, " ");
        if (outline->rows == ROOK_MAX_SIDE)
            return record_fail(context, record, 0, *cursor, "the list passes the limit of %d rows",
                               ROOK_MAX_SIDE);
        uint32_t length = 0;
        if (read_side(context, record, cursor, &length) != SAM_OK)
            return context_failure(context);
        outline->lengths[outline->rows++] = (uint16_t)length;
        outline->columns = max_u32(outline->columns, length);
    } while (scan_word(cursor, ","));
    return SAM_OK;
}

static sam_status read_rectangle(sam_context *context, const Record *record, const char **cursor,
                                 Outline *outline) {
    sam_status status = read_side(context, record, cursor, &outline->rows);
    if (status == SAM_OK && scan_word(cursor, "x"))
        status = read_side(context, record, cursor, &outline->columns);
    for (uint32_t row = 0; row < outline->rows; row++)
        outline->lengths[row] = (uint16_t)outline->columns;
    return status;
}

static sam_status read_name(sam_context *context, const Record *record, sam_rook_board **board) {
    const char *name = skip_separators(record_row(record, 0));
    const char *cursor = name;
    Outline outline;
    outline.rows = outline.columns = 0;
    sam_status status =
        scan_word(&cursor, "staircase:") ? read_staircase(context, record, &cursor, &outline)
        : scan_word(&cursor, "ferrers:") ? read_ferrers(context, record, &cursor, &outline)
                                         : read_rectangle(context, record, &cursor, &outline);
    if (status != SAM_OK)
        return status;
    if (*cursor)
        return record_fail(context, record, 0, cursor, "%s follows the board's name; remove it",
                           quoted(cursor).text);
    *board = rook_board_new(outline.rows, outline.columns);
    if (!*board)
        return context_out_of_memory(context);
    for (uint32_t row = 0; row < outline.rows; row++)
        for (uint32_t column = 0; column < outline.lengths[row]; column++)
            rook_board_add(*board, row, column);
    for (; *name; name++)
        text_add_char(&(*board)->name, to_lower(*name));
    return (*board)->name.failed ? context_out_of_memory(context) : SAM_OK;
}

/* A row is its digits run together, or each apart. "10 1" may be a matrix of other numbers. */
static sam_status measure_row(sam_context *context, const Record *record, uint32_t row,
                              size_t *cells) {
    const char *text = skip_separators(record_row(record, row));
    bool is_spaced = *skip_separators(text + strcspn(text, CELL_SEPARATORS)) != '\0';
    *cells = 0;
    for (const char *at = text; *at; at = skip_separators(at + 1), ++*cells) {
        if (*at != '0' && *at != '1')
            return record_fail_character(context, record, row, at,
                                         "write 1 where a rook may stand and 0 elsewhere, or name "
                                         "a board: staircase:7, ferrers:1,2,2,4, 8x8");
        if (is_spaced && (at[1] == '0' || at[1] == '1'))
            return record_fail(context, record, row, at,
                               "%s is not a cell; put / between rows, and separate all of a row's "
                               "cells or none",
                               quoted_bytes(at, strspn(at, "01")).text);
    }
    return SAM_OK;
}

static sam_status read_rows(sam_context *context, const Record *record, sam_rook_board **board) {
    size_t columns = 0;
    for (uint32_t row = 0; row < record->row_count; row++) {
        size_t cells;
        if (measure_row(context, record, row, &cells) != SAM_OK)
            return context_failure(context);
        if (row > 0 && cells != columns)
            return record_fail_ragged(context, record, row, cells, columns, "fill it up with 0");
        columns = cells;
    }
    if (columns == 0 || columns > ROOK_MAX_SIDE)
        return record_fail(context, record, 0, NULL, "a row has %zu cells; give it 1 to %d",
                           columns, ROOK_MAX_SIDE);
    *board = rook_board_new(record->row_count, (uint32_t)columns);
    if (!*board)
        return context_out_of_memory(context);
    for (uint32_t row = 0; row < record->row_count; row++) {
        const char *at = record_row(record, row);
        for (uint32_t column = 0; *(at = skip_separators(at)); at++, column++)
            if (*at == '1')
                rook_board_add(*board, row, column);
    }
    return SAM_OK;
}

sam_status sam_rook_read(sam_context *context, sam_input *input, sam_rook_board **board) {
    budget_begin(context);
    *board = NULL;
    Record record = {0};
    sam_status status = record_read(context, input, &(RecordRules){is_name, NULL}, &record);
    if (status == SAM_OK)
        status = record.row_count == 1 && is_name(record_row(&record, 0), NULL)
                     ? read_name(context, &record, board)
                     : read_rows(context, &record, board);
    record_free(&record);
    if (status != SAM_OK) {
        sam_rook_board_free(*board);
        *board = NULL;
    }
    return status;
}

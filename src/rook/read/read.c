/* Reading boards: the choice of form, and rows of 0 and 1. */
#include "base/budget.h"
#include "rook/read/forms.h"
#include "rook/read/where.h"

#include <string.h>

static bool stands_alone(const char *line, const void *argument) {
    (void)argument;
    return names_rook_board(line);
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
    *board = board_new(context, record->row_count, (uint32_t)columns);
    if (!*board)
        return context_failure(context);
    for (uint32_t row = 0; row < record->row_count; row++) {
        const char *at = record_row(record, row);
        for (uint32_t column = 0; *(at = skip_separators(at)); at++, column++)
            if (*at == '1')
                bitset_add(row_to_edit(*board, row), column);
    }
    return SAM_OK;
}

static sam_status read_board(sam_context *context, sam_input *input,
                             const sam_rook_read_options *options, sam_rook_board **board) {
    Line line = {.text = ""};
    while (!*skip_separators(line.text)) {
        sam_status status = input_next_line(context, input, &line);
        if (status != SAM_OK)
            return status;
    }
    input_unread_line(input);
    if (is_table_heading(line.text))
        return read_labelled_table(context, input, board);
    Record record = {0};
    sam_status status = record_read(context, input, &(RecordRules){stands_alone, NULL}, &record);
    if (status == SAM_OK)
        status = record.row_count == 1 && names_rook_board(record_row(&record, 0))
                     ? read_named_rook_board(context, &record, options, board)
                     : read_rows(context, &record, board);
    record_free(&record);
    return status;
}

sam_status sam_rook_read(sam_context *context, sam_input *input,
                         const sam_rook_read_options *options, sam_rook_board **board) {
    budget_begin(context);
    *board = NULL;
    sam_rook_read_options chosen = {0};
    if (context_copy_options(context, &chosen, sizeof chosen, options) != SAM_OK)
        return input_abandon(input, context_failure(context));
    sam_rook_board *read = NULL;
    sam_status status = read_board(context, input, &chosen, &read);
    if (read && status == SAM_OK && chosen.where)
        status =
            keep_cells_where(context, chosen.where,
                             chosen.has_n ? chosen.n : max_u32(read->rows, read->columns), read);
    if (read && status == SAM_OK && chosen.forbidden)
        board_invert(read);
    if (status == SAM_OK)
        *board = read;
    else
        sam_rook_board_free(read);
    return status;
}

#include "rook/parts.h"

#include <stdlib.h>

typedef struct {
    const sam_rook_board *board, *transposed;
    Rank row_parts[ROOK_MAX_SIDE], column_parts[ROOK_MAX_SIDE];
    uint32_t count;
    uint64_t rows_seen[ROOK_MAX_WORDS], columns_seen[ROOK_MAX_WORDS];
    Rank stack[ROOK_MAX_SIDE], finished[ROOK_MAX_SIDE];
    uint32_t stacked, finished_count;
} Labels;

static Labels *labels_new(const sam_rook_board *board, const sam_rook_board *transposed) {
    Labels *labels = calloc(1, sizeof *labels);
    if (labels) {
        labels->board = board;
        labels->transposed = transposed;
    }
    return labels;
}

/* Counts each part's lines or, once it has room for them, lists them. */
static void deal_lines(const Labels *labels, Selection *all) {
    for (uint32_t row = 0; row < labels->board->rows; row++) {
        Selection *part = &all[labels->row_parts[row]];
        if (part->rows)
            part->rows[part->row_count] = (Rank)row;
        part->row_count++;
    }
    for (uint32_t column = 0; column < labels->board->columns; column++) {
        Selection *part = &all[labels->column_parts[column]];
        if (part->columns && bitset_has(labels->columns_seen, column))
            part->columns[part->column_count] = (Rank)column;
        part->column_count += bitset_has(labels->columns_seen, column);
    }
}

/* Turns the labels into selections, and frees them. */
static sam_status gather_parts(sam_context *context, Labels *labels, Parts *parts) {
    size_t lines = labels->board->rows + labels->board->columns;
    Selection *all = calloc(1, (labels->count + 1) * sizeof *all + lines * sizeof(Rank));
    if (all) {
        deal_lines(labels, all);
        Rank *room = (Rank *)(all + labels->count + 1);
        for (Selection *part = all; part < all + labels->count; part++) {
            Rank *rows = room;
            room += part->row_count + part->column_count;
            *part = (Selection){rows, rows + part->row_count, 0, 0};
        }
        deal_lines(labels, all);
    }
    *parts = (Parts){all, labels->count};
    free(labels);
    return all ? SAM_OK : context_out_of_memory(context);
}

static void add_row(Labels *labels, uint32_t row) {
    bitset_add(labels->rows_seen, row);
    labels->row_parts[row] = (Rank)labels->count;
    labels->stack[labels->stacked++] = (Rank)row;
}

/* Also adds the new rows that the column has a cell in. */
static void add_column(Labels *labels, uint32_t line) {
    const sam_rook_board *transposed = labels->transposed;
    bitset_add(labels->columns_seen, line);
    labels->column_parts[line] = (Rank)labels->count;
    for (uint32_t other = 0; (other = next_cell_outside(transposed, line, other,
                                                        labels->rows_seen)) < transposed->columns;)
        add_row(labels, other);
}

sam_status parts_connected(sam_context *context, const sam_rook_board *board,
                           const sam_rook_board *transposed, Parts *parts) {
    *parts = (Parts){0};
    Labels *labels = labels_new(board, transposed);
    if (!labels)
        return context_out_of_memory(context);
    for (uint32_t first = 0; first < board->rows; first++) {
        if (bitset_has(labels->rows_seen, first))
            continue;
        for (add_row(labels, first); labels->stacked > 0;) {
            uint32_t row = labels->stack[--labels->stacked];
            for (uint32_t column = 0;
                 (column = next_cell_outside(board, row, column, labels->columns_seen)) <
                 board->columns;)
                add_column(labels, column);
        }
        labels->count++;
    }
    return gather_parts(context, labels, parts);
}

/* A row leads to the rows whose rooks stand in its columns. Lists the rows as a depth-first search
 * leaves them. */
static void order_by_finish(Labels *labels, const Matching *matching) {
    const sam_rook_board *board = labels->board;
    for (uint32_t first = 0; first < board->columns; first++)
        for (uint32_t column = first;
             labels->stacked > 0 || !bitset_has(labels->columns_seen, first);) {
            if (column == board->columns) {
                labels->finished[labels->finished_count++] = labels->stack[--labels->stacked];
            } else {
                bitset_add(labels->columns_seen, column);
                labels->stack[labels->stacked++] = matching->row_of[column];
            }
            if (labels->stacked > 0)
                column = next_cell_outside(board, labels->stack[labels->stacked - 1], 0,
                                           labels->columns_seen);
        }
}

/* The strongly connected components, by Kosaraju's two searches. */
sam_status parts_of_full_placements(sam_context *context, const Matching *matching,
                                    const sam_rook_board *transposed, Parts *parts) {
    *parts = (Parts){0};
    Labels *labels = labels_new(matching->board, transposed);
    if (!labels)
        return context_out_of_memory(context);
    order_by_finish(labels, matching);
    while (labels->finished_count > 0) {
        uint32_t first = labels->finished[--labels->finished_count];
        if (bitset_has(labels->rows_seen, first))
            continue;
        for (add_row(labels, first); labels->stacked > 0;)
            add_column(labels, matching->column_of[labels->stack[--labels->stacked]]);
        labels->count++;
    }
    return gather_parts(context, labels, parts);
}

void parts_free(Parts *parts) {
    free(parts->selections);
    *parts = (Parts){0};
}

/* Rook placements as text. */
#include "base/bits.h"
#include "render/rook_board.h"
#include "render/text/text.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { LARGEST_SIDE_DRAWN = 38, LARGEST_STAIRCASE_DRAWN = 24, WIDEST_ALIGNED_NUMBER = 12 };
enum { WIDEST_MATRIX_DRAWN = 96, WIDEST_ALIGNED_WEIGHT = 40 };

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

/* Takes the next of the entries, which are NULL on a plain board. */
static void add_table_entry(Text *out, const RookBoard *board, uint32_t row, uint32_t column,
                            const char **entries, size_t width) {
    const char *entry = *entries;
    if (entry)
        text_printf(out, " %*.*s |", (int)width, (int)next_entry(entries), entry);
    else
        add_table_cell(out, has_cell(board, row, column) ? "1" : "0", width);
}

static void draw_table(Text *out, const RookBoard *board) {
    const char *entries = board->weights;
    size_t least = entries ? min_size(widest_entry(entries), WIDEST_ALIGNED_WEIGHT) : 1;
    size_t margin = 0;
    FOR_EACH_ITEM (name, board->row_names) {
        size_t width = width_of(name->text, out);
        margin = width > margin ? width : margin;
    }
    for (uint32_t line = board->column_names ? 0 : 1; line <= board->rows && !out->failed; line++) {
        text_add(out, "  |");
        if (margin > 0)
            add_table_cell(out, line > 0 ? name_at(board->row_names, line - 1) : NULL, margin);
        for (uint32_t column = 0; column < board->columns; column++) {
            const char *name = name_at(board->column_names, column);
            size_t width = (size_t)max_u64(name ? width_of(name, out) : 1, least);
            if (line == 0)
                add_table_cell(out, name, width);
            else
                add_table_entry(out, board, line - 1, column, &entries, width);
        }
        text_add_char(out, '\n');
    }
    text_add_char(out, '\n');
}

static void draw_marks(Text *out, const RookBoard *board) {
    for (uint32_t row = 0; row < board->rows; row++) {
        char *line = text_extend(out, 2 * (size_t)board->columns + 2);
        if (!line)
            return;
        for (uint32_t column = 0; column < board->columns; column++) {
            line[2 * column + 1] = ' ';
            line[2 * column + 2] = has_cell(board, row, column) ? '1' : '0';
        }
        FOR_EACH_ITEM (rook, board->rooks)
            if (row_of(rook) == row)
                line[2 * column_of(rook) + 2] = 'R';
        line[0] = ' ';
        line[2 * board->columns + 1] = '\n';
    }
    text_add_char(out, '\n');
}

/* In brackets, no row can be taken for a size or a heading. */
static void draw_matrix(Text *out, const RookBoard *board) {
    const char *entries = board->weights;
    int width = (int)min_size(widest_entry(entries), WIDEST_ALIGNED_WEIGHT);
    for (uint32_t row = 0; row < board->rows; row++) {
        text_add(out, row == 0 ? "  [[" : ",\n   [");
        for (uint32_t column = 0; column < board->columns; column++) {
            const char *entry = entries;
            int length = (int)next_entry(&entries);
            text_printf(out, "%s%*.*s", column > 0 ? ", " : "", width, length, entry);
        }
        text_add_char(out, ']');
    }
    text_add(out, "]\n\n");
}

static bool is_small(const RookBoard *board) {
    return max_u32(board->rows, board->columns) <= LARGEST_SIDE_DRAWN &&
           (!board->weights ||
            board->columns * (widest_entry(board->weights) + 2) <= WIDEST_MATRIX_DRAWN);
}

/* Only show draws a large board, and long weights in full. */
static void write_board(Text *out, const sam_value *result) {
    RookBoard board = rook_board_of(result);
    bool is_weighted = flag_at(result, "weighted");
    bool is_shown = text_at_is(result, "verb", "show");
    board.weights = is_weighted && is_shown ? text_at(result, "position") : board.weights;
    if (min_u32(board.rows, board.columns) > 0 && (is_shown || is_small(&board)))
        (board.row_names || board.column_names ? draw_table
         : board.weights                       ? draw_matrix
                                               : draw_marks)(out, &board);
    text_printf(out, "Board: %" PRIu32 " row%s and %" PRIu32 " column%s%s\n", board.rows,
                plural(board.rows), board.columns, plural(board.columns),
                is_weighted ? ", with weights" : "");
}

/* The one count of a result as a list, or else its list of them. It may be empty. */
static sam_value counts_of(const sam_value *result) {
    static const char *const keys[] = {"rooks", "hits", "row"};
    const sam_value *count = sam_value_field(result, "count");
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (sam_value_field(result, keys[i]))
            return *sam_value_field(result, keys[i]);
    return (sam_value){SAM_VALUE_LIST, count != NULL, .items = count};
}

static bool has_polynomial(const sam_value *result) {
    return text_at(result, "polynomial") != NULL;
}

/* The counts under a heading; without one, a single count stands in a sentence. */
static void write_counts(Text *out, const sam_value *result, sam_value counts,
                         const char *heading) {
    uint64_t k = number_at(result, "k");
    const char *by_weight = flag_at(result, "weighted") ? ", by weight" : "";
    if (has_polynomial(result)) {
        text_add(out, text_at(result, "polynomial"));
        text_add_char(out, '\n');
        return;
    }
    write_board(out, result);
    if (!write_verdict(out, result))
        return;
    if (!heading) {
        text_printf(out, "Ways to place %" PRIu64 " rook%s%s: %s\n\n", k, plural(k), by_weight,
                    text_at(result, "count"));
        return;
    }
    text_printf(out, "\n  %s%s\n", heading, by_weight);
    FOR_EACH_ITEM (count, &counts) {
        text_printf(out, "  %5" PRIu64 "  ", k++);
        text_add(out, count->text);
        text_add_char(out, '\n');
    }
    text_add_char(out, '\n');
}

static void write_count(Text *out, const sam_value *result) {
    write_counts(out, result, counts_of(result),
                 text_at(result, "count") ? NULL : "rooks  ways to place them");
}

static void write_hits(Text *out, const sam_value *result) {
    write_counts(out, result, counts_of(result), " hits  permutations");
}

static void write_qcount(Text *out, const sam_value *result) {
    const sam_value *numbers = sam_value_field(figure_of(result), "polynomials");
    write_counts(out, result, numbers ? *numbers : (sam_value){0}, "rooks  q-rook number");
}

static void write_trial(Text *out, const sam_value *trial) {
    const sam_value *seconds = sam_value_field(trial, "seconds");
    const sam_value *estimate = sam_value_field(trial, "estimated_seconds");
    text_printf(out, "  %-10s  ", text_at(trial, "method"));
    if (text_at_is(trial, "status", "ok"))
        text_printf(out, "%14s %-7s  %9.6f ", text_at(trial, "steps"), text_at(trial, "step_unit"),
                    seconds->real);
    else if (estimate)
        text_printf(
            out, "%s: it takes %s", seconds ? "stopped early" : "left out",
            rough_duration(estimate->kind == SAM_VALUE_REAL ? estimate->real : INFINITY).text);
    else
        text_add(out, "does not apply to this board");
    sam_value counts = counts_of(trial);
    FOR_EACH_ITEM (count, &counts)
        text_printf(out, " %s", count->text);
    text_add_char(out, '\n');
}

static void write_compare(Text *out, const sam_value *result) {
    write_board(out, result);
    text_printf(out, "\n  %-10s  %14s %-7s  %9s  %s\n", "method", "steps", "", "seconds", "answer");
    FOR_EACH_ITEM (trial, sam_value_field(result, "methods"))
        write_trial(out, trial);
}

static void write_sequence(Text *out, const sam_value *result) {
    uint64_t index = number_at(figure_of(result), "index");
    sam_value counts = counts_of(result);
    FOR_EACH_ITEM (count, &counts)
        text_printf(out, "%" PRIu64 " %s\n", index++, count->text);
}

static void write_stirling(Text *out, const sam_value *result) {
    uint64_t k = number_at(result, "k");
    sam_value counts = counts_of(result);
    FOR_EACH_ITEM (count, &counts)
        text_printf(out, "S(%" PRIu64 ",%" PRIu64 ") = %s\n", number_at(result, "n"), k++,
                    count->text);
}

static void write_bell(Text *out, const sam_value *result) {
    text_printf(out, "B(%" PRIu64 ") = %s\n", number_at(result, "n"), text_at(result, "count"));
}

/* Each column is widest in the last row. */
static int column_width(const sam_value *rows, uint32_t k) {
    size_t digits = strnlen(rows->items[rows->size - 1].items[k].text, WIDEST_ALIGNED_NUMBER);
    return (int)max_u32((uint32_t)digits, 2);
}

static void write_table(Text *out, const sam_value *result) {
    const sam_value *rows = sam_value_field(result, "rows");
    text_add(out, "rows \\ rooks\n      |");
    for (uint32_t k = 0; k < rows->size; k++)
        text_printf(out, " %*" PRIu32, column_width(rows, k), k);
    for (uint32_t n = 0; n < rows->size; n++) {
        text_printf(out, "\n%5" PRIu32 " |", n);
        for (uint32_t k = 0; k <= n; k++)
            text_printf(out, " %*s", column_width(rows, k), rows->items[n].items[k].text);
    }
    text_add(out, "\n\n");
}

/* As {1,3}{2}. */
static void write_blocks(Text *out, const sam_value *result) {
    FOR_EACH_ITEM (block, sam_value_field(result, "blocks")) {
        FOR_EACH_ITEM (thing, block) {
            text_add_char(out, thing == block->items ? '{' : ',');
            text_add_integer(out, thing->integer);
        }
        text_add_char(out, '}');
    }
}

static void draw_staircase(Text *out, const RookBoard *board) {
    for (uint32_t row = 0; row < board->rows; row++) {
        text_printf(out, "  %s%2" PRIu32, row == 0 ? "i =" : "   ", board->rows - row);
        for (uint32_t column = 0; column <= row; column++)
            text_add(out, has_rook(board, row, column) ? "  R" : "  .");
        text_add_char(out, '\n');
    }
    text_add(out, "  j =  ");
    for (uint32_t column = 0; column < board->rows; column++)
        text_printf(out, "%3" PRIu32, board->rows + 1 - column);
    text_add(out, "\n\n");
}

static void write_bijection(Text *out, const sam_value *result) {
    RookBoard board = rook_board_of(result);
    if (board.rows > 0 && board.rows <= LARGEST_STAIRCASE_DRAWN)
        draw_staircase(out, &board);
    text_add(out, board.rooks->size > 0 ? "Rooks:    " : "Rooks:     none");
    FOR_EACH_ITEM (cell, sam_value_field(result, "cells"))
        text_printf(out, " (%" PRId64 ",%" PRId64 ")", cell->items[0].integer,
                    cell->items[1].integer);
    text_add(out, "\nPartition: ");
    write_blocks(out, result);
    text_add(out, "\n\n");
}

static void add_line_name(Text *out, const sam_value *names, uint32_t line) {
    if (names)
        text_add_escaped(out, name_at(names, line));
    else
        text_add_number(out, line + 1);
}

/* The pattern is what stands before a row, after it, after its column, and between two rooks. */
static void write_rooks(Text *out, const RookBoard *board, const char *const pattern[4]) {
    FOR_EACH_ITEM (rook, board->rooks) {
        text_add(out, rook == board->rooks->items ? "" : pattern[3]);
        text_add(out, pattern[0]);
        add_line_name(out, board->row_names, row_of(rook));
        text_add(out, pattern[1]);
        add_line_name(out, board->column_names, column_of(rook));
        text_add(out, pattern[2]);
    }
    text_add(out, board->rooks->size == 0 ? "no rooks" : "");
}

static void write_listed(Text *out, const sam_value *result) {
    RookBoard board = rook_board_of(result);
    write_rooks(out, &board, (const char *[]){"[", ",", "]", " "});
    text_add(out, board.is_staircase ? "    " : "");
    write_blocks(out, result);
    text_add_char(out, '\n');
}

static void write_sample(Text *out, const sam_value *result) {
    RookBoard board = rook_board_of(result);
    if (!board.rooks) {
        write_board(out, result);
        write_verdict(out, result);
        return;
    }
    if (board.rooks->size > 0 && is_small(&board))
        draw_marks(out, &board);
    write_rooks(out, &board, (const char *[]){"  ", " -> ", "", "\n"});
    text_add(out, "\n\n");
}

static void write_draw(Text *out, const sam_value *result) {
    RookBoard board = rook_board_of(result);
    if (!write_verdict(out, result))
        return;
    write_rooks(out, &board, (const char *[]){"  ", " -> ", "", "\n"});
    text_add(out, "\n\n");
}

static bool always(const sam_value *result) {
    return result != NULL;
}

const Rendering ROOK_TEXT[] = {
    {"rook", "count", write_count,
     "staircase:7 -k 4\n"
     "0111/1011/1101/1110 --as latex\n"
     "40x40 --where \"abs(i-j)<=3\" --explain",
     has_polynomial},
    {"rook", "permanent", write_count,
     .examples = "10x10 --where i==j --forbidden\n\"[[2,-3],[5,7]]\"\n12x12 --weight \"gcd(i,j)\""},
    {"rook", "hits", write_hits, "staircase:5", has_polynomial},
    {"rook", "qcount", write_qcount, "ferrers:1,2,2,4", has_polynomial},
    {"rook", "compare", write_compare, .examples = "staircase:7 -k 4"},
    {"rook", "sequence", write_sequence,
     "nxn --where i!=j --range 0..10\nstaircase:n --term total --range 0..10\nnxn --weight i+j -k "
     "n/2 --range 1..8",
     always},
    {"rook", "table", write_table, .examples = "7"},
    {"rook", "stirling", write_stirling, .examples = "8 4\n8"},
    {"rook", "bell", write_bell, .examples = "8"},
    {"rook", "partition", write_bijection, .examples = "7 \"(1,5) (3,4) (5,7) (7,8)\""},
    {"rook", "placement", write_bijection, .examples = "\"{1}{2,5,6,8}{3}{4,7}\""},
    {"rook", "list", write_listed, "staircase:3 -k 2", always},
    {"rook", "sample", write_sample,
     .examples = "8x8 --where i!=j --seed 1\nexclusions.csv --forbidden"},
    {"rook", "draw", write_draw,
     .examples = "\"Alpha, Beta, Gamma, Delta\" --cycle\nexclusions.csv --forbidden --no-swaps"},
    {"rook", "show", write_board, .examples = "ferrers:1,2,2,4"},
    {0}};

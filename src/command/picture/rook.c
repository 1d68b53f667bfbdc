/* A rook board with a placement, and on a staircase the arcs of its partition. */
#include "command/picture/picture.h"

enum { CELL = 30, MARGIN = 24, LABEL_SIZE = 11, NAME_MARGIN = 110, LONGEST_NAME = 18 };

static void draw_cell(Text *svg, double x, double y, bool is_cell, bool has_rook) {
    svg_rectangle(svg, x, y, CELL, CELL, is_cell ? "" : "frame");
    if (has_rook)
        text_printf(svg,
                    "<polygon transform=\"translate(%g %g)\" class=\"solid\" "
                    "points=\"8,5 11,5 11,8 13.5,8 13.5,5 16.5,5 16.5,8 19,8 19,5 22,5 22,11 "
                    "19.5,13 19.5,20 23,23 23,25 7,25 7,23 10.5,20 10.5,13 8,11\"/>\n",
                    x, y);
}

static void draw_names(Text *svg, const sam_rook_board *board, double left, double top) {
    for (uint32_t row = 0; row < sam_rook_rows(board); row++) {
        const char *name = sam_rook_row_name(board, row);
        if (name)
            svg_text(svg, left - 6, top + (row + 0.5) * CELL, LABEL_SIZE, "end", name,
                     utf8_prefix(name, LONGEST_NAME));
        else
            svg_number(svg, left - MARGIN / 2.0, top + (row + 0.5) * CELL, LABEL_SIZE, row + 1);
    }
    for (uint32_t column = 0; column < sam_rook_columns(board); column++) {
        const char *name = sam_rook_column_name(board, column);
        if (!name) {
            svg_number(svg, left + (column + 0.5) * CELL, top - MARGIN / 2.0, LABEL_SIZE,
                       column + 1);
            continue;
        }
        text_printf(svg, "<g transform=\"translate(%g %g) rotate(90)\">",
                    left + (column + 0.5) * CELL, top - 6);
        svg_text(svg, 0, 0, LABEL_SIZE, "end", name, utf8_prefix(name, LONGEST_NAME));
        text_add(svg, "</g>");
    }
}

void picture_rook(Run *run, const sam_rook_board *board, const uint32_t *columns) {
    double left = sam_rook_row_name(board, 0) ? NAME_MARGIN : MARGIN;
    double top = sam_rook_column_name(board, 0) ? NAME_MARGIN : MARGIN;
    Text *svg =
        panel_begin(run, left + sam_rook_columns(board) * CELL, top + sam_rook_rows(board) * CELL,
                    (uint64_t)sam_rook_rows(board) * sam_rook_columns(board));
    if (!svg)
        return;
    draw_names(svg, board, left, top);
    for (uint32_t row = 0; row < sam_rook_rows(board); row++)
        for (uint32_t column = 0; column < sam_rook_columns(board); column++)
            draw_cell(svg, left + column * CELL, top + row * CELL,
                      sam_rook_has_cell(board, row, column), columns && columns[row] == column);
    panel_end(run, "%s", "");
}

/* An arc from i to j for each rook (i,j). */
static void draw_arcs(Text *svg, uint32_t rows, const uint32_t *columns, double left,
                      double baseline) {
    for (uint32_t row = 0; row < rows; row++) {
        if (columns[row] == SAM_ROOK_NONE)
            continue;
        double radius = (row + 1 - columns[row]) * CELL / 2.0;
        text_printf(svg, "<path d=\"M%g %ga%g %g 0 0 1 %g 0\"/>\n",
                    left + (rows - row - 0.5) * CELL, baseline, radius, radius, 2 * radius);
    }
    for (uint32_t thing = 0; thing <= rows; thing++) {
        svg_circle(svg, left + (thing + 0.5) * CELL, baseline, 3.5, "solid");
        svg_number(svg, left + (thing + 0.5) * CELL, baseline + MARGIN / 2.0, LABEL_SIZE,
                   thing + 1);
    }
}

void picture_staircase(Run *run, uint32_t rows, const uint32_t *columns) {
    double side = (double)rows * CELL;
    Text *svg = panel_begin(run, MARGIN + 2 * side + CELL * 1.5, side + MARGIN,
                            (uint64_t)rows * (rows + 8) / 2);
    if (!svg)
        return;
    for (uint32_t row = 0; row < rows; row++) {
        svg_number(svg, MARGIN / 2.0, (row + 0.5) * CELL, LABEL_SIZE, rows - row);
        svg_number(svg, MARGIN + (row + 0.5) * CELL, side + MARGIN / 2.0, LABEL_SIZE,
                   rows + 1 - row);
        for (uint32_t column = 0; column <= row; column++)
            draw_cell(svg, MARGIN + column * CELL, row * CELL, true, columns[row] == column);
    }
    draw_arcs(svg, rows, columns, MARGIN + side + CELL / 2.0, side);
    panel_end(run, "%s", "");
}

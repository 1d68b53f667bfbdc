/* Results as one SVG picture: panels that flow across a page, in black and white where they can. It
 * is drawn from the results and their figures alone. */
#ifndef RENDER_SVG_PICTURE_H
#define RENDER_SVG_PICTURE_H

#include "base/value.h"

/* Starts as {0}. Its body must be freed. */
typedef struct {
    Text body;
    double left, top, row_height; /* where the next panel goes */
    double width, panel_width, panel_height;
    uint64_t shapes;
    uint64_t most_bytes; /* of the body, beside a few that any limit allows */
    bool lacks_memory;   /* for a panel, and so for all later ones */
} Picture;

/* Draws the result, if it has anything to draw. */
void picture_add(Picture *picture, const sam_value *result);

/* Whether it had to leave something out, for its shapes or for memory. */
bool picture_is_full(const Picture *picture);

/* Turns the body into the whole document. */
void picture_finish(Picture *picture, const char *title);

/* ---- For each family's file ---- */

void draw_slide(Picture *picture, const sam_value *result);
void draw_peg(Picture *picture, const sam_value *result);
void draw_rook(Picture *picture, const sam_value *result);
void draw_rings(Picture *picture, const sam_value *result);

/* Opens a panel, with its origin at the top left, and returns the text to add its shapes to. NULL
 * if the picture is full. `shapes` is about how many there will be. */
Text *panel_begin(Picture *picture, double width, double height, uint64_t shapes);
PRINTF_LIKE(2) void panel_end(Picture *picture, const char *caption, ...);

/* Makes the next panel start a row. */
void picture_new_row(Picture *picture);

/* A panel with a bar for each count of the list. Does nothing for NULL. */
void picture_bars(Picture *picture, const sam_value *counts, const char *caption);

/* Opens a panel with the position, or returns false. `before` is that of a move earlier, or "". */
typedef bool FrameDrawer(Picture *picture, const sam_value *figure, const char *position,
                         const char *before, double tile);

/* For tiles that slide: the steps of a solution with small tiles, or else the position with large
 * ones, and any census. */
void picture_sliding(Picture *picture, const sam_value *result, FrameDrawer *draw, double small,
                     double large);

/* Text centred on a point. It may be the user's. */
void svg_text(Text *svg, double x, double y, double size, const char *style, const char *text,
              size_t length);
void svg_number(Text *svg, double x, double y, double size, uint64_t number);
void svg_rectangle(Text *svg, double x, double y, double width, double height, const char *style);
void svg_circle(Text *svg, double x, double y, double radius, const char *style);

#endif

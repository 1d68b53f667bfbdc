/* A position of Twisting Rings, or a solution as a strip of them. At the goal, a ring runs round
 * each of the four points where four cells meet, and each tile carries its quarters of those. */
#include "render/svg/picture.h"
#include "render/text/text.h"

#include <string.h>

enum { SIDE = 3, CELLS = SIDE * SIDE, LARGE_TILE = 64, SMALL_TILE = 32 };

/* In tiles. */
static const double MARGIN = 0.1875, GROOVE_WIDTH = 0.25, INSET = 0.03125;

/* The rings differ in size too, so that no turn of the centre tile goes unseen without colour. */
static const struct {
    const char *colour;
    double radius;
} RINGS[2][2] = {{{"#c2410c", 0.25}, {"#2563a8", 0.25}},
                 {{"#15803d", 0.4375}, {"#7e22ce", 0.4375}}};

/* About the tile's centre. The ring's own is at the corner that the two signs point to. */
static void draw_arc(Text *svg, int across, int down, double radius, const char *colour,
                     double tile) {
    double x = across * tile / 2;
    double y = down * tile / 2;
    text_printf(svg,
                "<path d=\"M%g %gA%g %g 0 0 %d %g %g\" style=\"stroke:%s;stroke-width:%g\"/>\n",
                x - across * radius, y, radius, radius, across == down, x, y - down * radius,
                colour, tile / 8);
}

static void draw_tile(Text *svg, int cell, Label label, bool has_moved, double tile) {
    int number = *label.text - '0';
    int home = number == 1 ? 0 : number;
    int turns = label.length > 1 ? label.text[2] - '0' : 0;
    int row = cell / SIDE;
    double side = (1 - 2 * INSET) * tile;
    text_printf(svg, "<g transform=\"translate(%g %g) rotate(%d)\">\n",
                (MARGIN + cell % SIDE + 0.5) * tile, (MARGIN + row + 0.5) * tile, 90 * turns);
    svg_rectangle(svg, -side / 2, -side / 2, side, side, has_moved ? "moved" : "");
    for (int ring = 0; ring < 4; ring++) {
        int across = 2 * (ring % 2 - home % SIDE) + 1;
        int down = 2 * (ring / 2 - home / SIDE) + 1;
        if (across * across == 1 && down * down == 1)
            draw_arc(svg, across, down, RINGS[ring / 2][ring % 2].radius * tile,
                     RINGS[ring / 2][ring % 2].colour, tile);
    }
    svg_text(svg, 0, 0, 0.34 * tile, "", label.text, 1);
    text_add(svg, "</g>\n");
}

/* Each runs out to the frame's edge, where no tile hides it. */
static void draw_grooves(Text *svg, bool are_vertical, double tile) {
    for (int corner = 0; corner < 4; corner++) {
        double reach = (MARGIN + 1 - INSET) * tile;
        double gauge = GROOVE_WIDTH * tile;
        double along = corner % 2 ? (MARGIN + 2 + INSET) * tile : 0;
        double aside = (MARGIN + (corner < 2 ? 0.5 : 2.5)) * tile - gauge / 2;
        if (are_vertical)
            svg_rectangle(svg, aside, along, gauge, reach, "solid");
        else
            svg_rectangle(svg, along, aside, reach, gauge, "solid");
    }
}

/* The tiles that differ from before are marked. */
static bool draw_frame(Picture *picture, const sam_value *figure, const char *position,
                       const char *before, double tile) {
    enum { SHAPES = 64 };
    (void)figure;
    double side = (SIDE + 2 * MARGIN) * tile;
    Text *svg = panel_begin(picture, side, side, SHAPES);
    if (!svg)
        return false;
    svg_rectangle(svg, 0, 0, side, side, "frame");
    draw_grooves(svg, strstr(position, "vertical") != NULL, tile);
    Label label = {position, 0};
    Label earlier = {before, 0};
    for (int cell = 0; cell < CELLS && next_label(&label); cell++) {
        bool has_moved =
            next_label(&earlier) &&
            (earlier.length != label.length || memcmp(earlier.text, label.text, label.length) != 0);
        if (*label.text != '0')
            draw_tile(svg, cell, label, has_moved, tile);
    }
    return true;
}

void draw_rings(Picture *picture, const sam_value *result) {
    picture_sliding(picture, result, draw_frame, SMALL_TILE, LARGE_TILE);
}

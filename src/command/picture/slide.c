/* A sliding-tile position, or a solution as a strip of them. Layers stand side by side. */
#include "command/picture/picture.h"

#include "base/bits.h"
#include "base/scan.h"

#include <math.h>
#include <string.h>

enum { LARGE_TILE = 48, SMALL_TILE = 24 };

/* `before`, unless NULL, is the position a step earlier: the tile where its blank was is marked. */
static bool draw_frame(Run *run, const sam_slide_puzzle *puzzle, const char *before, double tile) {
    const char *size = sam_slide_size(puzzle);
    uint64_t sides[] = {1, 1, 1};
    for (size_t i = 0; i < COUNT_OF(sides) && scan_number(&size, &sides[i]); i++)
        scan_word(&size, "x");
    double layer_width = ((double)sides[1] + 0.2) * tile;
    Text *svg = panel_begin(run, (double)sides[2] * layer_width - 0.2 * tile,
                            (double)sides[0] * tile, 3 * sides[0] * sides[1] * sides[2]);
    const char *label = sam_slide_position(puzzle);
    for (uint64_t place = 0; svg && *label; place++) {
        size_t length = strcspn(label, " /");
        uint64_t row = place / sides[1] % sides[0];
        uint64_t layer = place / sides[1] / sides[0];
        double x = (double)layer * layer_width + (double)(place % sides[1]) * tile;
        double y = (double)row * tile;
        bool has_moved = before && before[0] == '0' && strcspn(before, " /") == 1;
        if (length > 1 || *label != '@')
            svg_rectangle(svg, x, y, tile, tile, "frame");
        if (length > 1 || !strchr("@0", *label)) {
            svg_rectangle(svg, x + 1.5, y + 1.5, tile - 3, tile - 3, has_moved ? "moved" : "");
            svg_text(svg, x + tile / 2, y + tile / 2, tile * fmin(0.48, 1.3 / (double)length), "",
                     label, length);
        }
        label += length + strspn(label + length, " /");
        before = before ? before + strcspn(before, " /") : NULL;
        before = before ? before + strspn(before, " /") : NULL;
    }
    return svg != NULL;
}

void picture_slide(Run *run, const sam_slide_puzzle *puzzle, const char *moves) {
    bool is_strip = moves && *moves;
    if (is_strip)
        picture_new_row(run);
    if (!draw_frame(run, puzzle, NULL, is_strip ? SMALL_TILE : LARGE_TILE))
        return;
    panel_end(run, "%s", is_strip ? "Start" : "");
    sam_slide_puzzle *reached = NULL;
    for (size_t step = 0; is_strip && moves[step]; step++) {
        const sam_slide_puzzle *last = reached ? reached : puzzle;
        sam_slide_puzzle *next;
        run->picture.body.failed |=
            sam_slide_apply(run->context, last, (char[]){moves[step], '\0'}, &next) != SAM_OK;
        is_strip = next && draw_frame(run, next, sam_slide_position(last), SMALL_TILE);
        if (is_strip)
            panel_end(run, "%zu. %c", step + 1, moves[step]);
        sam_slide_puzzle_free(reached);
        reached = next;
    }
    if (reached)
        picture_new_row(run);
    sam_slide_puzzle_free(reached);
}

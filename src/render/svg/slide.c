/* A sliding-tile position, or a solution as a strip of them. Layers stand side by side. */
#include "render/svg/picture.h"
#include "render/text/text.h"

#include <math.h>

enum { LARGE_TILE = 48, SMALL_TILE = 24 };

static bool label_is(Label label, char mark) {
    return label.length == 1 && *label.text == mark;
}

/* The tile where the blank was before is marked. */
static bool draw_frame(Picture *picture, const sam_value *figure, const char *position,
                       const char *before, double tile) {
    uint64_t rows = number_at(figure, "rows");
    uint64_t columns = number_at(figure, "columns");
    uint64_t layers = number_at(figure, "layers");
    double layer_width = ((double)columns + 0.2) * tile;
    Text *svg = panel_begin(picture, (double)layers * layer_width - 0.2 * tile, (double)rows * tile,
                            3 * rows * columns * layers);
    Label label = {position, 0};
    Label earlier = {before, 0};
    for (uint64_t place = 0; svg && next_label(&label); place++) {
        uint64_t row = place / columns % rows;
        uint64_t layer = place / columns / rows;
        double x = (double)layer * layer_width + (double)(place % columns) * tile;
        double y = (double)row * tile;
        bool has_moved = next_label(&earlier) && label_is(earlier, '0');
        if (!label_is(label, '@'))
            svg_rectangle(svg, x, y, tile, tile, "frame");
        if (!label_is(label, '@') && !label_is(label, '0')) {
            svg_rectangle(svg, x + 1.5, y + 1.5, tile - 3, tile - 3, has_moved ? "moved" : "");
            svg_text(svg, x + tile / 2, y + tile / 2, tile * fmin(0.48, 1.3 / (double)label.length),
                     "", label.text, label.length);
        }
    }
    return svg != NULL;
}

void draw_slide(Picture *picture, const sam_value *result) {
    picture_sliding(picture, result, draw_frame, SMALL_TILE, LARGE_TILE);
}

#include "render/svg/picture.h"

#include "render/text/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { PAGE_WIDTH = 720, GAP = 24, CAPTION_HEIGHT = 22, CAPTION_SIZE = 12, MOST_SHAPES = 200000 };
enum { BYTES_A_SHAPE = 100, UNCOUNTED_BYTES = 1 << 20 };

static const char STYLE[] =
    "text{font-family:Helvetica,Arial,sans-serif;text-anchor:middle;fill:#1c1c1c}"
    ".light{fill:#fff}.quiet{fill:#666}.end{text-anchor:end}"
    "rect,circle{fill:#fff;stroke:#1c1c1c}.page{stroke:none}.frame{fill:#d9d9d9;stroke:none}"
    ".solid{fill:#1c1c1c}.moved{fill:#ffe3a3;stroke-width:2.5}.ring{fill:none;stroke-dasharray:3 2}"
    ".c0{fill:#fff;stroke:#999}.c1{fill:#a9cdf2;stroke:#999}.c2{fill:#f0a860;stroke:#999}"
    ".bar{fill:#4a6fa5;stroke:none}path{fill:none;stroke:#1c1c1c;stroke-width:1.5}"
    ".jump{stroke:#c2410c;stroke-width:2.5;stroke-linejoin:round;marker-end:url(#tip)}"
    "marker path{fill:#c2410c;stroke:none}";

void picture_new_row(Picture *picture) {
    picture->top += picture->row_height;
    picture->left = picture->row_height = 0;
}

bool picture_is_full(const Picture *picture) {
    return picture->shapes > MOST_SHAPES || picture->lacks_memory;
}

Text *panel_begin(Picture *picture, double width, double height, uint64_t shapes) {
    picture->shapes += shapes + 1;
    picture->lacks_memory |=
        !picture_is_full(picture) &&
        picture->body.length + shapes * BYTES_A_SHAPE > picture->most_bytes + UNCOUNTED_BYTES;
    if (picture_is_full(picture))
        return NULL;
    if (picture->left > 0 && picture->left + width > PAGE_WIDTH)
        picture_new_row(picture);
    text_printf(&picture->body, "<g transform=\"translate(%g %g)\">\n", GAP + picture->left,
                GAP + picture->top);
    picture->panel_width = width;
    picture->panel_height = height;
    return &picture->body;
}

/* A caption wider than its panel pushes the next one aside. */
void panel_end(Picture *picture, const char *caption, ...) {
    Phrase words;
    va_list values;
    va_start(values, caption);
    vsnprintf(words.text, sizeof words.text, caption, values);
    va_end(values);
    double width = fmax(picture->panel_width, 0.55 * CAPTION_SIZE * (double)strlen(words.text));
    svg_text(&picture->body, width / 2, picture->panel_height + CAPTION_HEIGHT / 2.0 + 2,
             CAPTION_SIZE, "", words.text, strlen(words.text));
    text_add(&picture->body, "</g>\n");
    picture->left += width + GAP;
    picture->width = fmax(picture->width, picture->left);
    picture->row_height =
        fmax(picture->row_height, picture->panel_height + CAPTION_HEIGHT + GAP / 2.0);
}

/* XML has no way to hold control characters, nor U+FFFE and U+FFFF. */
static void add_escaped(Text *svg, const char *text, size_t length) {
    for (size_t at = 0, size; at < length; at += size) {
        size = utf8_length(text + at, length - at);
        bool is_fit = size > 0 && is_printable(text + at, size) &&
                      !(size == 3 && memcmp(text + at, "\xef\xbf", 2) == 0 &&
                        (unsigned char)text[at + 2] >= 0xbe);
        size += size == 0;
        if (!is_fit || strchr("<>&\"'", text[at]))
            text_printf(svg, "&#%d;", is_fit ? text[at] : 0xfffd);
        else
            text_add_bytes(svg, text + at, size);
    }
}

/* Adds the words, and the number as %g would. That takes most of a large picture's time, so whole
 * numbers and halves do without it. */
static void add_length(Text *svg, const char *words, double number) {
    enum { LARGEST_EXACT = 99999 };
    text_add(svg, words);
    if (number > 0 && number < LARGEST_EXACT && 2 * number == floor(2 * number)) {
        text_add_number(svg, (uint64_t)number);
        text_add(svg, number > floor(number) ? ".5" : "");
    } else {
        text_printf(svg, "%g", number);
    }
}

static void end_shape(Text *svg, const char *style) {
    text_add(svg, "\" class=\"");
    text_add(svg, style);
    text_add(svg, "\"/>\n");
}

void svg_text(Text *svg, double x, double y, double size, const char *style, const char *text,
              size_t length) {
    if (length == 0)
        return;
    add_length(svg, "<text x=\"", x);
    text_printf(svg, "\" y=\"%g\" font-size=\"%.1f\" class=\"%s\">", y + 0.35 * size, size, style);
    add_escaped(svg, text, length);
    text_add(svg, "</text>\n");
}

void svg_number(Text *svg, double x, double y, double size, uint64_t number) {
    Phrase digits = in_decimal(number);
    svg_text(svg, x, y, size, "quiet", digits.text, strlen(digits.text));
}

void svg_rectangle(Text *svg, double x, double y, double width, double height, const char *style) {
    add_length(svg, "<rect x=\"", x);
    add_length(svg, "\" y=\"", y);
    add_length(svg, "\" width=\"", width);
    add_length(svg, "\" height=\"", height);
    end_shape(svg, style);
}

void svg_circle(Text *svg, double x, double y, double radius, const char *style) {
    add_length(svg, "<circle cx=\"", x);
    add_length(svg, "\" cy=\"", y);
    add_length(svg, "\" r=\"", radius);
    end_shape(svg, style);
}

void picture_bars(Picture *picture, const sam_value *counts, const char *caption) {
    enum { HEIGHT = 240, MARGIN = 80, MOST_LABELS = 25, LABEL_SIZE = 10 };
    if (!counts)
        return;
    const sam_value *highest = counts->items;
    FOR_EACH_ITEM (count, counts)
        highest = magnitude_of(count) > magnitude_of(highest) ? count : highest;
    double step = fmin(40, (PAGE_WIDTH - MARGIN) / (double)counts->size);
    Text *svg = panel_begin(picture, MARGIN + step * counts->size, HEIGHT + 2 * LABEL_SIZE,
                            2 * (uint64_t)counts->size);
    if (!svg)
        return;
    for (uint32_t i = 0; i < counts->size; i++) {
        double count = magnitude_of(&counts->items[i]);
        double height = fmax(HEIGHT * count / magnitude_of(highest), count > 0);
        double x = MARGIN + step * i;
        text_printf(svg, "<g><title>%" PRIu32 ": %s</title>", i, counts->items[i].text);
        svg_rectangle(svg, x + 0.1 * step, HEIGHT - height, 0.8 * step, height, "bar");
        text_add(svg, "</g>");
        if (i % (counts->size / MOST_LABELS + 1) == 0)
            svg_number(svg, x + step / 2, HEIGHT + LABEL_SIZE, LABEL_SIZE, i);
    }
    text_printf(svg, "<path d=\"M%d 0h4V%dh%g\"/>\n", MARGIN - 4, HEIGHT, step * counts->size);
    text_printf(svg, "<text x=\"%d\" y=\"4\" font-size=\"%d\" class=\"end quiet\">%s</text>\n",
                MARGIN - 8, LABEL_SIZE, highest->text);
    panel_end(picture, "%s", caption);
}

void picture_add(Picture *picture, const sam_value *result) {
    if (text_at_is(result, "family", "slide"))
        draw_slide(picture, result);
    else if (text_at_is(result, "family", "peg"))
        draw_peg(picture, result);
    else if (text_at_is(result, "family", "rook"))
        draw_rook(picture, result);
    else if (text_at_is(result, "family", "rings"))
        draw_rings(picture, result);
}

static void write_head(const Picture *picture, const char *title, Text *svg) {
    double width = ceil(picture->width + GAP);
    double height = ceil(picture->top + picture->row_height + GAP);
    text_printf(svg,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
                "viewBox=\"0 0 %.0f %.0f\" role=\"img\">\n"
                "<title>%s</title>\n<style>%s</style>\n"
                "<marker id=\"tip\" viewBox=\"0 0 8 8\" refX=\"6\" refY=\"4\" markerWidth=\"4\" "
                "markerHeight=\"4\" orient=\"auto\"><path d=\"M0 0L8 4L0 8z\"/></marker>\n",
                width, height, width, height, title, STYLE);
    svg_rectangle(svg, 0, 0, width, height, "page");
}

void picture_finish(Picture *picture, const char *title) {
    Text head = {0};
    Text *body = &picture->body;
    write_head(picture, title, &head);
    text_add(body, "</svg>\n");
    body->failed |= head.failed;
    text_add(body, text_string(&head)); /* to make room */
    if (!body->failed) {
        memmove(body->data + head.length, body->data, body->length - head.length);
        memcpy(body->data, text_string(&head), head.length);
    }
    text_free(&head);
}

static void draw_strip(Picture *picture, const sam_value *result, FrameDrawer *draw, double tile) {
    const sam_value *steps = sam_value_field(figure_of(result), "steps");
    const char *position = text_at(result, "position");
    const char *before = "";
    picture_new_row(picture);
    for (uint32_t made = 0; made <= steps->size; made++) {
        position = made > 0 ? steps->items[made - 1].text : position;
        if (!draw(picture, figure_of(result), position, before, tile))
            break;
        if (made > 0)
            panel_end(picture, "%" PRIu32 ". %c", made, text_at(result, "moves")[made - 1]);
        else
            panel_end(picture, "Start");
        before = position;
    }
    picture_new_row(picture);
}

void picture_sliding(Picture *picture, const sam_value *result, FrameDrawer *draw, double small,
                     double large) {
    const char *position = text_at(result, "position");
    if (size_at(figure_of(result), "steps") > 0)
        draw_strip(picture, result, draw, small);
    else if (position && draw(picture, figure_of(result), position, "", large))
        panel_end(picture, "%s", "");
    picture_bars(picture, sam_value_field(result, "by_distance"),
                 "Positions, by their distance from the goal");
}

#include "command/picture/picture.h"

#include "base/context.h"
#include "host/files.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { PAGE_WIDTH = 720, GAP = 24, CAPTION_HEIGHT = 22, CAPTION_SIZE = 12, MOST_SHAPES = 200000 };

static const char STYLE[] =
    "text{font-family:Helvetica,Arial,sans-serif;text-anchor:middle;fill:#1c1c1c}"
    ".light{fill:#fff}.quiet{fill:#666}.end{text-anchor:end}"
    "rect,circle{fill:#fff;stroke:#1c1c1c}.page{stroke:none}.frame{fill:#d9d9d9;stroke:none}"
    ".solid{fill:#1c1c1c}.moved{fill:#ffe3a3;stroke-width:2.5}.ring{fill:none;stroke-dasharray:3 2}"
    ".c0{fill:#fff;stroke:#999}.c1{fill:#a9cdf2;stroke:#999}.c2{fill:#f0a860;stroke:#999}"
    ".bar{fill:#4a6fa5;stroke:none}path{fill:none;stroke:#1c1c1c;stroke-width:1.5}"
    ".jump{stroke:#c2410c;stroke-width:2.5;stroke-linejoin:round;marker-end:url(#tip)}"
    "marker path{fill:#c2410c;stroke:none}";

void picture_new_row(Run *run) {
    Picture *picture = &run->picture;
    picture->top += picture->row_height;
    picture->left = picture->row_height = 0;
}

Text *panel_begin(Run *run, double width, double height, uint64_t shapes) {
    Picture *picture = &run->picture;
    if (!run_option(run, OPTION_SVG) || (picture->shapes += shapes + 1) > MOST_SHAPES)
        return NULL;
    if (picture->left > 0 && picture->left + width > PAGE_WIDTH)
        picture_new_row(run);
    text_printf(&picture->body, "<g transform=\"translate(%g %g)\">\n", GAP + picture->left,
                GAP + picture->top);
    picture->panel_width = width;
    picture->panel_height = height;
    return &picture->body;
}

/* A caption wider than its panel pushes the next one aside. */
void panel_end(Run *run, const char *caption, ...) {
    Picture *picture = &run->picture;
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

void svg_text(Text *svg, double x, double y, double size, const char *style, const char *text,
              size_t length) {
    if (length == 0)
        return;
    text_printf(svg, "<text x=\"%g\" y=\"%g\" font-size=\"%.1f\" class=\"%s\">", x, y + 0.35 * size,
                size, style);
    add_escaped(svg, text, length);
    text_add(svg, "</text>\n");
}

void svg_number(Text *svg, double x, double y, double size, uint64_t number) {
    char digits[sizeof "18446744073709551615"];
    svg_text(svg, x, y, size, "quiet", digits,
             (size_t)snprintf(digits, sizeof digits, "%" PRIu64, number));
}

void svg_rectangle(Text *svg, double x, double y, double width, double height, const char *style) {
    text_printf(svg, "<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\" class=\"%s\"/>\n", x, y,
                width, height, style);
}

void svg_circle(Text *svg, double x, double y, double radius, const char *style) {
    text_printf(svg, "<circle cx=\"%g\" cy=\"%g\" r=\"%g\" class=\"%s\"/>\n", x, y, radius, style);
}

void picture_bars(Run *run, const uint64_t *counts, size_t count, const char *caption) {
    enum { HEIGHT = 240, MARGIN = 80, MOST_LABELS = 25, LABEL_SIZE = 10 };
    uint64_t highest = 1;
    for (size_t i = 0; i < count; i++)
        highest = counts[i] > highest ? counts[i] : highest;
    double step = fmin(40, (PAGE_WIDTH - MARGIN) / (double)count);
    Text *svg = panel_begin(run, MARGIN + step * (double)count, HEIGHT + 2 * LABEL_SIZE, 2 * count);
    if (!svg)
        return;
    for (size_t i = 0; i < count; i++) {
        double height = fmax(HEIGHT * (double)counts[i] / (double)highest, counts[i] > 0);
        double x = MARGIN + step * (double)i;
        text_printf(svg, "<g><title>%zu: %" PRIu64 "</title>", i, counts[i]);
        svg_rectangle(svg, x + 0.1 * step, HEIGHT - height, 0.8 * step, height, "bar");
        text_add(svg, "</g>");
        if (i % (count / MOST_LABELS + 1) == 0)
            svg_number(svg, x + step / 2, HEIGHT + LABEL_SIZE, LABEL_SIZE, i);
    }
    text_printf(svg, "<path d=\"M%d 0h4V%dh%g\"/>\n", MARGIN - 4, HEIGHT, step * (double)count);
    text_printf(svg,
                "<text x=\"%d\" y=\"4\" font-size=\"%d\" class=\"end quiet\">%" PRIu64 "</text>\n",
                MARGIN - 8, LABEL_SIZE, highest);
    panel_end(run, "%s", caption);
}

sam_status picture_check_path(Run *run) {
    const char *path = run_option(run, OPTION_SVG);
    const char *inputs[] = {run->arguments.operand,
                            run_option(run, OPTION_GOAL),
                            run_option(run, OPTION_MOVES),
                            run_option(run, OPTION_PEG_GOAL),
                            run_option(run, OPTION_PEG_MOVES),
                            run_option(run, OPTION_CHECKPOINT)};
    for (size_t i = 0; path && i < sizeof inputs / sizeof *inputs; i++)
        if (inputs[i] && host_same_file(path, inputs[i]))
            return context_fail(run->context, SAM_BAD_INPUT,
                                "--svg: %s is also an input; name another file", quoted(path).text);
    return SAM_OK;
}

static sam_status write_file(Run *run, const char *path) {
    Picture *picture = &run->picture;
    double width = ceil(picture->width + GAP);
    double height = ceil(picture->top + picture->row_height + GAP);
    Text head = {0};
    text_printf(&head,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
                "viewBox=\"0 0 %.0f %.0f\" role=\"img\">\n"
                "<title>%s</title>\n<style>%s</style>\n"
                "<marker id=\"tip\" viewBox=\"0 0 8 8\" refX=\"6\" refY=\"4\" markerWidth=\"4\" "
                "markerHeight=\"4\" orient=\"auto\"><path d=\"M0 0L8 4L0 8z\"/></marker>\n",
                width, height, width, height, command_name(&run->arguments).text, STYLE);
    svg_rectangle(&head, 0, 0, width, height, "page");
    text_add(&picture->body, "</svg>\n");
    bool has_failed = head.failed || picture->body.failed;
    HostChunk chunks[] = {{head.data, head.length}, {picture->body.data, picture->body.length}};
    HostError error = has_failed ? 0 : host_replace_file(path, chunks, 2);
    text_free(&head);
    if (error)
        return context_fail(
            run->context, SAM_SYSTEM_ERROR,
            "cannot write the picture to %s (%s); name a plain file in a folder that takes one",
            quoted(path).text, host_error_text(error));
    return has_failed ? context_out_of_memory(run->context) : SAM_OK;
}

void picture_save(Run *run) {
    Picture *picture = &run->picture;
    const char *path = run_option(run, OPTION_SVG);
    bool is_empty = picture->body.length == 0 && !picture->body.failed;
    if (path && picture->shapes > MOST_SHAPES)
        run->console->complain(run->console->user,
                               "--svg leaves out what passes its limit of 200,000 shapes");
    else if (path && is_empty && run->exit_code <= EXIT_IMPOSSIBLE)
        run->console->complain(run->console->user, "--svg is ignored: this result has no picture");
    if (path && !is_empty && write_file(run, path) != SAM_OK)
        report_failure(run, SAM_SYSTEM_ERROR, sam_context_error(run->context));
    text_free(&picture->body);
}

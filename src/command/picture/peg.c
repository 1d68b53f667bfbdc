/* A peg board; a solution as a strip of moves; a proof's colours, shadings or weights. */
#include "command/picture/picture.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGE_PITCH = 36, SMALL_PITCH = 20, COLOURS = 3 };

typedef enum { PLAIN, RISING, FALLING, SHADING, WEIGHTS } Overlay;

typedef struct {
    Overlay overlay;
    const char *evidence; /* in the certificate: a list of names, or an object of weights */
    const char *move;     /* to mark with an arrow, or NULL */
    double pitch;
} Look;

typedef struct {
    double x, y;
} Point;

typedef struct {
    const sam_peg_puzzle *puzzle;
    Look look;
    Point corner; /* in pitches: the top left */
} Drawing;

/* A triangular board is centred. A board that lists its lines has its holes in a ring. */
static Point spot_of(const sam_peg_puzzle *puzzle, size_t index, size_t count) {
    sam_peg_hole hole = {sizeof hole, .name = NULL};
    sam_peg_hole_at(puzzle, index, &hole);
    if (strcmp(sam_peg_lattice(puzzle), "custom") == 0) {
        double turn = 2 * acos(-1);
        double radius = 1 + 1.3 * (double)count / turn;
        return (Point){radius * sin(turn * (double)index / (double)count),
                       -radius * cos(turn * (double)index / (double)count)};
    }
    if (strcmp(sam_peg_lattice(puzzle), "triangular") == 0)
        return (Point){hole.column - hole.row / 2.0, hole.row * sqrt(0.75)};
    return (Point){hole.column, hole.row};
}

static size_t count_holes(const sam_peg_puzzle *puzzle) {
    size_t count = 0;
    while (sam_peg_hole_at(puzzle, count, &(sam_peg_hole){sizeof(sam_peg_hole), .name = NULL}))
        count++;
    return count;
}

static Point centre_of(const Drawing *drawing, size_t index, size_t count) {
    Point spot = spot_of(drawing->puzzle, index, count);
    return (Point){(spot.x - drawing->corner.x + 0.5) * drawing->look.pitch,
                   (spot.y - drawing->corner.y + 0.5) * drawing->look.pitch};
}

/* What follows the hole's quoted name in the list or object, or NULL. */
static const char *find_in(const char *evidence, const char *name) {
    Phrase key;
    size_t length = (size_t)snprintf(key.text, sizeof key.text, "\"%s\"", name);
    const char *found = strstr(evidence, key.text);
    return found && found < evidence + strcspn(evidence, "]}") ? found + length : NULL;
}

static void draw_hole(Text *svg, const Drawing *drawing, const sam_peg_hole *hole, Point at) {
    static const char *const colours[COLOURS] = {"c0", "c1", "c2"};
    Look look = drawing->look;
    const char *found = look.evidence ? find_in(look.evidence, hole->name) : NULL;
    uint32_t colour =
        (hole->column + (look.overlay == RISING ? hole->row : 2 * hole->row)) % COLOURS;
    bool is_coloured = look.overlay == RISING || look.overlay == FALLING;
    if (is_coloured || look.overlay == SHADING)
        svg_circle(svg, at.x, at.y, 0.5 * look.pitch,
                   colours[is_coloured ? colour : found != NULL]);
    svg_circle(svg, at.x, at.y, 0.36 * look.pitch, hole->has_peg ? "solid" : "");
    const char *finish = sam_peg_finish(drawing->puzzle);
    if (finish && strcmp(finish, hole->name) == 0)
        svg_circle(svg, at.x, at.y, 0.46 * look.pitch, "ring");
    const char *label = is_coloured ? &"ABC"[colour] : look.pitch == LARGE_PITCH ? hole->name : "";
    size_t length = is_coloured ? 1 : strlen(label);
    if (look.overlay == WEIGHTS) {
        label = found ? found + 1 : "0";
        length = strspn(label, "-0123456789");
    }
    svg_text(svg, at.x, at.y, look.pitch * fmin(0.34, 1.0 / (double)(length + 1)),
             hole->has_peg ? "light" : "", label, length);
}

static void draw_move(Text *svg, const Drawing *drawing, size_t count) {
    text_add(svg, "<path class=\"jump\" d=\"");
    for (const char *name = drawing->look.move; *name; name += strspn(name, "-")) {
        size_t length = strcspn(name, "-");
        sam_peg_hole hole = {sizeof hole, .name = NULL};
        for (size_t i = 0; sam_peg_hole_at(drawing->puzzle, i, &hole); i++)
            if (strlen(hole.name) == length && strncmp(hole.name, name, length) == 0)
                text_printf(svg, "%c%g %g", name == drawing->look.move ? 'M' : 'L',
                            centre_of(drawing, i, count).x, centre_of(drawing, i, count).y);
        name += length;
    }
    text_add(svg, "\"/>\n");
}

/* Leaves the panel open, if it returns true. */
static bool draw_board(Run *run, const sam_peg_puzzle *puzzle, Look look) {
    size_t count = count_holes(puzzle);
    Drawing drawing = {puzzle, look, {INFINITY, INFINITY}};
    Point far = {-INFINITY, -INFINITY};
    for (size_t i = 0; i < count; i++) {
        Point spot = spot_of(puzzle, i, count);
        drawing.corner = (Point){fmin(drawing.corner.x, spot.x), fmin(drawing.corner.y, spot.y)};
        far = (Point){fmax(far.x, spot.x), fmax(far.y, spot.y)};
    }
    Text *svg = panel_begin(run, (far.x - drawing.corner.x + 1) * look.pitch,
                            (far.y - drawing.corner.y + 1) * look.pitch, 3 * count);
    sam_peg_hole hole = {sizeof hole, .name = NULL};
    for (size_t i = 0; svg && sam_peg_hole_at(puzzle, i, &hole); i++)
        draw_hole(svg, &drawing, &hole, centre_of(&drawing, i, count));
    if (svg && look.move)
        draw_move(svg, &drawing, count);
    return svg != NULL;
}

static void draw_solution(Run *run, const sam_peg_puzzle *puzzle, const sam_peg_result *result) {
    sam_peg_puzzle *reached = NULL;
    for (size_t i = 0; puzzle; i++) {
        const char *move = sam_peg_item(result, SAM_PEG_SOLUTION, i);
        sam_peg_puzzle *next = NULL;
        bool is_drawn = draw_board(run, puzzle, (Look){.move = move, .pitch = SMALL_PITCH});
        if (is_drawn && move) {
            panel_end(run, "%zu. %s", i + 1, move);
            run->picture.body.failed |= sam_peg_apply(run->context, puzzle, move, &next) != SAM_OK;
        } else if (is_drawn) {
            panel_end(run, "The end");
        }
        sam_peg_puzzle_free(reached);
        puzzle = reached = next;
    }
}

/* Each list or object that opens after the key, up to the end of the key's value. */
static void draw_evidence(Run *run, const sam_peg_puzzle *puzzle, const char *certificate,
                          const char *key, Overlay overlay) {
    const char *at = certificate ? strstr(certificate, key) : NULL;
    for (at = at ? at + strlen(key) : ""; *at == '[' || *at == '{';
         at += strcspn(at, "]}") + 1, at += *at == ',')
        if (draw_board(run, puzzle, (Look){overlay, at, .pitch = LARGE_PITCH}))
            panel_end(run, overlay == WEIGHTS ? "Weights that no jump raises in total"
                                              : "No jump changes the shaded pegs' parity");
}

static void draw_colourings(Run *run, const sam_peg_puzzle *puzzle, const char *certificate) {
    bool is_square = strcmp(sam_peg_lattice(puzzle), "square") == 0;
    if (!is_square && strcmp(sam_peg_lattice(puzzle), "triangular") != 0) {
        draw_evidence(run, puzzle, certificate, "\"shadings\":[", SHADING);
        return;
    }
    for (Overlay overlay = RISING; overlay <= (is_square ? FALLING : RISING); overlay++) {
        uint32_t counts[COLOURS] = {0};
        sam_peg_hole hole = {sizeof hole, .name = NULL};
        for (size_t i = 0; sam_peg_hole_at(puzzle, i, &hole); i++)
            counts[(hole.column + (overlay == RISING ? hole.row : 2 * hole.row)) % COLOURS] +=
                hole.has_peg;
        if (draw_board(run, puzzle, (Look){overlay, .pitch = LARGE_PITCH}))
            panel_end(run, "Pegs on A: %u, on B: %u, on C: %u", counts[0], counts[1], counts[2]);
    }
}

static void draw_census(Run *run, const sam_peg_result *result) {
    uint64_t counts[UINT8_MAX + 1];
    size_t levels = 0;
    for (const char *count;
         levels <= UINT8_MAX && (count = sam_peg_item(result, SAM_PEG_REACHABLE, levels)); levels++)
        counts[levels] = strtoull(count, NULL, 10);
    if (levels > 0)
        picture_bars(run, counts, levels, "Positions, by the jumps made");
}

void picture_peg(Run *run, const sam_peg_puzzle *puzzle, const sam_peg_result *result) {
    if (!run_option(run, OPTION_SVG))
        return;
    if (result && sam_peg_item(result, SAM_PEG_SOLUTION, 0))
        draw_solution(run, puzzle, result);
    else if (draw_board(run, puzzle, (Look){.pitch = LARGE_PITCH}))
        panel_end(run, "%s",
                  result && sam_peg_verdict(result) == SAM_IMPOSSIBLE ? "Impossible" : "");
    if (!result)
        return;
    const char *certificate = sam_peg_certificate(result);
    if (sam_peg_item(result, SAM_PEG_COLOUR_COUNTS, 0) ||
        (certificate && strstr(certificate, "\"kind\":\"colouring\"")))
        draw_colourings(run, puzzle, certificate);
    draw_evidence(run, puzzle, certificate, "\"weights\":", WEIGHTS);
    draw_evidence(run, puzzle, certificate, "\"pagodas\":[", WEIGHTS);
    draw_census(run, result);
    picture_new_row(run);
}

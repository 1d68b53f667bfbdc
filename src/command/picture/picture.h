/* The drawing that --svg saves: panels that flow across a page, in black and white where they can.
 * Every function here does nothing unless --svg is given. */
#ifndef COMMAND_PICTURE_PICTURE_H
#define COMMAND_PICTURE_PICTURE_H

#include "command/run.h"
#include "samotnik/peg.h"
#include "samotnik/rook.h"
#include "samotnik/slide.h"

/* Opens a panel, with its origin at the top left, and returns the text to add its shapes to. NULL
 * if there is no picture, or it is full. `shapes` is about how many there will be. */
Text *panel_begin(Run *run, double width, double height, uint64_t shapes);
PRINTF_LIKE(2) void panel_end(Run *run, const char *caption, ...);

/* Makes the next panel start a row. */
void picture_new_row(Run *run);

/* Text centred on a point. It may be the user's. */
void svg_text(Text *svg, double x, double y, double size, const char *style, const char *text,
              size_t length);
void svg_number(Text *svg, double x, double y, double size, uint64_t number);
void svg_rectangle(Text *svg, double x, double y, double width, double height, const char *style);
void svg_circle(Text *svg, double x, double y, double radius, const char *style);

/* Fails if the picture would replace the input. */
sam_status picture_check_path(Run *run);

/* Writes the file, whole or not at all, and frees the picture. */
void picture_save(Run *run);

/* The moves may be NULL. */
void picture_slide(Run *run, const sam_slide_puzzle *puzzle, const char *moves);

/* The result may be NULL. */
void picture_peg(Run *run, const sam_peg_puzzle *puzzle, const sam_peg_result *result);

/* The columns are a placement, or NULL. */
void picture_rook(Run *run, const sam_rook_board *board, const uint32_t *columns);
void picture_staircase(Run *run, uint32_t rows, const uint32_t *columns);

void picture_bars(Run *run, const uint64_t *counts, size_t count, const char *caption);

#endif

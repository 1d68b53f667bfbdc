/* The ways in which files hold sliding-tile positions. */
#ifndef SLIDE_READ_FORMS_H
#define SLIDE_READ_FORMS_H

#include "base/read/reader.h"
#include "slide/frame.h"

/* The reader's `family`. */
typedef struct {
    uint32_t places; /* that the options lead one to expect, or 0 */
    bool has_size, has_goal;
} Expectation;

extern const ReadingRules SLIDE_RULES;
extern const Format TATHAM_FORMAT, RUML_FORMAT, KORF_FORMAT, SIZED_FORMAT;

/* As "3x4" or "2x2x3", alone on its line. */
bool is_frame_size(const char *line);

/* As "4x2:1,2,0,3,5,6,7,4", or a seed: "4x2#123". */
bool starts_like_game_id(const char *line);

/* The longest run of rows from that line on that holds each tile of a frame once. It may be empty.
 */
Extent numbered_rows_at(Reader *reader, uint32_t ahead);

/* 0 if the number is no square. */
uint32_t square_side(size_t cells);

/* Whether a line of one word is cells with dashes between them, as 4-1-3, or with nothing. */
bool is_dashed(Field word);
bool is_run_together(Field word);

#endif

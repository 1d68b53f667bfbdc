/* What the slide commands share. */
#ifndef COMMAND_SLIDE_H
#define COMMAND_SLIDE_H

#include "command/feed.h"
#include "samotnik/slide.h"

/* The options that say how to read a puzzle. */
sam_slide_read_options slide_options(const Run *run);

/* Reports on one puzzle, and returns the status of the last call into the library. */
typedef sam_status (*AnswerPuzzle)(Run *run, const sam_slide_puzzle *puzzle, void *state);

void answer_each_puzzle(Run *run, sam_slide_read_options options, AnswerPuzzle answer, void *state);

/* In a form that reads back. */
void draw_position(Text *out, const char *position);

/* Adds the position and its goal to a result. */
void write_slide_puzzle(Run *run, const sam_slide_puzzle *puzzle);

/* With --json, adds how moves are counted and written. */
void write_conventions(Run *run);

/* With --steps, adds the position after each of the moves, which must be legal. */
void write_steps(Run *run, const sam_slide_puzzle *puzzle, const char *moves);

#endif

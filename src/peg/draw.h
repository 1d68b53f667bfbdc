/* Boards as text: in canonical form, and drawn for people. */
#ifndef PEG_DRAW_H
#define PEG_DRAW_H

#include "base/text.h"
#include "peg/board.h"

void write_position(const PegBoard *board, const Pegs *pegs, Text *text);

/* Adds the names, with `between` between them. */
void write_holes(const PegBoard *board, const Pegs *holes, const char *between, Text *text);

/* What to show in each hole. */
typedef struct {
    char of[PEG_MAX_HOLES][HOLE_NAME_BYTES];
} Captions;

/* A grid with the names of its rows and columns, or for a CUSTOM board, a list. */
void draw_captions(const PegBoard *board, const Captions *captions, Text *text);

/* With one mark for the holes in the set, and another for the rest. */
void draw_set(const PegBoard *board, const Pegs *set, const char *inside, const char *outside,
              Text *text);

#endif

/* Boards written out: in canonical form, as fields of a result, and drawn for people. */
#ifndef PEG_WRITE_H
#define PEG_WRITE_H

#include "base/value.h"
#include "peg/problem.h"

void write_position(const PegBoard *board, const Pegs *pegs, Text *text);

/* Adds the names, with `between` between them. */
void write_holes(const PegBoard *board, const Pegs *holes, const char *between, Text *text);

/* Adds the holes' names as a list. */
void tree_add_holes(Tree *tree, const char *key, const PegBoard *board, const Pegs *holes);

/* Adds the path as a list of moves, each as "f3-d3-d5". */
void tree_add_path(Tree *tree, const char *key, const PegBoard *board, const Path *path);

/* Adds that list as `moves`, and `move_count`. */
void tree_add_moves(Tree *tree, const PegBoard *board, const Path *path);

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

/* Random rook boards, and their counts by plain enumeration. */
#ifndef SUPPORT_ROOK_BOARDS_H
#define SUPPORT_ROOK_BOARDS_H

#include "support/harness.h"

enum { MOST_SIDE = 200 };

typedef struct {
    uint32_t rows, columns;
    bool cells[MOST_SIDE][MOST_SIDE];
} PlainBoard;

typedef enum { SCATTERED, FERRERS, BLOCKS, FEW_KINDS, BANDED, SHAPE_COUNT } BoardShape;

PlainBoard random_board(Random *random, BoardShape shape, uint32_t rows, uint32_t columns);

/* As a position, with its rows and columns in a random order unless `random` is NULL. */
Text board_text(Random *random, const PlainBoard *plain);

/* Adds to counts[k] each placement of k rooks. For at most 64 columns. */
void enumerate_placements(const PlainBoard *plain, uint64_t *counts);

#endif

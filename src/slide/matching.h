/* Gives each tile a goal cell of its kind so that moves can take them all there, or finds the block
 * that forbids it. This decides solvability on every frame, without search. */
#ifndef SLIDE_MATCHING_H
#define SLIDE_MATCHING_H

#include "slide/blocks.h"

typedef enum { OBSTACLE_NONE, OBSTACLE_TILES, OBSTACLE_ORDER, OBSTACLE_PARITY } Obstacle;

typedef struct {
    Blocks blocks; /* rooted at the blank's home */
    Obstacle obstacle;
    const Block *blocked; /* with an obstacle */
    Tile stray;           /* with OBSTACLE_TILES: a kind that the block holds too many of */
    Cell *home;           /* without one: by a tile's cell at the start, its cell in the goal */
} Matching;

/* It must be freed whatever the status. */
sam_status matching_find(sam_context *context, const sam_slide_puzzle *puzzle, const Tile *goal,
                         Matching *matching);
void matching_free(Matching *matching);

#endif

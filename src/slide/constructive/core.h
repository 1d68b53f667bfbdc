/* The core: the last open cells of a block, which a beam solves together. */
#ifndef SLIDE_CONSTRUCTIVE_CORE_H
#define SLIDE_CONSTRUCTIVE_CORE_H

#include "slide/constructive/mover.h"

typedef struct {
    const sam_slide_puzzle *puzzle;
    const Cell *cells; /* the first is the blank's home */
    uint32_t count;
    bool blank_roams;
    uint32_t style; /* each gives another search, unless the network orders it */
    uint64_t work;  /* in positions of a small core that the network does not order */
} Core;

/* Whether the cells make a flat rectangle, and the puzzle is of the kind that it has learned. */
bool network_fits(const Core *core);

/* The most cells on which a beam with that work beats placing the tiles one by one. */
uint32_t largest_core(const Core *core);

/* Makes the moves to the best position found, which is usually the goal. */
sam_status core_improve(sam_context *context, const Core *core, Mover *mover, uint64_t *nodes);

#endif

/* The first part of solving a large flat block: the blank wanders over it, and brings all tiles
 * nearer their homes at once. That takes fewer moves than carrying each tile all the way. */
#ifndef SLIDE_CONSTRUCTIVE_APPROACH_H
#define SLIDE_CONSTRUCTIVE_APPROACH_H

#include "slide/constructive/mover.h"

/* The cells must be the open ones, of which no single one cuts the rest. It ends once its moves
 * gain less than carrying would, and takes those back; so where it does not help, it changes
 * nothing. */
sam_status approach_homes(sam_context *context, Mover *mover, const Cell *cells, uint32_t count);

#endif

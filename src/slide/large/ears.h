/* A room as a ring with ears added one by one: paths whose two ends are already there (Whitney,
 * 1932). No single cell cuts what stands at any stage, so the ears can be solved last to first. On
 * a rectangle this is the familiar way, a row and a column at a time. */
#ifndef SLIDE_LARGE_EARS_H
#define SLIDE_LARGE_EARS_H

#include "slide/blocks.h"

enum { SQUARE = 4 };

typedef struct {
    uint32_t entry, exit; /* the neighbours of its first and last cell */
    uint32_t size;
    const Cell *cells;
} Ear;

typedef struct {
    Cell *cells;        /* the ring in order, then each ear's */
    uint32_t ring_size; /* SQUARE if the room has a 2x2 square: then the one nearest its gate */
    Ear *ears;
    uint32_t count;
} Ears;

/* They must be freed whatever the status. */
sam_status ears_find(sam_context *context, const Frame *frame, const Block *room, Ears *ears);
void ears_free(Ears *ears);

#endif

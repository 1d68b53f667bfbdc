/* Breadth-first enumeration, on bitmaps, of every position that can reach the goal.
 *
 * Where the tiles all differ, a position is the blank's cell and the permutation rank of the tiles
 * as read row by row, so a set of positions is a bitset for each cell. Otherwise it has the number
 * that multiset_rank.h gives it. */
#ifndef SLIDE_ENUMERATION_H
#define SLIDE_ENUMERATION_H

#include "slide/multiset_rank.h"

/* What a step does to the rank. Of its digits only a run changes, and that run alone decides
 * how. */
typedef struct {
    uint64_t unit;    /* the weight of the run's lowest digit */
    uint32_t values;  /* that the run can take */
    int32_t *changes; /* in units, by its value; NULL if the rank stays */
} Shift;

typedef struct {
    const sam_slide_puzzle *puzzle;
    Cell *cells;   /* as they are read: along the shortest axis first, to keep runs short */
    Cell *turn_of; /* by cell: its place in that order */
    Shift (*shifts)[SIDES]; /* by the blank's cell */
    uint64_t ranks;
    size_t words;          /* for each cell */
    Placements placements; /* in place of those, unless its task is NULL */
    size_t set_words;
    uint64_t *seen, *frontier, *next;
    uint32_t distance;
    uint64_t count; /* of the frontier */
} Enumeration;

/* Begins at the goal, or fails at once for want of memory. A partial one must be reduced; see
 * partial/task.h. It must be released whatever the status. */
sam_status enumeration_begin(sam_context *context, const sam_slide_puzzle *puzzle,
                             Enumeration *enumeration);
void enumeration_release(sam_context *context, Enumeration *enumeration);

/* Moves the frontier one move outwards. SAM_END, with the frontier as it was, if nothing is
 * there. */
sam_status enumeration_advance(sam_context *context, Enumeration *enumeration);

/* The first bit of the frontier from `from` on, of which there must be one. */
uint64_t enumeration_next_position(const Enumeration *enumeration, uint64_t from);

void enumeration_tiles(const Enumeration *enumeration, uint64_t position, Tile *tiles);

#endif

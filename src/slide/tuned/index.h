/* Numbers the ways in which a pattern of tiles and the blank can stand on a grid.
 *
 * An entry is a pair. Its shape is the set of occupied cells together with the region of the
 * blank, which makes the tables zero-aware. Its order is the rank of the tiles as read row by row.
 * A move along a row keeps the order; a move along a column takes one tile past a few others. */
#ifndef SLIDE_TUNED_INDEX_H
#define SLIDE_TUNED_INDEX_H

#include "base/context.h"
#include "slide/order.h"
#include "slide/tuned/grid.h"

enum {
    PATTERN_MAX_TILES = 8,
    SHAPE_MAX_MOVES = 24,
    MAX_DIFFERENCES = 8192, /* in all Reorders of an index; a test checks every grid */
};

typedef struct {
    CellSet occupied, region;
} Shape;

/* How the order changes when one tile goes from one place to another. A rank's digits count, for
 * each place, the smaller tiles after it. Only the digits from the one place to the other change,
 * and they alone decide how, so a small table of differences serves every order. */
typedef struct {
    const uint16_t *differences; /* modulo 2^16, by the value of those digits */
    uint32_t values;             /* that they can take */
    uint32_t reciprocal;         /* 2^32 over the orders after which they repeat, rounded up */
} Reorder;

typedef struct {
    Grid grid;
    uint32_t tiles, orders, shape_count;
    Shape *shapes;
    uint16_t (*shape_of)[GRID_MAX_CELLS];                  /* [occupied cells][cell of the blank] */
    Reorder reorder[PATTERN_MAX_TILES][PATTERN_MAX_TILES]; /* [from place][to place] */
    uint16_t *differences;
} PatternIndex;

/* One of the pattern's tiles slides into the blank's region. */
typedef struct {
    uint16_t shape;
    uint8_t from_place, to_place;
} ShapeMove;

/* The index must be zeroed before, and released afterwards whatever the status. */
sam_status index_init(sam_context *context, const Grid *grid, uint32_t tiles, PatternIndex *index);
void index_release(sam_context *context, PatternIndex *index);

/* Lists the moves from a shape and returns their number. */
uint32_t index_moves(const PatternIndex *index, uint32_t shape, ShapeMove moves[SHAPE_MAX_MOVES]);

/* The first product wraps to the fraction of its period that the order has reached. That is exact
 * enough to pick the digits, as order times period stays below 2^32. */
KERNEL_INLINE uint16_t reordered(const Reorder *reorder, uint32_t order) {
    uint32_t fraction = order * reorder->reciprocal;
    return (uint16_t)(order + reorder->differences[(uint64_t)fraction * reorder->values >> 32]);
}

/* How many of the occupied cells come before this one. */
KERNEL_INLINE uint32_t place_of(uint32_t occupied, uint32_t cell) {
    return count_bits(occupied & (bit(cell) - 1));
}

#endif

/* A frame: some of the places of a box, which are its cells, numbered in reading order. */
#ifndef SLIDE_FRAME_H
#define SLIDE_FRAME_H

#include "base/bits.h"
#include "base/text.h"

enum {
    FRAME_MAX_SIDE = 200,
    FRAME_MAX_PLACES = FRAME_MAX_SIDE * FRAME_MAX_SIDE,
    NOWHERE = UINT16_MAX,
};

typedef uint16_t Cell;

typedef enum { ACROSS, DOWN, DEEP, AXES } Axis;

/* Where the blank steps: backwards, then forwards, along each axis. */
enum { SIDES = 2 * AXES };

/* The first of those, which are all that a frame of one layer has. */
enum { FLAT_AXES = 2, FLAT_SIDES = 2 * FLAT_AXES };

typedef struct {
    uint32_t along[AXES]; /* columns, rows, layers */
} Extent;

typedef struct {
    Cell neighbour[SIDES]; /* NOWHERE if there is none */
    uint8_t at[AXES];
} Site;

typedef struct {
    Extent extent;
    uint32_t cells;
    Site *sites;
} Frame;

static inline uint32_t opposite(uint32_t side) {
    return side ^ 1;
}

static inline uint32_t extent_places(Extent extent) {
    return extent.along[ACROSS] * extent.along[DOWN] * extent.along[DEEP];
}

bool extent_equal(Extent a, Extent b);

/* As "3x4" or "2x2x3": rows first. */
Phrase extent_name(Extent extent);

/* `is_cell` tells for each place whether it is one; NULL means all. The frame's sites must have
 * room for them. False when memory runs out. */
bool frame_init(Frame *frame, Extent extent, const bool *is_cell);

bool frame_equal(const Frame *a, const Frame *b);

/* How many of its axes are longer than one cell. */
uint32_t frame_dimensions(const Frame *frame);

/* The cell's number among all places of the box. */
uint32_t frame_place(const Frame *frame, uint32_t cell);

/* As "row 2, column 3". */
Phrase frame_cell_name(const Frame *frame, uint32_t cell);

/* The steps between two cells, were there no gaps. */
static inline uint32_t frame_steps(const Frame *frame, uint32_t a, uint32_t b) {
    const uint8_t *from = frame->sites[a].at;
    const uint8_t *to = frame->sites[b].at;
    return difference_u32(from[ACROSS], to[ACROSS]) + difference_u32(from[DOWN], to[DOWN]) +
           difference_u32(from[DEEP], to[DEEP]);
}

/* The cells must be neighbours. */
uint32_t frame_side_towards(const Frame *frame, uint32_t from, uint32_t to);

/* Breadth-first search. Sets `toward` of each cell to its next on a shortest way to the root, and
 * to NOWHERE if it is cut off. Lists the reached cells in `order`, and returns their number. */
uint32_t frame_flood(const Frame *frame, uint32_t root, Cell *toward, Cell *order);

#endif

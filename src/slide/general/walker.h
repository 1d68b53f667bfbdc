/* One thread's depth-first search under one bound, on any frame and in either metric. */
#ifndef SLIDE_GENERAL_WALKER_H
#define SLIDE_GENERAL_WALKER_H

#include "slide/estimate.h"
#include "slide/general/plan.h"
#include "slide/route.h"

/* A move that stays within the bound, waiting on the stack or made on the path. */
typedef struct {
    uint32_t depth; /* once it is made */
    uint8_t side, steps;
    uint8_t entry; /* with additive sketches: the moved tile's distance after it, or before */
    bool may_be_goal;
} Branch;

typedef struct {
    const sam_slide_puzzle *task;
    const Homes *homes;
    const SketchPlan *plan;
    SimdLevel simd;
    uint32_t bound;
    uint32_t pause_depth; /* the walk returns at each position this deep; 0 for none */

    Tile *tiles;
    uint32_t blank;
    Steps steps; /* without tables */
    Placement placements[MAX_SKETCHES];
    uint8_t distances[MAX_SKETCHES]; /* with additive sketches, and their sum: */
    uint32_t distance;

    Branch *path, *stack; /* with room for `bound` moves, and for all the moves from each */
    uint32_t depth;
    size_t stacked;
    bool is_expanded;
    uint64_t nodes;
} Walker;

/* The most moves from one position. */
uint32_t most_moves(const sam_slide_puzzle *task);

/* Begins at a position, and returns the estimate of its distance. */
uint32_t walker_start(Walker *walker, const Tile *tiles);

typedef enum { WALK_GOES_ON, WALK_PAUSED, WALK_AT_GOAL, WALK_ENDED } WalkState;

/* Does about a millisecond's work. After WALK_PAUSED, setting `is_expanded` skips what lies below.
 */
WalkState walker_continue(Walker *walker);

void route_of_path(const Branch *path, uint32_t moves, Route *route);

#endif

/* The blank looks a few steps ahead for the way that most lowers the sum of the tiles' squared
 * distances from home, so none straggles. Left to that, it would soon circle in one place. So a
 * spring ties it to an anchor, which travels from one random cell to the next. */
#include "slide/constructive/approach.h"

#include "base/budget.h"

#include <math.h>

enum {
    GAIN_A_LEG = 64, /* of a step, for each cell of the leg that it shortens */
    BARRED = INT16_MIN,
    LEAST_MEAN_DISTANCE = 20, /* from which it pays */
    PATIENCE = 8,             /* in laps, each of as many moves as there are cells */
};

/* Found by trial. The speed is in cells a move, and each cell of stretch pulls with this share of a
 * usual step's gain. Carrying takes so many moves for each step of the Manhattan distance. */
static const float ANCHOR_SPEED = 0.8F, STIFFNESS = 0.15F;
static const double MOVES_A_CARRIED_STEP = 2.5;

/* The ways out of a cell. One that is barred leads back to it. */
typedef struct {
    Cell to[FLAT_SIDES];
    int16_t gain[FLAT_SIDES]; /* of the tile that would come */
} Junction;

typedef struct {
    Mover *mover;
    const Cell *cells;
    uint32_t count;
    Junction *junctions; /* by cell */
    uint32_t came_by;
    int64_t distance; /* Manhattan */
    float anchor[FLAT_AXES], velocity[FLAT_AXES];
    uint32_t moves_to_go; /* until the anchor arrives */
    int32_t pull[FLAT_SIDES];
} Approach;

/* Tells the cell's neighbours what they would gain by taking its tile. */
static inline void offer_tile(Approach *approach, uint32_t cell) {
    const Site *sites = approach->mover->frame->sites;
    const Site *home = &sites[approach->mover->tile_at[cell]];
#pragma GCC unroll 4
    for (uint32_t side = 0; side < FLAT_SIDES; side++) {
        uint32_t to = approach->junctions[cell].to[side];
        int32_t leg = home->at[side / 2] - sites[cell].at[side / 2];
        if (to != cell)
            approach->junctions[to].gain[opposite(side)] =
                (int16_t)(GAIN_A_LEG * (side % 2 ? leg : -leg) - GAIN_A_LEG / 2);
    }
}

/* The most that a few steps from the cell can gain, if the first is to that side. It is only a
 * guess, as it leaves the tiles where they are. */
typedef int32_t Lookahead(const Approach *approach, uint32_t cell, uint32_t side);

static inline int32_t in_one_step(const Approach *approach, uint32_t cell, uint32_t side) {
    return approach->junctions[cell].gain[side] + approach->pull[side];
}

KERNEL_INLINE int32_t with_one_more(Lookahead *rest, const Approach *approach, uint32_t cell,
                                    uint32_t side) {
    int32_t most = INT32_MIN;
#pragma GCC unroll 4
    for (uint32_t next = 0; next < FLAT_SIDES; next++) {
        int32_t gain = next == opposite(side)
                           ? most
                           : rest(approach, approach->junctions[cell].to[side], next);
        most = gain > most ? gain : most;
    }
    return in_one_step(approach, cell, side) + most;
}

static inline int32_t in_two_steps(const Approach *approach, uint32_t cell, uint32_t side) {
    return with_one_more(in_one_step, approach, cell, side);
}

static inline int32_t in_three_steps(const Approach *approach, uint32_t cell, uint32_t side) {
    return with_one_more(in_two_steps, approach, cell, side);
}

static inline int32_t in_four_steps(const Approach *approach, uint32_t cell, uint32_t side) {
    return with_one_more(in_three_steps, approach, cell, side);
}

/* Every open cell has two ways out, so there is one that does not go back. */
KERNEL_INLINE uint32_t best_side(const Approach *approach, Lookahead *lookahead) {
    uint32_t blank = approach->mover->blank;
    int32_t best = INT32_MIN; /* a gain, and then its side */
#pragma GCC unroll 4
    for (uint32_t side = 0; side < FLAT_SIDES; side++) {
        int32_t own = lookahead(approach, blank, side) * FLAT_SIDES + (int32_t)side;
        bool is_free =
            (side != opposite(approach->came_by)) & (approach->junctions[blank].to[side] != blank);
        own = is_free ? own : INT32_MIN;
        best = own > best ? own : best;
    }
    return (uint32_t)best % FLAT_SIDES;
}

static void set_course(Approach *approach) {
    Mover *mover = approach->mover;
    const Site *end =
        &mover->frame->sites[approach->cells[random_below(&mover->random, approach->count)]];
    float length = 0;
    for (size_t axis = 0; axis < FLAT_AXES; axis++)
        length += fabsf((float)end->at[axis] - approach->anchor[axis]);
    approach->moves_to_go = 1 + (uint32_t)(length / ANCHOR_SPEED);
    for (size_t axis = 0; axis < FLAT_AXES; axis++)
        approach->velocity[axis] =
            ((float)end->at[axis] - approach->anchor[axis]) / (float)approach->moves_to_go;
}

static inline void move_anchor(Approach *approach, float spring) {
    if (approach->moves_to_go == 0)
        set_course(approach);
    approach->moves_to_go--;
    const Site *blank = &approach->mover->frame->sites[approach->mover->blank];
    for (size_t axis = 0; axis < FLAT_AXES; axis++) {
        approach->anchor[axis] += approach->velocity[axis];
        int32_t pull = (int32_t)(spring * (approach->anchor[axis] - (float)blank->at[axis]));
        approach->pull[2 * axis] = -pull;
        approach->pull[2 * axis + 1] = pull;
    }
}

__attribute__((flatten)) static void wander_a_lap(Approach *approach) {
    Mover *mover = approach->mover;
    float usual_leg = (float)approach->distance / (float)(FLAT_AXES * approach->count);
    for (uint32_t made = 0; made < approach->count; made++) {
        move_anchor(approach, STIFFNESS * GAIN_A_LEG * usual_leg);
        uint32_t left = mover->blank;
        uint32_t side = approach->came_by = mover->is_hasty ? best_side(approach, in_three_steps)
                                                            : best_side(approach, in_four_steps);
        approach->distance += approach->junctions[left].gain[side] > 0 ? -1 : 1;
        mover_step(mover, side);
        offer_tile(approach, left);
    }
}

static void set_junctions(Approach *approach) {
    const Mover *mover = approach->mover;
    for (const Cell *cell = approach->cells; cell < approach->cells + approach->count; cell++)
        for (uint32_t side = 0; side < FLAT_SIDES; side++) {
            Cell to = mover->frame->sites[*cell].neighbour[side];
            approach->junctions[*cell].to[side] = to != NOWHERE && mover->is_open[to] ? to : *cell;
            approach->junctions[*cell].gain[side] = BARRED;
        }
    for (uint32_t i = 0; i < approach->count; i++)
        offer_tile(approach, approach->cells[i]);
}

/* Returns the length of the route from which carrying is likely to end soonest. */
static size_t wander(sam_context *context, Approach *approach) {
    const Mover *mover = approach->mover;
    double least = INFINITY;
    size_t best_length = 0;
    for (uint32_t idle = 0; idle < PATIENCE && mover_check(context, mover) == SAM_OK; idle++) {
        double likely =
            (double)mover->route.length + MOVES_A_CARRIED_STEP * (double)approach->distance;
        if (likely < least) {
            least = likely;
            best_length = mover->route.length;
            idle = 0;
        }
        wander_a_lap(approach);
    }
    return best_length;
}

sam_status approach_homes(sam_context *context, Mover *mover, const Cell *cells, uint32_t count) {
    const Frame *frame = mover->frame;
    const uint8_t *at = frame->sites[mover->blank].at;
    Approach approach = {mover, cells, count, .came_by = SIDES, .anchor = {at[ACROSS], at[DOWN]}};
    for (uint32_t i = 0; i < count; i++)
        approach.distance += frame_steps(frame, cells[i], mover->tile_at[cells[i]]);
    if (frame->extent.along[DEEP] > 1 || approach.distance < (int64_t)LEAST_MEAN_DISTANCE * count)
        return SAM_OK;
    if (!(approach.junctions = budget_take(context, frame->cells, sizeof(Junction))))
        return context_failure(context);
    set_junctions(&approach);
    size_t best_length = wander(context, &approach);
    budget_release(context, approach.junctions);
    if (mover_check(context, mover) != SAM_OK)
        return context_failure(context);
    mover_take_back(mover, mover->route.length - best_length);
    return SAM_OK;
}

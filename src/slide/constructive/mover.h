/* A board on which moves are made and recorded, with ways to steer the blank and single tiles.
 * Each tile is named by the cell where it belongs. */
#ifndef SLIDE_CONSTRUCTIVE_MOVER_H
#define SLIDE_CONSTRUCTIVE_MOVER_H

#include "base/random.h"
#include "slide/route.h"

enum { MOST_CARE = 56 };

typedef struct {
    uint32_t search; /* the last that met this cell, doubled, plus 1 once it is settled */
    uint32_t cost;
    uint8_t came_by;
} Mark;

typedef struct {
    const Frame *frame;
    Cell *tile_at, *cell_of;
    uint32_t blank;
    bool *is_spare; /* by name, for a partial goal: the blank, and the tiles on its open cells */
    bool *is_open;  /* the cells that steering may use */
    Route route;
    uint64_t likely_length; /* a generous guess */

    uint32_t care; /* from 0 to MOST_CARE: how widely to look for ways that help other tiles */
    bool is_hasty; /* it searches only where the direct way is blocked */
    Random random; /* breaks ties between ways */
    Mark *marks;
    uint32_t search;
    uint64_t *heap;
    uint8_t *blank_way, *tile_way;
} Mover;

/* `home` gives the tile in each cell. All cells are open. It must be released whatever the
 * status. */
sam_status mover_init(sam_context *context, const Frame *frame, const Cell *home, uint32_t blank,
                      Mover *mover);
void mover_release(sam_context *context, Mover *mover);

/* SAM_STOPPED once the budget is exhausted or the route outgrows the memory limit. */
sam_status mover_check(sam_context *context, const Mover *mover);

void mover_step(Mover *mover, uint32_t side);
void mover_step_to(Mover *mover, uint32_t neighbour);

/* Makes the steps of a route, or takes them back from its end. */
void mover_play(Mover *mover, const Route *route);
void mover_unplay(Mover *mover, const Route *route);

/* Undoes its own last steps, and forgets them. */
void mover_take_back(Mover *mover, size_t steps);

/* Takes the blank through open cells other than `avoided`, which may be NOWHERE. A way must
 * exist. */
void mover_walk(Mover *mover, uint32_t target, uint32_t avoided);

/* Writes a shortest open way into tile_way, from its last side to its first. Returns its length. */
uint32_t mover_find_way(Mover *mover, uint32_t start, uint32_t target);

/* Takes a tile to the target. Both and the blank are in open cells, which no single cell cuts. */
void mover_carry(Mover *mover, uint32_t tile, uint32_t target);

/* Gives each of two tiles the other's name. */
void mover_swap_names(Mover *mover, uint32_t a, uint32_t b);

#endif

/* Ranks for the positions of tiles that are not all different, and their moves.
 *
 * The commonest kind of tile fills whatever cells the others leave. Each other kind takes a
 * combination of the cells that earlier ones leave, which is a digit of the placement's rank. A
 * position's number is that rank, and then the blank's place among the cells that are left. */
#ifndef SLIDE_MULTISET_RANK_H
#define SLIDE_MULTISET_RANK_H

#include "slide/puzzle.h"

/* Each of them at least doubles the positions, so more have too many for 64 bits. */
enum { MOST_PLACED = 64 };

typedef struct {
    const sam_slide_puzzle *task;
    Tile filler;
    uint32_t slots, digits;        /* a slot for each tile that is placed, and a digit for a kind */
    Tile kind_in[MOST_PLACED + 2]; /* by slot, from 1; slot 0 is the blank's */
    uint32_t first[MOST_PLACED + 1]; /* by digit: its first slot; then the end */
    uint64_t span[MOST_PLACED + 1];  /* by digit: the positions that agree in all before it */
    uint64_t positions;              /* UINT64_MAX if they are countless */
    uint64_t *binomials;             /* n choose k + 1 is at k * cells + n */
} Placements;

/* Counts the positions, and takes no memory. `stock` has room for a count of each kind. */
void placements_measure(const sam_slide_puzzle *task, Tile *stock, Placements *placements);

/* The positions must be countable. They must be released whatever the status. */
sam_status placements_prepare(sam_context *context, Placements *placements);
void placements_release(sam_context *context, Placements *placements);

uint64_t placements_number(const Placements *placements, const Tile *tiles);
void placements_tiles(const Placements *placements, uint64_t position, Tile *tiles);

/* Adds to `next` all that is one move from a position in those words of `frontier`. Threads may do
 * this at once. */
void placements_spread(const Placements *placements, const uint64_t *frontier, size_t first_word,
                       size_t end_word, uint64_t *next);

#endif

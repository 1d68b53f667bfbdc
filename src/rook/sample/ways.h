/* Five ways to draw a random placement. Each writes the column of every row, or NO_RANK, and needs
 * a board that has room for the rooks. */
#ifndef ROOK_SAMPLE_WAYS_H
#define ROOK_SAMPLE_WAYS_H

#include "base/random.h"
#include "rook/board.h"

#include <gmp.h>

typedef struct {
    sam_context *context;
    const sam_rook_board *board;
    uint32_t rooks;
    Random *random;
    Rank *columns;
} Draw;

/* Exactly uniform, if it succeeds within about that many seconds of a typical core. It takes
 * off those that it used. */
sam_status draw_by_rejection(const Draw *draw, double *seconds, bool *has_drawn);

/* Likewise, for rooks that fill a square board. It is slower, but succeeds on any dense board whose
 * lines are about equally long. */
sam_status draw_by_huber(const Draw *draw, double *seconds, bool *has_drawn);

/* Exactly uniform. The seconds are infinite if the board cannot be counted. They do not depend on
 * the memory limit: a draw whose counts do not fit is refused. */
sam_status estimate_draw_by_counting(const Draw *draw, double *seconds);
sam_status draw_by_counting(const Draw *draw);

/* Exactly uniform from 0 to limit - 1. */
void draw_below(Random *random, mpz_srcptr limit, mpz_ptr number);

/* The cycles that a full placement on a square board may have, as a permutation. */
typedef enum { ANY_CYCLES, NO_SWAPS, ONE_CYCLE } CycleRule;

typedef struct {
    CycleRule rule;
    double seconds; /* of a typical core, after which it gives up */
    bool stops_at_first;
} SearchAim;

typedef struct {
    uint32_t placements; /* that it met; the draw is one of them */
    bool is_complete;
} SearchOutcome;

/* For rooks that fill a square board. Exactly uniform if the search is complete. */
sam_status draw_by_search(const Draw *draw, SearchAim aim, SearchOutcome *outcome);

/* Uniform only in the limit. */
sam_status draw_by_shuffling(const Draw *draw);

#endif

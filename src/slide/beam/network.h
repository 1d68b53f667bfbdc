/* A small convolutional network that guesses the moves that a rectangle still needs. It only orders
 * a beam.
 *
 * It has two views of the position, each a token for every cell. One has each tile's token in the
 * tile's cell, and the other in its home. A window is a cell with its four neighbours. Its tokens'
 * weights add up to its hidden units, which are rectified, and half of which count negatively. The
 * guess is the sum of those over all windows, plus a cost for each tile's way home. A move changes
 * three tokens, and so only a few windows. */
#ifndef SLIDE_BEAM_NETWORK_H
#define SLIDE_BEAM_NETWORK_H

#include "slide/beam/beam.h"
#include "slide/beam/weights.h"

/* Spots are in reading order, and a tile is named by its home. So is the blank. */
typedef struct {
    uint32_t rows, columns, home;
    uint8_t tiles[BEAM_MAX_SPOTS];
} Rectangle;

static inline uint32_t rectangle_spots(const Rectangle *rectangle) {
    return rectangle->rows * rectangle->columns;
}

static inline uint32_t rectangle_blank(const Rectangle *rectangle) {
    uint32_t spot = 0;
    while (rectangle->tiles[spot] != rectangle->home)
        spot++;
    return spot;
}

enum { LANES = 2 * SYMMETRIES, UNITS = FILTERS * SYMMETRIES };

/* Sums wrap round, which can spoil only a guess. */
typedef uint16_t Lanes __attribute__((vector_size(LANES * sizeof(uint16_t)), aligned(16)));

/* By filter, then symmetry. The odd filters count negatively. */
typedef struct {
    Lanes of[UNITS / LANES];
} Units;

/* A position's contents are its tokens by place, and then its tiles by spot. The places hold both
 * views, with walls round them: one column, and two rows. The narrowest rectangle has the most. */
enum { MOST_PLACES = (2 * 2 + 6) * (BEAM_MAX_SPOTS / 2 + 1) };

/* What a tile or the blank counts for, by its way home. */
typedef struct {
    int32_t tile_cost, blank_cost;
    uint8_t token, steps;
} Displacement;

typedef struct {
    uint16_t place[VIEWS];
    uint16_t key; /* two keys' difference tells the way between their spots */
    uint8_t neighbour[FLAT_SIDES];
} NetworkSpot;

typedef struct {
    Score score;
    uint32_t rows, columns, home;
    uint32_t pitch, places;
    ptrdiff_t steps[WINDOW_CELLS]; /* from a window's place to its cells */
    int32_t goal_sum;              /* what makes the goal's score 0 */
    NetworkSpot spots[BEAM_MAX_SPOTS];
    Displacement displacements[4 * BEAM_MAX_SPOTS];
    _Alignas(64) Units by_token[VIEWS][WINDOW_CELLS][TOKENS];
    Units bias[MOST_PLACES]; /* at a wall, so low that the window counts for nothing */
} Network;

typedef union {
    Position position;
    uint8_t bytes[sizeof(Position) + MOST_PLACES + BEAM_MAX_SPOTS];
} PositionRoom;

/* For the rectangle's size and home. Both sides must be 2 or more. */
void network_for_rectangle(const int16_t *weights, const Rectangle *rectangle, SimdLevel simd,
                           Network *network);

/* Its score is in parts of ONE_MOVE, and its distance is the Manhattan distance. */
void network_position(const Network *network, const uint8_t *tiles, Position *position);
void network_goal(const Network *network, Position *position);

/* ---- For learning ---- */

Offset offset_between(const Network *network, uint32_t from, uint32_t to);
WindowSite window_site(const Network *network, uint32_t spot);

KERNEL_INLINE ptrdiff_t window_step(const Network *network, uint32_t cell) {
    ptrdiff_t length = cell == FLAT_SIDES ? 0 : cell / 2 == ACROSS ? 1 : network->pitch;
    return cell % 2 ? length : -length;
}

/* The hidden units of the window at that place, before they are rectified. */
KERNEL_INLINE void sum_window(const Network *network, View view, const uint8_t *tokens,
                              ptrdiff_t place, Units *sum) {
    *sum = network->bias[place];
#pragma GCC unroll 5
    for (uint32_t cell = 0; cell < WINDOW_CELLS; cell++) {
        const Units *row =
            &network->by_token[view][cell][tokens[place + window_step(network, cell)]];
        for (size_t i = 0; i < COUNT_OF(sum->of); i++)
            sum->of[i] += row->of[i];
    }
}

#endif

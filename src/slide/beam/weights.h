/* The weights of the network in network.h, and what each of them is for.
 *
 * The puzzle is the same when it is turned or flipped. So the network has a few filters, and each
 * gives eight hidden units, one for each of those symmetries. A row of weights has one for each
 * filter. */
#ifndef SLIDE_BEAM_WEIGHTS_H
#define SLIDE_BEAM_WEIGHTS_H

#include "slide/frame.h"

enum { FILTERS = 4, SYMMETRIES = 8, ONE_MOVE = 256, LARGEST_WEIGHT = 2047 };

/* A window's cells are its neighbours, by side, and then its own. */
enum { WINDOW_CELLS = FLAT_SIDES + 1 };

typedef enum { BY_CELL, BY_HOME, VIEWS } View;

/* A token tells of a tile how far it is from home, up to the reach along each axis. The blank's
 * tells by which side it came. */
enum {
    REACH = 5,
    LEGS = 2 * REACH + 1,
    BLANK_TOKEN = LEGS * LEGS,
    RESTING_BLANK = BLANK_TOKEN + FLAT_SIDES,
    WALL_TOKEN,
    TOKENS
};

typedef struct {
    int32_t across, down;
} Offset;

/* Where a window lies. */
typedef struct {
    Offset from_home;             /* of the blank */
    uint32_t to_edge[FLAT_SIDES]; /* the cells beyond its own */
} WindowSite;

enum {
    FARTHEST = 15,
    FARTHEST_EDGE = 7,
    BIAS_TERMS = 2 + FLAT_SIDES,
    TOKEN_ROWS = VIEWS * TOKENS * WINDOW_CELLS,
    BIAS_ROWS_A_VIEW = 2 * (2 * FARTHEST + 1) + FLAT_SIDES * (FARTHEST_EDGE + 1),
    FIRST_COST = (TOKEN_ROWS + VIEWS * BIAS_ROWS_A_VIEW) * FILTERS,
    COSTS = (FARTHEST + 1) * (FARTHEST + 2) / 2, /* for tiles, and then as many for the blank */
    WEIGHT_COUNT = FIRST_COST + 2 * COSTS,
};

/* `make weights` learns these. A test repeats its first steps, and compares their fingerprint. */
extern const int16_t LEARNED_WEIGHTS[WEIGHT_COUNT];
extern const uint64_t EARLY_FINGERPRINT;

uint32_t token_for(Offset to_home);

/* The index of the row for that token in that cell of a window, as seen under the symmetry. */
uint32_t token_row(View view, uint32_t token, uint32_t cell, uint32_t symmetry);

/* Likewise, the rows that add up to a window's bias. */
void bias_rows(View view, WindowSite window, uint32_t symmetry, uint32_t rows[BIAS_TERMS]);

/* The weight that a tile or the blank adds for being so far from home. Past FARTHEST, each step
 * counts as one move more. */
uint32_t cost_index(Offset to_home, bool is_blank);
uint32_t steps_past_farthest(Offset to_home);

#endif

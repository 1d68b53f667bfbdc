/* A rectangle of up to 25 cells in standard form, so that one set of tables serves every goal with
 * the blank in a like place. The grid is no wider than tall, and the blank's home is as early as
 * turning and flipping can make it. A tile is named by its home cell. */
#ifndef SLIDE_OPTIMAL_IDA_RECTANGLE_GRID_H
#define SLIDE_OPTIMAL_IDA_RECTANGLE_GRID_H

#include "base/bits.h"

enum { GRID_MAX_CELLS = 25, MOST_SMALL_CELLS = 16, NO_CELL = 0xff };

/* The way the blank goes. */
typedef enum { WAY_UP, WAY_LEFT, WAY_RIGHT, WAY_DOWN, WAYS } Way;

typedef uint32_t CellSet;

typedef struct {
    uint32_t rows, columns, cells, home;
    bool shares_patterns; /* see shared_grid_for_frame */
    uint32_t mirror;      /* the symmetry of the reflected look-ups, or 0 if it has none */
    uint8_t neighbour[GRID_MAX_CELLS][WAYS];
    CellSet can_go[WAYS]; /* the cells that have a neighbour that way */
} Grid;

typedef struct {
    uint8_t tile_at[GRID_MAX_CELLS];
    uint8_t blank;
} Board;

/* The standard form of a frame whose blank belongs in `home`. For each cell of the frame,
 * `grid_cell` receives the cell that it becomes. */
Grid grid_for_frame(uint32_t rows, uint32_t columns, uint32_t home, uint8_t *grid_cell);

/* The cells of the 5x5's first pattern and its corner. Every cell is like one of them. */
enum { CORNER_BLOCK = 0x1c63 };

/* The same, but a 5x5 whose home is no corner is turned to have it in that block. It then shares
 * the corner's patterns, except for the rest of the block. */
Grid shared_grid_for_frame(uint32_t rows, uint32_t columns, uint32_t home, uint8_t *grid_cell);

/* On a large grid, even the smallest tables take seconds to build. */
static inline bool grid_is_large(const Grid *grid) {
    return grid->cells > MOST_SMALL_CELLS;
}

static inline bool grid_is_five_square(const Grid *grid) {
    return grid->rows == grid->columns && grid->cells == GRID_MAX_CELLS;
}

bool grid_equal(const Grid *a, const Grid *b);

/* The mirror leaves the home where it is or, if the grid shares patterns, in the block. */
uint32_t grid_mirror_cell(const Grid *grid, uint32_t cell);

static inline Way opposite_way(Way way) {
    return WAYS - 1 - way;
}

/* The cells' neighbours that way. */
static inline CellSet grid_step(const Grid *grid, CellSet cells, Way way) {
    uint32_t distance = way == WAY_UP || way == WAY_DOWN ? grid->columns : 1;
    cells &= grid->can_go[way];
    return way < WAY_RIGHT ? cells >> distance : cells << distance;
}

/* The cells that the blank can reach from `cell` without entering `occupied`. */
CellSet grid_region(const Grid *grid, CellSet occupied, uint32_t cell);

/* Whether an odd number of the cells are dark, were the grid a chessboard. */
bool grid_has_odd_colour(const Grid *grid, CellSet cells);

/* The way must not leave the grid. */
void board_move(const Grid *grid, Board *board, Way way);

#endif

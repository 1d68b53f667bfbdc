/* A rectangle of up to 16 cells in standard form, so that one set of tables serves every goal with
 * the blank in a like place. The grid is no wider than tall, and the blank's home is as early as
 * turning and flipping can make it. A tile is named by its home cell. */
#ifndef SLIDE_TUNED_GRID_H
#define SLIDE_TUNED_GRID_H

#include "base/bits.h"

enum { GRID_MAX_CELLS = 16, NO_CELL = 0xff };

/* The way the blank goes. */
typedef enum { WAY_UP, WAY_LEFT, WAY_RIGHT, WAY_DOWN, WAYS } Way;

typedef uint16_t CellSet;

typedef struct {
    uint32_t rows, columns, cells, home;
    uint8_t neighbour[GRID_MAX_CELLS][WAYS];
} Grid;

typedef struct {
    uint8_t tile_at[GRID_MAX_CELLS];
    uint8_t blank;
} Board;

/* The standard form of a frame whose blank belongs in `home`. For each cell of the frame,
 * `grid_cell` receives the cell that it becomes. */
Grid grid_for_frame(uint32_t rows, uint32_t columns, uint32_t home, uint8_t *grid_cell);

bool grid_equal(const Grid *a, const Grid *b);

/* Whether reflecting in the main diagonal leaves the goal as it is. */
bool grid_has_mirror(const Grid *grid);
uint32_t grid_mirror_cell(const Grid *grid, uint32_t cell);

/* The cells that the blank can reach from `cell` without entering `occupied`. */
CellSet grid_region(const Grid *grid, CellSet occupied, uint32_t cell);

/* Whether an odd number of the cells are dark, were the grid a chessboard. */
bool grid_has_odd_colour(const Grid *grid, CellSet cells);

/* The way must not leave the grid. */
void board_move(const Grid *grid, Board *board, Way way);

#endif

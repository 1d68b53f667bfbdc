#include "slide/optimal/ida_rectangle/grid.h"

enum { FLIP_ROWS = 1, FLIP_COLUMNS = 2, TRANSPOSE = 4, SYMMETRIES = 8 };

static uint32_t transform(uint32_t rows, uint32_t columns, uint32_t symmetry, uint32_t cell) {
    uint32_t row = symmetry & FLIP_ROWS ? rows - 1 - cell / columns : cell / columns;
    uint32_t column = symmetry & FLIP_COLUMNS ? columns - 1 - cell % columns : cell % columns;
    return symmetry & TRANSPOSE ? column * rows + row : row * columns + column;
}

static uint32_t standard_symmetry(uint32_t rows, uint32_t columns, uint32_t home) {
    uint32_t first = columns > rows ? TRANSPOSE : 0;
    uint32_t end = columns < rows ? TRANSPOSE : SYMMETRIES;
    uint32_t best = first;
    for (uint32_t symmetry = first; symmetry < end; symmetry++)
        if (transform(rows, columns, symmetry, home) < transform(rows, columns, best, home))
            best = symmetry;
    return best;
}

static void link_cells(Grid *grid) {
    for (uint32_t row = 0, cell = 0; row < grid->rows; row++)
        for (uint32_t column = 0; column < grid->columns; column++, cell++) {
            uint8_t *neighbour = grid->neighbour[cell];
            neighbour[WAY_UP] = (uint8_t)(row > 0 ? cell - grid->columns : NO_CELL);
            neighbour[WAY_LEFT] = (uint8_t)(column > 0 ? cell - 1 : NO_CELL);
            neighbour[WAY_RIGHT] = (uint8_t)(column + 1 < grid->columns ? cell + 1 : NO_CELL);
            neighbour[WAY_DOWN] = (uint8_t)(row + 1 < grid->rows ? cell + grid->columns : NO_CELL);
            for (Way way = 0; way < WAYS; way++)
                grid->can_go[way] |= neighbour[way] == NO_CELL ? 0 : (CellSet)bit(cell);
        }
}

static Grid grid_under(uint32_t symmetry, uint32_t rows, uint32_t columns, uint32_t home,
                       uint8_t *grid_cell) {
    Grid grid = {.rows = max_u32(rows, columns),
                 .columns = min_u32(rows, columns),
                 .cells = rows * columns,
                 .home = transform(rows, columns, symmetry, home)};
    if (rows == columns && transform(rows, columns, TRANSPOSE, grid.home) == grid.home)
        grid.mirror = TRANSPOSE;
    for (uint32_t cell = 0; cell < grid.cells; cell++)
        grid_cell[cell] = (uint8_t)transform(rows, columns, symmetry, cell);
    link_cells(&grid);
    return grid;
}

Grid grid_for_frame(uint32_t rows, uint32_t columns, uint32_t home, uint8_t *grid_cell) {
    return grid_under(standard_symmetry(rows, columns, home), rows, columns, home, grid_cell);
}

/* In the standard form, the homes that lie outside the block are in the middle column. */
Grid shared_grid_for_frame(uint32_t rows, uint32_t columns, uint32_t home, uint8_t *grid_cell) {
    Grid grid = grid_for_frame(rows, columns, home, grid_cell);
    if (!grid_is_five_square(&grid) || grid.home == 0)
        return grid;
    bool is_inside = has_bit(CORNER_BLOCK, grid.home);
    if (!is_inside)
        grid = grid_under(standard_symmetry(rows, columns, home) ^ TRANSPOSE, rows, columns, home,
                          grid_cell);
    grid.shares_patterns = true;
    grid.mirror = is_inside ? TRANSPOSE : FLIP_ROWS;
    return grid;
}

bool grid_equal(const Grid *a, const Grid *b) {
    return a->rows == b->rows && a->columns == b->columns && a->home == b->home &&
           a->shares_patterns == b->shares_patterns;
}

uint32_t grid_mirror_cell(const Grid *grid, uint32_t cell) {
    return transform(grid->rows, grid->columns, grid->mirror, cell);
}

CellSet grid_region(const Grid *grid, CellSet occupied, uint32_t cell) {
    CellSet region = 0;
    for (CellSet grown = (CellSet)bit(cell); grown != region;) {
        region = grown;
        for (Way way = 0; way < WAYS; way++)
            grown |= grid_step(grid, grown, way) & ~occupied;
    }
    return region;
}

bool grid_has_odd_colour(const Grid *grid, CellSet cells) {
    uint32_t sum = 0;
    for (uint64_t rest = cells; rest; rest &= rest - 1)
        sum += lowest_bit(rest) / grid->columns + lowest_bit(rest) % grid->columns;
    return sum % 2;
}

void board_move(const Grid *grid, Board *board, Way way) {
    uint8_t entered = grid->neighbour[board->blank][way];
    board->tile_at[board->blank] = board->tile_at[entered];
    board->tile_at[entered] = (uint8_t)grid->home;
    board->blank = entered;
}

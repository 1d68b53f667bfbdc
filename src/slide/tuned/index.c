#include "slide/tuned/index.h"

#include "base/budget.h"

static uint32_t factorial(uint32_t n) {
    return (uint32_t)falling_power(n, n);
}

/* Writes the differences, and returns the end of them. */
static uint16_t *tabulate_move(PatternIndex *index, uint32_t from, uint32_t to,
                               uint16_t *differences) {
    uint32_t period = factorial(index->tiles - min_u32(from, to));
    uint32_t unit = from == to ? period : factorial(index->tiles - 1 - max_u32(from, to));
    index->reorder[from][to] = (Reorder){differences, period / unit, UINT32_MAX / period + 1};
    for (uint32_t order = 0; order < period; order += unit)
        *differences++ = (uint16_t)(order_after_move(order, index->tiles, from, to) - order);
    return differences;
}

static sam_status tabulate_reorders(sam_context *context, PatternIndex *index) {
    uint16_t *next = index->differences = budget_take(context, MAX_DIFFERENCES, sizeof *next);
    if (!next)
        return context_failure(context);
    for (uint32_t from = 0; from < index->tiles; from++)
        for (uint32_t to = 0; to < index->tiles; to++)
            if (difference_u32(from, to) < index->grid.columns)
                next = tabulate_move(index, from, to, next);
    return SAM_OK;
}

static void add_shapes(PatternIndex *index, CellSet occupied) {
    uint64_t unvisited = (bit(index->grid.cells) - 1) & ~(uint64_t)occupied;
    while (unvisited) {
        CellSet region = grid_region(&index->grid, occupied, lowest_bit(unvisited));
        for (uint64_t rest = region; rest; rest &= rest - 1)
            index->shape_of[occupied][lowest_bit(rest)] = (uint16_t)index->shape_count;
        index->shapes[index->shape_count++] = (Shape){occupied, region};
        unvisited &= ~(uint64_t)region;
    }
}

static sam_status number_shapes(sam_context *context, PatternIndex *index) {
    /* No grid has as many shapes as sets of cells; a test counts them all. */
    uint64_t cell_sets = bit(index->grid.cells);
    if (!(index->shapes = budget_take(context, cell_sets, sizeof *index->shapes)) ||
        !(index->shape_of = budget_take(context, cell_sets, sizeof *index->shape_of)))
        return context_failure(context);
    for (uint32_t occupied = 0; occupied < cell_sets; occupied++)
        if (count_bits(occupied) == index->tiles)
            add_shapes(index, (CellSet)occupied);
    return SAM_OK;
}

sam_status index_init(sam_context *context, const Grid *grid, uint32_t tiles, PatternIndex *index) {
    index->grid = *grid;
    index->tiles = tiles;
    index->orders = factorial(tiles);
    sam_status status = number_shapes(context, index);
    return status == SAM_OK ? tabulate_reorders(context, index) : status;
}

void index_release(sam_context *context, PatternIndex *index) {
    budget_release(context, index->shapes);
    budget_release(context, index->shape_of);
    budget_release(context, index->differences);
}

uint32_t index_moves(const PatternIndex *index, uint32_t shape, ShapeMove moves[SHAPE_MAX_MOVES]) {
    uint32_t occupied = index->shapes[shape].occupied;
    uint32_t count = 0;
    for (uint64_t region = index->shapes[shape].region; region; region &= region - 1) {
        uint32_t to = lowest_bit(region);
        for (Way way = 0; way < WAYS; way++) {
            uint32_t from = index->grid.neighbour[to][way];
            if (from == NO_CELL || !has_bit(occupied, from))
                continue;
            uint32_t after = (uint32_t)(occupied ^ bit(from) ^ bit(to));
            moves[count++] =
                (ShapeMove){index->shape_of[after][from], (uint8_t)place_of(occupied, from),
                            (uint8_t)place_of(after, to)};
        }
    }
    return count;
}

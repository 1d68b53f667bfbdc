#include "slide/optimal/ida_rectangle/tier.h"

#include <string.h>

typedef struct {
    uint32_t longest_run;
    struct {
        uint32_t most_tiles; /* 0 if there is no such partition */
        const char *square;  /* cell by cell, for the 4x4 or 5x5 with its blank in the corner */
    } partitions[MAX_PARTITIONS];
} Design;

// clang-format off
static const Design SMALL_GRID[] = {
    {6, {{5, ".AAA" "BBAA" "BBCC" "BCCC"}}},
    {8, {{6, ".AAA" "BBCC" "BBCC" "BBCC"}}},
    {12, {{8, ".AAA" "AAAA" "BBBB" "BBBB"}}},
};

/* Each corner has its neighbours in one pattern. Splitting one costs several times the nodes. */
static const char SIXES[] = ".ABBB" "AABBB" "AAACC" "DDDCC" "DDDCC";

static const Design LARGE_GRID[] = {
    {12, {{6, SIXES}}},
    {14, {{6, SIXES}}},
    {14, {{7, ".ABBB" "AABBB" "AAACB" "DACCC" "DDCCC"},
          {7, ".DAAA" "DDAAA" "BBACC" "BBBCC" "BBCCC"}}},
};
// clang-format on

/* Runs of cells, along the rows or down the columns. On a narrow grid the first are compact. */
static void cut_into_runs(const Grid *grid, uint32_t most_tiles, bool goes_down,
                          CellSet *patterns) {
    uint32_t tiles = grid->cells - 1;
    uint32_t count = (tiles - 1) / most_tiles + 1;
    for (uint32_t i = 0, tile = 0; i < grid->cells; i++) {
        uint32_t cell = goes_down ? i % grid->rows * grid->columns + i / grid->rows : i;
        if (cell != grid->home)
            patterns[(++tile * count - 1) / tiles] |= (CellSet)bit(cell);
    }
}

static bool is_drawn(const Grid *grid, const char *square) {
    return grid->rows == grid->columns && strlen(square) == grid->cells &&
           (grid->home == 0 || grid->shares_patterns);
}

TierPlan tier_plan(const Grid *grid, Tier tier) {
    Tier size =
        tier == TIER_DIRECT || (tier == TIER_LARGE && grid->shares_patterns) ? TIER_MEDIUM : tier;
    const Design *design = &(grid_is_large(grid) ? LARGE_GRID : SMALL_GRID)[size];
    TierPlan plan = {.tier = tier, .longest_run = design->longest_run};
    for (uint32_t i = 0; i < MAX_PARTITIONS && design->partitions[i].most_tiles; i++) {
        const char *square = design->partitions[i].square;
        for (uint32_t cell = 1; is_drawn(grid, square) && cell < grid->cells; cell++)
            plan.tiles[i][square[cell] - 'A'] |= (CellSet)bit(cell == grid->home ? 0 : cell);
        if (!is_drawn(grid, square))
            cut_into_runs(grid, design->partitions[i].most_tiles, i > 0, plan.tiles[i]);
        plan.partition_count++;
    }
    return plan;
}

CellSet mirrored_pattern(const Grid *grid, CellSet tiles) {
    uint32_t home = grid_mirror_cell(grid, grid->home);
    return has_bit(tiles, home) ? (CellSet)(tiles ^ bit(home) ^ bit(grid->home)) : tiles;
}

/* Without the block's tiles, all of its cells are in one region. */
uint32_t home_for_pattern(const Grid *grid, CellSet tiles) {
    return grid->shares_patterns ? lowest_bit(CORNER_BLOCK & ~tiles) : grid->home;
}

/* The 5x5's large tier halves the nodes, but each takes twice as long. So only a checkpoint that
 * was begun on it calls for it. */
bool tier_adds_anything(const Grid *grid, Tier tier) {
    if (tier == TIER_SMALL || (grid_is_large(grid) && is_drawn(grid, SIXES)))
        return tier != TIER_LARGE;
    if (tier == TIER_DIRECT)
        return false;
    TierPlan own = tier_plan(grid, tier);
    TierPlan below = tier_plan(grid, tier - 1);
    return grid_is_large(grid) ||
           (grid->columns > 1 && memcmp(own.tiles, below.tiles, sizeof own.tiles) != 0);
}

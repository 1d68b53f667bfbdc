/* Which tiles make up the patterns of each size of heuristic. */
#ifndef SLIDE_OPTIMAL_IDA_RECTANGLE_TIER_H
#define SLIDE_OPTIMAL_IDA_RECTANGLE_TIER_H

#include "slide/optimal/ida_rectangle/grid.h"

enum { MAX_PATTERNS = 4, MAX_PARTITIONS = 2 };

/* Checkpoints hold these values, but for the last. That is the medium one on direct tables
 * (direct.h), which visits the same nodes, and so still counts as medium. */
typedef enum { TIER_SMALL, TIER_MEDIUM, TIER_LARGE, TIER_DIRECT, TIERS } Tier;

/* The patterns of a partition share no tile, so their distances add up. Unused ones are 0. */
typedef struct {
    Tier tier;
    CellSet tiles[MAX_PARTITIONS][MAX_PATTERNS];
    uint32_t partition_count;
    uint32_t longest_run; /* that the state machine considers */
} TierPlan;

TierPlan tier_plan(const Grid *grid, Tier tier);

/* A pattern of the plan, as the reflected look-up has it. */
CellSet mirrored_pattern(const Grid *grid, CellSet tiles);

/* The blank's home in the pattern's table. */
uint32_t home_for_pattern(const Grid *grid, CellSet tiles);

/* False where it is no faster than the tier below, as on a grid so small that they are the same. */
bool tier_adds_anything(const Grid *grid, Tier tier);

#endif

/* What steers one search: a tier's additive pattern databases, and the state machine against
 * duplicate paths. Each partition gives a regular look-up of the position and, where the grid has a
 * mirror, a reflected one; the highest estimate counts. */
#ifndef SLIDE_OPTIMAL_IDA_RECTANGLE_HEURISTIC_H
#define SLIDE_OPTIMAL_IDA_RECTANGLE_HEURISTIC_H

#include "slide/optimal/ida_rectangle/fsm.h"
#include "slide/optimal/ida_rectangle/pattern.h"
#include "slide/optimal/ida_rectangle/tier.h"
#include "slide/tables/file.h"

enum { MAX_LOOKUPS = 2 * MAX_PARTITIONS, DIRECT_LOOKUPS = 2 };

/* One move of a tile, as a look-up sees it. */
typedef struct {
    CellSet both;
    uint8_t from, to;
} Slide;

/* A tile's part in one look-up of the direct tables. */
typedef struct {
    const CellSet *entries; /* of its pattern */
    uint32_t weight;        /* of its cell in their index */
    uint32_t entry;         /* which of a node's that is */
} Digit;

typedef struct {
    Pattern patterns[MAX_PARTITIONS * MAX_PATTERNS];
    Pattern seen_by[MAX_LOOKUPS][MAX_PATTERNS]; /* copies of those; unused ones have no tiles */
    Grid grid;
    Tier tier;
    SimdLevel simd;
    uint32_t lookup_count;                           /* a power of two */
    Slide slides[GRID_MAX_CELLS][WAYS][MAX_LOOKUPS]; /* by the blank's cell and way */
    Fsm fsm;
    uint32_t pattern_count;
    PatternIndex *indexes[PATTERN_MAX_TILES + 1]; /* by the number of tiles */

    bool is_direct; /* then it has these too; see direct.h */
    CellSet *spread[MAX_PARTITIONS * MAX_PATTERNS];
    Digit digits[GRID_MAX_CELLS][DIRECT_LOOKUPS];
} Heuristic;

/* The most that any tier has. */
uint32_t most_lookups(const Grid *grid);

static inline bool lookup_is_mirrored(const Heuristic *heuristic, uint32_t lookup) {
    return heuristic->grid.mirror && lookup % 2;
}

static inline uint32_t cell_seen_by(const Heuristic *heuristic, uint32_t lookup, uint32_t cell) {
    return lookup_is_mirrored(heuristic, lookup) ? grid_mirror_cell(&heuristic->grid, cell) : cell;
}

/* About as many search nodes as take the time of heuristic_new, given the cache folder's files. */
uint64_t heuristic_price(const sam_context *context, const Grid *grid, Tier tier);

/* Loads the plan's patterns from the cache folder, or builds them and tries to store them. They
 * are compact, whatever the tier. */
sam_status heuristic_new(sam_context *context, const Grid *grid, TierPlan plan,
                         Heuristic **heuristic);

/* Makes sure that the cache folder has the patterns that are worth a file: of every tier, or on a
 * large grid of the first. */
sam_status heuristic_store_all(sam_context *context, const Grid *grid, TableReporter reporter);

/* Accepts NULL. */
void heuristic_free(sam_context *context, Heuristic *heuristic);

#endif

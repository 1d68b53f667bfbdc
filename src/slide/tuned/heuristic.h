/* What guides one search: a tier's patterns, and an automaton against duplicate paths. Each
 * partition gives a view of the position, and of its mirror image; the highest estimate counts. */
#ifndef SLIDE_TUNED_HEURISTIC_H
#define SLIDE_TUNED_HEURISTIC_H

#include "slide/table_file.h"
#include "slide/tuned/automaton.h"
#include "slide/tuned/pattern.h"
#include "slide/tuned/tier.h"

enum { MAX_VIEWS = 2 * MAX_PARTITIONS };

/* One move of a tile, as a view sees it. */
typedef struct {
    CellSet both;
    uint8_t from, to;
} Slide;

typedef struct {
    Pattern patterns[MAX_PARTITIONS * MAX_PATTERNS];
    Pattern seen_by[MAX_VIEWS][MAX_PATTERNS]; /* copies of `patterns`; unused ones have no tiles */
    Grid grid;
    Tier tier;
    SimdLevel simd;
    uint32_t view_count;                           /* a power of two */
    Slide slides[GRID_MAX_CELLS][WAYS][MAX_VIEWS]; /* by the blank's cell and way */
    Automaton automaton;
    uint32_t pattern_count;
    PatternIndex *indexes[PATTERN_MAX_TILES + 1]; /* by the number of tiles */
} Heuristic;

/* The most that any tier has. */
uint32_t most_views(const Grid *grid);

static inline bool view_is_mirrored(const Heuristic *heuristic, uint32_t view) {
    return grid_has_mirror(&heuristic->grid) && view % 2;
}

/* About as many search nodes as take the time of heuristic_new, given what the cache holds. */
uint64_t heuristic_price(const sam_context *context, const Grid *grid, Tier tier);

/* Loads the plan's patterns from the cache, or builds them and tries to store them. */
sam_status heuristic_new(sam_context *context, const Grid *grid, TierPlan plan,
                         Heuristic **heuristic);

/* Makes sure that the cache has the patterns that are worth a file: of every tier, or on a large
 * grid of the first. */
sam_status heuristic_store_all(sam_context *context, const Grid *grid, TableReporter reporter);

/* Accepts NULL. */
void heuristic_free(sam_context *context, Heuristic *heuristic);

#endif

/* What guides one search: disjoint patterns whose distances add up, looked up for the position and
 * for its mirror image, and an automaton against duplicate paths. It comes in tiers of size. */
#ifndef SLIDE_TUNED_HEURISTIC_H
#define SLIDE_TUNED_HEURISTIC_H

#include "slide/table_file.h"
#include "slide/tuned/automaton.h"
#include "slide/tuned/pattern.h"

enum { MAX_PATTERNS = 3, MAX_VIEWS = 2 };

typedef enum { TIER_SMALL, TIER_MEDIUM, TIER_LARGE, TIERS } Tier;

/* One move of a tile, as a view sees it. */
typedef struct {
    uint8_t from, to;
    CellSet both;
} Slide;

typedef struct {
    Grid grid;
    uint32_t pattern_count, view_count;
    Pattern patterns[MAX_PATTERNS];
    Slide slides[MAX_VIEWS][GRID_MAX_CELLS][WAYS]; /* by the blank's cell and way */
    Automaton automaton;
    SimdLevel simd;
} Heuristic;

/* False where the grid is so small that the tier below has the same patterns. */
bool tier_adds_anything(const Grid *grid, Tier tier);

/* About as many search nodes as take the time of heuristic_new, given what the cache holds. */
uint64_t heuristic_price(const sam_context *context, const Grid *grid, Tier tier);

/* Loads the tier's patterns from the cache, or builds them and tries to store them. */
sam_status heuristic_new(sam_context *context, const Grid *grid, Tier tier, Heuristic **heuristic);

/* Makes sure that the cache has every pattern of every tier that is worth a file. */
sam_status heuristic_store_all(sam_context *context, const Grid *grid, TableReporter reporter);

/* Accepts NULL. */
void heuristic_free(sam_context *context, Heuristic *heuristic);

#endif

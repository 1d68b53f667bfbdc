/* What guides one search: disjoint patterns whose distances add up, looked up for the position and
 * for its mirror image, and an automaton against duplicate paths. It comes in tiers of size. */
#ifndef SLIDE_TUNED_HEURISTIC_H
#define SLIDE_TUNED_HEURISTIC_H

#include "slide/tuned/automaton.h"
#include "slide/tuned/pattern.h"

enum { MAX_PATTERNS = 3, MAX_VIEWS = 2 };

typedef enum { TIER_SMALL, TIER_MEDIUM, TIER_LARGE, TIERS } Tier;

typedef struct {
    uint32_t count;
    CellSet tiles[MAX_PATTERNS];
} Partition;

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

Partition partition_for(const Grid *grid, Tier tier);

/* False where the grid is so small that the tier below has the same patterns. */
bool tier_adds_anything(const Grid *grid, Tier tier);

/* Whether a pattern takes long enough to build to be worth a file. */
bool is_worth_storing(const Grid *grid, CellSet tiles);

/* About as many search nodes as take the time of heuristic_new, given what the cache holds. */
uint64_t heuristic_price(const sam_context *context, const Grid *grid, Tier tier);

/* Loads the tier's patterns from the cache, or builds them and tries to store them. */
sam_status heuristic_new(sam_context *context, const Grid *grid, Tier tier, Heuristic **heuristic);

/* Accepts NULL. */
void heuristic_free(sam_context *context, Heuristic *heuristic);

#endif

/* The tables that a context holds for one grid, and when to move up to larger ones.
 *
 * A tier is obtained once the search has cost, or is about to cost, as much as that would. So
 * easy boards never wait for tables, and hard ones lose at most about half their time. */
#ifndef SLIDE_TUNED_LADDER_H
#define SLIDE_TUNED_LADDER_H

#include "slide/tuned/search.h"

typedef struct Ladder {
    Heuristic *heuristic;
    Allowance allowance;
    Tier tiers_that_fit;   /* all of them, until one fails for want of memory */
    uint64_t memory_limit; /* under which that held */
    struct Ladder *next;
} Ladder;

/* The context's ladder for the grid. A new one starts with the small tier. */
sam_status ladder_for(sam_context *context, const Grid *grid, Ladder **ladder);

/* About as many nodes as take the time of ladder_for. */
uint64_t ladder_entry_price(const sam_context *context, const Grid *grid);

/* Changes to that very tier, be it lower. */
sam_status ladder_reach(sam_context *context, Ladder *ladder, Tier tier);

/* Moves up to the highest tier that is justified by what was spent and `expected` more nodes, if
 * any is. A tier that does not fit in memory is given up; only the budget makes this fail. */
sam_status ladder_climb(sam_context *context, Ladder *ladder, uint64_t expected);

#endif

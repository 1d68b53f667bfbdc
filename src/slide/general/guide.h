/* The tables that a context holds for the general search, and when to move up to larger ones: as on
 * the tuned path, once the search has cost about as much as they would. */
#ifndef SLIDE_GENERAL_GUIDE_H
#define SLIDE_GENERAL_GUIDE_H

#include "slide/general/plan.h"
#include "slide/table_file.h"

enum { GUIDE_TIERS = 5 };

typedef struct {
    sam_slide_puzzle *task;
    Binomials binomials;
    uint32_t tiers_climbed;       /* the present tier, plus 1 */
    SketchPlan plan;              /* empty at first */
    uint64_t prices[GUIDE_TIERS]; /* in nodes; UINT64_MAX for a tier that is of no more use */
    uint64_t spent, memory_limit;
} Guide;

/* The context keeps the guide of the last task only. */
sam_status guide_for(sam_context *context, const sam_slide_puzzle *task, Guide **guide);

/* Changes to the tables that go with that value of `tiers_climbed`. */
sam_status guide_reach(sam_context *context, Guide *guide, uint32_t tiers_climbed);

/* Moves up to the highest tier that is justified by what was spent and `expected` more nodes, if
 * any is. A tier that does not fit in memory is given up; only the budget makes this fail. */
sam_status guide_climb(sam_context *context, Guide *guide, uint64_t expected);

/* Makes sure that the cache has the task's largest tables, if they are worth a file. */
sam_status guide_store_tables(sam_context *context, const sam_slide_puzzle *task,
                              TableReporter reporter);

#endif

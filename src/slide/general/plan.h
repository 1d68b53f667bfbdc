/* Choosing the sketches that guide a search, for a given size of table. */
#ifndef SLIDE_GENERAL_PLAN_H
#define SLIDE_GENERAL_PLAN_H

#include "slide/general/sketch.h"

enum { MAX_SKETCHES = 24, NO_SKETCH = MAX_SKETCHES };

/* A position as one sketch sees it, perhaps in a mirror. */
typedef struct {
    uint32_t sketch;
    uint8_t cell_of[SKETCH_MAX_CELLS];
} Outlook;

/* Additive sketches share no tile, and their distances add up. Of others, the highest counts. */
typedef struct {
    bool is_additive;
    uint32_t sketch_count, outlook_count; /* 0 for no tables at all */
    Sketch sketches[MAX_SKETCHES];
    Outlook outlooks[MAX_SKETCHES];
    uint8_t outlook_of[SKETCH_MAX_CELLS]; /* when additive: by kind of tile */
} SketchPlan;

/* No sketch has more than `most_entries`. The plan is empty if that allows none of any use. */
void plan_sketches(const sam_slide_puzzle *task, const Binomials *binomials, uint64_t most_entries,
                   SketchPlan *plan);

/* Sets the cells of the outlook's classes in a position. */
void outlook_place(const sam_slide_puzzle *task, const SketchPlan *plan, uint32_t outlook,
                   const Tile *tiles, Placement *placement);

#endif

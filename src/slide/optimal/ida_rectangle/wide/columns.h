/* Nodes in columns, one for each field, so that a vector holds a field of sixteen. Their look-ups
 * are in the order of their turns: the leading one first. */
#ifndef SLIDE_OPTIMAL_IDA_RECTANGLE_WIDE_COLUMNS_H
#define SLIDE_OPTIMAL_IDA_RECTANGLE_WIDE_COLUMNS_H

#include "slide/optimal/ida_rectangle/node.h"
#include "slide/optimal/ida_rectangle/wide/lanes.h"

/* After these comes each look-up: the occupied cells of each slot, then the entry of each. */
enum { OPENING_LOW, OPENING_HIGH, STATE, PLACE, FIRST_LOOKUP };
enum { MOST_COLUMNS = FIRST_LOOKUP + MAX_LOOKUPS * 2 * MAX_PATTERNS };

/* A place is a depth, a blank and a leading look-up. An entry is a rank and a distance, and while
 * it is on its way to a child also a slot. */
enum { SECOND_FIELD = 16, THIRD_FIELD = 24 };

enum { PLACE_PAIRS = PATTERN_MAX_TILES * PATTERN_MAX_TILES, PADDED = BATCH_CHILDREN + LANES };

_Static_assert(BATCH == 64 && PLACE_PAIRS == 64, "they are picked from as tables");

/* What the heuristic says, as tables to pick from. */
typedef struct {
    uint32_t steps[LANES]; /* from the blank's cell to the next, by edge */
    uint32_t mirror[2 * LANES];
    /* Each Rerank, by the tiles after the one place and after the other. Counted from the end, it
     * is the same for patterns of every size. */
    uint32_t reciprocals[PLACE_PAIRS], values[PLACE_PAIRS], starts[PLACE_PAIRS];
    const uint16_t *differences;
} Tables;

/* The edges that are left, each a parent's number times WAYS plus a way. */
typedef struct {
    uint32_t edges[PADDED], entries[MAX_LOOKUPS][PADDED];
    size_t count;
} Survivors;

/* The look-ups of one turn. */
typedef struct {
    uint32_t patterns[PADDED], occupied[PADDED], blanks[PADDED], entries[PADDED], shapes[PADDED];
    uint32_t slack[PADDED];  /* by which the parent is within the bound */
    uint32_t stored[PADDED]; /* the byte of the table */
    const Layout *layouts[PADDED];
    const uint8_t *bytes[PADDED];
} Probes;

typedef struct {
    _Alignas(64) uint32_t parents[MOST_COLUMNS][2 * BATCH]; /* half is room for whole vectors */
    _Alignas(64) Tables tables;
    _Alignas(64) Survivors survivors;
    _Alignas(64) Probes probes;
} Scratch;

/* The kernel is compiled for each number of look-ups, and of slots in use. */
typedef struct {
    const Heuristic *heuristic;
    Scratch *scratch;
    uint32_t *stack;
    size_t column_length;
    uint32_t bound, lookups, slots;
} Wide;

LANE_KERNEL uint32_t occupied_column(Wide wide, uint32_t turn, uint32_t slot) {
    return FIRST_LOOKUP + 2 * turn * wide.slots + slot;
}

LANE_KERNEL uint32_t entry_column(Wide wide, uint32_t turn, uint32_t slot) {
    return occupied_column(wide, turn, slot) + wide.slots;
}

LANE_KERNEL uint32_t column_count(Wide wide) {
    return occupied_column(wide, wide.lookups, 0);
}

LANE_KERNEL void put_root(Wide wide, const Node *root, size_t at) {
    uint32_t(*parents)[2 * BATCH] = wide.scratch->parents;
    parents[OPENING_LOW][at] = (uint32_t)root->opening;
    parents[OPENING_HIGH][at] = (uint32_t)(root->opening >> 32);
    parents[STATE][at] = root->state;
    parents[PLACE][at] = root->depth | (uint32_t)root->blank << SECOND_FIELD |
                         (uint32_t)root->lead_lookup << THIRD_FIELD;
    for (uint32_t turn = 0; turn < wide.lookups; turn++)
        for (uint32_t slot = 0; slot < wide.slots; slot++) {
            const GridLookup *lookup = &root->lookups[root->lead_lookup ^ turn];
            parents[occupied_column(wide, turn, slot)][at] = lookup->occupied[slot];
            parents[entry_column(wide, turn, slot)][at] =
                lookup->rank[slot] | (uint32_t)lookup->distance[slot] << SECOND_FIELD;
        }
}

LANE_KERNEL void get_parent(Wide wide, size_t at, Node *node) {
    uint32_t(*parents)[2 * BATCH] = wide.scratch->parents;
    uint32_t place = parents[PLACE][at];
    node->opening = parents[OPENING_LOW][at] | (uint64_t)parents[OPENING_HIGH][at] << 32;
    node->state = parents[STATE][at];
    node->depth = (uint16_t)place;
    node->blank = (uint8_t)(place >> SECOND_FIELD);
    node->lead_lookup = (uint8_t)(place >> THIRD_FIELD);
    for (uint32_t turn = 0; turn < wide.lookups; turn++) {
        GridLookup *lookup = &node->lookups[place >> THIRD_FIELD ^ turn];
        *lookup = (GridLookup){0};
        uint32_t estimate = 0;
        for (uint32_t slot = 0; slot < wide.slots; slot++) {
            uint32_t entry = parents[entry_column(wide, turn, slot)][at];
            lookup->occupied[slot] = parents[occupied_column(wide, turn, slot)][at];
            lookup->rank[slot] = (uint16_t)entry;
            lookup->distance[slot] = (uint8_t)(entry >> SECOND_FIELD);
            estimate += entry >> SECOND_FIELD;
        }
        lookup->estimate = (uint16_t)estimate;
    }
}

LANE_KERNEL Lanes of_parents(Wide wide, uint32_t column, Lanes edges) {
    return pick_of_64(wide.scratch->parents[column], edges / WAYS);
}

/* Tiles sliding from one cell to another, as the look-ups of a turn see it. */
typedef struct {
    Lanes lookup, from, to, both;
} Slides;

LANE_KERNEL Slides slides_of(Wide wide, Lanes edges, Lanes place, uint32_t turn) {
    const Tables *tables = &wide.scratch->tables;
    Slides slides = {.lookup = place >> THIRD_FIELD ^ turn,
                     .to = place >> SECOND_FIELD & UINT8_MAX};
    slides.from = slides.to + pick_of_16(tables->steps, edges);
    LaneSet is_odd = lanes_meeting(slides.lookup, lanes_all(1));
    slides.from = lanes_choose(is_odd, pick_of_32(tables->mirror, slides.from), slides.from);
    slides.to = lanes_choose(is_odd, pick_of_32(tables->mirror, slides.to), slides.to);
    slides.both =
        lanes_shift_left(lanes_all(1), slides.from) | lanes_shift_left(lanes_all(1), slides.to);
    return slides;
}

#endif

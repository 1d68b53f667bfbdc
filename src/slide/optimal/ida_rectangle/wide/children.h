/* Makes nodes of the edges that survived every turn. */
#ifndef SLIDE_OPTIMAL_IDA_RECTANGLE_WIDE_CHILDREN_H
#define SLIDE_OPTIMAL_IDA_RECTANGLE_WIDE_CHILDREN_H

#include "slide/optimal/ida_rectangle/wide/columns.h"

/* Makes the columns of one look-up. Returns its estimate times MAX_LOOKUPS, plus the look-up. */
LANE_KERNEL Lanes make_lookup(Wide wide, size_t at, Lanes place, uint32_t turn, Lanes *child) {
    Lanes edges = lanes_load(wide.scratch->survivors.edges + at);
    Lanes moved = lanes_load(wide.scratch->survivors.entries[turn] + at);
    Slides slides = slides_of(wide, edges, place, turn);
    Lanes estimate = {0};
    for (uint32_t slot = 0; slot < wide.slots; slot++) {
        LaneSet has_tile = lanes_equal(moved >> THIRD_FIELD, lanes_all(slot));
        Lanes occupied = of_parents(wide, occupied_column(wide, turn, slot), edges);
        Lanes entry = lanes_choose(has_tile, moved ^ slot << THIRD_FIELD,
                                   of_parents(wide, entry_column(wide, turn, slot), edges));
        child[occupied_column(wide, turn, slot)] =
            lanes_choose(has_tile, occupied ^ slides.both, occupied);
        child[entry_column(wide, turn, slot)] = entry;
        estimate += entry >> SECOND_FIELD;
    }
    return estimate * MAX_LOOKUPS + slides.lookup;
}

/* A look-up's turn is its number xor the leading look-up, so each bit of a change swaps pairs. */
LANE_KERNEL void change_lead(Wide wide, Lanes change, Lanes *child) {
    for (uint32_t apart = 1; apart < wide.lookups; apart *= 2) {
        LaneSet swaps = lanes_meeting(change, lanes_all(apart));
        for (uint32_t turn = 0; turn < wide.lookups; turn++)
            for (uint32_t i = 0; i < 2 * wide.slots && !(turn & apart); i++) {
                Lanes *early = &child[occupied_column(wide, turn, i)];
                Lanes *late = &child[occupied_column(wide, turn + apart, i)];
                Lanes was_early = *early;
                *early = lanes_choose(swaps, *late, was_early);
                *late = lanes_choose(swaps, was_early, *late);
            }
    }
}

/* Returns those that are the goal. */
LANE_KERNEL LaneSet make_children(Wide wide, size_t at, LaneSet wanted, uint32_t *stacked) {
    Lanes child[MOST_COLUMNS];
    Lanes edges = lanes_load(wide.scratch->survivors.edges + at);
    Lanes way = edges % WAYS;
    Lanes place = of_parents(wide, PLACE, edges);
    Lanes lead = {0};
    for (uint32_t turn = 0; turn < wide.lookups; turn++)
        lead = lanes_max(lead, make_lookup(wide, at, place, turn, child));
    Lanes change = lead % MAX_LOOKUPS ^ place >> THIRD_FIELD;
    change_lead(wide, change, child);
    Lanes shift = (place & UINT16_MAX) * BITS_A_WAY;
    child[OPENING_LOW] = of_parents(wide, OPENING_LOW, edges) | lanes_shift_left(way, shift);
    child[OPENING_HIGH] = of_parents(wide, OPENING_HIGH, edges) | lanes_shift_left(way, shift - 32);
    child[STATE] = gather_u32(*wide.heuristic->fsm.next, wanted,
                              (of_parents(wide, STATE, edges) >> WAYS) * WAYS + way);
    child[PLACE] = (place ^ change << THIRD_FIELD) + 1 +
                   (pick_of_16(wide.scratch->tables.steps, edges) << SECOND_FIELD);
    for (uint32_t column = 0; column < column_count(wide); column++)
        lanes_store(stacked + column * wide.column_length, child[column]);
    return wanted & lanes_below(lead, lanes_all(MAX_LOOKUPS));
}

#endif

/* Looks a batch's edges up, in the stages of node.c, and drops those that pass the bound. Vectors
 * do the arithmetic. Reads that miss the cache are scalar, as gathering them is no faster. */
#ifndef SLIDE_OPTIMAL_IDA_RECTANGLE_WIDE_PROBES_H
#define SLIDE_OPTIMAL_IDA_RECTANGLE_WIDE_PROBES_H

#include "slide/optimal/ida_rectangle/wide/columns.h"

LANE_KERNEL void list_edges(Wide wide, uint32_t count) {
    uint32_t *states = wide.scratch->parents[STATE];
    Survivors *survivors = &wide.scratch->survivors;
    size_t listed = 0;
    for (uint32_t first = 0; first < count * WAYS; first += LANES) {
        Lanes edges = lanes_counting() + first;
        Lanes state = pick_of_16(states + first / WAYS, lanes_counting() / WAYS);
        LaneSet allowed = lanes_meeting(state, lanes_all(1) << lanes_counting() % WAYS) &
                          first_lanes(count * WAYS - first);
        lanes_pack(survivors->edges + listed, allowed, edges);
        listed += count_bits(allowed);
    }
    survivors->count = listed;
    for (uint32_t parent = 0; parent < count; parent++)
        __builtin_prefetch(wide.heuristic->fsm.next[states[parent] >> WAYS]);
}

LANE_KERNEL Lanes count_after(Lanes occupied, Lanes cell) {
    return lanes_count_bits(occupied & lanes_shift_left(lanes_all(~1U), cell));
}

/* As `reranked`, with its wide product in two halves. */
LANE_KERNEL Lanes rerank_entries(const Tables *tables, LaneSet wanted, Lanes pair, Lanes entry) {
    Lanes fraction = (entry & UINT16_MAX) * pick_of_64(tables->reciprocals, pair);
    Lanes values = pick_of_64(tables->values, pair);
    Lanes digits = ((fraction >> 16) * values + ((fraction & UINT16_MAX) * values >> 16)) >> 16;
    Lanes change =
        gather_u16(tables->differences, wanted, pick_of_64(tables->starts, pair) + digits);
    return (entry & ~(uint32_t)UINT16_MAX) | ((entry + change) & UINT16_MAX);
}

LANE_KERNEL void aim_probes(Wide wide, uint32_t turn, size_t at, LaneSet wanted) {
    Probes *probes = &wide.scratch->probes;
    Lanes edges = lanes_load(wide.scratch->survivors.edges + at);
    Lanes place = of_parents(wide, PLACE, edges);
    Slides slides = slides_of(wide, edges, place, turn);
    Lanes before = of_parents(wide, occupied_column(wide, turn, 0), edges);
    Lanes entry = of_parents(wide, entry_column(wide, turn, 0), edges);
    Lanes estimate = entry >> SECOND_FIELD;
    for (uint32_t slot = 1; slot < wide.slots; slot++) {
        Lanes occupied = of_parents(wide, occupied_column(wide, turn, slot), edges);
        Lanes other = of_parents(wide, entry_column(wide, turn, slot), edges);
        LaneSet has_tile = lanes_meeting(occupied, slides.both);
        before = lanes_choose(has_tile, occupied, before);
        entry = lanes_choose(has_tile, other | slot << THIRD_FIELD, entry);
        estimate += other >> SECOND_FIELD;
    }
    Lanes after = before ^ slides.both;
    Lanes pair =
        count_after(before, slides.from) * PATTERN_MAX_TILES + count_after(after, slides.to);
    lanes_store(probes->patterns + at, slides.lookup * MAX_PATTERNS + (entry >> THIRD_FIELD));
    lanes_store(probes->occupied + at, after);
    lanes_store(probes->blanks + at, slides.from);
    lanes_store(probes->entries + at, rerank_entries(&wide.scratch->tables, wanted, pair, entry));
    lanes_store(probes->slack + at, wide.bound - (place & UINT16_MAX) - estimate);
}

LANE_KERNEL const Pattern *pattern_probed(Wide wide, size_t at) {
    const char *first = (const char *)wide.heuristic->seen_by;
    return (const Pattern *)(first + wide.scratch->probes.patterns[at] * sizeof(Pattern));
}

LANE_KERNEL void find_layout(Wide wide, size_t at) {
    Probes *probes = &wide.scratch->probes;
    probes->layouts[at] = layout_of(pattern_probed(wide, at)->index, probes->occupied[at]);
    __builtin_prefetch(probes->layouts[at]);
}

LANE_KERNEL void fetch_byte(Wide wide, size_t at) {
    Probes *probes = &wide.scratch->probes;
    const Pattern *pattern = pattern_probed(wide, at);
    uint32_t shape = probes->shapes[at] = shape_in(probes->layouts[at], probes->blanks[at]);
    probes->bytes[at] =
        (const uint8_t *)pattern_word(pattern, 0, probes->entries[at] & UINT16_MAX) + shape / 8;
    __builtin_prefetch(probes->bytes[at]);
}

LANE_KERNEL void read_probes(Wide wide, uint32_t turn) {
    Probes *probes = &wide.scratch->probes;
    Survivors *survivors = &wide.scratch->survivors;
    size_t count = survivors->count;
    size_t kept = 0;
    for (size_t at = 0; at < count; at++)
        probes->stored[at] = *probes->bytes[at];
    for (size_t at = 0; at < count; at += LANES) {
        Lanes stored = lanes_load(probes->stored + at) >> lanes_load(probes->shapes + at) % 8;
        Lanes entry = lanes_load(probes->entries + at);
        LaneSet is_up = lanes_meeting(((entry >> SECOND_FIELD) - 1) >> 1 ^ stored, lanes_all(1));
        LaneSet is_tight = lanes_below(lanes_load(probes->slack + at), lanes_all(2));
        LaneSet survives = first_lanes(count - at) & ~(is_up & is_tight);
        entry = lanes_choose(is_up, entry + (1 << SECOND_FIELD), entry - (1 << SECOND_FIELD));
        lanes_pack(survivors->edges + kept, survives, lanes_load(survivors->edges + at));
        for (uint32_t earlier = 0; earlier < turn; earlier++)
            lanes_pack(survivors->entries[earlier] + kept, survives,
                       lanes_load(survivors->entries[earlier] + at));
        lanes_pack(survivors->entries[turn] + kept, survives, entry);
        kept += count_bits(survives);
    }
    survivors->count = kept;
}

LANE_KERNEL void sift(Wide wide, uint32_t turn) {
    size_t count = wide.scratch->survivors.count;
    for (size_t at = 0; at < count; at += LANES)
        aim_probes(wide, turn, at, first_lanes(count - at));
    for (size_t at = 0; at < count; at++)
        find_layout(wide, at);
    for (size_t at = 0; at < count; at++)
        fetch_byte(wide, at);
    read_probes(wide, turn);
}

#endif

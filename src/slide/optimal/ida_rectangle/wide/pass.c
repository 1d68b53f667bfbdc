#include "slide/optimal/ida_rectangle/pass.h"

#if defined(__x86_64__)

#include "slide/optimal/ida_rectangle/wide/children.h"
#include "slide/optimal/ida_rectangle/wide/probes.h"

static void tabulate(const Heuristic *heuristic, Tables *tables) {
    const Grid *grid = &heuristic->grid;
    const uint32_t steps[WAYS] = {-grid->columns, -1U, 1, grid->columns};
    for (uint32_t edge = 0; edge < LANES; edge++)
        tables->steps[edge] = steps[edge % WAYS];
    for (uint32_t cell = 0; cell < grid->cells; cell++)
        tables->mirror[cell] = cell_seen_by(heuristic, 1, cell);
    uint32_t tiles = PATTERN_MAX_TILES;
    while (!heuristic->indexes[tiles])
        tiles--;
    const PatternIndex *largest = heuristic->indexes[tiles];
    tables->differences = largest->differences;
    for (uint32_t from = 0; from < tiles; from++)
        for (uint32_t to = 0; to < tiles; to++) {
            const Rerank *rerank = &largest->rerank[tiles - 1 - from][tiles - 1 - to];
            uint32_t pair = from * PATTERN_MAX_TILES + to;
            tables->reciprocals[pair] = rerank->reciprocal;
            tables->values[pair] = rerank->values;
            tables->starts[pair] =
                rerank->values ? (uint32_t)(rerank->differences - largest->differences) : 0;
        }
}

LANE_KERNEL void note_cuts(Wide wide, Fringe *fringe, uint32_t count) {
    if (!fringe_has_room(fringe, count))
        return;
    const Survivors *survivors = &wide.scratch->survivors;
    uint32_t *states = wide.scratch->parents[STATE];
    for (size_t at = 0; at < survivors->count; at++)
        states[survivors->edges[at] / WAYS] ^= (uint32_t)bit(survivors->edges[at] % WAYS);
    uint32_t noted = fringe->count;
    Node *nodes = fringe->nodes;
    for (uint32_t parent = 0; parent < count; parent++) {
        get_parent(wide, parent, node_at(nodes, wide.lookups, noted));
        noted += (states[parent] & ALL_WAYS) != 0;
    }
    fringe->count = noted;
}

LANE_KERNEL uint32_t take_batch(Wide wide, GridPass *pass) {
    size_t from_stack = min_size(pass->stacked, BATCH);
    size_t from_roots = min_size(pass->roots_left, BATCH - from_stack);
    pass->stacked -= from_stack;
    for (size_t i = 0; i < from_roots; i++)
        put_root(wide, node_at(pass->roots, wide.lookups, i), from_roots - 1 - i);
    for (uint32_t column = 0; column < column_count(wide); column++)
        for (size_t at = 0; at < BATCH; at += LANES)
            lanes_store(wide.scratch->parents[column] + from_roots + at,
                        lanes_load(wide.stack + column * wide.column_length + pass->stacked + at));
    pass->roots = node_at(pass->roots, wide.lookups, from_roots);
    pass->roots_left -= from_roots;
    return (uint32_t)(from_roots + from_stack);
}

LANE_KERNEL void stack_children(Wide wide, GridPass *pass) {
    size_t count = wide.scratch->survivors.count;
    for (size_t at = 0; at < count; at += LANES) {
        uint32_t *stacked = wide.stack + pass->stacked + at;
        LaneSet goals = make_children(wide, at, first_lanes(count - at), stacked);
        if (__builtin_expect(goals == 0, 1))
            continue;
        const uint32_t *goal = stacked + bit_length(goals) - 1;
        pass->goal = (Goal){goal[OPENING_LOW * wide.column_length] |
                                (uint64_t)goal[OPENING_HIGH * wide.column_length] << 32,
                            goal[PLACE * wide.column_length] & UINT16_MAX};
    }
    pass->stacked += count;
}

LANE_KERNEL bool continue_with(GridPass *pass, Scratch *scratch, uint32_t lookups, uint32_t slots) {
    /* No node is at distance 0, so there is room to spare. This length keeps the columns' ends
     * from sharing sets of the cache. */
    size_t column_length = stack_capacity(&pass->heuristic->grid) - LANES;
    Wide wide = {pass->heuristic, scratch, (uint32_t *)pass->stack, column_length, pass->bound,
                 lookups,         slots};
    for (uint32_t i = 0; i < BATCHES_A_CALL; i++) {
        uint32_t count = take_batch(wide, pass);
        if (count == 0)
            return false;
        list_edges(wide, count);
        pass->nodes += scratch->survivors.count;
        for (uint32_t turn = 0; turn < lookups; turn++)
            sift(wide, turn);
        stack_children(wide, pass);
        if (pass->goal.depth)
            return false;
        if (pass->fringe)
            note_cuts(wide, pass->fringe, count);
    }
    return true;
}

TARGET_AVX512 bool wide_pass_continue(GridPass *pass) {
    const Heuristic *heuristic = pass->heuristic;
    Scratch scratch;
    tabulate(heuristic, &scratch.tables);
    if (heuristic->lookup_count == 1)
        return continue_with(pass, &scratch, 1, MAX_PATTERNS);
    if (heuristic->lookup_count == MAX_LOOKUPS)
        return continue_with(pass, &scratch, MAX_LOOKUPS, MAX_PATTERNS);
    return heuristic->pattern_count == 2 ? continue_with(pass, &scratch, 2, 2)
                                         : continue_with(pass, &scratch, 2, MAX_PATTERNS);
}

#endif

#include "slide/optimal/ida_rectangle/pass.h"

#include "slide/optimal/ida_rectangle/direct.h"

/* Takes the top of the stack, and roots if that is too little. Returns the batch's size. */
KERNEL_INLINE uint32_t take_batch(GridPass *pass, uint32_t lookups, Node *batch) {
    size_t from_stack = min_size(pass->stacked, BATCH);
    size_t from_roots = min_size(pass->roots_left, BATCH - from_stack);
    pass->stacked -= from_stack;
    for (size_t i = 0; i < from_roots; i++)
        node_copy(node_at(batch, lookups, from_roots - 1 - i), node_at(pass->roots, lookups, i),
                  lookups);
    memcpy(node_at(batch, lookups, from_roots), node_at(pass->stack, lookups, pass->stacked),
           from_stack * node_bytes(lookups));
    pass->roots = node_at(pass->roots, lookups, from_roots);
    pass->roots_left -= from_roots;
    return (uint32_t)(from_roots + from_stack);
}

KERNEL_INLINE void note_cuts(Fringe *fringe, uint32_t lookups, const Node *batch, uint32_t count) {
    if (!fringe_has_room(fringe, count))
        return;
    uint32_t noted = fringe->count;
    Node *nodes = fringe->nodes;
    for (uint32_t i = 0; i < count; i++) {
        const Node *parent = node_at(batch, lookups, i);
        node_copy(node_at(nodes, lookups, noted), parent, lookups);
        noted += (parent->state & ALL_WAYS) != 0;
    }
    fringe->count = noted;
}

KERNEL_INLINE bool continue_with(GridPass *pass, uint32_t lookups) {
    Node batch[BATCH];
    for (uint32_t i = 0; i < BATCHES_A_CALL; i++) {
        uint32_t count = take_batch(pass, lookups, batch);
        if (count == 0)
            return false;
        Expansion expansion;
        (pass->heuristic->is_direct ? direct_expand : expand_batch)(
            pass->heuristic, batch, count, pass->bound,
            node_at(pass->stack, lookups, pass->stacked), &expansion);
        pass->stacked += expansion.kept;
        pass->nodes += expansion.generated;
        if (expansion.goal) {
            pass->goal = (Goal){expansion.goal->opening, expansion.goal->depth};
            return false;
        }
        if (pass->fringe)
            note_cuts(pass->fringe, lookups, batch, count);
    }
    return true;
}

bool grid_pass_continue(GridPass *pass) {
#if defined(__x86_64__)
    if (pass->heuristic->simd == SIMD_AVX512 && !pass->heuristic->is_direct)
        return wide_pass_continue(pass);
#endif
    uint32_t lookups = pass->heuristic->lookup_count;
    return lookups == 2 ? continue_with(pass, 2) : continue_with(pass, lookups);
}

#include "slide/tuned/sweep.h"

#include "slide/tuned/wide/sweep.h"

/* Takes the top of the stack, and roots if that is too little. Returns the batch's size. */
KERNEL_INLINE uint32_t take_batch(Sweep *sweep, uint32_t views, Node *batch) {
    size_t from_stack = min_size(sweep->stacked, BATCH);
    size_t from_roots = min_size(sweep->roots_left, BATCH - from_stack);
    sweep->stacked -= from_stack;
    for (size_t i = 0; i < from_roots; i++)
        node_copy(node_at(batch, views, from_roots - 1 - i), node_at(sweep->roots, views, i),
                  views);
    memcpy(node_at(batch, views, from_roots), node_at(sweep->stack, views, sweep->stacked),
           from_stack * node_bytes(views));
    sweep->roots = node_at(sweep->roots, views, from_roots);
    sweep->roots_left -= from_roots;
    return (uint32_t)(from_roots + from_stack);
}

KERNEL_INLINE void note_cuts(Fringe *fringe, uint32_t views, const Node *batch, uint32_t count) {
    if (!fringe_has_room(fringe, count))
        return;
    uint32_t noted = fringe->count;
    Node *nodes = fringe->nodes;
    for (uint32_t i = 0; i < count; i++) {
        const Node *parent = node_at(batch, views, i);
        node_copy(node_at(nodes, views, noted), parent, views);
        noted += (parent->state & ALL_WAYS) != 0;
    }
    fringe->count = noted;
}

KERNEL_INLINE bool continue_with(Sweep *sweep, uint32_t views) {
    Node batch[BATCH];
    for (uint32_t i = 0; i < BATCHES_A_SPELL; i++) {
        uint32_t count = take_batch(sweep, views, batch);
        if (count == 0)
            return false;
        Expansion expansion;
        expand_batch(sweep->heuristic, batch, count, sweep->bound,
                     node_at(sweep->stack, views, sweep->stacked), &expansion);
        sweep->stacked += expansion.kept;
        sweep->nodes += expansion.generated;
        if (expansion.goal) {
            sweep->goal = (Goal){expansion.goal->opening, expansion.goal->depth};
            return false;
        }
        if (sweep->fringe)
            note_cuts(sweep->fringe, views, batch, count);
    }
    return true;
}

bool sweep_continue(Sweep *sweep) {
#if defined(__x86_64__)
    if (sweep->heuristic->simd == SIMD_AVX512)
        return wide_sweep_continue(sweep);
#endif
    uint32_t views = sweep->heuristic->view_count;
    return views == 2 ? continue_with(sweep, 2) : continue_with(sweep, views);
}

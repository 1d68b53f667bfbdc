#include "slide/tuned/sweep.h"

#include <string.h>

enum { BATCHES_A_SPELL = 256 };

/* Takes the top of the stack, and roots if that is too little. Returns the batch's size. */
static uint32_t take_batch(Sweep *sweep, Node *batch) {
    size_t from_stack = min_size(sweep->stacked, BATCH);
    size_t from_roots = min_size(sweep->roots_left, BATCH - from_stack);
    sweep->stacked -= from_stack;
    for (size_t i = 0; i < from_roots; i++)
        batch[from_roots - 1 - i] = sweep->roots[i];
    memcpy(batch + from_roots, sweep->stack + sweep->stacked, from_stack * sizeof *batch);
    sweep->roots += from_roots;
    sweep->roots_left -= from_roots;
    return (uint32_t)(from_roots + from_stack);
}

static void note_cuts(Fringe *fringe, const Node *batch, uint32_t count, const uint8_t *cut_ways) {
    fringe->overflowed |= fringe->count + count > FRINGE_CAPACITY;
    if (fringe->overflowed)
        return;
    Node *next = &fringe->nodes[fringe->count];
    for (uint32_t i = 0; i < count; i++) {
        *next = batch[i];
        next->state = (batch[i].state & ~(AutomatonState)ALL_WAYS) | cut_ways[i];
        next += cut_ways[i] != 0;
    }
    fringe->count = (uint32_t)(next - fringe->nodes);
}

bool sweep_continue(Sweep *sweep) {
    Node batch[BATCH];
    for (uint32_t i = 0; i < BATCHES_A_SPELL; i++) {
        uint32_t count = take_batch(sweep, batch);
        if (count == 0)
            return false;
        Expansion expansion;
        expand_batch(sweep->heuristic, batch, count, sweep->bound, sweep->stack + sweep->stacked,
                     &expansion);
        sweep->stacked += expansion.kept;
        sweep->nodes += expansion.generated;
        sweep->goal = expansion.goal;
        if (sweep->goal)
            return false;
        if (sweep->fringe)
            note_cuts(sweep->fringe, batch, count, expansion.cut_ways);
    }
    return true;
}

/* An automaton that refuses every short run of moves for which another run, shorter or earlier in
 * the order of ways, has the same effect (Taylor and Korf, 1993). The first shortest solution in
 * that order contains no such run, so it is never lost. */
#ifndef SLIDE_TUNED_AUTOMATON_H
#define SLIDE_TUNED_AUTOMATON_H

#include "base/context.h"
#include "slide/tuned/grid.h"

/* A state's number, shifted left by WAYS, with a bit for each way that it allows. */
typedef uint32_t AutomatonState;

enum { ALL_WAYS = (1 << WAYS) - 1 };

typedef struct {
    AutomatonState start[GRID_MAX_CELLS]; /* by the blank's cell */
    AutomatonState (*next)[WAYS];
} Automaton;

/* Considers runs of up to `longest` moves. With 2, it only refuses to undo the last move. */
sam_status automaton_build(sam_context *context, const Grid *grid, uint32_t longest,
                           Automaton *automaton);
void automaton_release(sam_context *context, Automaton *automaton);

/* The state must allow the way. */
KERNEL_INLINE AutomatonState automaton_step(const Automaton *automaton, AutomatonState state,
                                            uint32_t way) {
    return automaton->next[state >> WAYS][way];
}

#endif

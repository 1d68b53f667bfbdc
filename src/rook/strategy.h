/* The choice of methods for a board, from its structure. */
#ifndef ROOK_STRATEGY_H
#define ROOK_STRATEGY_H

#include "rook/method/method.h"

/* A method for the whole board, or a way to put its numbers together from those of others. */
typedef struct Strategy {
    const Method *method;
    sam_rook_board *board, *transposed; /* without empty rows and columns */
    uint32_t least, most;
    Cost cost; /* with that of the parts */
    struct Strategy *parts;
    uint32_t part_count;
} Strategy;

/* Fails unless the name is that of a method, or NULL or "auto", which give NULL. */
sam_status method_named(sam_context *context, const char *name, const Method **method);

/* Plans r_least to r_most, by the method given or else by the cheapest that has room. The cost does
 * not fit if there is none. The strategy must be freed whatever the status. */
sam_status strategy_choose(sam_context *context, const sam_rook_board *board, uint32_t least,
                           uint32_t most, const Method *method, Strategy *strategy);
void strategy_free(Strategy *strategy);

/* Makes the tally's numbers, which must be freed whatever the status. Those it lacks are 0. */
sam_status strategy_run(sam_context *context, const Strategy *strategy, Tally *tally);

/* The wall-clock time to expect with this context's threads and SIMD level. */
double strategy_seconds(const sam_context *context, const Strategy *strategy);

void strategy_describe(const Strategy *strategy, Text *text);

#endif

/* The choice of methods for a board, from its structure. */
#ifndef ROOK_STRATEGY_H
#define ROOK_STRATEGY_H

#include "rook/method/method.h"

/* A method for the whole board, or a way to put its numbers together from those of others. */
typedef struct Strategy {
    const Method *method;
    const sam_rook_board *board; /* without empty rows and columns */
    sam_rook_board *own;         /* the same, unless that is the caller's */
    sam_rook_board *transposed;  /* NULL for a Ferrers board */
    uint32_t least, most;
    uint64_t top_bits, bits; /* enough for each of those numbers, and for all of them */
    uint64_t room;           /* for its method, beside the numbers */
    Cost cost;               /* with that of the parts */
    double rival_seconds;    /* for its task */
    const Method *second;    /* which counts it again, or NULL */
    double second_seconds;
    struct Strategy *parts;
    uint32_t part_count;
} Strategy;

/* The strategies that are no count of the board itself. */
extern const Method MATCHING, COMPONENTS, COMPLEMENT;

static inline Task strategy_task(const Strategy *strategy) {
    return (Task){strategy->board, strategy->transposed, strategy->least, strategy->most,
                  strategy->rival_seconds};
}

/* Whether its method counts the board itself, and has something to do. */
static inline bool strategy_is_counted(const Strategy *strategy) {
    return strategy->method && strategy->method->count && strategy->most > 0 &&
           strategy->least <= strategy->most;
}

/* Fails unless the name is that of a method, or NULL or "auto", which give NULL. */
sam_status method_named(sam_context *context, const char *name, const Method **method);

typedef struct {
    uint32_t least, most;
    const Method *method; /* or NULL for the cheapest that has room */
    bool ignores_memory;  /* so that every method has */
} CountRequest;

/* Plans r_least to r_most. The cost does not fit if no method does. The board must outlive the
 * strategy, which must be freed whatever the status. */
sam_status strategy_choose(sam_context *context, const sam_rook_board *board, CountRequest request,
                           Strategy *strategy);
void strategy_free(sam_context *context, Strategy *strategy);

/* Has every board that a method counts counted again by another, and adds that to the memory. A
 * part for which there is none leaves the whole with a cost that does not fit. */
sam_status strategy_confirm(sam_context *context, Strategy *strategy);

/* The most costly board that a method counts itself, or the first that none can. */
const Strategy *strategy_hardest_leaf(const Strategy *strategy);

/* The memory that its numbers take, and all that it takes to run. */
uint64_t strategy_number_bytes(const Strategy *strategy);
uint64_t strategy_bytes(const Strategy *strategy);

/* Makes the tally's numbers, which must be freed whatever the status. Those it lacks are 0.
 * If a second method gives others, that is SAM_SYSTEM_ERROR. */
sam_status strategy_run(sam_context *context, const Strategy *strategy, Tally *tally);

/* The wall-clock time to expect with this context's threads and SIMD level. */
double strategy_seconds(const sam_context *context, const Strategy *strategy);

void strategy_describe(const Strategy *strategy, Text *text);

#endif

/* The shortest solution of one board, by iterative deepening. */
#ifndef SLIDE_TUNED_SEARCH_H
#define SLIDE_TUNED_SEARCH_H

#include "slide/tuned/iteration.h"

/* Nodes spent with the present tables, and the total at which larger ones pay for themselves. */
typedef struct {
    atomic_uint_fast64_t spent;
    uint64_t limit;
} Allowance;

/* Improves the attempt while it is open. If the next iteration is too long for the allowance or
 * for a batch, it stops short and sets `expected` to that one's likely nodes, else to 0. In a
 * batch, SAM_STOPPED comes without an error. */
sam_status search_shortest(const Searcher *searcher, Allowance *allowance, Attempt *attempt,
                           uint64_t *expected);

#endif

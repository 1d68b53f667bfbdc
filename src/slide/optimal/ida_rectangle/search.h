/* Shortest solutions on one grid: the outer loop of IDA*, for one board and for many. */
#ifndef SLIDE_OPTIMAL_IDA_RECTANGLE_SEARCH_H
#define SLIDE_OPTIMAL_IDA_RECTANGLE_SEARCH_H

#include "slide/optimal/ida_rectangle/iteration.h"

/* Nodes spent with the present tables, and the total at which larger ones pay for themselves. */
typedef struct {
    atomic_uint_fast64_t spent;
    uint64_t limit;
} Allowance;

/* Improves the attempt while it is open. If the next iteration is too long for the allowance or for
 * a batch, it stops short and sets `expected` to the nodes in sight plus 1, else to 0. In a
 * batch, SAM_STOPPED comes without an error. */
sam_status search_shortest(const Searcher *searcher, Allowance *allowance, Attempt *attempt,
                           uint64_t *expected);

/* Gives each attempt, whose board must be solvable, a shortest path. Threads take a board each
 * while boards are easy, and then share each hard one. On SAM_STOPPED, the unfinished attempts
 * hold their proved bounds. */
sam_status solve_attempts(sam_context *context, const Grid *grid, Attempt *attempts, size_t count);

/* The same, but it leaves a board open at the first iteration that is not easy. */
sam_status solve_easy_attempts(sam_context *context, const Grid *grid, Attempt *attempts,
                               size_t count);

#endif

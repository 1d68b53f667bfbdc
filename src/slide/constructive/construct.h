/* The constructive solver: a solution on any frame of any size, built block by block. It is short,
 * not shortest. */
#ifndef SLIDE_CONSTRUCTIVE_CONSTRUCT_H
#define SLIDE_CONSTRUCTIVE_CONSTRUCT_H

#include "slide/route.h"

/* Rounds of ever more work. The first always succeeds given time and memory; the second takes about
 * a second, and each later one twice as long as the one before. */
enum { ROUND_QUICK, ROUND_USUAL };

/* On a huge frame the quick round gives up a tenth in length, to stay within a second. */
enum { HUGE_FROM_CELLS = 12000 };

/* The puzzle must be solvable. The route is set only with SAM_OK. */
sam_status construct_route(sam_context *context, const sam_slide_puzzle *puzzle, uint32_t round,
                           Route *route, uint64_t *nodes);

#endif

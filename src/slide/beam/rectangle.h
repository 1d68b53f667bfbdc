/* Short solutions of a rectangle, by a beam that the learned network orders. */
#ifndef SLIDE_BEAM_RECTANGLE_H
#define SLIDE_BEAM_RECTANGLE_H

#include "slide/beam/network.h"

/* Adds the moves to the goal or, failing that, towards it. The work is as for beam_search. Half of
 * it goes to the way back from the goal, as the two beams seldom go wrong together. */
sam_status rectangle_search(sam_context *context, const Rectangle *rectangle, uint64_t work,
                            Route *route, uint64_t *nodes);

#endif

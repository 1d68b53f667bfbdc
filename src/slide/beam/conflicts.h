/* Beam search on the cells that the network does not fit, by a score that needs no learning.
 *
 * A tile costs more than its steps home when it is far, so that none straggles. Two tiles in their
 * home line but the wrong way round are a linear conflict, and cost extra: such pairs look nearly
 * solved and are dear to mend. */
#ifndef SLIDE_BEAM_CONFLICTS_H
#define SLIDE_BEAM_CONFLICTS_H

#include "slide/beam/beam.h"

/* All alike, as a partial goal's are. They cost nothing but on the blank's home. */
enum { SPARE_TILE = NO_SPOT };

/* Some cells of a frame, by spot. A tile is named by its home spot, and the blank's is the first.
 */
typedef struct {
    const Frame *frame;
    const Cell *cells;
    uint32_t spots, blank;
    uint8_t tiles[BEAM_MAX_SPOTS];
    sam_slide_metric metric;
    bool blank_roams; /* then spare tiles cost nothing anywhere */
} Region;

/* NO_SPOT if it is not one of them. */
uint32_t spot_of_cell(const Region *region, uint32_t cell);

/* Adds the moves to the best position found, which is usually the goal. The work is as for
 * beam_search. Each style weighs conflicts differently. */
sam_status region_search(sam_context *context, const Region *region, uint32_t style, uint64_t work,
                         Route *route, uint64_t *nodes);

#endif

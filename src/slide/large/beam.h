/* Beam search over all tiles of a core. */
#ifndef SLIDE_LARGE_BEAM_H
#define SLIDE_LARGE_BEAM_H

#include "slide/large/core.h"

/* Makes the moves to the best position found, which is usually the goal. `work` is about the
 * positions that it keeps in all on a small core, where memory allows. */
sam_status beam_improve(sam_context *context, Mover *mover, const Core *core,
                        sam_slide_metric metric, uint64_t work, uint64_t *nodes);

#endif

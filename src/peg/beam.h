/* Breadth-first search that follows only the best-scored jumps of each level. A beam that was wide
 * enough to follow them all has seen every position, so its failure is a proof. */
#ifndef PEG_BEAM_H
#define PEG_BEAM_H

#include "peg/level.h"
#include "peg/score.h"

typedef struct {
    bool solved;
    Jump jumps[PEG_MAX_HOLES]; /* when solved: one fewer than there were pegs */
    bool dropped_any;
    uint64_t positions, nodes; /* those kept, and all that were generated */
    uint32_t fewest_pegs;      /* in any position kept */
} BeamOutcome;

/* Follows up to `width` jumps a level. The start must have a peg. */
sam_status peg_beam_search(sam_context *context, const sam_peg_puzzle *puzzle, const Rules *rules,
                           uint32_t style, uint64_t width, BeamOutcome *outcome);

#endif

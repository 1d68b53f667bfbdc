/* A board's symmetries, found from its jump lines. */
#ifndef PEG_SEARCH_SYMMETRY_H
#define PEG_SEARCH_SYMMETRY_H

#include "base/context.h"
#include "peg/problem.h"

enum { MAX_SYMMETRIES = 16 };

/* Always a group; the identity comes first. */
typedef struct {
    uint32_t order;
    uint8_t image_of[MAX_SYMMETRIES][PEG_MAX_HOLES];
} Symmetries;

/* Those that keep the aim, and also the start if so wanted. Where there are more than fit, some
 * holes are held in place. */
sam_status symmetries_find(sam_context *context, const Problem *problem, bool keeps_start,
                           Symmetries *symmetries);

Pegs pegs_image(const Symmetries *symmetries, uint32_t symmetry, const Pegs *pegs);

#endif

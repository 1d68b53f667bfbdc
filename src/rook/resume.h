/* Counts that a checkpoint remembers. */
#ifndef ROOK_RESUME_H
#define ROOK_RESUME_H

#include "rook/method/method.h"

/* The method's count, unless the context's checkpoint has it already. */
sam_status count_resumably(sam_context *context, const Method *method, const Task *task,
                           Tally *tally);

#endif

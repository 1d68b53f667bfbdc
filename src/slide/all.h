/* Every shortest solution. */
#ifndef SLIDE_ALL_H
#define SLIDE_ALL_H

#include "slide/result.h"

/* The result must be optimal. Lists its solutions, or gives it up if a limit comes first. */
sam_status list_all_shortest(sam_context *context, const sam_slide_puzzle *puzzle,
                             sam_slide_result *result);

#endif

/* Filling a pattern database by breadth-first search on bitsets. */
#ifndef SLIDE_TUNED_PATTERN_BUILD_H
#define SLIDE_TUNED_PATTERN_BUILD_H

#include "slide/tuned/pattern.h"

enum { BUILD_MEMORY_FACTOR = 3 }; /* times that of the bits */

/* Sets the bits of a pattern, on every thread; they must be released whatever the status. */
sam_status pattern_build(sam_context *context, Pattern *pattern);

#endif

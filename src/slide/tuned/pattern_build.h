/* Filling a pattern database by breadth-first search on bitsets. */
#ifndef SLIDE_TUNED_PATTERN_BUILD_H
#define SLIDE_TUNED_PATTERN_BUILD_H

#include "slide/tuned/pattern.h"

/* Sets the bits of an initialised pattern, on every thread. Takes three times their memory. */
sam_status pattern_build(sam_context *context, Pattern *pattern);

#endif

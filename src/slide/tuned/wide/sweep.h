/* The sweep for AVX-512. It visits the same nodes in the same order as the portable one. */
#ifndef SLIDE_TUNED_WIDE_SWEEP_H
#define SLIDE_TUNED_WIDE_SWEEP_H

#include "slide/tuned/sweep.h"

/* As sweep_continue, but it keeps the stack in a layout of its own. */
bool wide_sweep_continue(Sweep *sweep);

#endif

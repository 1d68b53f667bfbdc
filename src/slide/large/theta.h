/* Solving a ring with one ear, where no 2x2 square offers a cycle of three tiles. */
#ifndef SLIDE_LARGE_THETA_H
#define SLIDE_LARGE_THETA_H

#include "slide/large/fill.h"

/* The open cells are the ring and the first ear, whose entry is the blank's home. */
sam_status theta_solve(sam_context *context, Mover *mover, const Ears *ears);

#endif

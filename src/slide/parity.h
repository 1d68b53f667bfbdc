/* Whether a goal can be reached on a rectangle, decided without search. */
#ifndef SLIDE_PARITY_H
#define SLIDE_PARITY_H

#include "slide/puzzle.h"

/* Writes the argument into the answer's reason. If the goal cannot be reached, also sets the
 * verdict and the certificate. */
sam_status decide_solvability(sam_context *context, const sam_slide_puzzle *puzzle, Answer *answer);

#endif

/* What the calls that search have in common. */
#ifndef SLIDE_SOLVE_H
#define SLIDE_SOLVE_H

#include "slide/puzzle.h"

sam_status read_solve_options(sam_context *context, const sam_slide_solve_options *given,
                              sam_slide_solve_options *options);

/* Whether that effort asks for a proved shortest solution of the puzzle. */
bool wants_proof(const sam_slide_puzzle *puzzle, sam_slide_effort effort);

#endif

/* Counts that follow from rook numbers by inclusion and exclusion. */
#ifndef ROOK_TRANSFORM_H
#define ROOK_TRANSFORM_H

#include "rook/method/method.h"

/* Of multiplying the polynomials of the task's parts. */
Cost product_cost(const Task *task);

Cost complement_cost(const Task *task);

/* The task's numbers, from those of the cells that its board lacks. */
sam_status numbers_from_complement(sam_context *context, const Task *task,
                                   const Polynomial *complement, Polynomial *numbers);

/* Makes h_0 to h_(shorter side) from all the board's rook numbers. */
sam_status hits_from_numbers(sam_context *context, const sam_rook_board *board,
                             const Polynomial *numbers, Polynomial *hits);

#endif

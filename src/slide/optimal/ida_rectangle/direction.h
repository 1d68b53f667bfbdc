/* The choice between searching from the position to the goal, and from the goal to the position.
 * The two ways are as long, but on a 24-puzzle one search is often ten times the other. The early
 * iterations, which cost little, tell which. */
#ifndef SLIDE_OPTIMAL_IDA_RECTANGLE_DIRECTION_H
#define SLIDE_OPTIMAL_IDA_RECTANGLE_DIRECTION_H

#include "slide/optimal/ida_rectangle/attempt.h"

typedef enum { FORWARD, BACKWARD, DIRECTIONS } Direction;

typedef struct {
    Grid grid;
    Attempt attempt;
} Course;

/* Settles one of the two attempts, as solve_attempts does. The backward one must be as yet
 * untried, with a lower bound of 0. The lower bound of each then holds for both. */
sam_status solve_either_way(sam_context *context, Course courses[DIRECTIONS]);

#endif

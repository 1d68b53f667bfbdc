/* Breadth-first search through every position of a frame whose tiles all differ.
 *
 * A position is the blank's cell and the rank of the tiles' order as read row by row, so a set of
 * positions is a bitset for each cell. */
#ifndef SLIDE_SURVEY_H
#define SLIDE_SURVEY_H

#include "slide/puzzle.h"

/* What a step does to the order. Of a rank's digits only a run changes, and that run alone decides
 * how. */
typedef struct {
    uint64_t unit;    /* the weight of the run's lowest digit */
    uint32_t values;  /* that the run can take */
    int32_t *changes; /* in units, by its value; NULL if the order stays */
} Shift;

typedef struct {
    const sam_slide_puzzle *puzzle;
    Cell
        *cells; /* in the order of reading: along the shortest axis first, so that runs are short */
    Cell *turn_of;          /* by cell: its place in that order */
    Shift (*shifts)[SIDES]; /* by the blank's cell */
    uint64_t orders;
    size_t words; /* for each cell */
    uint64_t *seen, *frontier, *next;
    uint32_t distance;
    uint64_t count; /* of the frontier */
} Survey;

/* Begins at the goal, or fails at once for want of memory. It must be released whatever the status.
 */
sam_status survey_begin(sam_context *context, const sam_slide_puzzle *puzzle, Survey *survey);
void survey_release(sam_context *context, Survey *survey);

/* Moves the frontier one move outwards. SAM_END, with the frontier as it was, if nothing is there.
 */
sam_status survey_advance(sam_context *context, Survey *survey);

/* The first bit of the frontier from `from` on, of which there must be one. */
uint64_t survey_next_position(const Survey *survey, uint64_t from);

void survey_tiles(const Survey *survey, uint64_t position, Tile *tiles);

#endif

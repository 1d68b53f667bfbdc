/* A board to solve, what is known of it so far, and how a checkpoint keeps that. */
#ifndef SLIDE_OPTIMAL_IDA_RECTANGLE_ATTEMPT_H
#define SLIDE_OPTIMAL_IDA_RECTANGLE_ATTEMPT_H

#include "slide/keys.h"
#include "slide/optimal/ida_rectangle/pass.h"

/* The first three numbers are those of its Query. */
typedef struct {
    Board board;
    uint32_t ceiling, best, lower_bound;
    uint64_t nodes;
    bool has_path;           /* its length is the lower bound */
    uint8_t path[MAX_BOUND]; /* the ways that the blank goes */
} Attempt;

static inline bool attempt_is_open(const Attempt *attempt) {
    return !attempt->has_path && attempt->lower_bound <= attempt->ceiling;
}

/* Adds the tag and the grid to a checkpoint key. */
void grid_pack_key(KeyTag tag, const Grid *grid, Text *key);

/* Reads what follows the tag there. */
Grid grid_from_key(Packet *key);

void attempt_note(sam_context *context, const Heuristic *heuristic, const Attempt *attempt);
bool attempt_is_noted(sam_context *context, const Grid *grid, const Attempt *attempt);

/* Returns the tier that was in use, or the first if the attempt needs none any more. */
Tier attempt_recall(sam_context *context, const Grid *grid, Attempt *attempt);

#endif

/* Splitting a board into parts whose rooks cannot meet. */
#ifndef ROOK_PARTS_H
#define ROOK_PARTS_H

#include "rook/matching.h"

typedef struct {
    Selection *selections; /* owns the rest */
    uint32_t count;
} Parts;

/* The connected parts. An empty row is a part without columns; an empty column is in none. */
sam_status parts_connected(sam_context *context, const sam_rook_board *board,
                           const sam_rook_board *transposed, Parts *parts);

/* For a square board and a matching that fills it: the finer parts that every such placement keeps
 * to (Dulmage and Mendelsohn, 1958). A cell between two parts is in none of those placements. */
sam_status parts_of_full_placements(sam_context *context, const Matching *matching,
                                    const sam_rook_board *transposed, Parts *parts);

void parts_free(Parts *parts);

#endif

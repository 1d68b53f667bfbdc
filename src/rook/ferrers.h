/* Boards whose rows, in some order, each contain the one before. */
#ifndef ROOK_FERRERS_H
#define ROOK_FERRERS_H

#include "rook/board.h"
#include "rook/numbers.h"

/* Whether the board is one. If so, `lengths` receives its rows' lengths, shortest first. */
bool ferrers_shape(const sam_rook_board *board, uint32_t *lengths);

/* Counts the placements of `least` to `most` rooks. The numbers below those mean nothing. */
sam_status ferrers_count(sam_context *context, const uint32_t *lengths, uint32_t rows,
                         uint32_t least, uint32_t most, Numbers *numbers);

#endif

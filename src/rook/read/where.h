/* Tests such as "gcd(i,j)==1", which pick a board's cells. */
#ifndef ROOK_READ_WHERE_H
#define ROOK_READ_WHERE_H

#include "rook/board.h"

/* Removes the cells that fail the test. In it, i is the row and j the column, both from 1. */
sam_status keep_cells_where(sam_context *context, const char *test, uint32_t n,
                            sam_rook_board *board);

#endif

/* One placement, which grows by moving its rooks along augmenting paths. */
#ifndef ROOK_MATCHING_H
#define ROOK_MATCHING_H

#include "base/answer.h"
#include "rook/board.h"

typedef struct {
    const sam_rook_board *board;
    uint32_t size;
    uint32_t first_row; /* the rows before it take no part, nor the columns that are `taken` */
    uint64_t *taken;
    Rank *column_of, *row_of; /* NO_RANK without a rook */
    /* What the last search reached: rows in the order met, columns, and from which row. */
    Rank *rows_reached, *reached_from;
    uint32_t rows_reached_count;
    uint64_t *columns_reached;
} Matching;

/* Places `rooks`, or as many as the board has room for. The matching refers to the board, and must
 * be freed whatever the status. */
sam_status matching_build(sam_context *context, const sam_rook_board *board, uint32_t rooks,
                          Matching *matching);
void matching_release(Matching *matching);

/* Adds a rook. False if no placement has more. */
bool matching_grow(Matching *matching);

/* Removes the row's rook. The row may be empty, or NO_RANK. */
void matching_lift(Matching *matching, uint32_t row);
void matching_put(Matching *matching, uint32_t row, uint32_t column);

/* After matching_build fell short: the rows that compete for too few columns (Hall's condition). */
void matching_prove_shortage(const Matching *matching, uint32_t rooks, Answer *answer);

#endif

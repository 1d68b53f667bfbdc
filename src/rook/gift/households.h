/* Exactly uniform draws in which nobody draws within their household, however large it is. */
#ifndef ROOK_GIFT_HOUSEHOLDS_H
#define ROOK_GIFT_HOUSEHOLDS_H

#include "rook/sample/ways.h"

typedef struct Households Households;

/* Parts the people of a square board into households: sets of which none may draw another. The
 * board may exclude more than those. NULL when memory runs out, with the failure recorded. */
Households *households_find(sam_context *context, const sam_rook_board *board, bool is_one_cycle);
void households_free(Households *households);

/* Estimates for a typical core: of the counts that are still to be made, and of one draw. */
double households_seconds_to_count(const Households *households);
double households_seconds_to_draw(const Households *households);

/* The memory that it keeps. */
uint64_t households_bytes(const Households *households);

/* Makes the counts that a draw needs, unless it has them, and says whether there is any draw. */
sam_status households_count(sam_context *context, Households *households, bool *has_draws);

/* Sets whom each person draws. It heeds only the households, and the wish for one cycle. */
void households_draw(Households *households, Random *random, Rank *receivers);

#endif

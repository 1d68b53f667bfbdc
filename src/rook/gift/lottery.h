/* Gift draws: the people are split into circles, each of which is drawn on its own. */
#ifndef ROOK_GIFT_LOTTERY_H
#define ROOK_GIFT_LOTTERY_H

#include "base/answer.h"
#include "rook/sample/ways.h"

typedef struct Lottery Lottery;

/* The board is one from gift_read, and must outlive the lottery. That must be freed whatever the
 * status. */
sam_status lottery_new(sam_context *context, const sam_rook_board *board, CycleRule rule,
                       uint64_t seed, Lottery **lottery);
void lottery_free(Lottery *lottery);

/* Sets whom each person draws, and whether every valid draw had the same chance; unless it proves
 * that there is none. */
sam_status lottery_draw(sam_context *context, Lottery *lottery, Rank *receivers, bool *is_uniform);

/* That proof, or NULL. */
const Answer *lottery_proof(const Lottery *lottery);

/* The memory that it keeps, which may grow with a draw. */
uint64_t lottery_bytes(const Lottery *lottery);

#endif

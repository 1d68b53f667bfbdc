/* The draw of one circle: people who give only among themselves, whatever the draw. */
#ifndef ROOK_GIFT_CIRCLE_H
#define ROOK_GIFT_CIRCLE_H

#include "rook/gift/households.h"
#include "rook/sample/sampler.h"

/* Starts as {0}, but for the first two fields. */
typedef struct {
    sam_rook_board *board; /* which it owns; square, with room for a rook in each row */
    CycleRule rule;
    bool has_drawn;
    uint32_t first_try; /* the one that gave its first draw, and that later draws begin with */
    Households *households;
    Sampler *sampler;
} Circle;

typedef enum { DRAWN_EVENLY, DRAWN_UNEVENLY, NONE_EXISTS } Outcome;

/* Sets whom each person draws. SAM_STOPPED if a search ends with neither a draw nor a proof. */
sam_status circle_draw(sam_context *context, Circle *circle, Random *random, Rank *receivers,
                       Outcome *outcome);

/* The memory that it keeps, which may grow with a draw. */
uint64_t circle_bytes(const Circle *circle);
void circle_free(Circle *circle);

#endif

/* Reviewing a player's moves: exactly where that is in reach, and else by their shortcuts. */
#ifndef SLIDE_REVIEW_H
#define SLIDE_REVIEW_H

#include "slide/result.h"
#include "slide/shorten/shortcuts.h"

/* Starts as {0}, and must be freed whatever the status. */
typedef struct {
    sam_slide_result *result; /* as of sam_slide_review, or with `is_partial` as of solving */
    bool is_partial;          /* no proof was asked for, and a distance was out of reach */
    /* Of a partial review: */
    Shortcuts shortcuts;
    bool reaches_goal;
} GameReview;

sam_status review_route(sam_context *context, const sam_slide_puzzle *puzzle, const Route *played,
                        sam_slide_effort effort, GameReview *outcome);
void game_review_free(GameReview *outcome);

#endif

/* One game of learning: a narrow beam solves a random rectangle, and its own history tells which
 * positions it should have preferred. */
#ifndef LEARN_GAME_H
#define LEARN_GAME_H

#include "slide/beam/weights.h"

#include "base/context.h"

typedef struct {
    uint32_t moves, manhattan;
    bool is_solved;
    float slopes[WEIGHT_COUNT]; /* of the loss, by weight */
} Lesson;

/* The lesson follows from the weights and the seed alone. */
sam_status play_game(sam_context *context, const int16_t *weights, uint64_t seed, Lesson *lesson);

#endif

/* Learns the weights of the sliding network from games against random positions. They are the same
 * for a seed on every machine, with any number of threads. */
#ifndef LEARN_TRAINER_H
#define LEARN_TRAINER_H

#include "learn/game.h"

/* Those of the weights in src/slide/beam/learned.c. */
enum { SEED = 1, STEPS = 12000, GAMES_A_STEP = 4, EARLY_STEPS = 8 };

/* A parameter of Adam (Kingma and Ba, 2015): running means of its slope and of that squared. */
typedef struct {
    float mean, square;
} Moments;

typedef struct {
    uint64_t games, unsolved, moves, manhattan;
} Tally;

typedef struct {
    uint64_t seed;
    uint32_t step, steps;
    int16_t weights[WEIGHT_COUNT];
    float exact[WEIGHT_COUNT]; /* in moves */
    Moments own[WEIGHT_COUNT];
    /* The tokens with one leg in common also move together, so rare ones learn from the rest. */
    Moments by_leg[VIEWS][2][LEGS][WINDOW_CELLS * FILTERS];
    Lesson lessons[GAMES_A_STEP];
    uint64_t fingerprint; /* of the weights after the early steps */
    Tally tally;          /* for the caller to read and clear */
} Trainer;

/* The trainer must be zeroed. It starts with little more than a cost for each tile's way home. */
void trainer_init(uint64_t seed, uint32_t steps, Trainer *trainer);

/* Plays the games of the next step, and learns from them. */
sam_status trainer_step(sam_context *context, Trainer *trainer);

#endif

/* The slopes of a network's score by its weights, summed over many positions. */
#ifndef LEARN_GRADIENT_H
#define LEARN_GRADIENT_H

#include "slide/beam/network.h"

/* In fixed point, so that the order of the sums does not matter. Most of what is added is taken
 * away again, so they may wrap round on the way. */
typedef struct {
    uint32_t by_token[VIEWS][WINDOW_CELLS][TOKENS][UNITS];
    uint32_t bias[VIEWS][BEAM_MAX_SPOTS][UNITS];
    uint32_t by_home[BEAM_MAX_SPOTS][BEAM_MAX_SPOTS]; /* and spot: for the costs */
    uint32_t total;                                   /* of the factors */
} Gradient;

/* Adds the position's slopes, times the factor. The gradient starts zeroed. */
void gradient_add(const Network *network, SimdLevel simd, const Position *position, float factor,
                  Gradient *gradient);

/* Sets the slope by each weight. A score is counted from the goal's, which it adds last. */
void gradient_finish(const Network *network, Gradient *gradient, float *slopes);

#endif

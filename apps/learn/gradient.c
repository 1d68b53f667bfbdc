#include "learn/gradient.h"

#include <string.h>

static const float FIXED_ONE = 4096;

KERNEL_INLINE void add_units(uint32_t *restrict sums, const uint32_t *restrict slopes) {
    for (uint32_t unit = 0; unit < UNITS; unit++)
        sums[unit] += slopes[unit];
}

KERNEL_INLINE void add_window(const Network *network, View view, const uint8_t *tokens,
                              uint32_t spot, uint32_t factor, Gradient *gradient) {
    ptrdiff_t place = network->spots[spot].place[view];
    Units sum;
    sum_window(network, view, tokens, place, &sum);
    int16_t units[UNITS];
    uint32_t slopes[UNITS];
    memcpy(units, &sum, sizeof units);
    for (uint32_t unit = 0; unit < UNITS; unit++)
        slopes[unit] = units[unit] > 0 ? factor : 0;
    add_units(gradient->bias[view][spot], slopes);
    for (uint32_t cell = 0; cell < WINDOW_CELLS; cell++)
        add_units(gradient->by_token[view][cell][tokens[place + window_step(network, cell)]],
                  slopes);
}

KERNEL_INLINE void add_position(const Network *network, const uint8_t *contents, uint32_t factor,
                                Gradient *gradient) {
    gradient->total += factor;
    for (uint32_t spot = 0; spot < network->score.spots; spot++) {
        gradient->by_home[contents[network->places + spot]][spot] += factor;
        add_window(network, BY_CELL, contents, spot, factor, gradient);
        add_window(network, BY_HOME, contents, spot, factor, gradient);
    }
}

TARGET_AVX2 static void add_position_avx2(const Network *network, const uint8_t *contents,
                                          uint32_t factor, Gradient *gradient) {
    add_position(network, contents, factor, gradient);
}

static void add_position_portable(const Network *network, const uint8_t *contents, uint32_t factor,
                                  Gradient *gradient) {
    add_position(network, contents, factor, gradient);
}

void gradient_add(const Network *network, SimdLevel simd, const Position *position, float factor,
                  Gradient *gradient) {
    (simd >= SIMD_AVX2 ? add_position_avx2 : add_position_portable)(
        network, position->contents, (uint32_t)(int32_t)(factor * FIXED_ONE), gradient);
}

static float slope_of(uint32_t sum) {
    return (float)(int32_t)sum / FIXED_ONE;
}

static void add_to_row(const uint32_t *sums, uint32_t symmetry, uint32_t row, float *slopes) {
    for (uint32_t filter = 0; filter < FILTERS; filter++) {
        float slope = slope_of(sums[filter * SYMMETRIES + symmetry]);
        slopes[row * FILTERS + filter] += filter % 2 ? -slope : slope;
    }
}

static void gather_rows(const Network *network, const Gradient *gradient, View view,
                        uint32_t symmetry, float *slopes) {
    for (uint32_t cell = 0; cell < WINDOW_CELLS; cell++)
        for (uint32_t token = 0; token < TOKENS; token++)
            add_to_row(gradient->by_token[view][cell][token], symmetry,
                       token_row(view, token, cell, symmetry), slopes);
    for (uint32_t spot = 0; spot < network->score.spots; spot++) {
        uint32_t rows[BIAS_TERMS];
        bias_rows(view, window_site(network, spot), symmetry, rows);
        for (uint32_t term = 0; term < BIAS_TERMS; term++)
            add_to_row(gradient->bias[view][spot], symmetry, rows[term], slopes);
    }
}

void gradient_finish(const Network *network, Gradient *gradient, float *slopes) {
    uint32_t spots = network->score.spots;
    PositionRoom goal;
    network_goal(network, &goal.position);
    add_position_portable(network, goal.position.contents, -gradient->total, gradient);

    memset(slopes, 0, WEIGHT_COUNT * sizeof *slopes);
    for (View view = 0; view < VIEWS; view++)
        for (uint32_t symmetry = 0; symmetry < SYMMETRIES; symmetry++)
            gather_rows(network, gradient, view, symmetry, slopes);
    for (uint32_t tile = 0; tile < spots; tile++)
        for (uint32_t spot = 0; spot < spots; spot++)
            slopes[cost_index(offset_between(network, spot, tile), tile == network->home)] +=
                slope_of(gradient->by_home[tile][spot]);
}

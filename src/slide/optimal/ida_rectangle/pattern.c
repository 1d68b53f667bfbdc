#include "slide/optimal/ida_rectangle/pattern.h"

size_t pattern_bytes(const Pattern *pattern) {
    return (size_t)pattern->index->ranks * pattern->words * sizeof *pattern->bits;
}

uint32_t pattern_goal_shape(const Pattern *pattern) {
    return shape_in(layout_of(pattern->index, pattern->tiles), pattern->home);
}

static uint32_t stored_bit(const Pattern *pattern, uint32_t shape, uint32_t rank) {
    return has_bit(*pattern_word(pattern, shape, rank), shape % WORD_BITS);
}

/* Moves the entry to a neighbour nearer the goal. Its distance need only be right modulo 4. */
static void step_downhill(const Pattern *pattern, uint32_t distance, uint32_t *shape,
                          uint32_t *rank) {
    ShapeMove moves[SHAPE_MAX_MOVES];
    uint32_t ranks[SHAPE_MAX_MOVES];
    uint32_t count = index_moves(pattern->index, *shape, moves);
    for (uint32_t i = 0; i < count; i++) {
        ranks[i] = reranked(&pattern->index->rerank[moves[i].from_place][moves[i].to_place], *rank);
        __builtin_prefetch(pattern_word(pattern, moves[i].shape, ranks[i]));
    }
    for (uint32_t i = 0; i < count; i++)
        if (!is_uphill(distance, stored_bit(pattern, moves[i].shape, ranks[i]))) {
            *shape = moves[i].shape;
            *rank = ranks[i];
            return;
        }
}

uint32_t pattern_distance(const Pattern *pattern, uint32_t shape, uint32_t rank) {
    /* Each move changes one tile's colour, which gives the distance's lowest bit. */
    CellSet displaced = pattern->index->shapes[shape].occupied ^ pattern->tiles;
    uint32_t low_bits = 2 * stored_bit(pattern, shape, rank) +
                        grid_has_odd_colour(&pattern->index->grid, displaced);
    uint32_t goal_shape = pattern_goal_shape(pattern);
    uint32_t distance = 0;
    for (; (shape != goal_shape || rank != 0) && distance < UINT8_MAX; distance++)
        step_downhill(pattern, low_bits - distance, &shape, &rank);
    return distance;
}

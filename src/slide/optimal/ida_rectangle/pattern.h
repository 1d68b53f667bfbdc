/* An additive, zero-aware pattern database: for a set of tiles, the fewest moves of those tiles
 * that bring them home.
 *
 * Every such move changes the distance by exactly one, so an entry keeps only the distance's
 * second-lowest bit, which tells uphill from downhill (Clausecker and Reinefeld, 2019).
 *
 * Entries of one rank lie together, so a move along a row mostly stays in the same page. */
#ifndef SLIDE_OPTIMAL_IDA_RECTANGLE_PATTERN_H
#define SLIDE_OPTIMAL_IDA_RECTANGLE_PATTERN_H

#include "slide/optimal/ida_rectangle/index.h"

typedef struct {
    _Alignas(32) const PatternIndex *index; /* for its number of tiles */
    uint64_t *bits;                         /* [rank][shape]; NULL until built or loaded */
    uint32_t words;                         /* for each rank */
    CellSet tiles;
    uint32_t home; /* a cell of the region in which the blank ends */
} Pattern;

static inline Pattern pattern_of(const PatternIndex *index, CellSet tiles, uint32_t home) {
    return (Pattern){index, NULL, (uint32_t)words_for_bits(index->shape_count), tiles, home};
}

/* The size of `bits`. */
size_t pattern_bytes(const Pattern *pattern);

uint32_t pattern_goal_shape(const Pattern *pattern);

/* An entry's whole distance, found by walking downhill. The goal must be reachable from it. */
uint32_t pattern_distance(const Pattern *pattern, uint32_t shape, uint32_t rank);

KERNEL_INLINE const uint64_t *pattern_word(const Pattern *pattern, uint32_t shape, uint32_t rank) {
    return pattern->bits + (size_t)rank * pattern->words + shape / WORD_BITS;
}

/* Given an entry's distance and a neighbour's stored bit: 1 if that one is farther, else 0. */
KERNEL_INLINE uint32_t is_uphill(uint32_t distance, uint32_t neighbour_bit) {
    return ((distance - 1) >> 1 ^ neighbour_bit) & 1;
}

enum { BUILD_MEMORY_FACTOR = 3 }; /* times that of the bits */

/* Sets the bits by breadth-first search on bitsets, on every thread. They must be released whatever
 * the status. */
sam_status pattern_build(sam_context *context, Pattern *pattern);

#endif

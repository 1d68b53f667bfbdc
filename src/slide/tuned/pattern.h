/* A pattern database: for a set of tiles, the fewest moves of those tiles that bring them home.
 *
 * Every such move changes the distance by exactly one, so an entry keeps only the distance's
 * second-lowest bit, which tells uphill from downhill (Clausecker and Reinefeld, 2019).
 *
 * Entries of one order lie together, so a move along a row mostly stays in the same page. */
#ifndef SLIDE_TUNED_PATTERN_H
#define SLIDE_TUNED_PATTERN_H

#include "slide/tuned/index.h"

typedef struct {
    _Alignas(32) const PatternIndex *index; /* for its number of tiles */
    uint64_t *bits;                         /* [order][shape]; NULL until built or loaded */
    uint32_t words;                         /* for each order */
    CellSet tiles;
} Pattern;

static inline Pattern pattern_of(const PatternIndex *index, CellSet tiles) {
    return (Pattern){index, NULL, (uint32_t)words_for_bits(index->shape_count), tiles};
}

/* The size of `bits`. */
size_t pattern_bytes(const Pattern *pattern);

uint32_t pattern_goal_shape(const Pattern *pattern);

/* An entry's whole distance, found by walking downhill. The goal must be reachable from it. */
uint32_t pattern_distance(const Pattern *pattern, uint32_t shape, uint32_t order);

KERNEL_INLINE const uint64_t *pattern_word(const Pattern *pattern, uint32_t shape, uint32_t order) {
    return pattern->bits + (size_t)order * pattern->words + shape / WORD_BITS;
}

/* Given an entry's distance and a neighbour's stored bit: 1 if that one is farther, else 0. */
KERNEL_INLINE uint32_t is_uphill(uint32_t distance, uint32_t neighbour_bit) {
    return ((distance - 1) >> 1 ^ neighbour_bit) & 1;
}

#endif

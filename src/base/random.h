/* Seeded random numbers that are the same on every platform (SplitMix64: Steele, Lea and Flood). */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state; /* any value is a good seed */
} Random;

/* A bijection whose every output bit depends on every input bit; also a good hash of one word. */
static inline uint64_t random_mix(uint64_t value) {
    value = (value ^ value >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ value >> 27) * UINT64_C(0x94d049bb133111eb);
    return value ^ value >> 31;
}

static inline uint64_t random_word(Random *random) {
    return random_mix(random->state += UINT64_C(0x9e3779b97f4a7c15));
}

/* Exactly uniform from 0 to limit - 1. The limit must not be 0. */
static inline uint64_t random_word_below(Random *random, uint64_t limit) {
    if (limit == 0)
        __builtin_unreachable();
    uint64_t uneven = -limit % limit;
    uint64_t word;
    do
        word = random_word(random);
    while (word < uneven);
    return word % limit;
}

static inline uint32_t random_below(Random *random, uint32_t limit) {
    return (uint32_t)random_word_below(random, limit);
}

/* Selection sampling: whether the next of `left` items is among the `wanted`, so that each choice
 * of those is as likely. It counts both down. */
static inline bool random_selects(Random *random, uint64_t *wanted, uint64_t *left) {
    bool is_selected = *wanted > 0 && random_word_below(random, *left) < *wanted;
    *wanted -= is_selected;
    --*left;
    return is_selected;
}

#endif

/* Bit and integer helpers. */
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { WORD_BITS = 64 };

/* Use this for every single-bit mask: no analyser sees that 1 << 40 overflows before it widens. */
static inline uint64_t bit(uint32_t index) {
    return UINT64_C(1) << index;
}

/* That many, or all. */
static inline uint64_t lowest_bits(uint32_t count) {
    return count < WORD_BITS ? bit(count) - 1 : UINT64_MAX;
}

static inline bool has_bit(uint64_t word, uint32_t index) {
    return word >> index & 1;
}

static inline uint32_t count_bits(uint64_t word) {
    return (uint32_t)__builtin_popcountll(word);
}

/* The word must not be 0. */
static inline uint32_t lowest_bit(uint64_t word) {
    return (uint32_t)__builtin_ctzll(word);
}

static inline uint64_t rotate_left(uint64_t word, uint32_t by) {
    return word << by % WORD_BITS | word >> -by % WORD_BITS;
}

/* The fewest bits that can hold the value. */
static inline uint32_t bit_length(uint64_t value) {
    return value ? WORD_BITS - (uint32_t)__builtin_clzll(value) : 0;
}

static inline size_t words_for_bits(size_t bits) {
    return (bits + WORD_BITS - 1) / WORD_BITS;
}

static inline bool bitset_has(const uint64_t *set, size_t index) {
    return has_bit(set[index / WORD_BITS], index % WORD_BITS);
}

static inline void bitset_add(uint64_t *set, size_t index) {
    set[index / WORD_BITS] |= bit(index % WORD_BITS);
}

static inline void bitset_flip(uint64_t *set, size_t index) {
    set[index / WORD_BITS] ^= bit(index % WORD_BITS);
}

/* Swaps the corner quarters of the square, then those of each quarter, and so on. */
static inline void transpose_bits(uint64_t rows[WORD_BITS]) {
    uint64_t low = UINT32_MAX;
    for (uint32_t half = WORD_BITS / 2; half > 0; half /= 2, low ^= low << half)
        for (uint32_t first = 0; first < WORD_BITS; first += 2 * half)
            for (uint32_t row = first; row < first + half; row++) {
                uint64_t differences = (rows[row] >> half ^ rows[row + half]) & low;
                rows[row] ^= differences << half;
                rows[row + half] ^= differences;
            }
}

static inline uint32_t min_u32(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

static inline uint32_t max_u32(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static inline uint64_t min_u64(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static inline uint64_t max_u64(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

static inline size_t min_size(size_t a, size_t b) {
    return a < b ? a : b;
}

/* For qsort. */
static inline int compare_u64(const void *a, const void *b) {
    uint64_t first = *(const uint64_t *)a;
    uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static inline uint32_t difference_u32(uint32_t a, uint32_t b) {
    return a > b ? a - b : b - a;
}

static inline uint64_t common_divisor(uint64_t a, uint64_t b) {
    while (b > 0) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* The product, or UINT64_MAX if that is less: for sizes that will be compared with a limit. */
static inline uint64_t saturating_product(uint64_t a, uint64_t b) {
    uint64_t product;
    return __builtin_mul_overflow(a, b, &product) ? UINT64_MAX : product;
}

static inline uint64_t saturating_sum(uint64_t a, uint64_t b) {
    return a > UINT64_MAX - b ? UINT64_MAX : a + b;
}

#endif

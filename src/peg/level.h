/* A set of positions with equally many pegs, in the order of their arrival. */
#ifndef PEG_LEVEL_H
#define PEG_LEVEL_H

#include "base/random.h"
#include "peg/rules.h"

/* Starts as {0}. */
typedef struct {
    uint64_t *positions;
    uint32_t *parents; /* each position's index in the level before */
    uint32_t *slots;   /* a hash table of indices plus 1, twice the capacity in size */
    uint32_t count, capacity;
} Level;

/* Makes room for `more` positions. */
sam_status level_reserve(sam_context *context, Level *level, uint32_t words, uint32_t more);

/* Gives up the hash table, after which nothing can be added. */
void level_close(sam_context *context, Level *level);
void level_release(sam_context *context, Level *level);

KERNEL_INLINE Pegs level_position(const Level *level, uint32_t words, uint32_t index) {
    return load_pegs(words, level->positions + (size_t)index * words);
}

KERNEL_INLINE bool pegs_equal(uint32_t words, const uint64_t *a, const uint64_t *b) {
    uint64_t differences = 0;
    for (uint32_t w = 0; w < words; w++)
        differences |= a[w] ^ b[w];
    return differences == 0;
}

/* Adds the position unless it is there. There must be room. */
KERNEL_INLINE void level_add(Level *level, uint32_t words, const Pegs *pegs, uint32_t parent) {
    uint64_t hash = 0;
    for (uint32_t w = 0; w < words; w++)
        hash = random_mix(hash + pegs->words[w]);
    size_t mask = 2 * (size_t)level->capacity - 1;
    size_t slot = hash & mask;
    for (; level->slots[slot]; slot = (slot + 1) & mask)
        if (pegs_equal(words, pegs->words,
                       level->positions + (size_t)(level->slots[slot] - 1) * words))
            return;
    for (uint32_t w = 0; w < words; w++)
        level->positions[(size_t)level->count * words + w] = pegs->words[w];
    level->parents[level->count] = parent;
    level->slots[slot] = ++level->count;
}

#endif

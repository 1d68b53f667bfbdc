/* Children wait in a buffer, so that the misses of marking them overlap. Parents come in the order
 * of their indexes, which keeps most of those marks near recent ones. */
#include "peg/search/expansion.h"

enum { BUFFERED = 2048, LINES_A_BLOCK = 8, LOOK_AHEAD = 64 };

typedef struct {
    const Expansion *task;
    uint64_t children;
    uint32_t waiting;
    uint64_t buffer[BUFFERED + WORD_BITS + LOOK_AHEAD];
    uint32_t narrow_flips[WORD_BITS / LINES_A_BLOCK][MAX_SYMMETRIES][LINES_A_BLOCK];
} Expander;

KERNEL_INLINE void mark_waiting(Expander *expander) {
    Bitmap children = expander->task->children;
    for (uint32_t i = 0, count = expander->waiting; i < count; i++) {
        __builtin_prefetch(children.bits + expander->buffer[i + LOOK_AHEAD] / WORD_BITS, 1);
        bitmap_add(children, expander->buffer[i]);
    }
    expander->children += expander->waiting;
    expander->waiting = 0;
}

KERNEL_INLINE void combine(Traits *sum, const Traits *a, const Traits *b, uint32_t order) {
    sum->middle_is_full = a->middle_is_full ^ b->middle_is_full;
    sum->ends_differ = a->ends_differ ^ b->ends_differ;
    for (uint32_t i = 0; i < order; i++)
        sum->images[i] = a->images[i] ^ b->images[i];
}

/* Each child's least image in turn. Returns the end of those written. */
KERNEL_INLINE uint64_t *generate_singly(const PerfectHash *hash, const Traits *parent,
                                        uint32_t order, uint64_t lines, uint64_t *restrict next) {
    for (; lines; lines &= lines - 1) {
        const uint64_t *flips = hash->flips[lowest_bit(lines)];
        uint64_t least = parent->images[0] ^ flips[0];
        for (uint32_t i = 1; i < order; i++)
            least = min_u64(least, parent->images[i] ^ flips[i]);
        *next++ = least;
    }
    return next;
}

/* With many symmetries it is quicker to try every line, in vectors, and then pick the legal
 * ones. */
KERNEL_INLINE uint64_t *generate_in_blocks(const Expander *expander, const Traits *parent,
                                           uint32_t order, uint64_t lines,
                                           uint64_t *restrict next) {
    uint32_t least[WORD_BITS];
    uint32_t line_count = expander->task->hash->line_count;
    for (uint32_t first = 0; first < line_count; first += LINES_A_BLOCK) {
        const uint32_t(*flips)[LINES_A_BLOCK] = expander->narrow_flips[first / LINES_A_BLOCK];
#pragma GCC unroll 1
        for (size_t line = 0; line < LINES_A_BLOCK; line++) {
            uint32_t lowest = UINT32_MAX;
            for (uint32_t i = 0; i < order; i++)
                lowest = min_u32(lowest, (uint32_t)parent->images[i] ^ flips[i][line]);
            least[first + line] = lowest;
        }
    }
    for (; lines; lines &= lines - 1)
        *next++ = least[lowest_bit(lines)]; // NOLINT(clang-analyzer-core.uninitialized.Assign)
    return next;
}

KERNEL_INLINE void expand_word(Expander *expander, const Traits *of_word, uint64_t word,
                               uint32_t order, bool in_blocks) {
    const PerfectHash *hash = expander->task->hash;
    Heading heading = expander->task->heading;
    for (; word; word &= word - 1) {
        Traits parent;
        parent.images[0] = 0; /* for the analyser, which allows that the order is 0 */
        combine(&parent, of_word, &hash->digit_traits[0][lowest_bit(word)], order);
        uint64_t middles =
            heading == HEADING_FORWARD ? parent.middle_is_full : ~parent.middle_is_full;
        uint64_t lines =
            heading == HEADING_MIRROR ? bit(hash->line_count) : middles & parent.ends_differ;
        uint64_t *next = expander->buffer + expander->waiting;
        next = in_blocks ? generate_in_blocks(expander, &parent, order, lines, next)
                         : generate_singly(hash, &parent, order, lines, next);
        expander->waiting = (uint32_t)(next - expander->buffer);
        if (expander->waiting >= BUFFERED)
            mark_waiting(expander);
    }
}

KERNEL_INLINE void expand_chunk(Expander *expander, size_t chunk, uint32_t order, bool in_blocks) {
    const PerfectHash *hash = expander->task->hash;
    const uint64_t *words = expander->task->parents.bits + chunk * CHUNK_WORDS;
    uint64_t occupied = 0;
    for (uint64_t w = 0; w < CHUNK_WORDS; w++)
        occupied |= (uint64_t)(words[w] != 0) << w;
    Traits of_chunk = hash->parity_traits[expander->task->parity];
    for (uint32_t digit = 2; digit < HASH_DIGITS; digit++, chunk /= DIGIT_VALUES)
        combine(&of_chunk, &of_chunk, &hash->digit_traits[digit][chunk % DIGIT_VALUES], order);
    Traits of_word = {0};
    for (; occupied; occupied &= occupied - 1) {
        combine(&of_word, &of_chunk, &hash->digit_traits[1][lowest_bit(occupied)], order);
        expand_word(expander, &of_word, words[lowest_bit(occupied)], order, in_blocks);
    }
}

KERNEL_INLINE void expand_chunks(Expander *expander, uint32_t order, bool in_blocks) {
    const Expansion *task = expander->task;
    for (uint32_t line = 0; in_blocks && line < task->hash->line_count; line++)
        for (uint32_t i = 0; i < order; i++)
            expander->narrow_flips[line / LINES_A_BLOCK][i][line % LINES_A_BLOCK] =
                (uint32_t)task->hash->flips[line][i];
    for (size_t chunk = task->first_chunk; chunk < task->end_chunk; chunk++)
        if (task->parents.is_used[chunk])
            expand_chunk(expander, chunk, order, in_blocks);
    mark_waiting(expander);
}

/* The commonest numbers of symmetries get loops of their own. */
KERNEL_INLINE uint64_t expand_by_order(const Expansion *task, bool has_vectors) {
    Expander expander = {.task = task};
    const PerfectHash *hash = task->hash;
    if (hash->order == 1)
        expand_chunks(&expander, 1, false);
    else if (hash->order == 2)
        expand_chunks(&expander, 2, false);
    else if (has_vectors && hash->order == 8 && hash->rank <= MOST_NARROW_RANK &&
             task->heading != HEADING_MIRROR)
        expand_chunks(&expander, 8, true);
    else
        expand_chunks(&expander, hash->order, false);
    return expander.children;
}

TARGET_AVX2 static uint64_t expand_avx2(const Expansion *task) {
    return expand_by_order(task, true);
}

uint64_t expand_frontier(SimdLevel simd, const Expansion *task) {
#if defined(__x86_64__)
    if (simd >= SIMD_AVX512 && task->hash->rank <= MOST_NARROW_RANK)
        return expand_frontier_wide(task);
#endif
    return simd >= SIMD_AVX2 ? expand_avx2(task) : expand_by_order(task, false);
}

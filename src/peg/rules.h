/* A board's jumps and symmetries in the form that search wants: on bitboards of `words` words.
 * Callers pass `words` as a constant, so that boards of up to 64 holes compile to one register. */
#ifndef PEG_RULES_H
#define PEG_RULES_H

#include "base/context.h"
#include "peg/board.h"

enum { MAX_SYMMETRIES = 8, BYTE_BITS = 8, BYTE_VALUES = 256 };

/* The lines whose holes' numbers lie equally far apart: a few shifts test them all at once. */
typedef struct {
    uint64_t firsts;
    uint32_t to_middle, to_last;
} LineGroup;

typedef struct {
    const PegBoard *board;
    uint32_t words, bytes; /* of a position */
    uint32_t group_count;  /* only with one word */
    LineGroup groups[PEG_MAX_LINES];
    uint32_t image_count; /* the symmetries, apart from the identity */
    uint64_t *images;     /* [symmetry][byte of the position][its value][word] */
} Rules;

/* Uses only the symmetries that keep `fixed_hole` in place; with NO_HOLE, all of them. The rules
 * must be released whatever the status. */
sam_status rules_init(sam_context *context, const PegBoard *board, uint32_t fixed_hole,
                      Rules *rules);
void rules_release(sam_context *context, Rules *rules);

/* Lists the legal jumps, at most PEG_MAX_LINES, and returns their number. */
KERNEL_INLINE uint32_t list_jumps(const Rules *rules, uint32_t words, const uint64_t *pegs,
                                  Jump *jumps) {
    uint32_t count = 0;
    for (uint32_t i = 0; words > 1 && i < rules->board->line_count; i++)
        if (line_has_jump(rules->board->lines[i], pegs))
            jumps[count++] = jump_along(rules->board->lines[i], pegs);
    for (uint32_t i = 0; words == 1 && i < rules->group_count; i++) {
        LineGroup group = rules->groups[i];
        uint64_t firsts =
            group.firsts & *pegs >> group.to_middle & (*pegs ^ *pegs >> group.to_last);
        for (; firsts; firsts &= firsts - 1) {
            uint32_t first = lowest_bit(firsts);
            JumpLine line = {(uint8_t)first, (uint8_t)(first + group.to_middle),
                             (uint8_t)(first + group.to_last)};
            jumps[count++] = jump_along(line, pegs);
        }
    }
    return count;
}

KERNEL_INLINE Pegs load_pegs(uint32_t words, const uint64_t *stored) {
    Pegs pegs = {0};
    for (uint32_t w = 0; w < words; w++)
        pegs.words[w] = stored[w];
    return pegs;
}

KERNEL_INLINE bool pegs_precede(uint32_t words, const Pegs *a, const Pegs *b) {
    uint32_t w = words - 1;
    while (w > 0 && a->words[w] == b->words[w])
        w--;
    return a->words[w] < b->words[w];
}

/* The least of the position's symmetric images, which stands for them all. */
KERNEL_INLINE Pegs representative(const Rules *rules, uint32_t words, Pegs pegs) {
    Pegs least = pegs;
    const uint64_t *table = rules->images;
    for (uint32_t i = 0; i < rules->image_count; i++) {
        Pegs image = {0};
        for (uint32_t byte = 0; byte < rules->bytes; byte++, table += (size_t)BYTE_VALUES * words) {
            uint64_t word = pegs.words[words == 1 ? 0 : byte / sizeof word];
            size_t value = (uint8_t)(word >> byte % sizeof word * BYTE_BITS);
            for (uint32_t w = 0; w < words; w++)
                image.words[w] |= table[value * words + w];
        }
        if (pegs_precede(words, &image, &least))
            least = image;
    }
    return least;
}

#endif

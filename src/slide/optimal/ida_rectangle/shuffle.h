/* Applying a Rerank to a whole set of ranks at once.
 *
 * Neighbouring ranks tend to change by the same amount, so each word of the result is a few
 * rotated and masked words of the source. With eight tiles, a move that leaves the first two places
 * alone repeats every 45 words. So the words are interleaved: those that take the same pieces lie
 * side by side, as the lanes of vectors. */
#ifndef SLIDE_OPTIMAL_IDA_RECTANGLE_SHUFFLE_H
#define SLIDE_OPTIMAL_IDA_RECTANGLE_SHUFFLE_H

#include "slide/optimal/ida_rectangle/index.h"

enum { INTERLEAVED_SPAN = 45, STRANDS = 14, MOST_RANK_WORDS = INTERLEAVED_SPAN * STRANDS };

/* Where the words of a set of ranks are kept. */
typedef struct {
    uint32_t words;
    uint16_t slot_of[MOST_RANK_WORDS], word_in[MOST_RANK_WORDS];
} WordLayout;

void word_layout_init(uint32_t ranks, WordLayout *layout);

typedef struct {
    uint64_t mask; /* applied after the rotation */
    uint32_t source_slot, rotation;
} Piece;

typedef struct {
    Piece *pieces;
    uint32_t pieces_a_word; /* the same for every word, so that the loop is predictable */
    uint32_t cost;          /* in the time of one piece on one word */
    bool repeats;           /* there are pieces for the first strand only */
} Shuffle;

/* Makes the shuffle that marks each rank which the move leads into the source. Its pieces are to
 * be released with budget_release. */
sam_status shuffle_init(sam_context *context, const PatternIndex *index, const WordLayout *layout,
                        ShapeMove move, Shuffle *shuffle);

typedef uint64_t FourWords __attribute__((vector_size(32), aligned(8), may_alias));

KERNEL_INLINE void shuffle_strands(uint64_t *restrict target, const uint64_t *restrict source,
                                   Shuffle shuffle) {
    static const size_t firsts[] = {0, 4, 8, STRANDS - 4}; /* the last two overlap, harmlessly */
    const Piece *piece = shuffle.pieces;
    for (uint32_t w = 0; w < INTERLEAVED_SPAN; w++, target += STRANDS) {
        FourWords marked[COUNT_OF(firsts)];
        for (size_t i = 0; i < COUNT_OF(firsts); i++)
            marked[i] = *(const FourWords *)(target + firsts[i]);
        for (const Piece *end = piece + shuffle.pieces_a_word; piece < end; piece++)
            for (size_t i = 0; i < COUNT_OF(firsts); i++) {
                FourWords from = *(const FourWords *)(source + piece->source_slot + firsts[i]);
                marked[i] |=
                    (from << piece->rotation | from >> 1 >> (WORD_BITS - 1 - piece->rotation)) &
                    piece->mask;
            }
        for (size_t i = 0; i < COUNT_OF(firsts); i++)
            *(FourWords *)(target + firsts[i]) = marked[i];
    }
}

KERNEL_INLINE void shuffle_words(uint64_t *restrict target, const uint64_t *restrict source,
                                 Shuffle shuffle, uint32_t words) {
    const Piece *piece = shuffle.pieces;
    for (uint32_t w = 0; w < words; w++) {
        uint64_t marked = target[w];
        for (const Piece *end = piece + shuffle.pieces_a_word; piece < end; piece++) {
            marked |= rotate_left(source[piece->source_slot], piece->rotation) & piece->mask;
            __asm__("" : "+r"(marked)); /* vectors are slower here, as they must gather */
        }
        target[w] = marked;
    }
}

#endif

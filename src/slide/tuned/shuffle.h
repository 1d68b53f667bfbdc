/* Applying a Reorder to a whole set of orders at once.
 *
 * Neighbouring orders tend to change by the same amount, so each word of the result is a few
 * rotated and masked words of the source. */
#ifndef SLIDE_TUNED_SHUFFLE_H
#define SLIDE_TUNED_SHUFFLE_H

#include "slide/tuned/index.h"

typedef struct {
    uint64_t mask; /* applied after the rotation */
    uint32_t source_word, rotation;
} Piece;

typedef struct {
    Piece *pieces;
    uint32_t pieces_a_word; /* the same for every word, so that the loop is predictable */
} Shuffle;

/* Makes the shuffle that marks each order which `reorder` leads into the source. Its pieces are
 * to be released with budget_release. */
sam_status shuffle_init(sam_context *context, const Reorder *reorder, uint32_t orders,
                        Shuffle *shuffle);

KERNEL_INLINE void shuffle_into(uint64_t *restrict target, const uint64_t *restrict source,
                                Shuffle shuffle, uint32_t words) {
    const Piece *piece = shuffle.pieces;
    for (uint32_t w = 0; w < words; w++) {
        uint64_t marked = target[w];
        for (const Piece *end = piece + shuffle.pieces_a_word; piece < end; piece++)
            marked |= rotate_left(source[piece->source_word], piece->rotation) & piece->mask;
        target[w] = marked;
    }
}

#endif

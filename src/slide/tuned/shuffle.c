#include "slide/tuned/shuffle.h"

#include "base/budget.h"

#include <string.h>

static uint32_t pieces_of_word(const Reorder *reorder, uint32_t orders, uint32_t word,
                               Piece pieces[WORD_BITS]) {
    uint32_t count = 0;
    for (uint32_t order = word * WORD_BITS; order < orders && order / WORD_BITS == word; order++) {
        uint32_t source = reordered(reorder, order);
        Piece wanted = {.source_word = source / WORD_BITS,
                        .rotation = (order - source) % WORD_BITS};
        Piece *piece = pieces;
        while (piece < pieces + count &&
               (piece->source_word != wanted.source_word || piece->rotation != wanted.rotation))
            piece++;
        if (piece == pieces + count)
            pieces[count++] = wanted;
        piece->mask |= bit(order % WORD_BITS);
    }
    return count;
}

sam_status shuffle_init(sam_context *context, const Reorder *reorder, uint32_t orders,
                        Shuffle *shuffle) {
    uint32_t words = (uint32_t)words_for_bits(orders);
    Piece pieces[WORD_BITS];
    uint32_t most = 0;
    for (uint32_t word = 0; word < words; word++)
        most = max_u32(most, pieces_of_word(reorder, orders, word, pieces));
    *shuffle = (Shuffle){budget_take(context, (uint64_t)words * most, sizeof(Piece)), most};
    if (!shuffle->pieces)
        return context_failure(context);
    for (uint32_t word = 0; word < words; word++) {
        uint32_t count = pieces_of_word(reorder, orders, word, pieces);
        memcpy(shuffle->pieces + (size_t)word * most, pieces, count * sizeof(Piece));
    }
    return SAM_OK;
}

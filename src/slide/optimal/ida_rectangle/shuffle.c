#include "slide/optimal/ida_rectangle/shuffle.h"

#include "base/budget.h"

#include <string.h>

enum { FIRST_REPEATING_PLACE = 2, COST_OF_STRANDS = 4 };

void word_layout_init(uint32_t ranks, WordLayout *layout) {
    layout->words = (uint32_t)words_for_bits(ranks);
    for (uint32_t word = 0; word < layout->words; word++) {
        bool is_interleaved = layout->words == MOST_RANK_WORDS;
        layout->slot_of[word] =
            (uint16_t)(is_interleaved ? word % INTERLEAVED_SPAN * STRANDS + word / INTERLEAVED_SPAN
                                      : word);
        layout->word_in[layout->slot_of[word]] = (uint16_t)word;
    }
}

static uint32_t pieces_of_word(const Rerank *rerank, uint32_t ranks, const WordLayout *layout,
                               uint32_t word, Piece pieces[WORD_BITS]) {
    uint32_t count = 0;
    for (uint32_t rank = word * WORD_BITS; rank < ranks && rank / WORD_BITS == word; rank++) {
        uint32_t source = reranked(rerank, rank);
        Piece wanted = {.source_slot = layout->slot_of[source / WORD_BITS],
                        .rotation = (rank - source) % WORD_BITS};
        Piece *piece = pieces;
        while (piece < pieces + count &&
               (piece->source_slot != wanted.source_slot || piece->rotation != wanted.rotation))
            piece++;
        if (piece == pieces + count)
            pieces[count++] = wanted;
        piece->mask |= bit(rank % WORD_BITS);
    }
    return count;
}

sam_status shuffle_init(sam_context *context, const PatternIndex *index, const WordLayout *layout,
                        ShapeMove move, Shuffle *shuffle) {
    const Rerank *rerank = &index->rerank[move.from_place][move.to_place];
    bool repeats = layout->words == MOST_RANK_WORDS &&
                   min_u32(move.from_place, move.to_place) >= FIRST_REPEATING_PLACE;
    uint32_t words = repeats ? INTERLEAVED_SPAN : layout->words;
    Piece pieces[WORD_BITS];
    uint32_t most = 0;
    for (uint32_t word = 0; word < words; word++)
        most = max_u32(most, pieces_of_word(rerank, index->ranks, layout, word, pieces));
    *shuffle = (Shuffle){budget_take(context, (uint64_t)words * most, sizeof(Piece)), most,
                         words * most * (repeats ? COST_OF_STRANDS : 1), repeats};
    if (!shuffle->pieces)
        return context_failure(context);
    for (uint32_t word = 0; word < words; word++) {
        uint32_t count = pieces_of_word(rerank, index->ranks, layout, word, pieces);
        size_t row = repeats ? word : layout->slot_of[word];
        memcpy(shuffle->pieces + row * most, pieces, count * sizeof(Piece));
    }
    return SAM_OK;
}

#include "peg/proof/parity.h"

static void flip_lines(LineSet *set, const LineSet *flips) {
    for (size_t w = 0; w < COUNT_OF(set->words); w++)
        set->words[w] ^= flips->words[w];
}

Pegs span_reduce(const Span *span, Pegs holes, LineSet *used) {
    FOR_EACH_PEG (pivot, &span->pivots)
        if (has_peg(&holes, pivot)) {
            holes = pegs_flipped(holes, span->sums[pivot]);
            flip_lines(used, &span->lines[pivot]);
        }
    return holes;
}

void span_init(const PegBoard *board, Span *span) {
    span->pivots = (Pegs){0};
    for (uint32_t i = 0; i < board->line_count; i++) {
        LineSet used = {0};
        bitset_add(used.words, i);
        Pegs sum = span_reduce(span, line_holes(board->lines[i]), &used);
        uint32_t pivot = next_peg(&sum, 0);
        if (pivot == NO_HOLE)
            continue;
        FOR_EACH_PEG (other, &span->pivots)
            if (has_peg(&span->sums[other], pivot)) {
                span->sums[other] = pegs_flipped(span->sums[other], sum);
                flip_lines(&span->lines[other], &used);
            }
        add_peg(&span->pivots, pivot);
        span->sums[pivot] = sum;
        span->lines[pivot] = used;
    }
}

Pegs span_shading(const Span *span, uint32_t hole) {
    Pegs shading = one_peg(hole);
    FOR_EACH_PEG (pivot, &span->pivots)
        if (has_peg(&span->sums[pivot], hole))
            add_peg(&shading, pivot);
    return shading;
}

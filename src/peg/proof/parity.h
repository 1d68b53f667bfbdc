/* What jumps do to a position modulo 2: each flips the three holes of a line.
 *
 * A shading is a set of holes of which every line has an even number. The pegs on it keep their
 * parity. Any two colours of a three-colouring are one. */
#ifndef PEG_PROOF_PARITY_H
#define PEG_PROOF_PARITY_H

#include "peg/board.h"

typedef struct {
    uint64_t words[PEG_MAX_LINES / WORD_BITS];
} LineSet;

/* The sums of lines, in reduced row echelon form. */
typedef struct {
    Pegs pivots;
    Pegs sums[PEG_MAX_HOLES];     /* by pivot: the only sum that has it */
    LineSet lines[PEG_MAX_HOLES]; /* that make that sum */
} Span;

void span_init(const PegBoard *board, Span *span);

/* What is left of the holes once lines have flipped every pivot away. Two positions leave the same
 * just when flips along lines can turn one into the other. Adds those lines to `used`. */
Pegs span_reduce(const Span *span, Pegs holes, LineSet *used);

/* The shading that has this hole and no other that is no pivot. */
Pegs span_shading(const Span *span, uint32_t hole);

#endif

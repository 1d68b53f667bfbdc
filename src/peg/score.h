/* A guess at how far a position is from won: lower when its pegs keep together, near the finish.
 * It only orders the search. */
#ifndef PEG_SCORE_H
#define PEG_SCORE_H

#include "host/machine.h"
#include "peg/puzzle.h"

/* No one balance between the two aims suits every board, so successive beams take turns. */
enum { SCORE_STYLES = 3 };

typedef struct {
    int32_t remoteness[PEG_MAX_HOLES]; /* what a peg in the hole adds */
    int32_t bond;                      /* what two pegs side by side take off */
    Pegs neighbours[PEG_MAX_HOLES];
} Scorer;

void scorer_init(const sam_peg_puzzle *puzzle, uint32_t style, Scorer *scorer);

KERNEL_INLINE int32_t pegs_beside(const Scorer *scorer, uint32_t words, const Pegs *pegs,
                                  uint32_t hole) {
    uint32_t count = 0;
    for (uint32_t w = 0; w < words; w++)
        count += count_bits(scorer->neighbours[hole].words[w] & pegs->words[w]);
    return (int32_t)count;
}

KERNEL_INLINE int32_t score_of(const Scorer *scorer, uint32_t words, const Pegs *pegs) {
    int32_t remoteness = 0;
    int32_t bond_ends = 0;
    for (uint32_t w = 0; w < words; w++)
        for (uint64_t rest = pegs->words[w]; rest; rest &= rest - 1) {
            uint32_t hole = w * WORD_BITS + lowest_bit(rest);
            remoteness += scorer->remoteness[hole];
            bond_ends += pegs_beside(scorer, words, pegs, hole);
        }
    return remoteness - scorer->bond * (bond_ends / 2);
}

/* What a legal jump adds to the score. */
KERNEL_INLINE int32_t score_change(const Scorer *scorer, uint32_t words, const Pegs *pegs,
                                   Jump jump) {
    /* The bond between the two lifted pegs is counted twice, and the landing hole's bond to the
     * jumped peg never forms: the two corrections cancel. */
    int32_t bonds = pegs_beside(scorer, words, pegs, jump.to) -
                    pegs_beside(scorer, words, pegs, jump.from) -
                    pegs_beside(scorer, words, pegs, jump.over);
    return scorer->remoteness[jump.to] - scorer->remoteness[jump.from] -
           scorer->remoteness[jump.over] - scorer->bond * bonds;
}

#endif

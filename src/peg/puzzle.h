/* The inside of sam_peg_puzzle and sam_peg_result. */
#ifndef PEG_PUZZLE_H
#define PEG_PUZZLE_H

#include "base/answer.h"
#include "peg/board.h"
#include "samotnik/peg.h"

struct sam_peg_puzzle {
    PegBoard board;
    Pegs start;
    uint32_t finish; /* NO_HOLE when any will do */
    Phrase finish_name;
    Text start_text;
};

struct sam_peg_result {
    Answer answer;
    TextList moves;
    uint32_t pegs_left;
    uint64_t nodes;
};

/* Sets the result's moves, joining the consecutive jumps of one peg. */
void result_set_jumps(sam_peg_result *result, const PegBoard *board, const Jump *jumps,
                      uint32_t count);

#endif

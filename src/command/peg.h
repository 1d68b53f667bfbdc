/* What the peg commands share. */
#ifndef COMMAND_PEG_H
#define COMMAND_PEG_H

#include "command/feed.h"
#include "samotnik/peg.h"

/* Reports on one puzzle, and returns the status of the last call into the library. */
typedef sam_status (*AnswerBoard)(Run *run, const sam_peg_puzzle *puzzle, void *state);

void answer_each_board(Run *run, AnswerBoard answer, void *state);

/* Adds the board and its aim to a result. */
void write_peg_puzzle(Run *run, const sam_peg_puzzle *puzzle);

static inline bool wants_fewest_pegs(const Run *run) {
    return run->arguments.values[OPTION_MINIMIZE].number + 1 == SAM_PEG_MINIMIZE_PEGS;
}

#endif

/* The three-colour test, along both diagonals. It can rule a puzzle out, never in. */
#ifndef PEG_COLOURING_H
#define PEG_COLOURING_H

#include "peg/puzzle.h"

/* If the colours rule the puzzle out, writes the proof into the answer and returns true. */
bool colouring_refutes(const sam_peg_puzzle *puzzle, Answer *answer);

#endif

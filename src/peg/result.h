/* The inside of sam_peg_result. */
#ifndef PEG_RESULT_H
#define PEG_RESULT_H

#include "base/answer.h"
#include "peg/puzzle.h"

enum { PEG_FIELDS = SAM_PEG_PROBLEM_SOLUTIONS + 1 };

struct sam_peg_result {
    Answer answer;
    Text diagrams;
    TextList fields[PEG_FIELDS];
    uint64_t nodes;
};

void result_add_number(sam_peg_result *result, sam_peg_field field, uint64_t number);
void result_add_holes(sam_peg_result *result, sam_peg_field field, const PegBoard *board,
                      const Pegs *holes);

/* Adds the move that begins with that jump, as "f3-d3-d5", and returns the jump after it. */
uint32_t write_move(const PegBoard *board, const Path *path, uint32_t jump, Text *text);

/* Fills a result. SAM_STOPPED makes its verdict SAM_UNKNOWN. */
typedef sam_status (*PegCall)(sam_context *context, const sam_peg_puzzle *puzzle,
                              const void *options, sam_peg_result *result);

/* The frame of every public call that makes a result. */
sam_status make_result(sam_context *context, const sam_peg_puzzle *puzzle, PegCall call,
                       const void *options, sam_peg_result **result);

#endif

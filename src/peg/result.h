/* The inside of sam_peg_result. */
#ifndef PEG_RESULT_H
#define PEG_RESULT_H

#include "base/answer.h"
#include "peg/puzzle.h"
#include "peg/write.h"

struct sam_peg_result {
    Answer answer;
    Text diagrams;
    uint64_t nodes;
    Pegs lost;               /* a review's `lost_position` */
    Tree tree;               /* an open object, to which a verb adds the fields of docs/json.md */
    const sam_value *fields; /* that object, once it is whole */
    TextList items[SAM_PEG_PROBLEM_SOLUTIONS + 1]; /* the same, for sam_peg_item */
};

/* Fills a result. SAM_STOPPED makes its verdict SAM_UNKNOWN. */
typedef sam_status (*PegCall)(sam_context *context, const sam_peg_puzzle *puzzle,
                              const void *options, sam_peg_result *result);

/* The frame of every public call that makes a result. */
sam_status make_result(sam_context *context, const sam_peg_puzzle *puzzle, PegCall call,
                       const void *options, sam_peg_result **result);

#endif

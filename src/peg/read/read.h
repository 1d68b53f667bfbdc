/* Reading a puzzle for a question, which can say more than the public options. */
#ifndef PEG_READ_READ_H
#define PEG_READ_READ_H

#include "base/value.h"
#include "samotnik/peg.h"

/* By their enums, and ending with NULL. The second begins with SAM_PEG_UNTIL_STUCK. */
extern const char *const ORIGIN_NAMES[];
extern const char *const UNTIL_NAMES[];

typedef struct {
    bool file_sets_origin, file_sets_until; /* as the caller left those options out */
    /* Unless NULL, it replaces `goal`: a list of rows, or of holes' names. */
    const sam_value *goal_array;
} PegExtras;

/* As sam_peg_read. */
sam_status peg_read(sam_context *context, sam_input *input, const sam_peg_read_options *options,
                    PegExtras extras, sam_peg_puzzle **puzzle);

#endif

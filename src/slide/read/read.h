/* Reading a puzzle for a question, which can say more than the public options. */
#ifndef SLIDE_READ_READ_H
#define SLIDE_READ_READ_H

#include "base/value.h"
#include "samotnik/slide.h"

/* By their enums, and ending with NULL. */
extern const char *const METRIC_NAMES[];
extern const char *const LETTERS_NAMES[];

typedef struct {
    bool file_sets_metric, file_sets_letters; /* as the caller left those options out */
    const sam_value *goal_array; /* or NULL. It replaces `goal`: nested lists, or a flat one */
} SlideExtras;

/* As sam_slide_read. */
sam_status slide_read(sam_context *context, sam_input *input, const sam_slide_read_options *options,
                      SlideExtras extras, sam_slide_puzzle **puzzle);

#endif

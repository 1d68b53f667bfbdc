/* A position as it was written: the labels of a record's cells, and the box that they fill. */
#ifndef SLIDE_LAYOUT_H
#define SLIDE_LAYOUT_H

#include "base/record.h"
#include "slide/frame.h"

typedef struct {
    const char *text; /* in the record; a number is without its leading zeros */
    uint32_t length, row;
} Label;

/* Starts as {0}, and must be freed whatever the status. */
typedef struct {
    Record record;
    Label *labels; /* by place; NULL if the record is just a size */
    uint32_t places;
    bool is_flat; /* a list, which has no extent until layout_shape gives it one */
    Extent extent;
} Layout;

/* `expected_places`, unless 0, tells a flat list from the first row of a grid. */
sam_status layout_read(sam_context *context, sam_input *input, uint32_t expected_places,
                       Layout *layout);
void layout_free(Layout *layout);

/* Gives a flat list the extent, or without one makes it a square. Any other layout must have that
 * extent already; `source` names where it comes from. */
sam_status layout_shape(sam_context *context, Layout *layout, const Extent *extent,
                        const char *source);

/* Reads "ROWSxCOLUMNS" or "ROWSxCOLUMNSxLAYERS" and checks it against the limits. */
sam_status parse_extent(sam_context *context, const char *size, Extent *extent);

static inline bool label_is(const Label *label, char mark) {
    return label->length == 1 && label->text[0] == mark;
}

static inline Phrase label_quoted(const Label *label) {
    return quoted_bytes(label->text, label->length);
}

/* UINT64_MAX if it is no number. */
uint64_t label_number(const Label *label);

#endif

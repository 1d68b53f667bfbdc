/* A position as it was written: the labels of a record's cells, and the box that they fill. */
#ifndef SLIDE_READ_LAYOUT_H
#define SLIDE_READ_LAYOUT_H

#include "slide/frame.h"
#include "slide/read/forms.h"
#include "slide/read/labels.h"

/* Starts as {0}, and must be freed whatever the status. */
typedef struct {
    Record record;
    Labels labels; /* by place; none if the record is just a size */
    uint32_t places;
    bool is_flat; /* a list, which has no extent until layout_shape gives it one */
    Extent extent;
} Layout;

sam_status layout_read(sam_context *context, sam_input *input, const char *format,
                       Expectation expected, Layout *layout);
void layout_free(Layout *layout);

/* Gives a flat list the extent, or without one makes it a square. Any other layout must have that
 * extent already; `source` names where it comes from. */
sam_status layout_shape(sam_context *context, Layout *layout, const Extent *extent,
                        const char *source);

/* Reads "ROWSxCOLUMNS" or "ROWSxCOLUMNSxLAYERS" and checks it against the limits. */
sam_status parse_extent(sam_context *context, const char *size, Extent *extent);

#endif

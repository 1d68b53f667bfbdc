/* The labels of a position's cells, as people write them. */
#ifndef SLIDE_READ_LABELS_H
#define SLIDE_READ_LABELS_H

#include "base/read/record.h"

enum { LONGEST_LABEL = 100 };

typedef struct {
    const char *at; /* in the record */
    uint32_t row, length;
    uint64_t number;  /* UINT64_MAX if it is none */
    size_t offset;    /* of its text in Labels.text */
    const char *text; /* a number is in plain digits, and the blank is 0 */
} Label;

/* Starts as {0}. */
typedef struct {
    Label *all; /* row by row */
    size_t count, capacity;
    Text text;
} Labels;

/* Reads the record's cells, and finds the blank among them if it is not written as 0. */
sam_status labels_read(sam_context *context, Record *record, Labels *labels);
void labels_free(Labels *labels);

static inline bool label_is(const Label *label, char mark) {
    return label->length == 1 && label->text[0] == mark;
}

static inline Phrase label_quoted(const Label *label) {
    return quoted_bytes(label->text, label->length);
}

#endif

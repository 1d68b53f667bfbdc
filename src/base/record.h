/* The rows of one puzzle, before a family makes sense of their cells.
 *
 * A puzzle is one line with slashes between its rows, or a row a line up to an empty line. A
 * slash at the end of a line marks it as a whole puzzle, even of one row. Two slashes, also on a
 * line of their own, make an empty row. A comment is a # before some words, at the start of a line
 * or after a space. */
#ifndef BASE_RECORD_H
#define BASE_RECORD_H

#include "base/input.h"

enum { RECORD_MAX_ROWS = 10000 };

/* What may stand between two cells of a row. */
#define CELL_SEPARATORS " \t,;"

typedef struct {
    size_t offset; /* in Record.text */
    uint64_t line;
    size_t column; /* of the row's first byte, from 1 */
} RecordRow;

typedef struct {
    Text text; /* the rows, each with a terminator and without trailing spaces */
    RecordRow *rows;
    uint32_t row_count, capacity;
    bool has_slash;
    bool is_double_spaced; /* an empty line follows the first row */
} Record;

/* How a family's lines group into puzzles. */
typedef struct {
    /* Whether a line without slashes is a whole puzzle all the same: a name, a flat list. */
    bool (*stands_alone)(const char *line, const void *argument);
    const void *argument;
} RecordRules;

/* Fills a zeroed record with the next puzzle's rows. Returns SAM_END after the last one. The
 * record must be freed whatever the status. */
sam_status record_read(sam_context *context, sam_input *input, const RecordRules *rules,
                       Record *record);
void record_free(Record *record);

/* The text after any separators at its start. */
const char *skip_separators(const char *text);

const char *record_row(const Record *record, uint32_t row);

/* Fails with SAM_BAD_INPUT and a message that begins with the place: the row's line, and the
 * column of `at` if that is not NULL but points into the row. */
PRINTF_LIKE(5)
sam_status record_fail(sam_context *context, const Record *record, uint32_t row, const char *at,
                       const char *format, ...);

/* Fails because a row has `cells` cells where the first has `expected`. */
sam_status record_fail_ragged(sam_context *context, const Record *record, uint32_t row,
                              size_t cells, size_t expected, const char *remedy);

/* Fails because the character at `at` is no cell; `alphabet` says which are. */
sam_status record_fail_character(sam_context *context, const Record *record, uint32_t row,
                                 const char *at, const char *alphabet);

#endif

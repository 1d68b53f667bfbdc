/* The rows of one puzzle, before a family makes sense of their cells. */
#ifndef BASE_READ_RECORD_H
#define BASE_READ_RECORD_H

#include "base/context.h"
#include "base/read/cells.h"
#include "base/read/instance.h"
#include "base/read/literal/literal.h"

/* The rows of the largest board, and a line above them. */
enum { RECORD_MAX_ROWS = 10001 };

typedef struct {
    size_t offset; /* in Record.text */
    uint64_t line;
    size_t column; /* of the row's first byte, from 1 */
} RecordRow;

/* Starts as {0}. */
typedef struct {
    Text text;       /* the rows, each with a terminator */
    RecordRow *rows; /* an empty one stands between layers */
    uint32_t row_count, capacity;
    size_t most_bytes;
    bool is_shaped;       /* a single row is a row, and no flat list */
    bool is_list;         /* its cells were the items of a literal, and not text */
    size_t margin, width; /* see record_trim_margins; a width of 0 is no limit */
    bool is_result;       /* of this product, so nothing in it is guessed */
    uint64_t *doubts;     /* how many the input has had, or NULL */
    TextList settings;    /* a key and its value, in turn */
    const Term *fields;   /* the object that held the puzzle, if any; valid until the next read */
} Record;

/* The second adds more text to the last row. */
sam_status record_add_row(sam_context *context, Record *record, uint64_t line, size_t column,
                          const char *text, size_t length);
sam_status record_extend(sam_context *context, Record *record, const char *text, size_t length);

/* Adds the text to the last row as one cell, in quotes. */
sam_status record_extend_quoted(sam_context *context, Record *record, const char *text);

/* Adds the rows as text that would read as them again. */
void record_write(const Record *record, Text *text);

/* Adds the text as rows that `separator` parts. One at the end makes no further row. */
sam_status record_add_rows(sam_context *context, Record *record, uint64_t line, const char *text,
                           char separator);

/* A setting is what a file says of its puzzle in place of an option, and has that option's name.
 * The first begins one, and returns the text to add its value to. The second gives NULL if the
 * file says nothing, or takes it back with an empty value; a value is valid until another is
 * stated. */
Text *record_state(Record *record, const char *key);
const char *record_stated(const Record *record, const char *key);

/* Sets the setting's place among the choices, which end with NULL, if the file states it. */
sam_status record_choice(sam_context *context, const Record *record, const char *key,
                         const char *const *choices, uint32_t *choice);

/* From the setting `instance`, or else `id`, if that is a whole number that any JSON can hold. */
Instance record_instance(const Record *record);

/* States the size as ROWSxCOLUMNS. */
void record_state_size(Record *record, uint64_t rows, uint64_t columns);

void record_drop_first_row(Record *record);
void record_free(Record *record);

const char *record_row(const Record *record, uint32_t row);
Cells record_cells(const Record *record, uint32_t row);

/* Makes record_cells pass over the columns at either side that are empty in every row. */
void record_trim_margins(Record *record);

/* The row's line, and the column of `at` if that is not NULL but points into the row. */
Location record_place(const Record *record, uint32_t row, const char *at);

/* Fails with SAM_BAD_INPUT at that place. */
#define record_fail(context, record, row, at, ...)                                                 \
    context_refuse(context, record_place(record, row, at), __VA_ARGS__)

/* If the status is SAM_BAD_INPUT, gives the last failure that place, and adds to its remedy.
 * Returns the status. */
sam_status record_locate(sam_context *context, sam_status status, const Record *record,
                         uint32_t row, const char *at, const char *further_remedy);

/* Warns of a reading that is settled but odd, unless the input has had several such. It names the
 * line, if that is not 0. */
PRINTF_LIKE(4)
void record_doubt(sam_context *context, const Record *record, uint64_t line, const char *format,
                  ...);

/* Says of the last failure that it lies in what the file states beside this puzzle. */
sam_status record_blame(sam_context *context, const Record *record);

/* If the status is SAM_BAD_INPUT and the rows show a form that is not read, fails with its name
 * instead. Returns the status. */
sam_status record_name_form(sam_context *context, sam_status status, const Record *record);

/* Fails because a row has `cells` cells where the first has `expected`. */
sam_status record_fail_ragged(sam_context *context, const Record *record, uint32_t row,
                              size_t cells, size_t expected, const char *remedy);

#endif

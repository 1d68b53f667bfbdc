/* The text layer: it finds the next puzzle among comments, titles and empty rows, picks its format,
 * and has that format's reader turn it into a record.
 *
 * Every family reads rows, nested lists and the product's own JSON. Its Rules add its own formats,
 * and tell where one puzzle ends and the next begins. */
#ifndef BASE_READ_READER_H
#define BASE_READ_READER_H

#include "base/read/input.h"
#include "base/read/record.h"

typedef struct Reader Reader;

typedef struct {
    const char *name; /* for --format */
    /* Whether the puzzle starts with the line that is `ahead` places on. It may peek. */
    bool (*recognises)(Reader *reader, uint32_t ahead);
    /* Takes one line at least. */
    sam_status (*read)(Reader *reader);
} Format;

/* Any of the functions may be NULL, which answers no. */
typedef struct {
    const Format *formats[6]; /* tried in order, before the common ones */
    size_t most_bytes;        /* of one puzzle */
    bool draws_with_marks;    /* among which may be # and - */
    bool has_goals;
    bool (*is_name)(const char *line);
    /* Whether the line `ahead` is a row although it has words. The record holds any rows above. */
    bool (*is_row)(Reader *reader, uint32_t ahead);
    /* Whether the next line, which has no slashes, is a whole puzzle all the same. */
    bool (*stands_alone)(Reader *reader, const char *line);
    /* Whether the next line, a row, begins another puzzle although no gap comes before it. */
    bool (*begins_another)(Reader *reader);
    /* Whether the puzzle goes on after the gap that comes next. */
    bool (*spans_gap)(Reader *reader);
} ReadingRules;

struct Reader {
    sam_context *context;
    sam_input *input;
    const ReadingRules *rules;
    const char *format; /* the name of the one to use, or NULL to recognise it */
    void *family;       /* for the family's own functions */
    Record *record;
    uint32_t gaps;    /* that the record has spanned */
    sam_status fault; /* of the input, met in a peek */
};

/* Fills the reader's zeroed record, which must be freed whatever the status. Returns SAM_END after
 * the last puzzle. */
sam_status read_record(Reader *reader);

/* The line that many places on, without its comment: "" for a gap, and NULL at the end, after a
 * fault, or past MOST_LOOKAHEAD. Valid until that line is taken. */
const char *reader_peek(Reader *reader, uint32_t ahead);

/* The same, but NULL rather than wait for a terminal or a pipe. */
const char *reader_peek_now(Reader *reader, uint32_t ahead);

/* The place of the first line from `ahead` on that is neither a gap nor the rule of a box. */
uint32_t reader_skip_blanks(Reader *reader, uint32_t ahead);

/* The next line, if it is there and is a gap. Its width is known once the line after it is. */
const WaitingLine *reader_gap(Reader *reader);

/* The number of the next line, which must have been peeked at. */
uint64_t reader_line(const Reader *reader);
void reader_take(Reader *reader);

/* Whether the line `ahead` is a title or a remark, and no part of a puzzle. */
bool reader_is_text(Reader *reader, uint32_t ahead);

/* Whether the line `ahead` begins a puzzle in a format other than plain rows. */
bool reader_has_other_format(Reader *reader, uint32_t ahead);

/* Takes lines up to the next gap, so that reading can go on after a fault. Returns the status. */
sam_status reader_recover(Reader *reader, sam_status status);

/* Tells the observer about the next line, unless it has heard of several already. */
void reader_warn(const Reader *reader, const char *line, const char *remark);

/* Fails with SAM_BAD_INPUT and a message that begins with that line's number. */
PRINTF_LIKE(3) sam_status reader_fail(const Reader *reader, uint64_t line, const char *format, ...);

/* These take the next line into the record's settings, if it is of their kind. */
bool take_stated_goal(Reader *reader);
bool take_caption(Reader *reader);

/* The common formats. */
extern const Format GRID_FORMAT, NESTED_FORMAT, JSON_FORMAT;

/* Whether the line is part of a box's frame, as "+---+---+". */
bool is_rule_line(const Reader *reader, const char *line);

/* For spans_gap: whether the gap would leave a single row on one side, as long as its neighbour. */
bool gap_strands_a_row(Reader *reader);

/* What parts the rows of a puzzle on one line, mostly '/'; or 0 if the line is one row. */
char row_separator_of(const char *line);

#endif

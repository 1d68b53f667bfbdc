/* What a format is, what a family tells the text layer, and the Reader through which both see the
 * lines. A format knows the others only through the Reader's table. */
#ifndef BASE_READ_FORMAT_H
#define BASE_READ_FORMAT_H

#include "base/read/lines.h"
#include "base/read/literal/literal.h"
#include "base/read/record.h"
#include "base/read/rows.h"

typedef struct Reader Reader;

typedef struct {
    const char *name; /* for the option `format` */
    /* Whether the puzzle starts with the line that is `ahead` places on. It may peek. NULL in the
     * last format, which takes anything. */
    bool (*recognises)(Reader *reader, uint32_t ahead);
    /* Takes one line at least. */
    sam_status (*read)(Reader *reader);
    bool may_follow_heading; /* as the last always may */
} Format;

/* The words, in lower case, that begin a line below a puzzle, and the setting that it states. */
typedef struct {
    const char *words;
    const char *key;   /* NULL if it states nothing */
    const char *value; /* NULL for the rest of the line */
} Caption;

/* A line of one or two whole numbers, which may be a heading or the first row. */
typedef struct {
    uint32_t ahead, first_row; /* its place, and that of the next line that is not blank */
    size_t count;
    uint64_t numbers[2];
    bool is_name; /* as 3x4 */
} SizeLine;

enum { MOST_FORMATS = 8, MOST_CAPTIONS = 8 };

/* Anything but most_bytes may be left out. A function that is NULL answers no. */
typedef struct {
    const char *family;                  /* as results name it */
    const Format *formats[MOST_FORMATS]; /* tried in order, before literals and plain rows */
    size_t most_bytes;                   /* of one puzzle */
    bool draws_with_marks;               /* among which may be # and - */
    bool has_numbers; /* as cells, so that 1/2 in brackets is a fraction, and not two rows */
    bool has_goals;
    bool has_one_row_puzzles;        /* often, so that rows may be a puzzle each */
    uint64_t least_size;             /* where digits are marks: the least number that is none */
    Caption captions[MOST_CAPTIONS]; /* the first that fits counts */
    /* Whether the line is a heading. If NULL, that is judged from the lengths of the rows. */
    bool (*is_heading)(Reader *reader, const SizeLine *line);
    /* Whether the first two items of a list are each a puzzle, and not parts of one. If NULL, they
     * are if they have rows. */
    bool (*are_puzzles)(Reader *reader, const Record items[2]);
    bool (*is_name)(const char *line);
    /* Whether the line `ahead` is a row although it has words. The record holds any rows above. */
    bool (*is_row)(Reader *reader, uint32_t ahead);
    /* Whether the next line, which has no slashes, is a whole puzzle all the same. */
    bool (*stands_alone)(Reader *reader, const char *line);
    /* Whether the next line, a row, begins another puzzle although no gap comes before it. */
    bool (*begins_another)(Reader *reader);
    /* Whether the puzzle goes on after the gap that comes next. */
    bool (*spans_gap)(Reader *reader);
    /* For a caption that no fixed words begin: takes it if it comes next, and returns whether. */
    bool (*takes_caption)(Reader *reader);
} ReadingRules;

/* What is kept from one puzzle of an input to the next. */
typedef struct {
    Failure late_fault; /* met just after the last puzzle, and still to be reported */
    Picks picks;        /* from the last literal */
    Text goal;          /* that the file states apart from its puzzles */
    uint64_t goal_line; /* of its heading, until a puzzle has had it */
    bool has_goals_above, is_goal_in_doubt; /* in doubt: named as a position might be */
    bool has_named_first;                   /* puzzle, as "start" does */
    bool has_had_no_goal;                   /* some puzzle */
    uint64_t puzzles, warnings, doubts;
    const Format *last_format;
    Instance last_instance;
    uint64_t announced, announced_at; /* how many puzzles are still to come, by which line */
} Progress;

void progress_free(Progress *progress);

struct Reader {
    sam_context *context;
    sam_input *input;
    const ReadingRules *rules;
    const char *format_name; /* of the one to use, or NULL to recognise it */
    void *family;            /* for the family's own functions */
    Record *record;
    /* The rest is set by read_record. */
    Lines *lines;
    Progress *progress;
    const Format *formats[MOST_FORMATS];
    const Format *forced;
    uint64_t size_line;               /* the number of the record's size line, or 0 */
    uint64_t size_above, second_side; /* what it says; each is 0 if missing */
    uint32_t gaps;                    /* that the record has spanned */
    sam_status fault;                 /* of the input, met in a peek */
};

/* The line with that number as it was written, for a format with a syntax of its own. NULL at the
 * end or after a fault. It must not have been taken, and is valid until it is. */
const char *reader_source(Reader *reader, uint64_t number);

/* The line that many places on, without its comment: "" for a gap, and NULL at the end, after a
 * fault, or past MOST_LOOKAHEAD. Valid until that line is taken. */
const char *reader_peek(Reader *reader, uint32_t ahead);

/* The same, but NULL rather than wait for a terminal or a pipe. */
const char *reader_peek_now(Reader *reader, uint32_t ahead);

/* The place of the first line from `ahead` on that is neither a gap nor the rule of a box. */
uint32_t reader_skip_blanks(Reader *reader, uint32_t ahead);
void reader_take_blanks(Reader *reader);

/* The next line, if it is there and is a gap. Its width is known once the line after it is. */
const PlainLine *reader_gap(Reader *reader);

/* The number of the next line, which must have been peeked at. */
static inline uint64_t reader_line(const Reader *reader) {
    return lines_at(reader->lines, 0)->number;
}

static inline void reader_take(Reader *reader) {
    if (reader->lines->plain_count > 0)
        lines_take_through(reader->lines, lines_at(reader->lines, 0)->last);
}

static inline bool is_rule_line(const Reader *reader, const char *line) {
    return is_box_rule(line, reader->rules->draws_with_marks);
}

static inline bool is_name_line(const Reader *reader, const char *line) {
    return reader->rules->is_name && reader->rules->is_name(line);
}

/* The format of the puzzle that starts with the line `ahead`. */
const Format *reader_recognise(Reader *reader, uint32_t ahead);

/* Whether that line begins a puzzle in a format other than plain rows. */
bool reader_has_other_format(Reader *reader, uint32_t ahead);

/* For a format that is only a heading: reads the rest in the first that fits and may follow one. */
sam_status reader_read_below_heading(Reader *reader);

/* Takes lines up to the next gap, so that reading can go on after a fault. Returns the status. */
sam_status reader_recover(Reader *reader, sam_status status);

/* Tells the observer about the next line, unless it has heard of several already. */
void reader_warn(const Reader *reader, const char *line, const char *remark);

/* Fails with SAM_BAD_INPUT and a message that begins with that line's number. */
PRINTF_LIKE(3) sam_status reader_fail(const Reader *reader, uint64_t line, const char *format, ...);

#endif

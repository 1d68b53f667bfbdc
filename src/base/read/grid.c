/* Plain rows: one line with slashes between them, or a row a line, perhaps in a box or in brackets.
 *
 * A slash at the end of a line marks it as a whole puzzle, even of one row. Two slashes, also on a
 * line of their own, make an empty row. */
#include "base/bits.h"
#include "base/read/reader.h"
#include "base/scan.h"

#include <string.h>

/* The upright strokes of boxes and of tall brackets, each three bytes long. */
static const char UPRIGHTS[] = u8"\u2502\u2503\u2551\u23a1\u23a2\u23a3\u23a4\u23a5\u23a6";
enum { STROKE_BYTES = 3 };

static bool is_upright(const char *at) {
    for (const char *stroke = UPRIGHTS; *at == *UPRIGHTS && *stroke; stroke += STROKE_BYTES)
        if (strncmp(at, stroke, STROKE_BYTES) == 0)
            return true;
    return false;
}

/* U+2500 to U+257F. */
static bool is_box_drawing(const char *at) {
    return at[0] == '\xe2' && (at[1] == '\x94' || at[1] == '\x95');
}

bool is_rule_line(const Reader *reader, const char *line) {
    const char *inside = line + strspn(line, " ");
    if (scan_word(&inside, "[ ") && strcmp(inside + strspn(inside, " "), "]") == 0)
        return true; /* SymPy's spacer */
    bool has_corner = false;
    bool has_run = false;
    uint32_t uprights = 0;
    for (const char *at = line; *at;
         at += is_upright(at) || is_box_drawing(at) ? STROKE_BYTES : 1) {
        bool is_stroke = is_box_drawing(at) && !is_upright(at);
        if (!is_stroke && !is_upright(at) && !strchr("+|=-: ", *at))
            return false;
        uprights += is_upright(at);
        has_corner |= is_stroke || strchr("+|=", *at);
        has_run |= is_stroke || (strchr("-=", *at) && at[1] && strchr("-=+", at[1]));
    }
    return has_run ? has_corner || !reader->rules->draws_with_marks
                   : uprights == 2 && !strpbrk(line, "+-=");
}

/* Whether the separator cuts the line into two or more parts with equally many words, two or more.
 */
static bool parts_rows(const char *line, char separator) {
    const char spaces[] = {separator, ' ', separator == ',' ? ' ' : ',', '\0'};
    size_t parts = 0;
    size_t expected = 0;
    for (const char *at = line; *at; at += *at == separator, parts++) {
        size_t words = 0;
        for (; *(at += strspn(at, spaces + 1)) && *at != separator; at += strcspn(at, spaces))
            words++;
        if (words < 2 || (parts > 0 && words != expected))
            return false;
        expected = words;
    }
    /* 1,0;0,0 may be two numbers with decimal commas. */
    return parts > 1 && (expected > 2 || separator == ',' || !strchr(line, ','));
}

/* The slash of a spreadsheet's N/A or #DIV/0! is part of a cell. */
static bool has_row_slash(const char *line) {
    const char *slash = strchr(line, '/');
    if (!slash || !strpbrk(line, ",;\t") || strchr(slash + 1, '/'))
        return slash != NULL;
    const char *before = slash - (slash > line);
    return !scan_word(&before, "n/a") && !scan_word(&before, "v/0!");
}

char row_separator_of(const char *line) {
    if (has_row_slash(line))
        return '/';
    const char *separator = "|;,";
    while (*separator &&
           !(strchr(line, *separator) && !strchr(line, '"') && parts_rows(line, *separator)))
        separator++;
    return *separator;
}

/* Blanks out brackets around the whole row, so that its cells keep their columns. */
static void drop_brackets(char *row) {
    static const char pairs[] = "[](){}";
    char *first = row + strspn(row, " \t");
    char *last = first + strlen(first);
    while (last > first && strchr(CELL_SEPARATORS, last[-1]))
        last--;
    const char *pair = *first ? strchr(pairs, *first) : NULL;
    if (pair && (pair - pairs) % 2 == 0 && last[-1] == pair[1] &&
        first + 1 + strcspn(first + 1, pairs) == last - 1) {
        *first = ' ';
        last[-1] = '\0';
    }
}

static sam_status add_line(Reader *reader, const char *line) {
    Record *record = reader->record;
    sam_status status = record_add_row(reader->context, record, reader_line(reader), 1);
    for (const char *at = line; *at && status == SAM_OK;) {
        size_t length = 1 + strcspn(at + 1, "\xe2");
        bool is_bar = is_upright(at);
        status = record_extend(reader->context, record, is_bar ? "|" : at, is_bar ? 1 : length);
        at += is_bar ? STROKE_BYTES : length;
    }
    if (status == SAM_OK)
        drop_brackets(record->text.data + record->rows[record->row_count - 1].offset);
    return status;
}

static bool is_whole(Reader *reader, const char *line) {
    const ReadingRules *rules = reader->rules;
    return row_separator_of(line) || (rules->is_name && rules->is_name(line)) ||
           (rules->stands_alone && rules->stands_alone(reader, line));
}

/* Or the bytes, if the cells are run together. */
static size_t cells_in_row(const char *line) {
    size_t cells = count_cells(cells_of(line));
    return cells > 1 ? cells : strcspn(skip_separators(line), CELL_SEPARATORS);
}

bool gap_strands_a_row(Reader *reader) {
    const Record *record = reader->record;
    const char *next = reader_peek_now(reader, 1);
    if (!next || reader_gap(reader)->is_wide || is_whole(reader, next) ||
        has_word(next, strlen(next)) || reader_has_other_format(reader, 1))
        return false;
    const char *last = record_row(record, record->row_count - 1);
    bool is_shaped =
        record->row_count == reader->gaps + 1 && (*next == ' ' || *last == ' ' || reader->format);
    if (cells_in_row(next) != cells_in_row(last) && !is_shaped)
        return false;
    const char *after = reader_peek_now(reader, 2);
    if (record->row_count > 1 && after && *after)
        return false;
    /* PARI prints each row in brackets, with an empty line after it. */
    if (reader->gaps == 0 && !strchr(next, '['))
        reader_warn(
            reader, next,
            "is taken for a row of the board above this empty line; end a board of one row with /");
    return true;
}

static bool parts_layers(const char *line) {
    return count_cells(cells_of(line)) == 1 && strncmp(skip_separators(line), "//", 2) == 0;
}

static bool ends_before(Reader *reader, const char *line) {
    const ReadingRules *rules = reader->rules;
    if (!*line)
        return !rules->spans_gap || !rules->spans_gap(reader);
    if (is_rule_line(reader, line) || parts_layers(line))
        return false;
    if (!*record_row(reader->record, reader->record->row_count - 1) && !row_separator_of(line))
        return false; /* a layer begins */
    if (reader->format)
        return row_separator_of(line) == '/' || reader_is_text(reader, 0);
    return is_whole(reader, line) || reader_has_other_format(reader, 0) ||
           reader_is_text(reader, 0) || (rules->begins_another && rules->begins_another(reader));
}

/* A name such as 3x3 is only a heading if rows come straight after it. */
static bool heads_rows(Reader *reader, const char *line) {
    const char *next =
        is_digit(*skip_separators(line)) && reader->rules->is_name && reader->rules->is_name(line)
            ? reader_peek_now(reader, 1)
            : NULL;
    return next && *next && !is_whole(reader, next) && !has_word(next, strlen(next)) &&
           !reader_has_other_format(reader, 1);
}

static sam_status read_grid(Reader *reader) {
    Record *record = reader->record;
    const char *line = reader_peek(reader, 0);
    char separator = row_separator_of(line);
    bool is_complete =
        separator || (!reader->format && is_whole(reader, line) && !heads_rows(reader, line));
    sam_status status =
        separator ? record_add_rows(reader->context, record, reader_line(reader), line, separator)
                  : add_line(reader, line);
    record->is_shaped = separator;
    reader_take(reader);
    while (status == SAM_OK && !is_complete && (line = reader_peek(reader, 0)) &&
           !ends_before(reader, line)) {
        reader->gaps += !*line;
        if (*line && !is_rule_line(reader, line))
            status = add_line(reader, parts_layers(line) ? "" : line);
        reader_take(reader);
    }
    return status == SAM_OK ? status : input_abandon(reader->input, status);
}

static bool is_anything(Reader *reader, uint32_t ahead) {
    (void)reader;
    (void)ahead;
    return true;
}

const Format GRID_FORMAT = {"grid", is_anything, read_grid};

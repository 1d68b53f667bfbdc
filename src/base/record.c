#include "base/record.h"

#include "base/scan.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_space(char character) {
    return character == ' ' || character == '\t';
}

/* Some people draw boards with #, so a comment must show itself by three letters in a row that
 * are not all alike. Anything else reaches the family's reader, which names the stray #. */
static bool has_word(const char *text) {
    for (; text[0] && text[1]; text++)
        if (is_letter(text[0]) && is_letter(text[1]) && is_letter(text[2]) && text[0] != text[1] &&
            text[0] != text[2])
            return true;
    return false;
}

/* Such as #DIV/0! and #NAME?, which stand where a cell should. */
static bool is_spreadsheet_error(const char *hash) {
    return strchr("!?", hash[strcspn(hash, CELL_SEPARATORS) - 1]) != NULL;
}

/* Where the line's comment starts, or its length. */
static size_t comment_start(const Line *line) {
    const char *hash = strchr(line->text, '#');
    bool is_comment = hash && (hash == line->text || is_space(hash[-1])) && has_word(hash) &&
                      !is_spreadsheet_error(hash);
    return is_comment ? (size_t)(hash - line->text) : line->length;
}

static size_t without_trailing_spaces(const char *text, size_t length) {
    while (length > 0 && is_space(text[length - 1]))
        length--;
    return length;
}

static sam_status add_row(sam_context *context, Record *record, const Line *line, size_t start,
                          size_t end) {
    if (record->row_count == RECORD_MAX_ROWS || record->text.length > INPUT_MAX_BYTES)
        return context_fail(context, SAM_BAD_INPUT,
                            "line %" PRIu64 ": this puzzle passes the limit of %d rows or %s; put "
                            "an empty line between puzzles",
                            line->number, RECORD_MAX_ROWS, byte_size(INPUT_MAX_BYTES).text);
    if (record->row_count == record->capacity) {
        uint32_t capacity = 2 * record->capacity + 8;
        RecordRow *rows = realloc(record->rows, capacity * sizeof *rows);
        if (!rows)
            return context_out_of_memory(context);
        record->rows = rows;
        record->capacity = capacity;
    }
    record->rows[record->row_count++] = (RecordRow){record->text.length, line->number, start + 1};
    const char *text = line->text + start;
    text_add_bytes(&record->text, text, without_trailing_spaces(text, end - start));
    text_add_char(&record->text, '\0');
    return record->text.failed ? context_out_of_memory(context) : SAM_OK;
}

static sam_status add_rows(sam_context *context, Record *record, const Line *line, size_t length) {
    for (size_t start = 0;;) {
        const char *slash = memchr(line->text + start, '/', length - start);
        size_t end = slash ? (size_t)(slash - line->text) : length;
        sam_status status = add_row(context, record, line, start, end);
        if (status != SAM_OK || !slash || end + 1 == length)
            return status;
        start = end + 1;
    }
}

/* Adds the line if it belongs to this puzzle, and says whether the puzzle is then complete. */
static sam_status take_line(sam_context *context, sam_input *input, const RecordRules *rules,
                            const Line *line, Record *record, bool *complete) {
    size_t length = without_trailing_spaces(line->text, comment_start(line));
    uint32_t rows_before = record->row_count;
    if (strspn(line->text, CELL_SEPARATORS) >= length) {
        bool is_empty = !*skip_separators(line->text);
        record->is_double_spaced |= is_empty && rows_before == 1;
        *complete = is_empty && rows_before > 1 && !record->is_double_spaced;
        return SAM_OK;
    }
    if (rows_before > 0 && is_word(skip_separators(line->text), "//")) {
        record->is_double_spaced = false;
        return add_row(context, record, line, 0, 0);
    }
    sam_status status = add_rows(context, record, line, length);
    if (status != SAM_OK)
        return status;
    bool has_slash = memchr(line->text, '/', length) != NULL;
    *complete = has_slash || rules->stands_alone(record_row(record, rows_before), rules->argument);
    if (*complete && rows_before > 0) {
        record->row_count = rows_before;
        input_unread_line(input);
    } else {
        record->has_slash = has_slash;
    }
    return SAM_OK;
}

/* The separator that ends the first empty cell before a filled one, or NULL. */
static const char *empty_cell_in(const char *row, const char *separators) {
    for (const char *at = row; at; at = strpbrk(at, separators)) {
        at += at != row;
        at += strspn(at, " ");
        if (*at && strchr(separators, *at) && *skip_separators(at))
            return at;
    }
    return NULL;
}

/* Passing over an empty cell would shift the rest of its row. Tabs may indent all rows alike. */
static sam_status refuse_empty_cells(sam_context *context, const Record *record) {
    const char *first = record_row(record, 0);
    size_t indent = strspn(first, "\t");
    for (uint32_t row = 0; row < record->row_count; row++) {
        const char *text = record_row(record, row);
        const char *empty = empty_cell_in(text, ",;");
        if (!empty && *text && strpbrk(skip_separators(text), "\t"))
            empty = strspn(text, "\t") != indent ? text : empty_cell_in(text + indent, "\t");
        if (empty)
            return record_fail(context, record, row, empty, "a cell is empty; fill it in");
    }
    return SAM_OK;
}

sam_status record_read(sam_context *context, sam_input *input, const RecordRules *rules,
                       Record *record) {
    for (bool complete = false; !complete;) {
        Line line;
        sam_status status = input_next_line(context, input, &line);
        if (status == SAM_END && record->row_count > 0)
            break;
        if (status != SAM_OK)
            return status;
        status = take_line(context, input, rules, &line, record, &complete);
        if (status != SAM_OK)
            return input_abandon(input, status);
    }
    if (record->is_double_spaced && record->row_count > 1)
        return record_fail(context, record, 0, NULL,
                           "an empty line follows this single row; remove it if the rows are one "
                           "puzzle, or end the row with / if it is a puzzle of its own");
    return refuse_empty_cells(context, record);
}

void record_free(Record *record) {
    text_free(&record->text);
    free(record->rows);
}

const char *skip_separators(const char *text) {
    return text + strspn(text, CELL_SEPARATORS);
}

const char *record_row(const Record *record, uint32_t row) {
    return record->text.data + record->rows[row].offset;
}

sam_status record_fail(sam_context *context, const Record *record, uint32_t row, const char *at,
                       const char *format, ...) {
    char cause[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    const RecordRow *place = &record->rows[row];
    if (!at)
        return context_fail(context, SAM_BAD_INPUT, "line %" PRIu64 ": %s", place->line, cause);
    return context_fail(context, SAM_BAD_INPUT, "line %" PRIu64 ", column %zu: %s", place->line,
                        place->column + (size_t)(at - record_row(record, row)), cause);
}

sam_status record_fail_ragged(sam_context *context, const Record *record, uint32_t row,
                              size_t cells, size_t expected, const char *remedy) {
    return record_fail(context, record, row, NULL,
                       "row %" PRIu32 " has %zu cell%s but row 1 has %zu; %s", row + 1, cells,
                       plural(cells), expected, remedy);
}

sam_status record_fail_character(sam_context *context, const Record *record, uint32_t row,
                                 const char *at, const char *alphabet) {
    size_t length = utf8_length(at, strlen(at));
    return record_fail(context, record, row, at, "%s is not a cell; %s",
                       quoted_bytes(at, length ? length : 1).text, alphabet);
}

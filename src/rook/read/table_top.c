#include "rook/read/table_top.h"

#include "base/bits.h"
#include "base/read/comments.h"
#include "base/read/literal/pick.h"
#include "base/read/literal/tokens.h"
#include "base/read/sized.h"
#include "base/scan.h"
#include "rook/read/entries.h"
#include "rook/read/symbols.h"

#include <string.h>

enum { MOST_LINES_A_RECORD = 100, MOST_ROWS_SURVEYED = 100 };

Cells fields_of(const char *text, char separator) {
    Cells fields = cells_parted_by(text, separator);
    fields.keeps_spaces = true;
    return fields;
}

/* A row's name has a letter: a number there is more likely a mistake. */
static bool is_name(Field field, char separator) {
    return !strchr("[({-0123456789", *field.text) &&
           (separator != ' ' || (*field.text != '#' && !memchr(field.text, ':', field.length))) &&
           (*field.text != '#' || field.text[field.length - 1] != '!');
}

/* A fraction counts as a cell, so that it is refused rather than taken for a name. */
static CellKind kind_in(Shape *shape, Field field) {
    bool is_number = shape->takes_numbers && decimal_of(field).kind != NO_NUMBER;
    return kind_of_cell(is_number ? field_of("0") : field, &shape->mark);
}

static Shape shape_by(const char *text, char separator, bool takes_numbers) {
    Cells fields = fields_of(text, separator);
    Shape shape = {.has_cells = true,
                   .is_lettered = true,
                   .separator = separator,
                   .takes_numbers = takes_numbers};
    for (Field field; next_cell(&fields, &field); shape.fields++) {
        size_t mark = shape.mark;
        CellKind kind = kind_in(&shape, field);
        bool is_other_mark =
            kind == NOT_A_CELL && mark && kind_of_cell(field, &(size_t){0}) == MARK;
        bool is_cell = kind != NOT_A_CELL || is_other_mark;
        shape.marks += kind == MARK || is_other_mark;
        shape.has_other_mark |= is_other_mark;
        shape.has_digit_cell |= is_cell && field.length > 0 &&
                                is_digit(field.text[field.length > 1 && *field.text == '-']);
        shape.has_cells &= is_cell || shape.end == 0;
        shape.margin += shape.end == 0 && field.length == 0;
        if (field.length == 0)
            continue;
        if (shape.end == 0) {
            shape.is_named = !is_cell;
            shape.has_name = !is_cell && is_name(field, separator);
        }
        shape.is_lettered &=
            (!is_cell || is_letter(*field.text)) && (shape.end == 0 || shape.end == shape.fields);
        shape.end = shape.fields + 1;
    }
    shape.has_name &= shape.has_cells && shape.fields > shape.margin + 1;
    return shape;
}

/* Names may hold any separator, so the right one is that which parts cells. */
static Shape shape_of(const char *text, bool takes_numbers) {
    Shape usual = shape_by(text, cells_of(text).separator, takes_numbers);
    for (const char *separator = "\t;,"; *separator && !usual.has_cells; separator++) {
        Shape shape = shape_by(text, *separator, takes_numbers);
        if (shape.has_cells && shape.fields > shape.margin + 1)
            return shape;
    }
    return usual;
}

/* A quote that is not closed soon is part of a name. */
static void read_entry(Reader *reader, uint64_t number, Entry *entry) {
    const char *line = reader_source(reader, number);
    text_truncate(&entry->text, 0);
    text_add(&entry->text, line ? line : "");
    size_t length = entry->text.length;
    entry->last = entry->number = line ? number : 0;
    while (ends_in_quotes(text_string(&entry->text)) && !entry->text.failed) {
        line = entry->last - number < MOST_LINES_A_RECORD ? reader_source(reader, ++entry->last)
                                                          : NULL;
        if (!line) {
            text_truncate(&entry->text, length);
            entry->last = number;
            break;
        }
        text_printf(&entry->text, "\n%s", line);
    }
    if (entry->text.failed) {
        reader->fault = context_out_of_memory(reader->context);
        entry->last = entry->number = 0;
    }
}

static void cut_comment(Entry *entry) {
    const char *text = text_string(&entry->text);
    const char *comment = comment_in(text, true);
    if (comment)
        text_truncate(&entry->text, (size_t)(comment - text));
}

/* A separator of 0 is still to be found. */
static Shape shape_below(const Shape *above, const char *text) {
    return above->separator ? shape_by(text, above->separator, above->takes_numbers)
                            : shape_of(text, above->takes_numbers);
}

static void measure_row(const Shape *above, Entry *entry) {
    const char *text = text_string(&entry->text);
    Shape shape = shape_below(above, text);
    const char *comment = comment_in(text, true);
    entry->is_like_comment = comment == text;
    entry->shape = shape;
    if (!comment || (shape.separator != ' ' && shape.fields >= above->end && shape.fields > 1 &&
                     (shape.has_cells || (comment == text && shape.has_digit_cell))))
        return;
    cut_comment(entry);
    entry->shape = shape_below(above, text);
}

void find_row(Reader *reader, uint64_t after, const Shape *above, Entry *entry) {
    entry->follows_gap = false;
    for (read_entry(reader, after + 1, entry); entry->number > 0;
         read_entry(reader, entry->last + 1, entry)) {
        bool is_gap = is_empty_row(text_string(&entry->text));
        entry->follows_gap |= is_gap;
        measure_row(above, entry);
        if (!is_gap && entry->text.length > 0 && !is_rule_line(reader, text_string(&entry->text)))
            return;
    }
    entry->shape = (Shape){0};
}

/* As "id" or "Name", above the rows' names, which may then be numbers. */
static bool has_titled_corner(const Entry *heading) {
    Cells fields = fields_of(text_string(&heading->text), heading->shape.separator);
    Field corner = {0};
    next_cell(&fields, &corner);
    bool is_number_sign =
        field_is_word(corner, "#") && (!heading->shape.has_cells || heading->shape.has_other_mark);
    return fields.separator != ' ' &&
           (is_number_sign || FIELD_IS_ANY(corner, "id", "name", "index", "nr", "row"));
}

/* As "0,1,2,3", which pandas writes for columns that have no names. */
static bool numbers_columns(const char *line) {
    Cells fields = cells_of(line);
    uint64_t count = 0;
    uint64_t number;
    for (Field field; next_cell(&fields, &field); count++)
        if (!field_number(field, &number) || number != count)
            return false;
    return count > 2;
}

/* As X and Y, which could be cells, but not of the board below. */
static bool has_names_like_marks(Shape shape, Shape below) {
    return shape.separator != ' ' && shape.is_lettered && below.has_cells &&
           !below.has_other_mark &&
           (shape.has_other_mark ||
            (shape.marks <= 1 &&
             (below.has_digit_cell || (shape.mark && below.mark && shape.mark != below.mark))));
}

/* Names above rows of as many cells, or of one more with a name. Spaces part a title's words too,
 * so between spaces the rows must have names. An empty corner marks a heading of numbers. */
static bool is_heading(Shape shape, Shape below, const char *next) {
    if (shape.end < 2 || below.fields < shape.end || below.fields > shape.fields + 1)
        return false;
    bool is_separated = shape.separator != ' ';
    bool has_corner = is_separated && shape.margin == below.margin + 1;
    if (has_names_like_marks(shape, below) || (has_corner && below.has_cells && shape.is_lettered &&
                                               (shape.is_named || shape.has_other_mark)))
        return true;
    if (shape.has_cells && (shape.has_name || !shape.is_named))
        return has_corner && (below.is_named || shape.takes_numbers) && below.has_cells;
    /* The table's reader will name the faulty cell. */
    if (!below.has_cells)
        return is_separated && !shape.has_digit_cell && below.has_digit_cell &&
               shape.end > shape.margin + 1;
    bool is_numbered = is_separated && below.is_named && strspn(next, "0123456789") > 1 &&
                       shape.end == below.fields;
    bool names_columns_alone = is_separated && !below.is_named && !shape.has_digit_cell &&
                               shape.end >= below.end && shape.end > shape.margin + 1;
    bool has_named_rows =
        below.has_name || (below.is_named && is_separated && !shape.has_digit_cell &&
                           !is_digit(*skip_separators(next)));
    return has_corner || is_numbered || has_named_rows || names_columns_alone;
}

/* Decided by this line alone, so that a plain board is answered without waiting for the next. */
static bool cannot_start_table(Reader *reader, uint32_t ahead, bool takes_numbers) {
    const char *line = reader_peek(reader, ahead);
    if (reader->record->row_count > 0 || is_name_line(reader, line) ||
        !line[strspn(line, "01/ \t")] ||
        (strchr(line, '/') && !line[strspn(line, "0123456789-/ ")]))
        return true;
    Shape shape = shape_of(line, takes_numbers);
    if (!numbers_columns(line) && !ends_in_quotes(line) && shape.has_cells &&
        (shape.fields < 2 || (!shape.is_named && shape.margin == 0 && !shape.has_other_mark)))
        return true;
    const char *source = reader_source(reader, lines_at(reader->lines, ahead)->number);
    shape = shape_of(source ? source : line, takes_numbers);
    bool is_one_field = shape.separator == ' ' || shape.end == shape.margin + 1;
    bool opens_list = open_brackets(line) > open_brackets(line + strcspn(line, ",;\t"));
    return (is_one_field || opens_list) && !ends_in_quotes(line) &&
           NESTED_FORMAT.recognises(reader, ahead);
}

/* In a table without a heading, the first rows too may look like comments. */
static uint64_t first_line_of(Reader *reader, uint64_t number, Shape shape) {
    for (; shape.has_name && shape.separator != ' ' && number > reader->lines->taken + 1;
         number--) {
        const char *line = reader_source(reader, number - 1);
        Shape above = shape_below(&shape, line ? line : "");
        if (!above.has_name || above.fields != shape.fields || comment_in(line, true) != line)
            break;
    }
    return number;
}

/* The separator is the one that parts the cells below, if the first record has it. */
static void measure_top(Reader *reader, bool takes_numbers, TableTop *top) {
    const char *text = text_string(&top->first.text);
    Shape shape = shape_of(text, takes_numbers);
    find_row(reader, top->first.last,
             &(Shape){.end = min_size(shape.end, 3), .takes_numbers = takes_numbers}, &top->second);
    Shape below = top->second.shape;
    if (below.has_cells && below.fields > below.margin + 1 && below.separator != ' ' &&
        strchr(text, below.separator))
        shape = shape_below(&below, text);
    if (shape.separator == ' ' || (!shape.has_cells && shape.has_digit_cell))
        cut_comment(&top->first);
    top->first.shape = shape_below(&shape, text);
    top->as_numbers = shape_by(text, shape.separator, true);
    find_row(reader, top->first.last, &top->first.shape, &top->second);
}

static bool is_forced(const Reader *reader) {
    return reader->forced && is_word(reader->forced->name, "table");
}

static bool find_top(Reader *reader, uint32_t ahead, bool takes_numbers, TableTop *top) {
    if (!is_forced(reader) && cannot_start_table(reader, ahead, takes_numbers))
        return false;
    uint64_t plain = lines_at(reader->lines, ahead)->number;
    uint64_t first =
        ahead > 0 || is_forced(reader)
            ? plain
            : first_line_of(reader, plain, shape_of(reader_peek(reader, 0), takes_numbers));
    read_entry(reader, first, &top->first);
    top->first.is_like_comment = first < plain;
    measure_top(reader, takes_numbers, top);
    Shape shape = top->first.shape;
    Shape below = top->second.shape;
    top->has_titled_corner = has_titled_corner(&top->first);
    top->counts_columns = numbers_columns(text_string(&top->first.text));
    /* Above weights, those numbers are a row unless the others have their own in front. */
    top->has_heading =
        is_forced(reader) || top->has_titled_corner ||
        (top->counts_columns && (!takes_numbers || below.fields == shape.fields + 1)) ||
        is_heading(shape, below, text_string(&top->second.text));
    bool has_named_rows = shape.has_name && shape.end > shape.margin + 1 && below.has_name &&
                          below.fields == shape.fields;
    return is_forced(reader) || (top->second.number > 0 && (top->has_heading || has_named_rows));
}

bool has_names_below(const TableTop *top, Shape below) {
    Shape shape = top->first.shape;
    return !top->has_heading || below.is_named || top->has_titled_corner ||
           below.fields == shape.fields + 1 || shape.margin == below.margin + 1;
}

static bool has_weight(const Entry *row, bool is_named) {
    Cells fields = fields_of(text_string(&row->text), row->shape.separator);
    Field field;
    for (size_t i = 0; next_cell(&fields, &field); i++)
        if (i >= row->shape.margin + is_named && kind_of_cell(field, &(size_t){0}) == NOT_A_CELL &&
            decimal_of(field).kind != NO_NUMBER)
            return true;
    return false;
}

/* Among the first rows below that record, up to a gap; or in a first record that is no heading. */
static bool has_weights(Reader *reader, const TableTop *top, const Entry *above) {
    bool is_named = has_names_below(top, top->second.shape);
    bool is_found = !top->has_heading && has_weight(&top->first, is_named);
    Entry row = {.last = above->last};
    for (uint32_t i = 0; i < MOST_ROWS_SURVEYED && !is_found; i++) {
        const char *next = reader_source(reader, row.last + 1);
        if (i > 0 && (!next || is_empty_row(next)))
            break;
        find_row(reader, row.last, &top->first.shape, &row);
        if (row.number == 0)
            break;
        is_found = has_weight(&row, is_named);
    }
    text_free(&row.text);
    return is_found;
}

/* Titles have numbers too, as "Rows 3" does, and a size may follow one. */
static bool may_be_titles(Reader *reader, uint32_t ahead, const TableTop *top) {
    Shape below = top->second.shape;
    const char *line = reader_peek(reader, ahead);
    if (below.separator == ' ')
        return below.fields < 3;
    return !has_names_below(top, below) && has_word(line, strlen(line)) &&
           !has_weights(reader, top, &top->second) &&
           SIZED_FORMAT.recognises(reader, reader_skip_blanks(reader, ahead + 1));
}

bool find_table_top(Reader *reader, uint32_t ahead, TableTop *top) {
    if (find_top(reader, ahead, false, top) && !has_weights(reader, top, &top->first))
        return true;
    return find_top(reader, ahead, true, top) &&
           (is_forced(reader) ||
            (has_weights(reader, top, &top->first) && !may_be_titles(reader, ahead, top)));
}

void table_top_free(TableTop *top) {
    text_free(&top->first.text);
    text_free(&top->second.text);
}

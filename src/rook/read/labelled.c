/* Tables with names, as spreadsheets save them. */
#include "base/scan.h"
#include "rook/read/forms.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    sam_context *context;
    char separator;
    TextList fields; /* of the current line */
    TextList row_names, column_names;
    Text marks; /* a byte for each cell */
} Table;

bool is_table_heading(const char *line) {
    bool has_letter = false;
    for (const char *at = line; *at && *at != '#'; at++)
        has_letter |= is_letter(*at) || (unsigned char)*at > INT8_MAX;
    return strpbrk(line, ",;\t") && (has_letter || *line == ',' || *line == ';') &&
           !names_rook_board(line);
}

/* Returns the end of the field. */
static const char *split_field(const char *at, char separator, Text *field) {
    at += strspn(at, " ");
    size_t kept = field->length;
    for (bool is_quoted = false; *at && (is_quoted || *at != separator); at++) {
        bool is_doubled_quote = is_quoted && at[0] == '"' && at[1] == '"';
        at += is_doubled_quote;
        if (*at == '"' && !is_doubled_quote) {
            is_quoted = !is_quoted;
            continue;
        }
        text_add_char(field, *at);
        kept = *at != ' ' || is_quoted ? field->length : kept;
    }
    text_truncate(field, kept);
    return at;
}

static sam_status split_line(Table *table, const Line *line) {
    text_list_free(&table->fields);
    const char *at = line->text;
    do
        at = split_field(at, table->separator, text_list_begin(&table->fields));
    while (*at++ && table->fields.count <= ROOK_MAX_SIDE + 1);
    return table->fields.text.failed ? context_out_of_memory(table->context) : SAM_OK;
}

static sam_status add_row(Table *table, const Line *line) {
    const TextList *fields = &table->fields;
    if (fields->count != table->column_names.count + 1 || table->row_names.count == ROOK_MAX_SIDE ||
        fields->count > ROOK_MAX_SIDE + 1)
        return context_fail(
            table->context, SAM_BAD_INPUT,
            "line %" PRIu64 ": the row has %zu cells after its name, and the first line "
            "names %zu columns after its corner; make them equal, within the limit of %d a side",
            line->number, fields->count - 1, table->column_names.count, ROOK_MAX_SIDE);
    text_add(text_list_begin(&table->row_names), text_list_at(fields, 0));
    for (size_t i = 1; i < fields->count; i++) {
        const char *cell = text_list_at(fields, i);
        bool is_marked = is_word(cell, "1") || is_word(cell, "x");
        if (!is_marked && *cell && !is_word(cell, "0"))
            return context_fail(
                table->context, SAM_BAD_INPUT,
                "line %" PRIu64
                ": %s is not a cell; write 1 or x for a mark, and 0 or nothing elsewhere",
                line->number, quoted(cell).text);
        text_add_char(&table->marks, (char)is_marked);
    }
    return SAM_OK;
}

static sam_status read_lines(Table *table, sam_input *input) {
    Line line;
    sam_status status = input_next_line(table->context, input, &line);
    if (status != SAM_OK)
        return status;
    table->separator = *strpbrk(line.text, ",;\t");
    status = split_line(table, &line);
    for (size_t i = 1; i < table->fields.count; i++)
        text_add(text_list_begin(&table->column_names), text_list_at(&table->fields, i));
    uint64_t first_line = line.number;
    for (sam_status reading;
         (reading = input_next_line(table->context, input, &line)) != SAM_END;) {
        if (reading != SAM_OK)
            return reading;
        if (!*skip_separators(line.text))
            break;
        status = status == SAM_OK ? split_line(table, &line) : status;
        status = status == SAM_OK ? add_row(table, &line) : status;
    }
    if (status == SAM_OK && table->row_names.count == 0)
        return context_fail(
            table->context, SAM_BAD_INPUT,
            "line %" PRIu64
            ": no rows follow these names; add them, or write a board as 110/011/101",
            first_line);
    return status;
}

sam_status read_labelled_table(sam_context *context, sam_input *input, sam_rook_board **board) {
    Table table = {.context = context};
    sam_status status = read_lines(&table, input);
    if (status == SAM_OK &&
        (table.marks.failed || table.row_names.text.failed || table.column_names.text.failed))
        status = context_out_of_memory(context);
    size_t columns = table.column_names.count;
    if (status == SAM_OK &&
        !(*board = board_new(context, (uint32_t)table.row_names.count, (uint32_t)columns)))
        status = context_failure(context);
    for (size_t i = 0; status == SAM_OK && i < table.marks.length; i++)
        if (table.marks.data[i])
            bitset_add(row_to_edit(*board, (uint32_t)(i / columns)), i % columns);
    if (status == SAM_OK) {
        (*board)->row_names = table.row_names;
        (*board)->column_names = table.column_names;
    } else {
        text_list_free(&table.row_names);
        text_list_free(&table.column_names);
    }
    text_list_free(&table.fields);
    text_free(&table.marks);
    return status;
}

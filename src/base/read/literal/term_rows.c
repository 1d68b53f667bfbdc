#include "base/read/literal/term_rows.h"

#include "base/bits.h"
#include "base/read/heading.h"
#include "base/scan.h"

#include <string.h>

static const char *function_of(const Term *call) {
    const char *point = strrchr(call->text, '.');
    return point ? point + 1 : call->text;
}

bool is_matrix_function(const Term *call) {
    return FIELD_IS_ANY(field_of(function_of(call)), "matrix", "immutablematrix");
}

/* By custom, a name with a capital is a class. Mathematica and Maple write functions so too. */
bool is_constructor(const Term *call) {
    static const char *const changes[] = {
        "transpos", "revers", "invers", "flip",    "rot",    "mirror", "shuffl", "scrambl",
        "random",   "compl",  "sort",   "flatten", "sparse", "diag",   "graph",  "not"};
    const char *name = function_of(call);
    if (FIELD_IS_ANY(field_of(name), "mat", "array", "asarray", "tensor", "list", "tuple",
                     "logical", "double", "sparse", "solve", "permanent", "matpermanent", "print"))
        return true;
    for (const char *at = name; *at; at++)
        for (size_t i = 0; i < COUNT_OF(changes); i++)
            if (starts_with(at, changes[i]))
                return false;
    return to_lower(*name) != *name || naming_of(name, strlen(name));
}

sam_status refuse_term(const Reader *reader, const Term *term, const char *problem) {
    bool is_named = term->key && strcmp(term->key, "family") != 0;
    return context_refuse(
        reader->context, (Location){.line = term->line, .column = term->column}, "%s %s",
        term->kind == TERM_LIST && !is_named ? "this list"
                                             : quoted(is_named ? term->key : term->text).text,
        problem);
}

/* For a term that is no row, or no cell. */
static sam_status refuse_stray(const Reader *reader, const Term *term) {
    return refuse_term(reader, term,
                       term->kind == TERM_WORDS && strstr(term->text, "...")
                           ? "shows that the printout leaves cells out; print all of them"
                           : "stands beside the rows; give a plain list of rows");
}

/* A string may be written across lines, and then starts and ends with a line break. */
static sam_status add_string_rows(Reader *reader, const Term *string, Record *record) {
    const char *text = string->text + strspn(string->text, "\r\n");
    char separator = (char)(strchr(text, '\n') ? '\n' : row_separator_of(text));
    record->is_shaped = separator != '\0';
    sam_status status = record_add_rows(reader->context, record, string->line, text, separator);
    for (uint32_t row = 0; row < record->row_count; row++)
        record->rows[row].column += string->column + (size_t)(text - string->text);
    return status;
}

bool is_row_of_marks(const Reader *reader, Field string) {
    return reader->rules->draws_with_marks && string.length > 1 &&
           !FIELD_IS_ANY(string, "-1", "no") && !has_word(string.text, string.length);
}

/* As "110", "011". A short string is a cell, and so is a word among others of other lengths. */
static bool has_string_rows(const Reader *reader, const Term *list) {
    size_t length = strlen(list[1].text);
    bool are_equal = length > 2;
    bool has_run = false;
    FOR_EACH_TERM (item, list) {
        size_t own = strlen(item->text);
        if (item->kind != TERM_STRING)
            return false;
        are_equal &= own == length;
        has_run |= reader->rules->draws_with_marks
                       ? is_row_of_marks(reader, (Field){item->text, own, true})
                       : count_cells(cells_of(item->text)) > 1;
    }
    return are_equal || has_run;
}

/* Its length, but for a line break at its end. */
static size_t without_break(const char *row) {
    size_t length = strcspn(row, "\r\n");
    return row[length + strspn(row + length, "\r\n")] ? strlen(row) : length;
}

static sam_status add_cells(Reader *reader, const Term *list, bool is_outermost, Record *record) {
    bool are_rows = is_outermost && has_string_rows(reader, list);
    record->is_list = !are_rows;
    sam_status status = SAM_OK;
    FOR_EACH_TERM (item, list) {
        bool is_quoted = item->kind == TERM_STRING && !are_rows;
        if (item->key || item->kind >= TERM_LIST ||
            (item->kind == TERM_WORDS && strstr(item->text, "...")))
            return refuse_stray(reader, item);
        if (item->begins_row && !is_outermost)
            return refuse_term(reader, item,
                               "follows a semicolon inside a row; part cells with commas");
        status = item == list + 1 || item->begins_row || are_rows
                     ? record_add_row(reader->context, record, item->line, item->column + are_rows,
                                      "", 0)
                     : record_extend(reader->context, record, ", ", 2);
        if (status == SAM_OK)
            status = is_quoted ? record_extend_quoted(reader->context, record, item->text)
                               : record_extend(reader->context, record, item->text,
                                               without_break(item->text));
        if (status != SAM_OK)
            return status;
    }
    return status;
}

/* The list that a call wraps, or else the term itself. */
static const Term *unwrapped(const Term *term) {
    while (term->kind == TERM_CALL && is_constructor(term) && term->span > 1) {
        const Term *inner = term + 1;
        FOR_EACH_TERM (item, term)
            inner = inner->kind != TERM_LIST && item->kind == TERM_LIST ? item : inner;
        if (inner->kind == TERM_WORDS)
            break;
        term = inner;
    }
    return term;
}

/* As Sage prints a list of them: rows that share a line with no comma, while others have one. */
static bool are_side_by_side(const Term *list) {
    const Term *previous = NULL;
    bool has_comma = false;
    bool lacks_comma = false;
    FOR_EACH_TERM (item, list) {
        has_comma |= item->follows_comma;
        lacks_comma |= previous && !item->follows_comma && item->line == previous->line;
        previous = item;
    }
    return has_comma && lacks_comma && previous->line > list[1].line;
}

// NOLINTNEXTLINE(misc-no-recursion): at most MOST_LEVELS deep
static sam_status add_list(Reader *reader, const Term *list, uint32_t level, Record *record) {
    enum { MOST_LEVELS = 8 };
    if (list->kind == TERM_CALL)
        return refuse_term(reader, list, "computes something; give the list of rows that it makes");
    if (list->span > 1 && list[1].key)
        return context_refuse(reader->context, in_line(list->line),
                              "these fields have no puzzle; give one as position, board or start");
    if (list->kind != TERM_LIST)
        return refuse_stray(reader, list);
    if (level == MOST_LEVELS)
        return refuse_term(reader, list,
                           "passes the limit of 8 levels of lists; give a list of rows");
    if (list->span == 1 || (list->span == 2 && list[1].kind == TERM_LIST))
        return level > 0 ? refuse_term(reader, list, "is an empty row; give it its cells") : SAM_OK;
    if (list[1].kind < TERM_LIST)
        return add_cells(reader, list, level == 0, record);
    if (are_side_by_side(list))
        return refuse_term(reader, list, "holds matrices side by side; print one at a time");
    sam_status status = SAM_OK;
    record->is_shaped = true;
    FOR_EACH_TERM (item, list) {
        const Term *part = unwrapped(item);
        if (status == SAM_OK && item > list + 1 && part->span > 1 && part[1].kind >= TERM_LIST)
            status = record_add_row(reader->context, record, item->line, 1, "", 0);
        status = status == SAM_OK ? add_list(reader, part, level + 1, record) : status;
    }
    return status;
}

sam_status add_term_rows(Reader *reader, const Term *term, Record *record) {
    term = unwrapped(term);
    return term->kind < TERM_LIST ? add_string_rows(reader, term, record)
                                  : add_list(reader, term, 0, record);
}

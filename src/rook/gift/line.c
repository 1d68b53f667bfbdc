#include "rook/gift/line.h"

#include "base/scan.h"

Field trimmed_field(const char *text, size_t length) {
    for (; length > 0 && strchr(" \t", *text); length--)
        text++;
    while (length > 0 && strchr(CELL_SEPARATORS, text[length - 1]))
        length--;
    return (Field){text, length, false};
}

const char *after_bullet(const char *text) {
    static const char *const bullets[] = {
        "-", "*", "+", u8"\u2022", u8"\u2013", u8"\u00b7", u8"\u25e6", u8"\u2610", "[ ]", "[x]"};
    text += strspn(text, " \t");
    for (size_t i = 0; i < COUNT_OF(bullets); i++) {
        const char *at = text;
        if (scan_word(&at, bullets[i]) && (*at == ' ' || *at == '\t' || bullets[i][1]))
            text = at + strspn(at, " \t");
    }
    const char *at = text + (*text == '(');
    size_t digits = strspn(at, "0123456789");
    bool is_numbered = digits > 0 && (at[digits] == '.' || at[digits] == ')') && at[digits + 1] &&
                       !is_digit(at[digits + 1]);
    return is_numbered ? at + digits + 1 + strspn(at + digits + 1, " \t") : text;
}

bool has_bullet(const SheetLine *line) {
    return after_bullet(line->text) != line->text + strspn(line->text, " \t");
}

const char *colon_in(const char *text) {
    for (bool is_quoted = false; *text; text++) {
        is_quoted ^= *text == '"';
        if (*text == ':' && !is_quoted)
            return text;
    }
    return NULL;
}

Cells names_in(const char *text) {
    char separator = cells_of(text).separator;
    return names_parted_by(text, (char)(separator == ' ' ? ',' : separator));
}

bool next_name(Cells *names, Field *name) {
    bool is_later = !names->awaits_cell;
    while (next_cell(names, name)) {
        const char *at = name->text;
        if (is_later && !name->is_quoted && name->length > strlen("and ") && scan_word(&at, "and "))
            *name = trimmed_field(at, name->length - strlen("and "));
        if (name->length > 0)
            return true;
    }
    return false;
}

bool field_contains(Field text, const char *words) {
    for (size_t at = 0; at + strlen(words) <= text.length; at++)
        if (scan_word(&(const char *){text.text + at}, words))
            return true;
    return false;
}

bool is_note(const SheetLine *line, bool is_last) {
    const char *colon = colon_in(line->text);
    Field first =
        trimmed_field(line->text, colon ? (size_t)(colon - line->text) : strlen(line->text));
    return colon ? FIELD_IS_ANY(first, "note", "notes", "budget", "date", "deadline")
                 : is_last && line->follows_gap && *first.text != '"' && !has_bullet(line) &&
                       count_filled_cells(names_in(line->text)) == 1 && is_remark(first);
}

sam_status check_name(Sheet *sheet, const SheetLine *line, Field name) {
    if (name.is_quoted)
        return SAM_OK;
    if (field_contains(name, ",") || field_contains(name, ";") || field_contains(name, "\t"))
        return sheet_refuse(sheet, line, name,
                            "may be one name or several; put one name in double quotes, or part "
                            "all the names in the same way");
    if (is_remark(name) || field_contains(name, ":") || field_contains(name, "->") ||
        field_contains(name, u8"\u2192") ||
        FIELD_IS_ANY(name, PEOPLE_WORDS, HOUSEHOLD_WORDS, "total"))
        return sheet_refuse(sheet, line, name,
                            "does not look like a name; put a name in double quotes, \"# \" before "
                            "a note, or a colon before whom not to draw");
    if (field_contains(name, " & ") || field_contains(name, " and ") || field_contains(name, " + "))
        sheet_warn(sheet, line, name, "is read as one name; a comma parts a household");
    return SAM_OK;
}

sam_status read_excluded(Sheet *sheet, const SheetLine *line, uint32_t giver, const char *text) {
    sam_status status = SAM_OK;
    Cells names = names_in(text + strspn(text, " \t"));
    for (Field name; status == SAM_OK && next_name(&names, &name);)
        status = roster_exclude(sheet->roster, giver, name, in_line(line->number));
    return status;
}

static bool is_one_name(const SheetLine *line) {
    return !colon_in(line->text) && count_filled_cells(names_in(line->text)) == 1;
}

void doubt_layout(Sheet *sheet, const SheetLine *first, const SheetLine *last) {
    size_t below = (size_t)(last - first);
    size_t gaps = 0;
    size_t colons = 0;
    size_t singles = 0;
    const SheetLine *after_gap = NULL;
    for (const SheetLine *line = last; line > first; line--) {
        gaps += line->follows_gap;
        colons += colon_in(line->text) != NULL;
        singles += is_one_name(line);
        after_gap = line->follows_gap ? line : after_gap;
    }
    const SheetLine *apart = colons == below || (gaps == 1 && after_gap == first + 1) ? first
                             : gaps == 1 && after_gap == last                         ? last
                                                                                      : NULL;
    if (below > 1 && apart && is_one_name(apart))
        sheet_warn(sheet, apart, field_of(apart->text),
                   "stands apart, but is read as a name; put \"# \" before a title or a note");
    else if (after_gap && singles == below && gaps < below)
        sheet_warn(sheet, after_gap, field_of(after_gap->text),
                   "follows an empty line, which parts no households; put each on one line");
}

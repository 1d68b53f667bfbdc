/* Lists as organisers type them: a name, a household, or a giver and whom they may not draw, on
 * each line. */
#include "base/budget.h"
#include "base/scan.h"
#include "rook/gift/line.h"

static bool has_year(Field text) {
    for (const char *at = text.text; at + strlen(" 2000") <= text.text + text.length; at++)
        if (strncmp(at, " 20", 3) == 0 && strspn(at + 1, "0123456789") == 4)
            return true;
    return false;
}

/* Whether the first of these lines is about the list, and no part of it. */
static bool is_title(const SheetLine *line, const SheetLine *end) {
    Field text = trimmed_field(line->text, strlen(line->text));
    if (line + 1 == end || has_bullet(line))
        return false;
    bool has_colon_below = false;
    bool has_bullets_below = true;
    for (const SheetLine *below = line + 1; below < end; below++) {
        has_colon_below |= colon_in(below->text) != NULL;
        has_bullets_below &= has_bullet(below);
    }
    bool ends_in_colon = text.length > 0 && text.text[text.length - 1] == ':';
    Field words = {text.text, text.length - ends_in_colon, false};
    if (count_filled_cells(names_in(line->text)) > 1 || (colon_in(line->text) && !ends_in_colon))
        return false;
    return has_bullets_below || (ends_in_colon && !has_colon_below) || is_remark(words) ||
           FIELD_IS_ANY(words, PEOPLE_WORDS, HOUSEHOLD_WORDS, "exclusions") ||
           field_contains(words, "secret santa") || field_contains(words, "gift exchange") ||
           field_contains(words, "gift draw") ||
           (has_year(words) && !has_year(field_of(line[1].text)));
}

static bool is_number(Field text) {
    return strspn(text.text, "0123456789+-.() ") >= text.length;
}

/* An address, a number or a mark beside a name is no housemate. */
static bool is_other_kind(Field name, Field first) {
    return !name.is_quoted && (is_number(name) != is_number(first) ||
                               field_contains(name, "@") != field_contains(first, "@") ||
                               (name.length == 1 && *name.text == 'x' && first.length > 1) ||
                               FIELD_IS_ANY(name, "yes", "true", "false"));
}

static sam_status read_household(Sheet *sheet, const SheetLine *line, Cells names) {
    sam_status status = SAM_OK;
    uint32_t household = 0;
    for (Field name, first = {0}; status == SAM_OK && next_name(&names, &name);) {
        first = household ? first : name;
        status = household && is_other_kind(name, first)
                     ? sheet_refuse(sheet, line, name,
                                    "is unlike the name before it, so this is no household; keep "
                                    "only names, or add a heading such as \"Name, Email\"")
                     : check_name(sheet, line, name);
        if (status == SAM_OK)
            status = roster_add_member(sheet->roster, name, in_line(line->number), &household);
    }
    return status;
}

static sam_status read_line(Sheet *sheet, const SheetLine *line) {
    const char *text = after_bullet(line->text);
    const char *colon = colon_in(text);
    if (!colon)
        return read_household(sheet, line, names_in(text));
    text = skip_separators(text);
    Field name = trimmed_field(text, (size_t)(colon - text));
    if (FIELD_IS_ANY(name, PEOPLE_WORDS, HOUSEHOLD_WORDS))
        return read_household(sheet, line, names_in(colon + 1 + strspn(colon + 1, " \t")));
    if (name.length > 1 && *text == '"' && text[name.length - 1] == '"')
        name = (Field){text + 1, name.length - 2, true};
    if (!*skip_separators(colon + 1) && line + 1 < sheet->lines + sheet->count &&
        !colon_in(line[1].text))
        sheet_warn(sheet, line, name,
                   "is read as a name; if it heads the lines below, put \"# \" before it, and each "
                   "household on one line");
    uint32_t giver = 0;
    sam_status status = check_name(sheet, line, name);
    if (status == SAM_OK)
        status = roster_add(sheet->roster, name, AS_GIVER, in_line(line->number), &giver);
    return status == SAM_OK ? read_excluded(sheet, line, giver, colon + 1) : status;
}

/* One name is no draw, so a line on its own is parted at its spaces if nothing else parts it. */
static sam_status read_only_line(Sheet *sheet, const SheetLine *line) {
    const char *text = after_bullet(line->text);
    Field all = trimmed_field(text, strlen(text));
    if (strpbrk(text, ",;\t|:"))
        return read_line(sheet, line);
    const char *dot = strrchr(text, '.');
    if (strchr(text, '/') || (dot && FIELD_IS_ANY(field_of(dot + 1), "txt", "csv", "tsv", "json")))
        return sheet_refuse(sheet, line, all,
                            "is neither a file that exists nor a list of names; check it");
    if (count_cells(cells_parted_by(text, ' ')) > 1)
        sheet_warn(sheet, line, all, "is parted at its spaces; put commas between longer names");
    return read_household(sheet, line, cells_parted_by(text, ' '));
}

/* A line that names everyone lists the people; as a household it would allow no draw. */
static void dissolve_sole_household(Roster *roster) {
    size_t members = 0;
    while (members < roster->people.typed.count &&
           roster->households[members] == roster->households[0])
        members++;
    if (members == roster->people.typed.count)
        memset(roster->households, 0, sizeof roster->households);
}

static sam_status read_lines(Sheet *sheet, const SheetLine *first, const SheetLine *end) {
    sam_status status = SAM_OK;
    const SheetLine *last = first;
    for (const SheetLine *line = first; line < end && status == SAM_OK; line++) {
        if (is_note(line, line + 1 == end)) {
            sheet_warn(sheet, line, field_of(line->text), "is passed over as a note");
            continue;
        }
        last = line;
        status = first + 1 == end ? read_only_line(sheet, line) : read_line(sheet, line);
        status = status == SAM_OK && line > first ? budget_check(sheet->roster->context) : status;
    }
    if (status == SAM_OK)
        doubt_layout(sheet, first, last);
    dissolve_sole_household(sheet->roster);
    return status;
}

sam_status read_gift_lists(Sheet *sheet) {
    const SheetLine *line = sheet->lines;
    const SheetLine *end = line + sheet->count;
    const SheetLine *titles = find_column_titles(sheet);
    for (; titles ? line < titles : line - sheet->lines < MOST_TITLES && is_title(line, end);
         line++)
        sheet_warn(sheet, line, field_of(line->text), "is passed over as a title");
    return titles ? read_gift_form(sheet, titles) : read_lines(sheet, line, end);
}

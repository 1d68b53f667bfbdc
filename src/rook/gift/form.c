/* A form: a row for each person, in columns under a heading such as "Name, Household". */
#include "base/budget.h"
#include "rook/gift/line.h"

enum { MOST_COLUMNS = 64 };

typedef enum { PERSON, HOUSEHOLD, PARTNER, EXCLUDED, IGNORED, UNKNOWN } Column;

static Column column_titled(Field title) {
    if (FIELD_IS_ANY(title, PEOPLE_WORDS))
        return PERSON;
    if (FIELD_IS_ANY(title, HOUSEHOLD_WORDS))
        return HOUSEHOLD;
    if (FIELD_IS_ANY(title, "partner", "spouse"))
        return PARTNER;
    if (field_contains(title, "exclu") || field_contains(title, "not ") ||
        field_contains(title, "n't ") || FIELD_IS_ANY(title, "last year", "avoid"))
        return EXCLUDED;
    bool is_ignored =
        field_contains(title, "mail") || field_contains(title, "wish") ||
        field_contains(title, "remark") || field_contains(title, "comment") ||
        FIELD_IS_ANY(title, "", "#", "id", "no", "no.", "phone", "address", "notes", "timestamp");
    return is_ignored ? IGNORED : UNKNOWN;
}

typedef struct {
    char separator;
    Column columns[MOST_COLUMNS];
    size_t count, name_column;
    Names labels;              /* of the households */
    Rank sizes[ROOK_MAX_SIDE]; /* how many people have each label */
} Form;

const SheetLine *find_column_titles(const Sheet *sheet) {
    for (size_t i = 0; i < min_size(sheet->count, MOST_TITLES); i++) {
        Cells titles = names_in(sheet->lines[i].text);
        bool has_several = count_filled_cells(titles) > 1;
        for (Field title; has_several && next_cell(&titles, &title);)
            if (column_titled(title) == PERSON)
                return &sheet->lines[i];
    }
    return NULL;
}

bool has_known_columns(const Sheet *sheet) {
    const SheetLine *line = find_column_titles(sheet);
    Cells titles = names_in(line ? line->text : "");
    for (Field title; next_cell(&titles, &title);)
        if (column_titled(title) == UNKNOWN)
            return false;
    return line != NULL;
}

static sam_status read_titles(Sheet *sheet, const SheetLine *line, Form *form) {
    Cells titles = names_in(line->text);
    form->separator = titles.separator;
    bool is_seen[UNKNOWN] = {false};
    for (Field title; next_cell(&titles, &title); form->count++) {
        Column column = column_titled(title);
        if (column == UNKNOWN || (column <= HOUSEHOLD && is_seen[column]) ||
            form->count == MOST_COLUMNS)
            return sheet_refuse(sheet, line, title,
                                "is not a known column, or is one too many; keep one for the whole "
                                "name, and call others Household, Exclusions or Notes");
        form->name_column = column == PERSON ? form->count : form->name_column;
        form->columns[form->count] = column;
        is_seen[column] = true;
    }
    return SAM_OK;
}

static sam_status read_field(Sheet *sheet, const SheetLine *line, Form *form, Column column,
                             uint32_t person, Field field) {
    Roster *roster = sheet->roster;
    if (column == UNKNOWN)
        return sheet_refuse(sheet, line, field, "stands under no title; remove it, or add one");
    if (column == HOUSEHOLD && !FIELD_IS_ANY(field, "-", "none", "n/a")) {
        uint32_t label = names_find(&form->labels, field);
        label = label == NO_RANK ? names_add(&form->labels, field) : label;
        roster->households[person] = (Rank)(label + 1);
        form->sizes[label]++;
        return names_have_failed(&form->labels) ? context_out_of_memory(roster->context) : SAM_OK;
    }
    if (column != PARTNER && column != EXCLUDED)
        return SAM_OK;
    uint32_t other = names_find(&roster->people, field);
    Field own_name = field_of(text_list_at(&roster->people.typed, person));
    if (other != NO_RANK && column == PARTNER &&
        roster_exclude(roster, other, own_name, in_line(line->number)) != SAM_OK)
        return context_failure(roster->context);
    if (other != NO_RANK)
        return roster_exclude(roster, person, field, in_line(line->number));
    Text list = {0};
    field_add(field, &list);
    sam_status status = list.failed ? context_out_of_memory(roster->context)
                                    : read_excluded(sheet, line, person, list.data);
    text_free(&list);
    return status;
}

static Field name_in_row(const Form *form, const SheetLine *line) {
    Cells fields = names_parted_by(line->text, form->separator);
    Field name = {"", 0, false};
    for (size_t column = 0; column <= form->name_column; column++)
        name.length = next_cell(&fields, &name) ? name.length : 0;
    return name;
}

/* A label that only one person has may be another, misspelt. */
static sam_status doubt_labels(Sheet *sheet, const SheetLine *first, const Form *form) {
    const Roster *roster = sheet->roster;
    const TextList *labels = &form->labels.typed;
    sam_status status = SAM_OK;
    for (size_t person = 0; person < roster->people.typed.count && status == SAM_OK; person++) {
        uint32_t label = roster->households[person] - 1U;
        if (roster->households[person] == 0 || form->sizes[label] > 1)
            continue;
        const char *name = text_list_at(&roster->people.typed, person);
        if (names_have_near_miss(&form->labels, label))
            sheet_warn(sheet, first + person, field_of(text_list_at(labels, label)),
                       "is a household of one, and much like another; check the spelling");
        else if (strchr(name, ',') && labels->count == roster->people.typed.count)
            sheet_warn(sheet, first + person, field_of(name),
                       "is read as one name; give each member of a household a row");
        status = budget_check(roster->context);
    }
    return status;
}

/* All the names come first, so that a cell with a comma is known to be one name or a list. A last
 * column of exclusions may run on to the right. */
static sam_status read_rows(Sheet *sheet, const SheetLine *first, const SheetLine *end,
                            Form *form) {
    for (; end > first && is_note(end - 1, true); end--)
        sheet_warn(sheet, end - 1, field_of(end[-1].text), "is passed over as a note");
    if (end > first)
        doubt_layout(sheet, first, end - 1);
    sam_status status = SAM_OK;
    for (const SheetLine *line = first; line < end && status == SAM_OK; line++) {
        Field name = name_in_row(form, line);
        status = field_contains(name, ",") ? SAM_OK : check_name(sheet, line, name);
        if (status == SAM_OK)
            status =
                roster_add(sheet->roster, name, AS_MEMBER, in_line(line->number), &(uint32_t){0});
    }
    Column last = form->columns[form->count - 1];
    Column beyond = last == PARTNER || last == EXCLUDED ? last : UNKNOWN;
    for (const SheetLine *line = first; line < end && status == SAM_OK; line++) {
        Cells fields = names_parted_by(line->text, form->separator);
        Field field;
        for (size_t i = 0; status == SAM_OK && next_cell(&fields, &field); i++)
            if (field.length > 0)
                status = read_field(sheet, line, form, i < form->count ? form->columns[i] : beyond,
                                    (uint32_t)(line - first), field);
    }
    return status == SAM_OK ? doubt_labels(sheet, first, form) : status;
}

sam_status read_gift_form(Sheet *sheet, const SheetLine *titles) {
    sam_context *context = sheet->roster->context;
    Form *form = budget_take(context, 1, sizeof *form);
    if (!form)
        return context_failure(context);
    sam_status status = read_titles(sheet, titles, form);
    if (status == SAM_OK)
        status = read_rows(sheet, titles + 1, sheet->lines + sheet->count, form);
    names_free(&form->labels);
    budget_release(context, form);
    return status;
}

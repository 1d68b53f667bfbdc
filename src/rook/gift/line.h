/* What a line of a list or of a form may hold: a bullet, names, or a note. */
#ifndef ROOK_GIFT_LINE_H
#define ROOK_GIFT_LINE_H

#include "rook/gift/sheet.h"

#define PEOPLE_WORDS                                                                               \
    "name", "names", "full name", "first name", "person", "people", "participant", "participants", \
        "giver", "givers", "member", "members", "guest", "guests", "employee", "employees",        \
        "student", "students", "your name"
#define HOUSEHOLD_WORDS                                                                            \
    "household", "households", "family", "families", "group", "team", "couple", "couples",         \
        "department"

/* Without blanks before it, or separators after it. */
Field trimmed_field(const char *text, size_t length);

/* In any letter case. */
bool field_contains(Field text, const char *words);

/* Past a bullet, a number such as "12." or "3)", or a box to tick. */
const char *after_bullet(const char *text);
bool has_bullet(const SheetLine *line);

/* The first colon outside quotes, or NULL. */
const char *colon_in(const char *text);

/* Parted by the text's own separator, which is never a space. */
Cells names_in(const char *text);

/* The next one that is not empty, without an "and" that joins it to those before. */
bool next_name(Cells *names, Field *name);

/* Refuses what may be something else than one name, and warns of one that may be a couple. Quotes
 * settle that it is one. */
sam_status check_name(Sheet *sheet, const SheetLine *line, Field name);

/* Forbids the giver to draw any name in the text. */
sam_status read_excluded(Sheet *sheet, const SheetLine *line, uint32_t giver, const char *text);

/* Whether the line is a note: by a label such as "Budget:", or, if it is the last of the list, as a
 * sentence after a gap. */
bool is_note(const SheetLine *line, bool is_last);

/* Warns of a name that stands where a title or a note would, and of gaps that seem meant to part
 * households. `last` is included. */
void doubt_layout(Sheet *sheet, const SheetLine *first, const SheetLine *last);

#endif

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

/* The next one that is not empty, without the "and" that may stand before the last. */
bool next_name(Cells *names, Field *name);

/* Stops at what may be something else than one name. Quotes settle that it is one. */
sam_status check_name(Sheet *sheet, const SheetLine *line, Field name);

/* Forbids the giver to draw any name in the text. */
sam_status read_excluded(Sheet *sheet, const SheetLine *line, uint32_t giver, const char *text);

/* Whether the line is a note: by its first word, or as a sentence set apart below the list. */
bool is_note(const SheetLine *line, bool is_last);

/* Warns of a line that looks just like a name, but stands where a title or a note would. */
void doubt_layout(Sheet *sheet, const SheetLine *first, const SheetLine *last);

#endif

/* An organiser's text, held whole, and the readers that make sense of it. */
#ifndef ROOK_GIFT_SHEET_H
#define ROOK_GIFT_SHEET_H

#include "rook/gift/roster.h"

enum { MOST_TITLES = 8 }; /* lines above a list or a table */

/* A line that is neither empty nor a comment, with any that its quotes run on into. */
typedef struct {
    const char *text;
    uint64_t number;
    bool follows_gap;
} SheetLine;

typedef struct {
    Roster *roster;
    const SheetLine *lines;
    size_t count;
    uint32_t warnings;
} Sheet;

/* Tells the observer about some text in a line, unless it has heard of several already. */
void sheet_warn(Sheet *sheet, const SheetLine *line, Field text, const char *remark);

/* Fails with a message that goes on from that text. */
sam_status sheet_refuse(const Sheet *sheet, const SheetLine *line, Field text, const char *problem);

/* As cells_parted_by, for cells that are names. */
Cells names_parted_by(const char *text, char separator);

/* Whether the text reads as a sentence or a legend, and not as a name. */
bool is_remark(Field text);

/* The line that titles several columns, one of them the names; or NULL. */
const SheetLine *find_column_titles(const Sheet *sheet);

/* Whether it has a heading such as "Name, Partner", so that it is no table of marks. */
bool has_known_columns(const Sheet *sheet);

/* If the sheet is a table with names on both sides, makes its board. Otherwise leaves that NULL. */
sam_status read_gift_table(Sheet *sheet, bool marks_forbid, sam_rook_board **board);

/* Fills the roster from the rows below that line of titles. */
sam_status read_gift_form(Sheet *sheet, const SheetLine *titles);

/* Fills the roster from names, households and lists of whom not to draw, or from a form. */
sam_status read_gift_lists(Sheet *sheet);

#endif

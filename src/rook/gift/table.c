/* A table of givers and receivers. Its rows are told from titles and notes by their names, each of
 * which is also a column's. So a name may be any text, and the two orders may differ. */
#include "base/budget.h"
#include "base/scan.h"
#include "rook/gift/sheet.h"
#include "rook/read/symbols.h"

enum { ROWS_TO_RECOGNISE = 4 };

typedef struct {
    Sheet *sheet;
    const SheetLine *heading, *end;
    char separator;
    size_t margin; /* the empty fields left of the rows' names */
    sam_rook_board *board;
    size_t mark;
    uint64_t counts[NOT_A_CELL], empty_cells; /* off the diagonal */
} Table;

/* A line as a name and the fields after it. */
typedef struct {
    Field name; /* its first field that is not empty */
    size_t margin;
    Cells rest;
    size_t cells, marks, strays; /* among the rest; a stray is no cell */
} Row;

static Row row_of(const SheetLine *line, char separator) {
    Row row = {{"", 0, false}, .rest = names_parted_by(line->text, separator)};
    while (next_cell(&row.rest, &row.name) && row.name.length == 0)
        row.margin++;
    Cells rest = row.rest;
    for (Field field; next_cell(&rest, &field);) {
        CellKind kind = kind_of_cell(field, &(size_t){0});
        row.cells += kind != NOT_A_CELL;
        row.marks += kind == MARK;
        row.strays += kind == NOT_A_CELL;
    }
    return row;
}

static bool is_cell(Field field) {
    return kind_of_cell(field, &(size_t){0}) != NOT_A_CELL;
}

/* ---- Finding the heading ---- */

/* A row of cells below it has one of its names, has marks under an empty corner, or is all digits.
 */
static bool is_heading(Table *table) {
    Row top = row_of(table->heading, table->separator);
    const SheetLine *line = table->heading + 1;
    for (; line < table->end && line - table->heading <= ROWS_TO_RECOGNISE; line++) {
        Row row = row_of(line, table->separator);
        /* Spaces part names such as "Team 1" too, so there a row must be whole. */
        bool is_whole = row.strays == 0 && row.cells > 1 && row.cells >= top.cells + top.strays;
        if (row.cells == 0 || row.strays > row.cells || (table->separator == ' ' && !is_whole))
            continue;
        table->margin = row.margin;
        if (top.margin == row.margin + 1 && row.marks > 0 && row.strays == 0 && top.strays > 0)
            return true;
        if (is_cell(row.name) && row.strays == 0 && top.cells == 0 && top.strays == row.cells &&
            is_digit(*row.name.text))
            return true;
        Cells names = names_parted_by(table->heading->text, table->separator);
        bool has_several = count_filled_cells(names) > 1 || top.margin > row.margin;
        for (Field name; has_several && next_cell(&names, &name);)
            if (name.length > 0 && names_are_alike(&table->sheet->roster->people, name, row.name))
                return true;
    }
    return false;
}

/* A colon marks a list of whom not to draw, which spaces would part like a table. */
static bool find_heading(Table *table) {
    const SheetLine *first = table->sheet->lines;
    for (const char *separator = "\t;,| "; *separator; separator++)
        for (table->heading = first;
             table->heading < table->end && table->heading - first <= MOST_TITLES;
             table->heading++) {
            table->separator = *separator;
            bool is_parted = strchr(table->heading->text, *separator) &&
                             (*separator != ' ' || !strpbrk(table->heading->text, ",;:"));
            if (is_parted && is_heading(table))
                return true;
        }
    return false;
}

/* ---- Reading it ---- */

/* R leaves out the corner, so that its heading starts with a row's name. */
static bool has_corner(Table *table) {
    Row top = row_of(table->heading, table->separator);
    for (const SheetLine *line = table->heading + 1; line < table->end; line++) {
        Cells fields = names_parted_by(line->text, table->separator);
        Field name = {"", 0, false};
        while (next_cell(&fields, &name) && name.length == 0)
            continue;
        if (top.margin == table->margin &&
            names_are_alike(&table->sheet->roster->people, name, top.name))
            return false;
    }
    return true;
}

static sam_status read_heading(Table *table) {
    Cells names = names_parted_by(table->heading->text, table->separator);
    Field name;
    for (size_t skipped = table->margin + has_corner(table); skipped > 0; skipped--)
        next_cell(&names, &name);
    sam_status status = SAM_OK;
    for (size_t left = count_filled_cells(names);
         left > 0 && status == SAM_OK && next_cell(&names, &name); left--)
        status = roster_add(table->sheet->roster, name, AS_MEMBER, in_line(table->heading->number),
                            &(uint32_t){0});
    return status;
}

/* A spreadsheet may drop the empty cells at the end of a row, but never written ones. */
static sam_status read_cells(Table *table, const SheetLine *line, Row row, uint32_t giver) {
    uint64_t *cells = row_to_edit(table->board, giver);
    memset(cells, 0, table->board->row_words * sizeof *cells);
    uint32_t column = 0;
    bool writes_blanks = table->separator == ' ';
    for (Field cell; next_cell(&row.rest, &cell); column++) {
        if (column >= table->board->columns && cell.length > 0)
            return sheet_refuse(table->sheet, line, cell,
                                "stands under no name; remove it, or complete the heading");
        if (column == giver || column >= table->board->columns)
            continue;
        CellKind kind = kind_of_cell(cell, &table->mark);
        if (kind == NOT_A_CELL)
            return sheet_refuse(table->sheet, line, cell,
                                "is not a cell; use one mark throughout, such as x or 1, and leave "
                                "the other cells empty or write 0");
        table->counts[kind]++;
        table->empty_cells += cell.length == 0;
        writes_blanks |= kind == NO_MARK && cell.length > 0;
        if (kind == MARK)
            bitset_add(cells, column);
    }
    if (row.margin != table->margin || (column < table->board->columns && writes_blanks))
        return sheet_refuse(table->sheet, line, row.name,
                            "has a row that does not line up with the heading; give it one cell "
                            "under each name");
    if (column < table->board->columns && table->separator != '\t')
        sheet_warn(table->sheet, line, row.name, "has a short row; the rest is taken as empty");
    return budget_check(table->sheet->roster->context);
}

static sam_status read_rows(Table *table) {
    Roster *roster = table->sheet->roster;
    sam_status status = SAM_OK;
    uint32_t rows = 0;
    bool is_below_gap = false;
    for (const SheetLine *line = table->heading + 1; line < table->end && status == SAM_OK;
         line++) {
        Row row = row_of(line, table->separator);
        uint32_t giver = names_find(&roster->people, row.name);
        is_below_gap = (is_below_gap || line->follows_gap) && rows == table->board->rows;
        bool is_text = row.cells == 0 || row.strays > 0 || row.margin != table->margin;
        bool is_note = is_remark(row.name) || memchr(row.name.text, ':', row.name.length) ||
                       is_below_gap || (is_text && rows == table->board->rows);
        if (giver != NO_RANK && !(is_below_gap && is_text)) {
            rows++;
            status = roster_add(roster, row.name, AS_GIVER, in_line(line->number), &giver);
            status = status == SAM_OK ? read_cells(table, line, row, giver) : status;
        } else if (names_have_failed(&roster->people)) {
            status = context_out_of_memory(roster->context);
        } else if (is_note && (row.marks == 0 || is_text)) {
            sheet_warn(table->sheet, line, row.name, "is passed over as a note");
        } else if (is_cell(row.name)) {
            status = sheet_refuse(table->sheet, line, row.name,
                                  "stands in place of a name; begin each row with its giver");
        } else {
            status = sheet_refuse(table->sheet, line, row.name,
                                  "has a row but no column; check the spelling, add the column, or "
                                  "remove the row if it is a note");
        }
    }
    return status;
}

static sam_status check_table(const Table *table, bool marks_forbid) {
    const Roster *roster = table->sheet->roster;
    for (uint32_t person = 0; person < table->board->rows; person++)
        if (!(roster->mentions[person] & AS_GIVER))
            return sheet_refuse(table->sheet, table->heading,
                                field_of(text_list_at(&roster->people.typed, person)),
                                "has a column but no row; add the row, or remove the column");
    if (table->counts[MARK] == 0 && table->empty_cells > 0 &&
        table->empty_cells < table->counts[NO_MARK])
        return context_refuse(roster->context, in_line(table->heading->number),
                              "some cells are empty and the rest say no, which means the same; "
                              "write x for whom not to draw, and give `forbidden`");
    if (!marks_forbid && table->empty_cells > 0 && table->empty_cells >= table->counts[MARK])
        context_warn(roster->context, "the marks are read as whom each person may draw; if they "
                                      "are exclusions, give `forbidden`");
    return SAM_OK;
}

sam_status read_gift_table(Sheet *sheet, bool marks_forbid, sam_rook_board **board) {
    Table table = {sheet, .end = sheet->lines + sheet->count};
    if (!find_heading(&table))
        return SAM_OK;
    for (const SheetLine *line = sheet->lines; line < table.heading; line++)
        sheet_warn(sheet, line, field_of(line->text), "is passed over as a title");
    sam_status status = read_heading(&table);
    if (status == SAM_OK)
        status = roster_board(sheet->roster, board);
    table.board = *board;
    if (status == SAM_OK)
        status = read_rows(&table);
    if (status == SAM_OK)
        status = check_table(&table, marks_forbid);
    if (status == SAM_OK && marks_forbid)
        board_invert(*board);
    return status;
}

#include "rook/read/marks.h"

#include "base/budget.h"
#include "base/scan.h"
#include "rook/read/assemble.h"
#include "rook/read/doubts.h"
#include "rook/read/entries.h"
#include "rook/read/symbols.h"

#include <string.h>

/* Walks along a row's cells. */
typedef struct {
    Cells cells;
    Field word; /* what is left of a row that is run together */
} Walk;

static Walk walk_on(const Record *record, uint32_t row, bool has_numbers) {
    Walk walk = {record_cells(record, row), {"", 0, false}};
    Cells rest = walk.cells;
    Field word;
    uint64_t number;
    size_t mark = 0;
    if (!has_numbers && next_cell(&rest, &word) && !next_cell(&rest, &(Field){0}) &&
        word.length > 1 &&
        !(has_word(word.text, word.length) ||
          (memchr(word.text, 'e', word.length) && field_number(word, &number) &&
           kind_of_cell(word, &mark) != NOT_A_CELL)))
        walk = (Walk){rest, word};
    return walk;
}

static bool next_in_row(Walk *walk, Field *cell) {
    if (walk->word.length == 0)
        return next_cell(&walk->cells, cell);
    size_t length = utf8_length(walk->word.text, walk->word.length);
    *cell = (Field){walk->word.text, length + (length == 0), false};
    walk->word.text += cell->length;
    walk->word.length -= cell->length;
    return true;
}

typedef struct {
    bool has_numbers; /* as cells, so that nothing is run together */
    size_t longest;
    size_t mark;
    uint32_t ragged_row; /* the first that differs from row 0, or 0 */
    size_t first_length, ragged_length;
    bool has_blanks, has_empties; /* written as 0 or the like; as empty cells */
} MarkTally;

static sam_status fail_cell(sam_context *context, const Record *record, uint32_t row, Field cell) {
    if (cell.length == 0)
        return record_fail(context, record, row, cell.text, "a cell is empty; fill it in");
    const char *fault = fault_of_entry(cell);
    return record_fail(context, record, row, cell.text, "%s %s%s", field_quoted(cell).text, fault,
                       decimal_of(cell).kind != NO_NUMBER || number_fault(cell)
                           ? ""
                           : ", or name a board: staircase:7, ferrers:1,2,2,4, 8x8");
}

/* As in "1,234 5,678", which would read as four cells. */
static bool is_parted_twice(const Record *record, uint32_t row, char separator, Field cell) {
    return !strchr(" |", separator) && cell.text > record_row(record, row) + 1 &&
           cell.text[-1] == ' ' && is_digit(cell.text[-2]) && cell.length > 0;
}

/* Empty cells go only with marks such as x, where nothing else stands for no cell. */
static sam_status tally_row(sam_context *context, const Record *record, uint32_t row,
                            MarkTally *tally) {
    Walk walk = walk_on(record, row, tally->has_numbers);
    size_t length = 0;
    for (Field cell; next_in_row(&walk, &cell); length++) {
        if (tally->has_numbers && is_parted_twice(record, row, walk.cells.separator, cell))
            return record_fail(
                context, record, row, cell.text,
                "a space parts these numbers, but others have another separator; "
                "use one kind, and write no decimal comma and nothing between thousands");
        CellKind kind = (tally->has_numbers ? kind_of_entry : kind_of_cell)(cell, &tally->mark);
        tally->has_blanks |= kind == NO_MARK && cell.length > 0;
        tally->has_empties |= cell.length == 0;
        if (kind == NOT_A_CELL || (tally->has_empties && (tally->has_blanks || tally->mark == 1)))
            return fail_cell(context, record, row,
                             kind == NOT_A_CELL ? cell : (Field){cell.text, 0, false});
    }
    tally->first_length = row == 0 ? length : tally->first_length;
    tally->longest = length > tally->longest ? length : tally->longest;
    if (length != tally->first_length && tally->ragged_row == 0) {
        tally->ragged_row = row;
        tally->ragged_length = length;
    }
    return budget_check(context);
}

static sam_status tally_rows(sam_context *context, const Record *record, MarkTally *tally) {
    sam_status status = SAM_OK;
    for (uint32_t row = 0; row < record->row_count && status == SAM_OK; row++)
        status = tally_row(context, record, row, tally);
    return status;
}

/* Whether some cell is written as a weight. One that is alone in its row must not look run
 * together, so that 1/11/111 stays ragged. */
static bool has_numbers(const Record *record) {
    for (uint32_t row = 0; row < record->row_count; row++) {
        Cells cells = record_cells(record, row);
        bool is_apart = record->is_list || count_cells(cells) > 1;
        for (Field cell; next_cell(&cells, &cell);)
            if ((decimal_of(cell).kind != NO_NUMBER || number_fault(cell)) &&
                (is_apart ? kind_of_cell(cell, &(size_t){0}) == NOT_A_CELL
                          : strspn(cell.text, "01.") < cell.length))
                return true;
    }
    return false;
}

/* Where each row is one word, it may be cells that are run together, or one number. */
static void doubt_column(sam_context *context, const Record *record, const MarkTally *tally) {
    Field first = {0};
    bool looks_like_numbers = record->is_list;
    for (uint32_t row = 0; row < record->row_count; row++) {
        Cells cells = record_cells(record, row);
        Field cell;
        if (!next_cell(&cells, &cell) || next_cell(&cells, &(Field){0}))
            return;
        first = row == 0 ? cell : first;
        Decimal number = decimal_of(cell);
        if (cell.length < 2 || cell.length != first.length || number.kind != WHOLE_NUMBER ||
            number.is_padded)
            return;
        looks_like_numbers |= strspn(cell.text, "0123456789") < cell.length;
    }
    if (!tally->has_numbers && looks_like_numbers && tally->longest > 1)
        record_doubt(
            context, record, record->rows[0].line,
            "%s is read as cells that are run together; if it is one weight, write e0 after it",
            field_quoted(first).text);
    if (tally->has_numbers && !looks_like_numbers && record->row_count > 1)
        record_doubt(context, record, record->rows[0].line,
                     "%s is read as one weight; if it is a row of cells, put spaces between them",
                     field_quoted(first).text);
}

/* Among weights, "- 3" may be one, and "10 11" may be cells that are run together. */
static void doubt_spacing(sam_context *context, const Record *record) {
    bool are_runs = !record->is_list;
    for (uint32_t row = 0; row < record->row_count; row++) {
        Cells cells = record_cells(record, row);
        bool follows_dash = false;
        for (Field cell; next_cell(&cells, &cell); follows_dash = field_is_word(cell, "-")) {
            are_runs &= cell.length > 1 && strspn(cell.text, "01") >= cell.length;
            if (follows_dash && is_digit(*cell.text) &&
                (cells.separator == ' ' || record->is_list)) {
                record_doubt(context, record, record->rows[row].line,
                             "a - alone is read as 0; if it is a sign, remove the space after it");
                return;
            }
        }
    }
    if (are_runs)
        record_doubt(context, record, record->rows[0].line,
                     "these numbers are read as weights; if they are cells that are run together, "
                     "put / between rows, and no spaces");
}

/* A flat list may come with its size, as in matrix(ZZ, 3, 4, [...]). */
static sam_status settle_size(sam_context *context, const Record *record, const MarkTally *tally,
                              uint64_t *rows, uint64_t *columns) {
    const char *size = record_stated(record, "size");
    *rows = record->row_count;
    *columns = tally->longest;
    if (tally->ragged_row > 0)
        return record_fail_ragged(
            context, record, tally->ragged_row, tally->ragged_length, tally->first_length,
            tally->has_numbers && record->is_shaped && !record->is_list
                ? "fill it up with 0, and write no fraction, since / parts rows"
                : "fill it up with 0");
    if (size &&
        !(scan_number(&size, rows) && scan_word(&size, "x") && scan_number(&size, columns) &&
          saturating_product(*rows, *columns) == record->row_count * (uint64_t)tally->longest &&
          (record->row_count == 1 || tally->longest == 1 || *rows == record->row_count)))
        return record_fail(context, record, 0, NULL,
                           "the cells do not fill the size %s; correct one of them",
                           quoted(record_stated(record, "size")).text);
    if (*columns == 0)
        return record_fail(context, record, 0, NULL,
                           "there are no cells; write a board as 110/011");
    return SAM_OK;
}

/* For one row that nothing marks as one. */
static sam_status check_flat_list(sam_context *context, const Record *record,
                                  const sam_rook_board *board) {
    if (may_be_row_lengths(board))
        return record_fail(context, record, 0, NULL,
                           "this may be one row of weights, or lengths; put / between rows, end a "
                           "single row with /, or name a board, as ferrers:1,2,2,4 or 8x8");
    uint32_t side = 3;
    while (side * side < board->columns)
        side++;
    if (side * side == board->columns || record->fields || (board->weights && board->columns > 1))
        record_doubt(
            context, record, record->rows[0].line,
            "this is read as one row of cells; put / between rows, or end it with / if it is one");
    return SAM_OK;
}

static sam_status fill_board(sam_context *context, const Record *record, MarkTally *tally,
                             sam_rook_board *board) {
    Entries entries = {context, record, .has_warned = false};
    sam_status status = SAM_OK;
    for (uint32_t row = 0; row < record->row_count && status == SAM_OK; row++) {
        Walk walk = walk_on(record, row, tally->has_numbers);
        entries.line = record->rows[row].line;
        entries.separator = walk.cells.separator;
        uint32_t place = row * (uint32_t)tally->longest;
        for (Field cell; status == SAM_OK && next_in_row(&walk, &cell); place++) {
            CellKind kind = (tally->has_numbers ? kind_of_entry : kind_of_cell)(cell, &tally->mark);
            if (kind != NO_MARK)
                bitset_add(row_to_edit(board, place / board->columns), place % board->columns);
            if (kind == WEIGHT)
                status =
                    entries_add(&entries, place / board->columns, place % board->columns, cell);
        }
        status = status == SAM_OK ? budget_check(context) : status;
    }
    if (status == SAM_OK)
        status = board_weigh(context, board, &entries.weights);
    weight_list_free(&entries.weights);
    return status;
}

/* For rows that are not this product's own output. */
static sam_status check_reading(sam_context *context, const Record *record, const MarkTally *tally,
                                const sam_rook_board *board) {
    doubt_column(context, record, tally);
    if (board->weights)
        doubt_spacing(context, record);
    return board->rows == 1 && !record->is_shaped && !record_stated(record, "size")
               ? check_flat_list(context, record, board)
               : SAM_OK;
}

sam_status read_marked_rows(sam_context *context, Record *record, sam_rook_board **board) {
    if (strpbrk(record_row(record, 0), ",;\t|") &&
        strpbrk(record_row(record, 0), IN_WRITTEN_BLANKS))
        record_trim_margins(record);
    MarkTally tally = {0};
    sam_status status = tally_rows(context, record, &tally);
    if ((status == SAM_BAD_INPUT || (status == SAM_OK && tally.ragged_row > 0)) &&
        has_numbers(record)) {
        tally = (MarkTally){.has_numbers = true};
        status = tally_rows(context, record, &tally);
    }
    uint64_t rows = 0;
    uint64_t columns = 0;
    if (status != SAM_OK ||
        (status = settle_size(context, record, &tally, &rows, &columns)) != SAM_OK)
        return status;
    status =
        record_locate(context, begin_board(context, rows, columns, board), record, 0, NULL, "");
    if (status == SAM_OK)
        status = fill_board(context, record, &tally, *board);
    return status == SAM_OK && !is_own_output(record)
               ? check_reading(context, record, &tally, *board)
               : status;
}

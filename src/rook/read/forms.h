/* The forms in which a board may be written. A reader may leave a board to be freed on failure. */
#ifndef ROOK_READ_FORMS_H
#define ROOK_READ_FORMS_H

#include "base/read/reader.h"
#include "rook/board.h"

/* These make the board at once. The reader's `family` is where they put it. */
extern const Format TABLE_FORMAT, MATRIX_MARKET_FORMAT;

/* As "staircase:7", "ferrers:1,2,2,4" or "8x8". */
bool names_rook_board(const char *line);
sam_status read_named_rook_board(sam_context *context, const Record *record,
                                 const sam_rook_read_options *options, sam_rook_board **board);

/* Rows of 0 and 1, or of other marks. */
sam_status read_marked_rows(sam_context *context, Record *record, sam_rook_board **board);

/* A picture of one kind of mark, other than 1, with spaces for no cell. */
bool is_diagram(const Record *record);
sam_status read_diagram(sam_context *context, const Record *record, sam_rook_board **board);

/* Fails if a row of empty cells comes next, where nothing but its place says whether it is a row.
 */
sam_status refuse_empty_row(Reader *reader);

typedef enum { NO_MARK, MARK, NOT_A_CELL } CellKind;

/* What a cell says. One board may use only one kind of mark: `mark` starts as 0, and holds it. */
CellKind kind_of_cell(Field cell, size_t *mark);

extern const char HOW_TO_MARK[];

#endif

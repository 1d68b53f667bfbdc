/* The forms in which a board may be written. A reader may leave a board to be freed on failure. */
#ifndef ROOK_READ_FORMS_H
#define ROOK_READ_FORMS_H

#include "base/record.h"
#include "rook/board.h"

/* As "staircase:7", "ferrers:1,2,2,4" or "8x8". */
bool names_rook_board(const char *line);
sam_status read_named_rook_board(sam_context *context, const Record *record,
                                 const sam_rook_read_options *options, sam_rook_board **board);

/* A table whose first line names the columns, and whose other lines each start with a row's name.
 */
bool is_table_heading(const char *line);
sam_status read_labelled_table(sam_context *context, sam_input *input, sam_rook_board **board);

#endif

/* The three ways to give a board. Each fills a zeroed one, in which only the origin is set. */
#ifndef PEG_FORMS_H
#define PEG_FORMS_H

#include "base/record.h"
#include "peg/board.h"

bool is_board_name(const char *line);

/* Lists the places and sets the usual lattice. `centre` is NO_HOLE if the board has none. */
sam_status read_named_board(sam_context *context, const Record *record, PegBoard *board,
                            uint32_t *centre);

/* Lists the places, and sets the pegs. */
sam_status read_picture(sam_context *context, const Record *record, PegBoard *board, Pegs *pegs);

bool is_line_list(const Record *record);

/* Makes a whole CUSTOM board, and sets the pegs. */
sam_status read_line_list(sam_context *context, const Record *record, PegBoard *board, Pegs *pegs);

#endif

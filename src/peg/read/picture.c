/* Boards that are drawn. */
#include "base/budget.h"
#include "peg/read/canvas.h"
#include "peg/read/forms.h"

static sam_status list_holes(sam_context *context, const Record *record, const Canvas *canvas,
                             PegBoard *board, Pegs *pegs) {
    for (uint32_t row = 0; row < canvas->rows; row++)
        for (uint32_t column = 0; column < canvas->columns; column++) {
            Role role = canvas->marks[row * canvas->columns + column];
            if (role == OUTSIDE)
                continue;
            if (board->hole_count == PEG_MAX_HOLES)
                return record_fail(context, record, row, NULL,
                                   "the board passes the limit of %d holes; draw a smaller one, or "
                                   "put an empty line between boards",
                                   PEG_MAX_HOLES);
            if (role == PEG)
                add_peg(pegs, board->hole_count);
            board->places[board->hole_count++] = (Place){(uint16_t)row, (uint16_t)column};
        }
    if (board->hole_count == 0)
        return record_fail(context, record, 0, NULL,
                           "the board has no hole; draw o for a peg and . for an empty hole");
    return SAM_OK;
}

sam_status read_picture(sam_context *context, Record *record, const char *symbols, PegBoard *board,
                        Pegs *pegs) {
    Canvas canvas = {0};
    sam_status status = canvas_read(context, record, &board->lattice, &canvas);
    if (status == SAM_OK)
        status = canvas_interpret(context, record, symbols, &canvas);
    if (status == SAM_OK)
        status = list_holes(context, record, &canvas, board, pegs);
    budget_release(context, canvas.marks);
    return status;
}

/* Boards that are drawn. */
#include "base/scan.h"
#include "peg/forms.h"

#include <string.h>

static sam_status read_row(sam_context *context, const Record *record, uint32_t row,
                           PegBoard *board, Pegs *pegs, uint32_t *columns) {
    *columns = 0;
    for (const char *at = record_row(record, row); *(at = skip_separators(at)); at++, ++*columns) {
        char mark = to_lower(*at);
        if (!strchr("o._", mark))
            return record_fail_character(context, record, row, at,
                                         "draw o for a peg, . for an empty hole and _ for no hole, "
                                         "or name a board, such as english or triangle:5");
        if (row >= PEG_MAX_SIDE || *columns >= PEG_MAX_SIDE)
            return record_fail(context, record, row, at,
                               "the picture passes the limit of %d cells a side; trim it",
                               PEG_MAX_SIDE);
        if (mark == '_')
            continue;
        if (board->hole_count == PEG_MAX_HOLES)
            return record_fail(context, record, row, at,
                               "the board passes the limit of %d holes; draw a smaller one, or "
                               "put an empty line between boards",
                               PEG_MAX_HOLES);
        if (mark == 'o')
            add_peg(pegs, board->hole_count);
        board->places[board->hole_count++] = (Place){(uint16_t)row, (uint16_t)*columns};
    }
    return SAM_OK;
}

sam_status read_picture(sam_context *context, const Record *record, PegBoard *board, Pegs *pegs) {
    uint32_t expected = 0;
    for (uint32_t row = 0; row < record->row_count; row++) {
        uint32_t columns;
        sam_status status = read_row(context, record, row, board, pegs, &columns);
        if (status != SAM_OK)
            return status;
        if (row > 0 && columns != expected)
            return record_fail_ragged(context, record, row, columns, expected,
                                      "write _ where there is no hole");
        expected = columns;
    }
    if (board->hole_count == 0)
        return record_fail(context, record, 0, NULL,
                           "the board has no hole; draw o for a peg and . for an empty hole");
    return SAM_OK;
}

/* Reading boards: a picture, or a name. */
#include "base/budget.h"
#include "base/record.h"
#include "base/scan.h"
#include "peg/puzzle.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Each is square and symmetric, with its rows centred. */
typedef struct {
    const char *name, *row_lengths;
} NamedBoard;

static const NamedBoard NAMED_BOARDS[] = {{"english", "3377733"}, {"french", "3577753"}};

static const NamedBoard *board_named(const char *line) {
    for (size_t i = 0; i < COUNT_OF(NAMED_BOARDS); i++)
        if (is_word(skip_separators(line), NAMED_BOARDS[i].name))
            return &NAMED_BOARDS[i];
    return NULL;
}

static bool is_name(const char *line, const void *argument) {
    (void)argument;
    return board_named(line) != NULL;
}

static void add_hole(sam_peg_puzzle *puzzle, uint32_t row, uint32_t column, bool has_peg) {
    if (has_peg)
        bitset_add(puzzle->start.words, puzzle->board.hole_count);
    puzzle->board.places[puzzle->board.hole_count++] = (Place){(uint16_t)row, (uint16_t)column};
}

static void lay_out_named(const NamedBoard *named, bool vacate_centre, sam_peg_puzzle *puzzle) {
    uint32_t side = (uint32_t)strlen(named->row_lengths);
    for (uint32_t row = 0; row < side; row++) {
        uint32_t margin = (side - (uint32_t)(named->row_lengths[row] - '0')) / 2;
        for (uint32_t column = margin; column < side - margin; column++)
            add_hole(puzzle, row, column, !(vacate_centre && row == side / 2 && column == row));
    }
}

static sam_status read_row(sam_context *context, const Record *record, uint32_t row,
                           sam_peg_puzzle *puzzle, uint32_t *columns) {
    *columns = 0;
    for (const char *at = record_row(record, row); *(at = skip_separators(at)); at++, ++*columns) {
        char mark = to_lower(*at);
        if (!strchr("o._", mark))
            return record_fail_character(context, record, row, at,
                                         "draw o for a peg, . for an empty hole and _ for no hole, "
                                         "or name a board: english, french");
        if (row >= PEG_MAX_SIDE || *columns >= PEG_MAX_SIDE)
            return record_fail(context, record, row, at,
                               "the picture passes the limit of %d cells a side; trim it",
                               PEG_MAX_SIDE);
        if (mark == '_')
            continue;
        if (puzzle->board.hole_count == PEG_MAX_HOLES)
            return record_fail(context, record, row, at,
                               "the board passes the limit of %d holes; draw a smaller one, or "
                               "put an empty line between boards",
                               PEG_MAX_HOLES);
        add_hole(puzzle, row, *columns, mark == 'o');
    }
    return SAM_OK;
}

static sam_status read_picture(sam_context *context, const Record *record, sam_peg_puzzle *puzzle) {
    uint32_t expected = 0;
    for (uint32_t row = 0; row < record->row_count; row++) {
        uint32_t columns;
        sam_status status = read_row(context, record, row, puzzle, &columns);
        if (status != SAM_OK)
            return status;
        if (row > 0 && columns != expected)
            return record_fail_ragged(context, record, row, columns, expected,
                                      "write _ where there is no hole");
        expected = columns;
    }
    if (puzzle->board.hole_count == 0)
        return record_fail(context, record, 0, NULL,
                           "the board has no hole; draw o for a peg and . for an empty hole");
    return SAM_OK;
}

/* Reads a name that ends at one of `endings`, or at the end of the option's value. */
static sam_status read_hole(sam_context *context, const PegBoard *board, const char *option,
                            const char *endings, const char **cursor, uint32_t *hole) {
    const char *name = *cursor;
    size_t length = strcspn(name, endings);
    if (scan_hole(board, cursor, hole) && *cursor == name + length && *hole != NO_HOLE)
        return SAM_OK;
    return context_fail(context, SAM_BAD_INPUT,
                        "%s: %s is not a hole of this board; give a column's letter and a row's "
                        "number, from %s to %s",
                        option, quoted_bytes(name, length).text, hole_name(board, 0).text,
                        hole_name(board, board->hole_count - 1).text);
}

static sam_status vacate_holes(sam_context *context, const char *names, sam_peg_puzzle *puzzle) {
    names = skip_separators(names);
    do {
        uint32_t hole;
        sam_status status =
            read_hole(context, &puzzle->board, "--vacate", CELL_SEPARATORS, &names, &hole);
        if (status != SAM_OK)
            return status;
        if (bitset_has(puzzle->start.words, hole))
            bitset_flip(puzzle->start.words, hole);
    } while (*(names = skip_separators(names)));
    return SAM_OK;
}

static sam_status set_finish(sam_context *context, const char *name, sam_peg_puzzle *puzzle) {
    sam_status status = read_hole(context, &puzzle->board, "--finish", "", &name, &puzzle->finish);
    if (status == SAM_OK)
        puzzle->finish_name = hole_name(&puzzle->board, puzzle->finish);
    return status;
}

static sam_status parse_record(sam_context *context, const Record *record,
                               const sam_peg_options *options, sam_peg_puzzle *puzzle) {
    const NamedBoard *named = record->row_count == 1 ? board_named(record_row(record, 0)) : NULL;
    if (named)
        lay_out_named(named, !options->vacate, puzzle);
    else if (read_picture(context, record, puzzle) != SAM_OK)
        return context_failure(context);
    board_connect(&puzzle->board);
    puzzle->finish = NO_HOLE;
    if ((options->vacate && vacate_holes(context, options->vacate, puzzle) != SAM_OK) ||
        (options->finish && set_finish(context, options->finish, puzzle) != SAM_OK))
        return context_failure(context);
    board_write(&puzzle->board, &puzzle->start, &puzzle->start_text);
    return puzzle->start_text.failed ? context_out_of_memory(context) : SAM_OK;
}

sam_status sam_peg_read(sam_context *context, sam_input *input, const sam_peg_options *options,
                        sam_peg_puzzle **puzzle) {
    budget_begin(context);
    *puzzle = NULL;
    sam_peg_options chosen = {0};
    if (context_copy_options(context, &chosen, sizeof chosen, options) != SAM_OK)
        return input_abandon(input, context_failure(context));
    Record record = {0};
    sam_status status = record_read(context, input, &(RecordRules){is_name, NULL}, &record);
    if (status == SAM_OK)
        status = (*puzzle = calloc(1, sizeof **puzzle)) != NULL
                     ? parse_record(context, &record, &chosen, *puzzle)
                     : context_out_of_memory(context);
    record_free(&record);
    if (status != SAM_OK) {
        sam_peg_puzzle_free(*puzzle);
        *puzzle = NULL;
    }
    return status;
}

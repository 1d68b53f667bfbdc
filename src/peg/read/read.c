#include "peg/read/read.h"

#include "base/budget.h"
#include "base/read/grid.h"
#include "base/read/reader.h"
#include "base/read/sized.h"
#include "base/scan.h"
#include "peg/puzzle.h"
#include "peg/read/alphabet.h"
#include "peg/read/from_array.h"
#include "peg/read/game_id.h"
#include "peg/read/line_list.h"
#include "peg/read/named.h"
#include "peg/read/pddl.h"
#include "peg/read/shape.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 4 << 20 };

const char *const ORIGIN_NAMES[] = {[SAM_PEG_TOP] = "top", [SAM_PEG_BOTTOM] = "bottom", NULL};
const char *const UNTIL_NAMES[] = {"stuck", "apart", NULL};

typedef struct {
    sam_peg_read_options options;
    PegExtras extras;
    Lattice lattice; /* CUSTOM for the board's own */
} Request;

static sam_status find_lattice(sam_context *context, const char *name, Lattice *lattice) {
    for (*lattice = 0; *lattice <= CUSTOM; ++*lattice)
        if (is_word(name ? name : "custom", lattice_name(*lattice)))
            return SAM_OK;
    return context_refuse(context, in_option("lattice"),
                          "%s is not a lattice; choose square, diagonal, triangular or great13",
                          quoted(name).text);
}

/* A row may have letters that look like a word: in an alphabet of its own, or by mistake. */
static bool is_row(Reader *reader, uint32_t ahead) {
    const char *symbols = ((const Source *)reader->family)->symbols;
    const char *line = reader_peek(reader, ahead);
    const char *above = reader->record->row_count > 0 ? record_row(reader->record, 0) : "";
    if (is_line_list(line) || is_line_list(above) || strlen(line) == strlen(above))
        return true;
    Cells cells = cells_of(line);
    for (Field cell; next_cell(&cells, &cell);)
        if (has_word(cell.text, cell.length) &&
            !FIELD_IS_ANY(field_unbracketed(cell), "none", "null", "nan", "true", "false") &&
            strspn(cell.text, "xopheXOPHE.-_/") < cell.length &&
            !(symbols && strspn(cell.text, symbols) >= cell.length))
            return false;
    return true;
}

static bool spans_gap(Reader *reader) {
    return is_line_list(record_row(reader->record, 0))
               ? starts_with(reader_peek_now(reader, 1), "empty ")
               : gap_strands_a_row(reader);
}

static const ReadingRules PEG_RULES = {
    .family = "peg",
    .formats = {&PEGS_GAME_FORMAT, &PDDL_FORMAT, &SIZED_FORMAT},
    .most_bytes = MOST_BYTES,
    .draws_with_marks = true,
    .has_goals = true,
    .has_one_row_puzzles = true,
    .least_size = 3,
    .captions = {{"lattice:", "lattice", NULL},
                 {.words = "aim: one peg, in any hole"},
                 {"aim: one peg, in", "finish", NULL},
                 {"aim: no jump left", "until", "stuck"},
                 {"aim: no two pegs side by side", "until", "apart"},
                 {.words = "board: "},
                 {.words = "position: "}},
    .is_name = is_board_name,
    .is_row = is_row,
    .spans_gap = spans_gap,
};

/* A lattice of CUSTOM is replaced by the one that the picture shows. */
static sam_status read_picture(sam_context *context, Source *source, PegBoard *board, Pegs *pegs) {
    Record *record = &source->record;
    Lattice given = board->lattice;
    Canvas canvas = {0};
    sam_status status = canvas_read(context, record, &board->lattice, &canvas);
    if (status == SAM_OK)
        status = canvas_interpret(context, record, source->symbols, &canvas);
    if (status == SAM_OK) {
        uint32_t row;
        status = assemble_board(context, &canvas.grid, board, pegs, &row);
        record_locate(context, status, record, row, NULL,
                      board->hole_count > 0 ? ", or put an empty line between boards" : "");
    }
    budget_release(context, canvas.grid.marks);
    source->is_picture = !canvas.has_coordinates;
    return status == SAM_OK && source->is_picture ? settle_shape(context, record, given, board)
                                                  : status;
}

/* The board has the lattice that was given, or CUSTOM. `centre` is set only for a named board. */
static sam_status read_places(sam_context *context, Source *source, PegBoard *board, Pegs *pegs,
                              uint32_t *centre) {
    Record *record = &source->record;
    if (source->whole) {
        *board = source->whole->board;
        *pegs = source->whole->start;
        return SAM_OK;
    }
    if (source->array) {
        sam_status status = read_board_array(context, source->array, source->symbols, board, pegs);
        board->lattice = board->lattice == CUSTOM ? SQUARE : board->lattice;
        source->is_picture = true;
        return status;
    }
    if (is_line_list(record_row(record, 0)))
        return read_line_list(context, record, board, pegs);
    if (record->row_count == 1 && is_board_name(record_row(record, 0)))
        return read_named_board(context, record, board, pegs, centre);
    return record_name_form(context, read_picture(context, source, board, pegs), record);
}

static sam_status interpret(sam_context *context, Source *source, const Request *request,
                            PegBoard *board, Pegs *pegs, uint32_t *centre) {
    board->lattice = request->lattice;
    sam_status status = read_places(context, source, board, pegs, centre);
    board->counts_from_bottom = request->options.origin == SAM_PEG_BOTTOM;
    if (status != SAM_OK || (board->lattice == CUSTOM && request->lattice == CUSTOM))
        return status;
    if (board->lattice == CUSTOM)
        return record_fail(context, &source->record, 0, NULL,
                           "this board lists its own lines; leave `lattice` out");
    board->lattice = request->lattice == CUSTOM ? board->lattice : request->lattice;
    board_connect(board);
    return SAM_OK;
}

static sam_status read_source(sam_context *context, sam_input *input,
                              const sam_peg_read_options *options, Source *source) {
    source->symbols = options->symbols;
    sam_status status = input_take_array(context, input, options->format, &source->array);
    if (source->array)
        return status;
    Record *record = &source->record;
    Reader reader = {context, input, &PEG_RULES, options->format, source, .record = record};
    status = read_record(&reader);
    if (status == SAM_OK && reader.gaps > 0 && reader.gaps + 1 == record->row_count &&
        !reader.forced && !is_line_list(record_row(record, 0)))
        return record_fail(context, record, 0, NULL,
                           "an empty line follows this single row; give `format=grid` if the rows "
                           "are one board, or end the row with / if it is a board of its own");
    return status;
}

static void source_free(Source *source) {
    free(source->whole);
    record_free(&source->record);
}

static sam_status read_holes(sam_context *context, const PegBoard *board, const char *option,
                             const char *names, Pegs *holes) {
    *holes = (Pegs){0};
    names = skip_separators(names);
    do {
        uint32_t hole;
        if (read_hole(context, board, option, CELL_SEPARATORS, &names, &hole) != SAM_OK)
            return SAM_BAD_INPUT;
        add_peg(holes, hole);
    } while (*(names = skip_separators(names)));
    return SAM_OK;
}

static sam_status read_goal_board(sam_context *context, const Request *request, PegBoard *drawn,
                                  Pegs *pegs) {
    sam_input *input;
    Source source = {0};
    uint32_t centre = NO_HOLE;
    sam_status status = request->extras.goal_array
                            ? input_from_value(context, request->extras.goal_array, &input)
                            : sam_input_from_text(context, request->options.goal, &input);
    if (status == SAM_OK)
        status = read_source(context, input, &request->options, &source);
    if (status == SAM_OK)
        status = interpret(context, &source, request, drawn, pegs, &centre);
    source_free(&source);
    sam_input_free(input);
    if (centre != NO_HOLE)
        flip_peg(pegs, centre);
    if (status == SAM_END)
        context_fail(context, SAM_BAD_INPUT, "there is nothing; draw a position, or list its pegs");
    return status == SAM_OK ? status : context_blame(context, "goal");
}

/* As "c3,d4" or "5 9", and unlike the pictures "110/011" and "1 1 0". */
static bool lists_holes(const PegBoard *board, const char *text) {
    if (!is_digit(*text))
        return board_hole_named(board, text, strcspn(text, CELL_SEPARATORS)) != NO_HOLE ||
               (is_letter(text[0]) && is_digit(text[1]));
    Pegs seen = {0};
    for (size_t length; (length = strcspn(text, CELL_SEPARATORS)) > 0;
         text = skip_separators(text + length)) {
        uint32_t hole = hole_called(board, text, length);
        if (hole == NO_HOLE || has_peg(&seen, hole))
            return false;
        add_peg(&seen, hole);
    }
    return true;
}

static sam_status read_hole_names(sam_context *context, const PegBoard *board, const Array *names,
                                  Pegs *holes) {
    for (size_t i = 0; i < names->columns; i++) {
        sam_value name = array_cell(names, 0, i);
        uint32_t hole;
        if (name.kind != SAM_VALUE_STRING)
            return array_refuse_cell(
                context, names, 0, i,
                "is not a hole's name; list names such as d4, or give a list of rows");
        if (read_hole(context, board, "goal", "", &name.text, &hole) != SAM_OK)
            return array_refuse(context, names, 0, i, "%s", context->failure.cause);
        add_peg(holes, hole);
    }
    return SAM_OK;
}

static sam_status read_goal(sam_context *context, const Request *request, const PegBoard *board,
                            Pegs *goal) {
    const char *text = request->extras.goal_array ? NULL : request->options.goal;
    Array array = {0};
    *goal = (Pegs){0};
    if (text && lists_holes(board, skip_separators(text)))
        return read_holes(context, board, "goal", text, goal);
    if (!text && array_from_lists(context, request->extras.goal_array, &array) != SAM_OK)
        return context_blame(context, "goal");
    if (array.dimensions == 1)
        return read_hole_names(context, board, &array, goal) == SAM_OK
                   ? SAM_OK
                   : context_blame(context, "goal");
    PegBoard *drawn = calloc(1, sizeof *drawn);
    if (!drawn)
        return context_out_of_memory(context);
    Request same_lattice = *request;
    same_lattice.lattice = board->lattice;
    same_lattice.options.format = NULL;
    sam_status status = read_goal_board(context, &same_lattice, drawn, goal);
    if (status == SAM_OK && memcmp(drawn->names, board->names, sizeof board->names) != 0)
        status = context_fail(context, SAM_BAD_INPUT,
                              "`goal` has other holes than the board; draw it on the same ones, or "
                              "list its pegs, as c3,d4");
    free(drawn);
    if (status == SAM_OK && count_pegs(goal) == 0)
        return context_fail(context, SAM_BAD_INPUT,
                            "`goal` has no peg, but a jump always leaves one; draw it as o");
    return status;
}

static bool has_goal(const Request *request) {
    return request->options.goal || request->extras.goal_array;
}

static sam_status read_aim(sam_context *context, const Request *request, sam_peg_puzzle *puzzle) {
    const sam_peg_read_options *options = &request->options;
    Problem *problem = &puzzle->problem;
    problem->target = all_holes(&puzzle->board);
    problem->aim = options->until == SAM_PEG_UNTIL_STUCK   ? AIM_STUCK
                   : options->until == SAM_PEG_UNTIL_APART ? AIM_APART
                   : has_goal(request)                     ? AIM_PICTURE
                                                           : AIM_ONE_PEG;
    if (has_goal(request))
        return read_goal(context, request, &puzzle->board, &problem->target);
    const char *name = options->finish;
    uint32_t finish;
    puzzle->has_finish = name != NULL;
    if (name && read_hole(context, &puzzle->board, "finish", "", &name, &finish) != SAM_OK)
        return SAM_BAD_INPUT;
    problem->target = name ? one_peg(finish) : problem->target;
    return SAM_OK;
}

/* The aim that the file states. It names its holes from its own origin. */
static sam_status read_stated_aim(sam_context *context, const Source *source, Request request,
                                  sam_peg_puzzle *puzzle) {
    const Record *record = &source->record;
    PegBoard *board = &puzzle->board;
    bool own_origin = board->counts_from_bottom;
    const char *origin = record_stated(record, "origin");
    bool stated_origin = origin && is_word(origin, "bottom");
    request.options.finish = record_stated(record, "finish");
    request.options.goal = request.options.finish ? NULL : record_stated(record, "goal");
    request.options.origin = stated_origin ? SAM_PEG_BOTTOM : SAM_PEG_TOP;
    if (source->whole && !request.options.finish) {
        puzzle->problem.aim = AIM_PICTURE;
        puzzle->problem.target = source->whole->goal;
        return SAM_OK;
    }
    board_name_holes(board, stated_origin);
    sam_status status = read_aim(context, &request, puzzle);
    board_name_holes(board, own_origin);
    return status == SAM_BAD_INPUT ? record_blame(context, record) : status;
}

static bool has_aim(const Request *request) {
    const sam_peg_read_options *options = &request->options;
    return options->finish || has_goal(request) || options->until != SAM_PEG_UNTIL_GOAL;
}

/* Rows that are numbered upwards only name the file's own holes, but a result's origin stays. */
static sam_status adopt_settings(sam_context *context, const Record *record, Request *request) {
    sam_peg_read_options *options = &request->options;
    uint32_t origin = options->origin;
    uint32_t until = UINT32_MAX;
    if (!options->lattice &&
        find_lattice(context, record_stated(record, "lattice"), &request->lattice) != SAM_OK)
        return record_blame(context, record);
    if ((request->extras.file_sets_origin && record->is_result &&
         record_choice(context, record, "origin", ORIGIN_NAMES, &origin) != SAM_OK) ||
        (request->extras.file_sets_until && !has_aim(request) &&
         record_choice(context, record, "until", UNTIL_NAMES, &until) != SAM_OK))
        return SAM_BAD_INPUT;
    options->origin = (sam_peg_origin)origin;
    options->until =
        until == UINT32_MAX ? options->until : (sam_peg_until)(SAM_PEG_UNTIL_STUCK + until);
    return SAM_OK;
}

static sam_status read_puzzle(sam_context *context, Source *source, Request *request,
                              sam_peg_puzzle *puzzle) {
    Pegs *start = &puzzle->problem.start;
    uint32_t centre = NO_HOLE;
    puzzle->problem.board = &puzzle->board;
    sam_status status = adopt_settings(context, &source->record, request);
    if (status == SAM_OK)
        status = interpret(context, source, request, &puzzle->board, start, &centre);
    if (status != SAM_OK)
        return status;
    doubt_board(context, source, request->lattice, &puzzle->board, start);
    Pegs vacated = centre == NO_HOLE ? (Pegs){0} : one_peg(centre);
    if (request->options.vacate)
        status = read_holes(context, &puzzle->board, "vacate", request->options.vacate, &vacated);
    for (uint32_t w = 0; w < PEG_MAX_WORDS; w++)
        start->words[w] &= ~vacated.words[w];
    if (status == SAM_OK)
        status = has_aim(request) ? read_aim(context, request, puzzle)
                                  : read_stated_aim(context, source, *request, puzzle);
    return status == SAM_OK ? peg_puzzle_finish(context, puzzle) : status;
}

static sam_status parse_options(sam_context *context, const sam_peg_read_options *given,
                                Request *request) {
    sam_peg_read_options *options = &request->options;
    if (context_copy_options(context, options, sizeof *options, given) != SAM_OK)
        return context_failure(context);
    if (options->origin > SAM_PEG_BOTTOM || options->until > SAM_PEG_UNTIL_APART)
        return context_fail(context, SAM_BAD_INPUT, "the origin or the until is none of its enum");
    if ((options->finish != NULL) + has_goal(request) + (options->until != SAM_PEG_UNTIL_GOAL) > 1)
        return context_fail(context, SAM_BAD_INPUT,
                            "`finish`, `goal` and `until` each set the aim; keep one");
    return find_lattice(context, options->lattice, &request->lattice);
}

sam_status peg_read(sam_context *context, sam_input *input, const sam_peg_read_options *options,
                    PegExtras extras, sam_peg_puzzle **puzzle) {
    budget_begin(context);
    *puzzle = NULL;
    Request request = {.extras = extras};
    if (parse_options(context, options, &request) != SAM_OK)
        return input_abandon(input, context_failure(context));
    Source source = {0};
    sam_peg_puzzle *made = NULL;
    sam_status status = read_source(context, input, &request.options, &source);
    if (status == SAM_OK) {
        made = calloc(1, sizeof *made);
        status =
            made ? read_puzzle(context, &source, &request, made) : context_out_of_memory(context);
    }
    source_free(&source);
    if (status == SAM_OK)
        *puzzle = made;
    else
        sam_peg_puzzle_free(made);
    return status;
}

sam_status sam_peg_read(sam_context *context, sam_input *input, const sam_peg_read_options *options,
                        sam_peg_puzzle **puzzle) {
    return peg_read(context, input, options, (PegExtras){0}, puzzle);
}

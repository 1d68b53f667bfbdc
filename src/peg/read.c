/* Reading a puzzle: its board in any form, and the options that set its start and aim. */
#include "base/budget.h"
#include "base/scan.h"
#include "peg/forms.h"
#include "peg/puzzle.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    sam_peg_options options;
    Lattice lattice; /* CUSTOM for the board's own */
} Request;

static bool stands_alone(const char *line, const void *argument) {
    (void)argument;
    return is_board_name(line);
}

/* `centre` is set only for a named board. */
static sam_status read_board(sam_context *context, sam_input *input, const Request *request,
                             PegBoard *board, Pegs *pegs, uint32_t *centre) {
    Record record = {0};
    sam_status status = record_read(context, input, &(RecordRules){stands_alone, NULL}, &record);
    board->counts_from_bottom = request->options.origin == SAM_PEG_BOTTOM;
    if (status == SAM_OK && is_line_list(&record)) {
        status = request->lattice == CUSTOM
                     ? read_line_list(context, &record, board, pegs)
                     : record_fail(context, &record, 0, NULL,
                                   "this board lists its own lines; leave --lattice out");
    } else if (status == SAM_OK) {
        bool is_named = record.row_count == 1 && is_board_name(record_row(&record, 0));
        status = is_named ? read_named_board(context, &record, board, centre)
                          : read_picture(context, &record, board, pegs);
        *pegs = is_named ? all_holes(board) : *pegs;
        board->lattice = request->lattice == CUSTOM ? board->lattice : request->lattice;
        if (status == SAM_OK)
            board_connect(board);
    }
    record_free(&record);
    return status;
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
    uint32_t centre = NO_HOLE;
    sam_status status = sam_input_from_text(context, request->options.goal, &input);
    if (status == SAM_OK)
        status = read_board(context, input, request, drawn, pegs, &centre);
    sam_input_free(input);
    if (centre != NO_HOLE)
        flip_peg(pegs, centre);
    if (status == SAM_END)
        context_fail(context, SAM_BAD_INPUT, "there is nothing; draw a position, or list its pegs");
    return status == SAM_OK ? status : context_blame(context, "--goal");
}

static sam_status read_goal(sam_context *context, const Request *request, const PegBoard *board,
                            Pegs *goal) {
    const char *text = skip_separators(request->options.goal);
    bool is_list = board_hole_named(board, text, strcspn(text, CELL_SEPARATORS)) != NO_HOLE ||
                   (is_letter(text[0]) && is_digit(text[1]));
    if (is_list)
        return read_holes(context, board, "--goal", text, goal);
    PegBoard *drawn = calloc(1, sizeof *drawn);
    if (!drawn)
        return context_out_of_memory(context);
    *goal = (Pegs){0};
    sam_status status = read_goal_board(context, request, drawn, goal);
    if (status == SAM_OK && memcmp(drawn->names, board->names, sizeof board->names) != 0)
        status = context_fail(context, SAM_BAD_INPUT,
                              "--goal has other holes than the board; draw it on the same ones, or "
                              "list its pegs, as c3,d4");
    free(drawn);
    if (status == SAM_OK && count_pegs(goal) == 0)
        return context_fail(context, SAM_BAD_INPUT,
                            "--goal has no peg, but a jump always leaves one; draw it as o");
    return status;
}

static sam_status read_aim(sam_context *context, const Request *request, sam_peg_puzzle *puzzle) {
    const sam_peg_options *options = &request->options;
    Problem *problem = &puzzle->problem;
    problem->target = all_holes(&puzzle->board);
    problem->aim = options->until == SAM_PEG_STUCK   ? AIM_STUCK
                   : options->until == SAM_PEG_APART ? AIM_APART
                   : options->goal                   ? AIM_PICTURE
                                                     : AIM_ONE_PEG;
    if (options->goal)
        return read_goal(context, request, &puzzle->board, &problem->target);
    const char *name = options->finish;
    uint32_t finish;
    puzzle->has_finish = name != NULL;
    if (name && read_hole(context, &puzzle->board, "--finish", "", &name, &finish) != SAM_OK)
        return SAM_BAD_INPUT;
    problem->target = name ? one_peg(finish) : problem->target;
    return SAM_OK;
}

static sam_status read_puzzle(sam_context *context, sam_input *input, const Request *request,
                              sam_peg_puzzle *puzzle) {
    Pegs *start = &puzzle->problem.start;
    uint32_t centre = NO_HOLE;
    puzzle->problem.board = &puzzle->board;
    sam_status status = read_board(context, input, request, &puzzle->board, start, &centre);
    Pegs vacated = centre == NO_HOLE ? (Pegs){0} : one_peg(centre);
    if (status == SAM_OK && request->options.vacate)
        status = read_holes(context, &puzzle->board, "--vacate", request->options.vacate, &vacated);
    for (uint32_t w = 0; w < PEG_MAX_WORDS; w++)
        start->words[w] &= ~vacated.words[w];
    if (status == SAM_OK)
        status = read_aim(context, request, puzzle);
    return status == SAM_OK ? peg_puzzle_finish(context, puzzle) : status;
}

static sam_status parse_options(sam_context *context, const sam_peg_options *given,
                                Request *request) {
    sam_peg_options *options = &request->options;
    if (context_copy_options(context, options, sizeof *options, given) != SAM_OK)
        return context_failure(context);
    if (options->origin > SAM_PEG_BOTTOM || options->until > SAM_PEG_APART)
        return context_fail(context, SAM_BAD_INPUT, "the origin or the until is none of its enum");
    if ((options->finish != NULL) + (options->goal != NULL) + (options->until != SAM_PEG_GOAL) > 1)
        return context_fail(context, SAM_BAD_INPUT,
                            "--finish, --goal and --until each set the aim; keep one");
    for (request->lattice = 0; request->lattice <= CUSTOM; request->lattice++)
        if (is_word(options->lattice ? options->lattice : "custom", lattice_name(request->lattice)))
            return SAM_OK;
    return context_fail(context, SAM_BAD_INPUT,
                        "%s is not a lattice; choose square, diagonal, triangular or great13",
                        quoted(options->lattice).text);
}

sam_status sam_peg_read(sam_context *context, sam_input *input, const sam_peg_options *options,
                        sam_peg_puzzle **puzzle) {
    budget_begin(context);
    *puzzle = NULL;
    Request request = {0};
    if (parse_options(context, options, &request) != SAM_OK)
        return input_abandon(input, context_failure(context));
    sam_peg_puzzle *made = calloc(1, sizeof *made);
    sam_status status =
        made ? read_puzzle(context, input, &request, made) : context_out_of_memory(context);
    if (status == SAM_OK)
        *puzzle = made;
    else
        sam_peg_puzzle_free(made);
    return status;
}

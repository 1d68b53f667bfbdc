/* Reading and writing boards, and the commands that print them: show, apply and generate. */
#include "command/peg.h"

#include "command/handlers.h"
#include "command/picture/picture.h"

#include <string.h>

typedef struct {
    AnswerBoard answer;
    void *state;
} Asking;

static sam_peg_read_options peg_options(const Run *run) {
    const Value *values = run->arguments.values;
    return (sam_peg_read_options){.struct_size = sizeof(sam_peg_read_options),
                                  .format = run_option(run, OPTION_FORMAT),
                                  .symbols = run_option(run, OPTION_SYMBOLS),
                                  .vacate = run_option(run, OPTION_VACATE),
                                  .finish = run_option(run, OPTION_FINISH),
                                  .goal = run_option(run, OPTION_PEG_GOAL),
                                  .lattice = run_option(run, OPTION_LATTICE),
                                  .origin = (sam_peg_origin)values[OPTION_ORIGIN].number,
                                  .until = values[OPTION_UNTIL].text
                                               ? (sam_peg_until)(values[OPTION_UNTIL].number + 1)
                                               : SAM_PEG_UNTIL_GOAL};
}

static sam_status answer_next(Run *run, sam_input *input, void *state) {
    const Asking *asking = state;
    sam_peg_read_options options = peg_options(run);
    sam_peg_puzzle *puzzle;
    sam_status status = sam_peg_read(run_context(run), input, &options, &puzzle);
    if (status == SAM_OK)
        status = pass_over_limit(run, asking->answer(run, puzzle, asking->state));
    sam_peg_puzzle_free(puzzle);
    return status;
}

void answer_each_board(Run *run, AnswerBoard answer, void *state) {
    answer_each(run, answer_next, &(Asking){answer, state});
}

static void write_puzzle_json(Text *json, const sam_peg_puzzle *puzzle,
                              sam_peg_read_options options) {
    json_add_string(json, "position", sam_peg_position(puzzle));
    json_add_string(json, "lattice", sam_peg_lattice(puzzle));
    json_add_string(json, "origin", options.origin == SAM_PEG_BOTTOM ? "bottom" : "top");
    if (sam_peg_finish(puzzle))
        json_add_string(json, "finish", sam_peg_finish(puzzle));
    if (sam_peg_goal(puzzle))
        json_add_string(json, "goal", sam_peg_goal(puzzle));
    if (options.until != SAM_PEG_UNTIL_GOAL)
        json_add_string(json, "until", options.until == SAM_PEG_UNTIL_STUCK ? "stuck" : "apart");
}

void write_peg_puzzle(Run *run, const sam_peg_puzzle *puzzle) {
    Text *out = &run->out;
    sam_peg_read_options options = peg_options(run);
    if (run->json) {
        write_puzzle_json(out, puzzle, options);
        return;
    }
    text_printf(out, "%s\n", sam_peg_drawing(puzzle));
    if (strcmp(sam_peg_lattice(puzzle), "square") != 0)
        text_printf(out, "Lattice: %s\n", sam_peg_lattice(puzzle));
    if (options.until != SAM_PEG_UNTIL_GOAL)
        text_printf(out, "Aim: %s\n",
                    options.until == SAM_PEG_UNTIL_STUCK ? "no jump left"
                                                         : "no two pegs side by side");
    else if (sam_peg_goal(puzzle))
        text_printf(out, "Goal: %s\n", sam_peg_goal(puzzle));
    else if (wants_fewest_pegs(run))
        text_add(out, "Aim: the fewest pegs\n");
    else
        text_printf(out, "Aim: one peg, in %s\n",
                    sam_peg_finish(puzzle) ? sam_peg_finish(puzzle) : "any hole");
}

/* For a result that is just a board. */
static void write_board(Run *run, const sam_peg_puzzle *puzzle) {
    write_peg_puzzle(run, puzzle);
    picture_peg(run, puzzle, NULL);
    if (!run->json)
        return;
    json_begin_array(&run->out, "jumps");
    for (size_t i = 0; sam_peg_jump(puzzle, i); i++)
        json_add_string(&run->out, NULL, sam_peg_jump(puzzle, i));
    json_end_array(&run->out);
}

static sam_status show_board(Run *run, const sam_peg_puzzle *puzzle, void *state) {
    (void)state;
    report_begin(run, "ok", EXIT_ANSWERED);
    write_board(run, puzzle);
    report_end(run, NULL, NULL);
    return SAM_OK;
}

void peg_show(Run *run) {
    answer_each_board(run, show_board, NULL);
}

/* Frees the puzzle. Its text ends with the form that another command takes. */
static void report_new_board(Run *run, sam_peg_puzzle *puzzle) {
    report_begin(run, "ok", EXIT_ANSWERED);
    write_board(run, puzzle);
    if (!run->json)
        text_printf(&run->out, "Position: %s\n", sam_peg_position(puzzle));
    report_end(run, NULL, NULL);
    report_flush(run);
    sam_peg_puzzle_free(puzzle);
}

static sam_status apply_moves(Run *run, const sam_peg_puzzle *puzzle, void *state) {
    (void)state;
    sam_peg_puzzle *after;
    sam_status status =
        sam_peg_apply(run_context(run), puzzle, run_option(run, OPTION_PEG_MOVES), &after);
    if (status == SAM_OK)
        report_new_board(run, after);
    return status;
}

void peg_apply(Run *run) {
    answer_each_board(run, apply_moves, NULL);
}

static sam_status generate_boards(Run *run, const sam_peg_puzzle *puzzle, void *seed) {
    const Value *values = run->arguments.values;
    sam_peg_generate_options options = {sizeof options, (uint32_t)values[OPTION_PEGS].number,
                                        (uint32_t)values[OPTION_MOVE_COUNT].number,
                                        values[OPTION_UNIQUE].text != NULL};
    sam_status status = SAM_OK;
    for (uint64_t left = run_how_many(run);
         left > 0 && status == SAM_OK && run->exit_code != EXIT_SYSTEM; left--) {
        sam_peg_puzzle *generated;
        status = sam_peg_generate(run_context(run), puzzle, &options, seed, &generated);
        if (status == SAM_OK)
            report_new_board(run, generated);
    }
    return status;
}

void peg_generate(Run *run) {
    uint64_t seed = run_seed(run);
    answer_each_board(run, generate_boards, &seed);
}

/* The peg commands. */
#include "samotnik/peg.h"

#include "command/feed.h"
#include "command/handlers.h"

#include <string.h>

enum { LETTERS = 26, MOVES_INDENT = 2 };

static sam_status read_puzzle(Run *run, sam_input *input, sam_peg_puzzle **puzzle) {
    sam_peg_options options = {.struct_size = sizeof options,
                               .vacate = run_option(run, OPTION_VACATE),
                               .finish = run_option(run, OPTION_FINISH)};
    return sam_peg_read(run_context(run), input, &options, puzzle);
}

/* Names of several letters read downwards. `place` is 0 for the last letter. */
static char column_letter(size_t column, size_t place) {
    size_t rest = column + 1;
    for (; place > 0 && rest > 0; place--)
        rest = (rest - 1) / LETTERS;
    return (char)(rest > 0 ? 'a' + (rest - 1) % LETTERS : ' ');
}

static void draw_column_names(Text *out, size_t columns) {
    size_t places = 1;
    while (column_letter(columns - 1, places) != ' ')
        places++;
    while (places-- > 0) {
        text_add(out, "    ");
        for (size_t column = 0; column < columns; column++)
            text_printf(out, " %c", column_letter(column, places));
        text_add_char(out, '\n');
    }
}

static void draw_board(Text *out, const char *position) {
    size_t columns = strcspn(position, "/");
    draw_column_names(out, columns);
    for (size_t row = 0; row * (columns + 1) < strlen(position); row++) {
        const char *cells = position + row * (columns + 1);
        size_t drawn = columns;
        while (drawn > 0 && cells[drawn - 1] == '_')
            drawn--;
        text_printf(out, "%3zu ", row + 1);
        for (size_t column = 0; column < drawn; column++)
            text_printf(out, " %c", cells[column] == '_' ? ' ' : cells[column]);
        text_add_char(out, '\n');
    }
}

static void write_puzzle(Run *run, const sam_peg_puzzle *puzzle) {
    const char *finish = sam_peg_finish(puzzle);
    if (!run->json) {
        draw_board(&run->out, sam_peg_position(puzzle));
        text_printf(&run->out, "\nAim: one peg, in %s\n", finish ? finish : "any hole");
        return;
    }
    json_add_string(&run->out, "position", sam_peg_position(puzzle));
    json_add_string(&run->out, "lattice", sam_peg_lattice(puzzle));
    if (finish)
        json_add_string(&run->out, "finish", finish);
}

static void write_answer_text(Text *out, const sam_peg_result *result) {
    size_t count = sam_peg_move_count(result);
    if (count == 0) {
        sam_verdict verdict = sam_peg_verdict(result);
        text_add(out, verdict == SAM_SOLVED       ? "Solved already.\n\n"
                      : verdict == SAM_IMPOSSIBLE ? "Impossible.\n\n"
                                                  : "Unknown.\n\n");
        return;
    }
    Text moves = {0};
    for (size_t i = 0; i < count; i++)
        text_printf(&moves, "%s%s", i ? ", " : "", sam_peg_move(result, i));
    text_printf(out, "Solved in %zu move%s:\n\n", count, plural(count));
    text_add_paragraph(out, text_string(&moves), MOVES_INDENT);
    text_add_char(out, '\n');
    out->failed |= moves.failed;
    text_free(&moves);
}

static void write_answer_json(Text *json, const sam_peg_result *result) {
    if (sam_peg_verdict(result) == SAM_SOLVED) {
        json_begin_array(json, "moves");
        for (size_t i = 0; i < sam_peg_move_count(result); i++)
            json_add_string(json, NULL, sam_peg_move(result, i));
        json_end_array(json);
        json_add_number(json, "move_count", sam_peg_move_count(result));
        json_add_number(json, "pegs_left", sam_peg_pegs_left(result));
        json_add_boolean(json, "optimal", false);
    }
    json_add_count(json, "nodes", sam_peg_nodes(result));
}

static sam_status solve_next(Run *run, sam_input *input, void *state) {
    (void)state;
    sam_peg_puzzle *puzzle;
    sam_peg_result *result = NULL;
    sam_status status = read_puzzle(run, input, &puzzle);
    if (status == SAM_OK)
        status = sam_peg_solve(run_context(run), puzzle, &result);
    if (status == SAM_OK) {
        report_begin_verdict(run, sam_peg_verdict(result), "solved");
        write_puzzle(run, puzzle);
        (run->json ? write_answer_json : write_answer_text)(&run->out, result);
        report_end(run, sam_peg_reason(result), sam_peg_certificate(result));
    }
    sam_peg_result_free(result);
    sam_peg_puzzle_free(puzzle);
    return status;
}

void peg_solve(Run *run) {
    answer_each(run, solve_next, NULL);
}

static sam_status show_next(Run *run, sam_input *input, void *state) {
    (void)state;
    sam_peg_puzzle *puzzle;
    sam_status status = read_puzzle(run, input, &puzzle);
    if (status != SAM_OK)
        return status;
    report_begin(run, "ok", EXIT_ANSWERED);
    write_puzzle(run, puzzle);
    report_end(run, NULL, NULL);
    sam_peg_puzzle_free(puzzle);
    return SAM_OK;
}

void peg_show(Run *run) {
    answer_each(run, show_next, NULL);
}

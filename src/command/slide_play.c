/* slide show, apply and scramble: the commands that print positions. */
#include "command/handlers.h"
#include "command/picture/picture.h"
#include "command/slide.h"

#include <string.h>

enum { FLUSHED_FROM_BYTES = 1 << 12 };

static sam_status show_puzzle(Run *run, const sam_slide_puzzle *puzzle, void *state) {
    (void)state;
    report_begin(run, "ok", EXIT_ANSWERED);
    write_slide_puzzle(run, puzzle);
    picture_slide(run, puzzle, NULL);
    report_end(run, NULL, NULL);
    return SAM_OK;
}

void slide_show(Run *run) {
    sam_slide_read_options options = slide_options(run);
    options.goal_is_optional = true;
    answer_each_puzzle(run, options, show_puzzle, NULL);
}

/* As text it is the drawing alone, so that another command can read it. */
static void write_new_position(Run *run, const sam_slide_puzzle *puzzle) {
    picture_slide(run, puzzle, NULL);
    if (run->json)
        write_slide_puzzle(run, puzzle);
    else
        draw_position(&run->out, sam_slide_position(puzzle));
}

static sam_status apply_moves(Run *run, const sam_slide_puzzle *puzzle, void *state) {
    (void)state;
    const char *moves = run_option(run, OPTION_MOVES);
    sam_slide_puzzle *after;
    sam_status status = sam_slide_apply(run_context(run), puzzle, moves, &after);
    if (status != SAM_OK)
        return status;
    bool is_goal = strcmp(sam_slide_position(after), sam_slide_goal(after)) == 0;
    report_begin(run, "ok", EXIT_ANSWERED);
    write_steps(run, puzzle, moves);
    write_new_position(run, after);
    if (run->json)
        json_add_boolean(&run->out, "is_goal", is_goal);
    else if (is_goal)
        text_add(&run->out, "# This is the goal.\n");
    report_end(run, NULL, NULL);
    sam_slide_puzzle_free(after);
    return SAM_OK;
}

void slide_apply(Run *run) {
    answer_each_puzzle(run, slide_options(run), apply_moves, NULL);
}

static sam_status scramble_puzzle(Run *run, const sam_slide_puzzle *puzzle, void *seed) {
    const Value *distance = &run->arguments.values[OPTION_DISTANCE];
    for (uint64_t left = run_how_many(run); left > 0 && run->exit_code != EXIT_SYSTEM; left--) {
        sam_slide_puzzle *scrambled;
        sam_status status = sam_slide_scramble(
            run_context(run), puzzle,
            distance->text ? (int64_t)distance->number : SAM_SLIDE_ANY_DISTANCE, seed, &scrambled);
        if (status != SAM_OK)
            return status;
        report_begin(run, "ok", EXIT_ANSWERED);
        write_new_position(run, scrambled);
        if (run->json && distance->text) {
            write_conventions(run);
            json_add_number(&run->out, "distance", distance->number);
        }
        report_end(run, NULL, NULL);
        sam_slide_puzzle_free(scrambled);
        if (distance->text || run->out.length >= FLUSHED_FROM_BYTES)
            report_flush(run);
    }
    return SAM_OK;
}

void slide_scramble(Run *run) {
    uint64_t seed = run_seed(run);
    answer_each_puzzle(run, slide_options(run), scramble_puzzle, &seed);
}

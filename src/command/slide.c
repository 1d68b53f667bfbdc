#include "command/slide.h"

#include "base/bits.h"
#include "base/scan.h"

#include <inttypes.h>
#include <string.h>

enum { LONGEST_GOAL_SHOWN = 72, MOST_STEP_BYTES = 1 << 26 };

typedef struct {
    sam_slide_options options;
    AnswerPuzzle answer;
    void *state;
} Asking;

sam_slide_options slide_options(const Run *run) {
    const Value *values = run->arguments.values;
    return (sam_slide_options){.struct_size = sizeof(sam_slide_options),
                               .size = run_option(run, OPTION_SIZE),
                               .goal = run_option(run, OPTION_GOAL),
                               .metric = (sam_slide_metric)values[OPTION_METRIC].number,
                               .letters = (sam_slide_letters)values[OPTION_LETTERS].number};
}

static sam_status answer_next(Run *run, sam_input *input, void *state) {
    const Asking *asking = state;
    sam_slide_puzzle *puzzle;
    sam_status status = sam_slide_read(run_context(run), input, &asking->options, &puzzle);
    if (status == SAM_OK)
        status = pass_over_limit(run, asking->answer(run, puzzle, asking->state));
    sam_slide_puzzle_free(puzzle);
    return status;
}

void answer_each_puzzle(Run *run, sam_slide_options options, AnswerPuzzle answer, void *state) {
    answer_each(run, answer_next, &(Asking){options, answer, state});
}

static size_t characters_in(const char *label, size_t length) {
    size_t count = 0;
    for (size_t at = 0; at < length; at += utf8_length(label + at, length - at))
        count++;
    return count;
}

void draw_position(Text *out, const char *position) {
    size_t width = 0;
    for (const char *at = position; *at; at += strspn(at, " /")) {
        size_t length = strcspn(at, " /");
        width = characters_in(at, length) > width ? characters_in(at, length) : width;
        at += length;
    }
    text_add(out, " ");
    for (const char *at = position; *at; at += strspn(at, " /")) {
        size_t length = strcspn(at, " /");
        text_printf(out, " %*s%.*s", (int)(width - characters_in(at, length)), "", (int)length, at);
        at += length;
        text_add(out, *at != '/' ? "" : at[1] == '/' ? "\n  //\n " : "\n ");
    }
    text_add(out, strchr(position, '/') ? "\n" : " /\n");
}

void write_slide_puzzle(Run *run, const sam_slide_puzzle *puzzle) {
    const char *goal = sam_slide_goal(puzzle);
    if (run->json) {
        json_add_string(&run->out, "position", sam_slide_position(puzzle));
        json_add_string(&run->out, "size", sam_slide_size(puzzle));
        if (goal)
            json_add_string(&run->out, "goal", goal);
        return;
    }
    draw_position(&run->out, sam_slide_position(puzzle));
    text_add_char(&run->out, '\n');
    if (goal)
        text_printf(&run->out, "Goal: %.*s%s\n", (int)utf8_prefix(goal, LONGEST_GOAL_SHOWN), goal,
                    strlen(goal) > LONGEST_GOAL_SHOWN ? "..." : "");
}

void write_conventions(Run *run) {
    sam_slide_options options = slide_options(run);
    if (!run->json)
        return;
    json_add_string(&run->out, "metric", options.metric == SAM_SLIDE_MULTI ? "multi" : "single");
    json_add_string(&run->out, "letters", options.letters == SAM_SLIDE_BLANK ? "blank" : "tile");
}

/* Reads the next letter and its count, if there is one. */
static bool scan_steps(const char **moves, char *letter, uint64_t *count) {
    while (**moves && !is_letter(**moves))
        ++*moves;
    if (!**moves)
        return false;
    *letter = (char)(to_lower(*(*moves)++) - 'a' + 'A');
    *count = 1;
    scan_number(moves, count);
    return true;
}

static uint64_t count_steps(const char *moves) {
    uint64_t steps = 0;
    char letter;
    for (uint64_t count; scan_steps(&moves, &letter, &count);)
        steps += count;
    return steps;
}

/* Replaces `reached`, which is NULL at first, with the position one step on. */
static void write_step(Run *run, const sam_slide_puzzle *start, sam_slide_puzzle **reached,
                       char letter, uint64_t number) {
    sam_slide_puzzle *next;
    run->out.failed |= sam_slide_apply(run->context, *reached ? *reached : start,
                                       (char[]){letter, '\0'}, &next) != SAM_OK;
    sam_slide_puzzle_free(*reached);
    *reached = next;
    if (next && run->json) {
        json_add_string(&run->out, NULL, sam_slide_position(next));
    } else if (next) {
        text_printf(&run->out, "Step %" PRIu64 ": %c\n", number, letter);
        draw_position(&run->out, sam_slide_position(next));
        text_add_char(&run->out, '\n');
    }
}

void write_steps(Run *run, const sam_slide_puzzle *puzzle, const char *moves) {
    if (!run_option(run, OPTION_STEPS))
        return;
    if (saturating_product(count_steps(moves), strlen(sam_slide_position(puzzle))) >
        MOST_STEP_BYTES) {
        run->console->complain(run->console->user,
                               "--steps is ignored: the drawings would pass the limit of 64 MB");
        return;
    }
    if (run->json)
        json_begin_array(&run->out, "steps");
    sam_slide_puzzle *reached = NULL;
    char letter;
    for (uint64_t count, number = 0; scan_steps(&moves, &letter, &count);)
        while (count-- > 0 && !run->out.failed)
            write_step(run, puzzle, &reached, letter, ++number);
    sam_slide_puzzle_free(reached);
    if (run->json)
        json_end_array(&run->out);
}

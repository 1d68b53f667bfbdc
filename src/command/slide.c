#include "command/slide.h"

#include "base/bits.h"
#include "base/read/cells.h"
#include "base/scan.h"

#include <inttypes.h>
#include <string.h>

enum { LONGEST_GOAL_SHOWN = 72, MOST_STEP_BYTES = 1 << 26 };

typedef struct {
    sam_slide_read_options options;
    AnswerPuzzle answer;
    void *state;
} Asking;

sam_slide_read_options slide_options(const Run *run) {
    const Value *values = run->arguments.values;
    return (sam_slide_read_options){.struct_size = sizeof(sam_slide_read_options),
                                    .format = run_option(run, OPTION_FORMAT),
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

void answer_each_puzzle(Run *run, sam_slide_read_options options, AnswerPuzzle answer,
                        void *state) {
    answer_each(run, answer_next, &(Asking){options, answer, state});
}

static size_t characters_in(const char *label, size_t length) {
    size_t count = 0;
    for (size_t at = 0; at < length; at += utf8_length(label + at, length - at))
        count++;
    return count;
}

/* Such a label could be read back as part of a list, a box, a comment or a title. */
static bool needs_quotes(const char *label, size_t length) {
    return strcspn(label, "[](){}%:=+-|'\"") < length || has_word(label, length);
}

static void draw_label(Text *out, const char *label, size_t length, size_t width) {
    bool is_quoted = needs_quotes(label, length);
    text_printf(out, " %*s%s", (int)(width - characters_in(label, length) - (is_quoted ? 2 : 0)),
                "", is_quoted ? "\"" : "");
    for (size_t at = 0; at < length; at++)
        text_add_bytes(out, label[at] == '"' ? "\"\"" : label + at, label[at] == '"' ? 2 : 1);
    text_add(out, is_quoted ? "\"" : "");
}

void draw_position(Text *out, const char *position) {
    size_t width = 0;
    for (const char *at = position; *at; at += strspn(at, " /")) {
        size_t length = strcspn(at, " /");
        size_t needed = characters_in(at, length) + (needs_quotes(at, length) ? 2 : 0);
        width = needed > width ? needed : width;
        at += length;
    }
    text_add(out, " ");
    for (const char *at = position; *at; at += strspn(at, " /")) {
        size_t length = strcspn(at, " /");
        draw_label(out, at, length, width);
        at += length;
        text_add(out, *at != '/' ? "" : at[1] == '/' ? "\n  //\n " : "\n ");
    }
    text_add(out, strchr(position, '/') ? "\n" : " /\n");
}

/* Whether the tiles are numbered in reading order, with the blank last. */
static bool is_in_order(const char *position) {
    uint64_t expected = 1;
    uint64_t number = 1;
    while (scan_number(&position, &number) && number == expected++)
        position += strspn(position, " /");
    return number == 0 && !*position;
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
    /* A long goal that has a name is given by that. */
    const char *name = run_option(run, OPTION_GOAL);
    bool is_named =
        name && (is_word(name, "last") || is_word(name, "first") || is_word(name, "spiral"));
    if (goal)
        text_printf(&run->out, "Goal: %s\n",
                    strlen(goal) <= LONGEST_GOAL_SHOWN ? goal
                    : is_named                         ? name
                    : is_in_order(goal)                ? "last"
                                                       : goal);
}

void write_conventions(Run *run) {
    sam_slide_read_options options = slide_options(run);
    if (!run->json)
        return;
    json_add_string(&run->out, "metric", options.metric == SAM_SLIDE_MULTI ? "multi" : "single");
    json_add_string(&run->out, "letters",
                    options.letters == SAM_SLIDE_BLANK_LETTERS ? "blank" : "tile");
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

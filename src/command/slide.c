/* The slide commands. */
#include "samotnik/slide.h"

#include "base/bits.h"
#include "base/context.h"
#include "command/feed.h"
#include "command/handlers.h"
#include "host/clock.h"

#include <inttypes.h>
#include <string.h>

enum {
    FIRST_CHUNK = 16,
    LARGEST_CHUNK = 2048,
    CHUNK_BYTES = 1 << 20,
    LETTERS_A_GROUP = 10,
    LETTERS_A_LINE = 60,
    LONGEST_GOAL_SHOWN = 72,
};

/* Results should appear this often, in seconds. */
static const double CHUNK_TIME = 0.25;

/* Positions that are solved together, so that threads can share them. */
typedef struct {
    size_t capacity, count;
    sam_slide_puzzle *puzzles[LARGEST_CHUNK];
    sam_slide_result *results[LARGEST_CHUNK];
} Chunk;

static sam_status read_puzzle(Run *run, sam_input *input, sam_slide_puzzle **puzzle) {
    sam_slide_options options = {.struct_size = sizeof options,
                                 .size = run_option(run, OPTION_SIZE),
                                 .goal = run_option(run, OPTION_GOAL)};
    return sam_slide_read(run_context(run), input, &options, puzzle);
}

static void draw_position(Text *out, const char *position) {
    int width = 0;
    for (const char *at = position; *at; at += strspn(at, " /")) {
        int length = (int)strcspn(at, " /");
        width = length > width ? length : width;
        at += length;
    }
    text_add(out, " ");
    for (const char *at = position; *at; at += *at != '\0') {
        int length = (int)strcspn(at, " /");
        text_printf(out, " %*.*s", width, length, at);
        at += length;
        text_add(out, *at == '/' ? "\n " : "");
    }
    text_add(out, "\n");
}

static void write_puzzle(Run *run, const sam_slide_puzzle *puzzle) {
    if (run->json) {
        json_add_string(&run->out, "position", sam_slide_position(puzzle));
        json_add_string(&run->out, "goal", sam_slide_goal(puzzle));
        return;
    }
    draw_position(&run->out, sam_slide_position(puzzle));
    if (strlen(sam_slide_goal(puzzle)) <= LONGEST_GOAL_SHOWN)
        text_printf(&run->out, "\nGoal: %s\n", sam_slide_goal(puzzle));
}

static void write_letters(Text *out, const char *moves, size_t length) {
    for (size_t at = 0; at < length; at += LETTERS_A_GROUP) {
        text_add(out, at % LETTERS_A_LINE ? " " : "\n  ");
        text_add_bytes(out, moves + at, min_size(LETTERS_A_GROUP, length - at));
    }
    text_add(out, "\n\n");
}

static void write_answer_text(Text *out, const sam_slide_result *result) {
    const char *moves = sam_slide_moves(result);
    size_t length = moves ? strlen(moves) : 0;
    uint64_t bound = sam_slide_lower_bound(result);
    if (sam_slide_verdict(result) == SAM_IMPOSSIBLE)
        text_add(out, "Impossible.\n\n");
    else if (!moves)
        text_printf(out, "Unknown: a solution takes at least %" PRIu64 " move%s.\n\n", bound,
                    plural(bound));
    else if (length == 0)
        text_add(out, "Solved already.\n\n");
    else if (length == bound)
        text_printf(out, "Solved in %zu move%s, proved shortest.", length, plural(length));
    else
        text_printf(out, "Solved in %zu moves; the shortest has at least %" PRIu64 ".", length,
                    bound);
    if (length > 0) {
        text_add(out, " Each letter is the way a tile goes:\n");
        write_letters(out, moves, length);
    }
}

static void write_answer_json(Text *json, const sam_slide_result *result) {
    const char *moves = sam_slide_moves(result);
    if (sam_slide_verdict(result) == SAM_IMPOSSIBLE)
        return;
    if (moves) {
        json_add_string(json, "moves", moves);
        json_add_number(json, "length", strlen(moves));
    }
    json_add_boolean(json, "optimal", moves && strlen(moves) == sam_slide_lower_bound(result));
    json_add_number(json, "lower_bound", sam_slide_lower_bound(result));
    json_add_count(json, "nodes", sam_slide_nodes(result));
}

static void report_solution(Run *run, const sam_slide_puzzle *puzzle,
                            const sam_slide_result *result) {
    report_begin_verdict(run, sam_slide_verdict(result), "solved");
    write_puzzle(run, puzzle);
    (run->json ? write_answer_json : write_answer_text)(&run->out, result);
    report_end(run, sam_slide_reason(result), sam_slide_certificate(result));
}

static sam_status fill_chunk(Run *run, sam_input *input, Chunk *chunk) {
    size_t bytes = 0;
    chunk->count = 0;
    do {
        sam_status status = read_puzzle(run, input, &chunk->puzzles[chunk->count]);
        if (status != SAM_OK)
            return status;
        bytes += strlen(sam_slide_position(chunk->puzzles[chunk->count++]));
    } while (chunk->count < chunk->capacity && bytes < CHUNK_BYTES && sam_input_is_ready(input));
    return SAM_OK;
}

static sam_status solve_chunk(Run *run, Chunk *chunk) {
    double start = host_seconds();
    sam_status status =
        sam_slide_solve_batch(run_context(run), (const sam_slide_puzzle *const *)chunk->puzzles,
                              chunk->count, chunk->results);
    if (host_seconds() - start < CHUNK_TIME)
        chunk->capacity = min_size(2 * chunk->capacity, LARGEST_CHUNK);
    for (size_t i = 0; i < chunk->count; i++) {
        if (status == SAM_OK)
            report_solution(run, chunk->puzzles[i], chunk->results[i]);
        sam_slide_result_free(chunk->results[i]);
        sam_slide_puzzle_free(chunk->puzzles[i]);
    }
    return status;
}

static sam_status solve_next(Run *run, sam_input *input, void *chunk) {
    sam_status reading = fill_chunk(run, input, chunk);
    char read_error[MESSAGE_BYTES];
    memcpy(read_error, run->context->error, sizeof read_error);
    sam_status solving = solve_chunk(run, chunk);
    return solving != SAM_OK ? solving : context_fail(run->context, reading, "%s", read_error);
}

void slide_solve(Run *run) {
    Chunk chunk = {.capacity = FIRST_CHUNK};
    answer_each(run, solve_next, &chunk);
}

static sam_status show_next(Run *run, sam_input *input, void *state) {
    (void)state;
    sam_slide_puzzle *puzzle;
    sam_status status = read_puzzle(run, input, &puzzle);
    if (status != SAM_OK)
        return status;
    report_begin(run, "ok", EXIT_ANSWERED);
    write_puzzle(run, puzzle);
    report_end(run, NULL, NULL);
    sam_slide_puzzle_free(puzzle);
    return SAM_OK;
}

void slide_show(Run *run) {
    answer_each(run, show_next, NULL);
}

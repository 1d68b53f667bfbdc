/* The peg commands that search or count: each is one call, and a way to write its result. */
#include "command/handlers.h"
#include "command/peg.h"
#include "command/picture/picture.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LIST_INDENT = 2, COLOURS = 3 };

typedef struct {
    sam_status (*call)(sam_context *context, const sam_peg_puzzle *puzzle, sam_peg_result **result);
    void (*write)(Run *run, const sam_peg_result *result);
} Question;

static size_t item_count(const sam_peg_result *result, sam_peg_field field) {
    size_t count = 0;
    while (sam_peg_item(result, field, count))
        count++;
    return count;
}

static uint64_t sum_of(const sam_peg_result *result, sam_peg_field field) {
    uint64_t sum = 0;
    for (size_t i = 0; sam_peg_item(result, field, i); i++)
        sum += strtoull(sam_peg_item(result, field, i), NULL, 10);
    return sum;
}

/* An array under the key, or a paragraph under the title unless there is nothing in it. */
static void write_list(Run *run, const sam_peg_result *result, sam_peg_field field, const char *key,
                       const char *title) {
    if (run->json) {
        json_begin_array(&run->out, key);
        for (size_t i = 0; sam_peg_item(result, field, i); i++)
            json_add_string(&run->out, NULL, sam_peg_item(result, field, i));
        json_end_array(&run->out);
        return;
    }
    Text items = {0};
    for (size_t i = 0; sam_peg_item(result, field, i); i++)
        text_printf(&items, "%s%s", i ? ", " : "", sam_peg_item(result, field, i));
    if (items.length > 0) {
        text_add(&run->out, title);
        text_add_paragraph(&run->out, items.data, LIST_INDENT);
        text_add_char(&run->out, '\n');
    }
    run->out.failed |= items.failed;
    text_free(&items);
}

/* A single number, if the result has it. */
static void add_number(Run *run, const sam_peg_result *result, sam_peg_field field,
                       const char *key) {
    if (run->json && sam_peg_item(result, field, 0))
        json_add_verbatim(&run->out, key, sam_peg_item(result, field, 0));
}

/* Frees the result. */
static void report_result(Run *run, const sam_peg_puzzle *puzzle, sam_peg_result *result,
                          const char *answered,
                          void (*write)(Run *run, const sam_peg_result *result)) {
    sam_verdict verdict = sam_peg_verdict(result);
    report_begin_verdict(run, verdict, answered);
    write_peg_puzzle(run, puzzle);
    picture_peg(run, puzzle, result);
    if (!run->json && verdict != SAM_SOLVED)
        text_add(&run->out, verdict == SAM_IMPOSSIBLE ? "Impossible.\n\n" : "Unknown.\n\n");
    write(run, result);
    if (run->json)
        json_add_string(&run->out, "nodes", sam_peg_item(result, SAM_PEG_NODES, 0));
    else
        text_add(&run->out, sam_peg_diagrams(result));
    report_end(run, sam_peg_reason(result), sam_peg_certificate(result));
    sam_peg_result_free(result);
}

static sam_status ask(Run *run, const sam_peg_puzzle *puzzle, void *state) {
    const Question *question = state;
    sam_peg_result *result;
    sam_status status = question->call(run_context(run), puzzle, &result);
    if (status == SAM_OK)
        report_result(run, puzzle, result, "ok", question->write);
    return status;
}

static void write_solution(Run *run, const sam_peg_result *result) {
    size_t moves = item_count(result, SAM_PEG_SOLUTION);
    bool is_proved = sam_peg_verdict(result) == SAM_SOLVED && run_option(run, OPTION_MINIMIZE);
    if (run->json && run_option(run, OPTION_MINIMIZE))
        json_add_string(&run->out, "minimize", wants_fewest_pegs(run) ? "pegs" : "moves");
    if (!sam_peg_item(result, SAM_PEG_PEGS_LEFT, 0))
        return;
    if (!run->json)
        text_printf(&run->out, "%s %zu move%s%s%c\n\n",
                    sam_peg_verdict(result) != SAM_SOLVED ? "The best so far has"
                    : wants_fewest_pegs(run)              ? "Reached in"
                                                          : "Solved in",
                    moves, plural(moves),
                    is_proved && !wants_fewest_pegs(run) ? ", proved the fewest" : "",
                    moves ? ':' : '.');
    write_list(run, result, SAM_PEG_SOLUTION, "moves", "");
    if (run->json) {
        json_add_number(&run->out, "move_count", moves);
        json_add_boolean(&run->out, "optimal", is_proved);
    }
    add_number(run, result, SAM_PEG_PEGS_LEFT, "pegs_left");
    add_number(run, result, SAM_PEG_LOWER_BOUND, "lower_bound");
}

static sam_status solve_board(Run *run, const sam_peg_puzzle *puzzle, void *state) {
    (void)state;
    const Value *minimize = &run->arguments.values[OPTION_MINIMIZE];
    sam_peg_solve_options options = {sizeof options, minimize->text
                                                         ? (sam_peg_minimize)(minimize->number + 1)
                                                         : SAM_PEG_MINIMIZE_NOTHING};
    sam_peg_result *result;
    sam_status status = sam_peg_solve(run_context(run), puzzle, &options, &result);
    if (status == SAM_OK)
        report_result(run, puzzle, result, "solved", write_solution);
    return status;
}

void peg_solve(Run *run) {
    answer_each_board(run, solve_board, NULL);
}

static void write_check(Run *run, const sam_peg_result *result) {
    Text *out = &run->out;
    text_add(out, !run->json && sam_peg_verdict(result) == SAM_SOLVED ? "Not ruled out.\n\n" : "");
    if (run->json && sam_peg_item(result, SAM_PEG_COLOUR_COUNTS, 0)) {
        json_add_verbatim(out, "colour_counts", "[[");
        for (size_t i = 0; sam_peg_item(result, SAM_PEG_COLOUR_COUNTS, i); i++)
            text_printf(out, "%s%s",
                        i == 0         ? ""
                        : i == COLOURS ? "],["
                                       : ",",
                        sam_peg_item(result, SAM_PEG_COLOUR_COUNTS, i));
        text_add(out, "]]");
    }
    write_list(run, result, SAM_PEG_FINISHES, "possible_finishes",
               "The last peg could only stand in:\n");
    if (run->json) {
        write_list(run, result, SAM_PEG_REPLACEMENTS, "replacements", NULL);
        return;
    }
    size_t steps = item_count(result, SAM_PEG_REPLACEMENTS);
    for (size_t i = 0; i < steps; i++)
        text_printf(out, "%s%4zu. flip %s\n%s", i == 0 ? "Replacements:\n" : "", i + 1,
                    sam_peg_item(result, SAM_PEG_REPLACEMENTS, i), i + 1 == steps ? "\n" : "");
}

void peg_check(Run *run) {
    answer_each_board(run, ask, &(Question){sam_peg_check, write_check});
}

static void write_finishes(Run *run, const sam_peg_result *result) {
    text_add(&run->out,
             !run->json && sam_peg_verdict(result) == SAM_SOLVED ? "It can be solved.\n\n" : "");
    write_list(run, result, SAM_PEG_FINISHES, "finishes", "The last peg can stand in:\n");
    write_list(run, result, SAM_PEG_OPENINGS, "openings", "These first jumps can still win:\n");
}

void peg_finishes(Run *run) {
    answer_each_board(run, ask, &(Question){sam_peg_finishes, write_finishes});
}

static void write_count(Run *run, const sam_peg_result *result) {
    const char *count = sam_peg_item(result, SAM_PEG_SOLUTION_COUNT, 0);
    if (count && run->json)
        json_add_string(&run->out, "solutions", count);
    else if (count)
        text_printf(&run->out, "Solutions: %s\n\n", count);
}

void peg_count(Run *run) {
    answer_each_board(run, ask, &(Question){sam_peg_count, write_count});
}

static void write_census_json(Run *run, const sam_peg_result *result) {
    add_number(run, result, SAM_PEG_SYMMETRIES, "symmetries");
    json_add_count(&run->out, "reachable", sum_of(result, SAM_PEG_REACHABLE));
    json_add_count(&run->out, "reachable_classes", sum_of(result, SAM_PEG_REACHABLE_CLASSES));
    json_add_count(&run->out, "winning_classes", sum_of(result, SAM_PEG_WINNING_CLASSES));
    write_list(run, result, SAM_PEG_REACHABLE, "reachable_by_level", NULL);
    write_list(run, result, SAM_PEG_REACHABLE_CLASSES, "reachable_classes_by_level", NULL);
    write_list(run, result, SAM_PEG_WINNING_CLASSES, "winning_classes_by_level", NULL);
}

static void write_census(Run *run, const sam_peg_result *result) {
    if (sam_peg_verdict(result) != SAM_SOLVED)
        return;
    if (run->json) {
        write_census_json(run, result);
        return;
    }
    text_printf(&run->out, "\n  %6s %14s %14s %16s\n", "jumps", "positions", "classes",
                "winning classes");
    for (size_t i = 0; sam_peg_item(result, SAM_PEG_REACHABLE, i); i++)
        text_printf(&run->out, "  %6zu %14s %14s %16s\n", i,
                    sam_peg_item(result, SAM_PEG_REACHABLE, i),
                    sam_peg_item(result, SAM_PEG_REACHABLE_CLASSES, i),
                    sam_peg_item(result, SAM_PEG_WINNING_CLASSES, i));
    text_printf(&run->out, "  in all %14" PRIu64 " %14" PRIu64 " %16" PRIu64 "\n\n",
                sum_of(result, SAM_PEG_REACHABLE), sum_of(result, SAM_PEG_REACHABLE_CLASSES),
                sum_of(result, SAM_PEG_WINNING_CLASSES));
}

void peg_census(Run *run) {
    answer_each_board(run, ask, &(Question){sam_peg_census, write_census});
}

static void write_problem(Run *run, const char *vacancy, const char *finish, const char *moves) {
    size_t count = *moves != '\0';
    for (const char *at = moves; *at; at++)
        count += *at == ',';
    if (!run->json) {
        text_printf(&run->out, "Vacate %s, finish in %s: %zu move%s\n", vacancy, finish, count,
                    plural(count));
        text_add_paragraph(&run->out, moves, LIST_INDENT);
        return;
    }
    json_begin_object(&run->out, NULL);
    json_add_string(&run->out, "vacate", vacancy);
    json_add_string(&run->out, "finish", finish);
    json_add_number(&run->out, "move_count", count);
    json_begin_array(&run->out, "moves");
    for (size_t length; *moves; moves += length + strspn(moves + length, ", ")) {
        length = strcspn(moves, ",");
        json_add_verbatim(&run->out, NULL, "");
        text_printf(&run->out, "\"%.*s\"", (int)length, moves); /* names are letters and digits */
    }
    json_end_array(&run->out);
    json_end_object(&run->out);
}

static void write_survey(Run *run, const sam_peg_result *result) {
    size_t count = item_count(result, SAM_PEG_PROBLEM_SOLUTIONS);
    add_number(run, result, SAM_PEG_SYMMETRIES, "symmetries");
    if (run->json)
        json_begin_array(&run->out, "problems");
    else
        text_printf(&run->out, "Solvable problems, up to symmetry: %zu\n\n", count);
    for (size_t i = 0; i < count; i++)
        write_problem(run, sam_peg_item(result, SAM_PEG_PROBLEM_VACANCIES, i),
                      sam_peg_item(result, SAM_PEG_PROBLEM_FINISHES, i),
                      sam_peg_item(result, SAM_PEG_PROBLEM_SOLUTIONS, i));
    text_add(&run->out, run->json ? "]" : count ? "\n" : "");
}

void peg_survey(Run *run) {
    answer_each_board(run, ask, &(Question){sam_peg_survey, write_survey});
}

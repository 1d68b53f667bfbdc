/* slide review and shorten: the verbs that judge given moves. */
#include "slide/review.h"
#include "slide/shorten/shorten.h"
#include "slide/verbs/solution.h"
#include "slide/verbs/verbs.h"

#include <stdlib.h>

/* A verb's state, which lasts as long as the result that refers to it. */
typedef struct {
    Route played;
    GameReview outcome;
    sam_slide_puzzle *task; /* of `shorten` */
} Advice;

static void free_advice(void *state) {
    Advice *advice = state;
    text_free(&advice->played);
    game_review_free(&advice->outcome);
    sam_slide_puzzle_free(advice->task);
    free(advice);
}

static sam_status begin_advice(Question *question) {
    Advice *advice = question->state = calloc(1, sizeof *advice);
    if (!advice)
        return context_out_of_memory(question->context);
    sam_status status = read_moves(question, question->puzzle, &advice->played);
    question_charge(question, advice->played.length);
    return status;
}

/* A move that does not bring the goal nearer costs 1 more than it gains: that is its loss. */
static void add_mistakes(Question *question, const Advice *advice, Cursor *at) {
    Tree *tree = &question->result;
    const sam_slide_puzzle *puzzle = question->puzzle;
    const sam_slide_result *result = advice->outcome.result;
    size_t played = result->played.count;
    uint64_t remaining = played > 0 ? result->distances[played - 1] : result->length;
    tree_add_number(tree, "played", played);
    tree_add_number(tree, "remaining", remaining);
    tree_add_number(tree, "excess", played + remaining - result->length);
    tree_begin_list(tree, "mistakes");
    for (size_t i = 0, step = 0; i < played; i++) {
        uint64_t before = i > 0 ? result->distances[i - 1] : result->length;
        uint64_t after = result->distances[i];
        cursor_advance(&puzzle->frame, &advice->played, at, step);
        step += route_move_steps(&advice->played, step, puzzle->metric);
        if (after < before)
            continue;
        tree_begin_object(tree, NULL);
        tree_add_number(tree, "move", i + 1);
        tree_add_string(tree, "letters", text_list_at(&result->played, i));
        add_written(question, "written", puzzle, &advice->played, at, step);
        tree_add_number(tree, "loss", after + 1 - before);
        tree_add_number(tree, "distance", after);
        tree_end(tree);
    }
    tree_end(tree);
}

/* The cursor is at the shortcut's beginning, and stays there. */
static void add_both_ways(Question *question, const Advice *advice, const Shortcut *shortcut,
                          const Cursor *at) {
    const sam_slide_puzzle *puzzle = question->puzzle;
    const struct {
        const char *key, *written_key;
        const Route *route;
        size_t first, steps;
    } ways[] = {{"letters", "written", &advice->played, shortcut->first, shortcut->steps},
                {"replacement", "written_replacement", &advice->outcome.shortcuts.ways,
                 shortcut->way, shortcut->way_steps}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        Cursor along = {at->tiles, at->blank, ways[i].first};
        add_letters(&question->result, ways[i].key, puzzle, ways[i].route, ways[i].first,
                    ways[i].steps);
        add_written(question, ways[i].written_key, puzzle, ways[i].route, &along,
                    ways[i].first + ways[i].steps);
        cursor_retreat(&puzzle->frame, ways[i].route, &along, ways[i].first);
    }
}

static void add_played(Tree *tree, const sam_slide_puzzle *puzzle, const Route *played) {
    tree_add_number(tree, "played", route_length(played, puzzle->metric));
    add_letters(tree, "played_moves", puzzle, played, 0, played->length);
}

static void add_shortcuts(Question *question, const Advice *advice, Cursor *at) {
    Tree *tree = &question->result;
    const sam_slide_puzzle *puzzle = question->puzzle;
    const Route *played = &advice->played;
    const Shortcuts *shortcuts = &advice->outcome.shortcuts;
    uint64_t saving = 0;
    add_played(tree, puzzle, played);
    tree_add_boolean(tree, "is_goal", advice->outcome.reaches_goal);
    tree_begin_list(tree, "shortcuts");
    for (size_t i = 0, before = 0; i < shortcuts_count(shortcuts); i++) {
        const Shortcut *shortcut = shortcut_at(shortcuts, i);
        before += route_moves_in(played, at->step, shortcut->first - at->step, puzzle->metric);
        cursor_advance(&puzzle->frame, played, at, shortcut->first);
        tree_begin_object(tree, NULL);
        tree_add_number(tree, "move", before + 1);
        tree_add_number(
            tree, "last_move",
            before + route_moves_in(played, shortcut->first, shortcut->steps, puzzle->metric));
        add_both_ways(question, advice, shortcut, at);
        tree_add_number(tree, "saving", shortcut->saving);
        tree_end(tree);
        saving += shortcut->saving;
    }
    tree_end(tree);
    tree_add_number(tree, "saving", saving);
}

static sam_status review(Question *question) {
    const sam_slide_puzzle *puzzle = question->puzzle;
    if (begin_advice(question) != SAM_OK)
        return context_failure(question->context);
    Advice *advice = question->state;
    GameReview *outcome = &advice->outcome;
    if (review_route(question->context, puzzle, &advice->played, solve_options(question).effort,
                     outcome) != SAM_OK)
        return context_failure(question->context);
    const sam_slide_result *result = outcome->result;
    question_charge(question, result_footprint(result) + shortcuts_bytes(&outcome->shortcuts));
    sam_status status = open_search_result(question, puzzle, result, "ok");
    Cursor at = cursor_at_start(puzzle);
    if (!at.tiles)
        return context_out_of_memory(question->context);
    if (outcome->is_partial)
        add_shortcuts(question, advice, &at);
    else if (result->answer.verdict == SAM_SOLVED)
        add_mistakes(question, advice, &at);
    free(at.tiles);
    add_solution(question, puzzle, result);
    result_add_grounds(question, &result->answer);
    return status;
}

static sam_status shorten(Question *question) {
    sam_context *context = question->context;
    if (begin_advice(question) != SAM_OK)
        return context_failure(context);
    Advice *advice = question->state;
    sam_slide_result **result = &advice->outcome.result;
    if (puzzle_towards_end(context, question->puzzle, &advice->played, &advice->task) != SAM_OK)
        return context_failure(context);
    question_charge(question, puzzle_footprint(advice->task));
    sam_slide_solve_options options = solve_options(question);
    options.seconds = seconds_to_shorten(question);
    if (shorten_route(context, advice->task, &advice->played, options, result) != SAM_OK)
        return context_failure(context);
    question_charge(question, result_footprint(*result));
    sam_status status = give_solution(question, advice->task, *result);
    if (status == SAM_OK)
        add_played(&question->result, advice->task, &advice->played);
    return status;
}

const Verb SLIDE_ADVICE_VERBS[] = {
    {"review", "tell which of a player's moves lost ground", review, &SLIDE_PUZZLES,
     .options = OPTIONS(SLIDE_READING, &SLIDE_METRIC, &SLIDE_LETTERS, &SLIDE_OPTIMAL, &SLIDE_MOVES,
                        &SLIDE_NOTATION),
     .required = OPTIONS(&SLIDE_MOVES),
     .notes = "Above 16 cells the search for each distance is brief, unless `optimal` is given or "
              "a partial goal names few tiles. "
              "Where that is too little, the review lists the stretches that it could shorten.",
     .resumes = true, .free_state = free_advice,
     .fields = GROUPS(SLIDE_PUZZLE_FIELDS, SLIDE_PLAYED_FIELDS, SLIDE_REVIEW_FIELDS,
                      SLIDE_APPLY_FIELDS, SLIDE_CONVENTION_FIELDS, SLIDE_SOLUTION_FIELDS,
                      SLIDE_NOTATION_FIELDS, SLIDE_PROOF_FIELDS)},
    {"shorten", "find a shorter way to the position that moves reach", shorten, &SLIDE_POSITIONS,
     .options = OPTIONS(SLIDE_READING, &SLIDE_METRIC, &SLIDE_LETTERS, &SLIDE_OPTIMAL, &SLIDE_MOVES,
                        &SLIDE_NOTATION, &SLIDE_STEPS),
     .required = OPTIONS(&SLIDE_MOVES),
     .notes = "The result's goal is the position that the moves reach, whatever `goal` says. Its "
              "way is never longer than theirs. On up to 16 cells it is proved shortest. Above, it "
              "is the best of a few seconds' work, or of all the `time_limit`.",
     .resumes = true, .free_state = free_advice,
     .fields = GROUPS(SLIDE_PUZZLE_FIELDS, SLIDE_PLAYED_FIELDS, SLIDE_CONVENTION_FIELDS,
                      SLIDE_SOLUTION_FIELDS, SLIDE_NOTATION_FIELDS, SLIDE_STEP_FIELDS)},
    {0}};

/* The verbs of Twisting Rings. */
#include "ask/result.h"
#include "base/budget.h"
#include "rings/ida.h"
#include "rings/moves.h"
#include "rings/parity.h"
#include "rings/read/read.h"
#include "rings/scramble.h"
#include "rings/verbs/census.h"
#include "rings/verbs/fields.h"

#include <stdlib.h>

static const Option MOVES = {"moves",
                             OPTION_LONG_TEXT,
                             "MOVES",
                             "letters, as RCCU or RC2U, or a file with them",
                             .letters = RINGS_LETTERS "udlrca",
                             .between = ","};
static const Option STEPS = {"steps", OPTION_FLAG, .help = "give each position on the way"};
static const Option DISTANCE = {"distance", OPTION_WHOLE, "D", "exactly D moves from the goal",
                                .most = MOST_SCRAMBLE_DISTANCE};

static sam_status read_position(Question *question, sam_input *input, void **puzzle) {
    RingsPosition position;
    sam_status status = rings_read(question->context, input, &position);
    if (status != SAM_OK)
        return status;
    RingsPosition *copy = *puzzle = malloc(sizeof *copy);
    if (!copy)
        return context_out_of_memory(question->context);
    *copy = position;
    return SAM_OK;
}

static const PuzzleType POSITIONS = {"INPUT", read_position, free, .bytes = NULL};

/* The letters must be legal moves. */
static void add_trail(Tree *tree, RingsPosition position, const char *letters) {
    tree_begin_list(tree, "steps");
    for (; *letters; letters++) {
        rings_move(&position, move_of_letter(*letters));
        tree_add_string(tree, NULL, rings_phrase(&position).text);
    }
    tree_end(tree);
}

/* Adds `position`, `goal` and the figure. `solution` is letters to draw, or NULL. */
static void add_position(Question *question, const RingsPosition *position, const char *solution) {
    Tree *tree = &question->result;
    tree_add_string(tree, "position", rings_phrase(position).text);
    tree_add_string(tree, "goal", rings_phrase(&RINGS_GOAL).text);
    if (!result_begin_figure(question))
        return;
    if (solution && wants_figure_steps(question))
        add_trail(tree, *position, solution);
    tree_end(tree);
}

static void add_steps_if_asked(Question *question, const char *letters) {
    if (!is_given(question, &STEPS))
        return;
    tree_add_string(&question->result, "step_letters", letters);
    add_trail(&question->result, *(const RingsPosition *)question->puzzle, letters);
}

static sam_status give_grounds(Question *question, Answer *answer) {
    sam_status status = answer_finish(question->context, answer);
    if (status == SAM_OK)
        result_add_grounds(question, answer);
    answer_free(answer);
    return status;
}

static sam_status check(Question *question) {
    Answer answer = {0};
    rings_argue(question->puzzle, &answer);
    result_open_verdict(question, answer.verdict, "ok");
    add_position(question, question->puzzle, NULL);
    return give_grounds(question, &answer);
}

static void add_solution(Question *question, const RingsSolution *solution) {
    char letters[MOST_RINGS_MOVES + 1] = "";
    for (uint32_t i = 0; solution->is_found && i < solution->length; i++)
        letters[i] = RINGS_LETTERS[solution->moves[i]];
    Tree *tree = result_open(question, solution->is_found ? "solved" : "unknown");
    add_position(question, question->puzzle, letters);
    if (solution->is_found) {
        tree_add_string(tree, "moves", letters);
        tree_add_number(tree, "length", solution->length);
    }
    tree_add_boolean(tree, "optimal", solution->is_found);
    tree_add_number(tree, "lower_bound", solution->length);
    tree_add_count(tree, "nodes", solution->nodes);
    if (solution->is_found)
        add_steps_if_asked(question, letters);
}

static sam_status solve(Question *question) {
    sam_context *context = question->context;
    if (!rings_is_solvable(question->puzzle))
        return check(question);
    const RingsPdb *pdb = rings_pdb(context, NEAR_RADIUS);
    if (!pdb)
        return context_failure(context);
    RingsSolution solution = rings_solve(context, pdb, question->puzzle);
    add_solution(question, &solution);
    Answer answer = {0};
    if (solution.is_found || budget_check(context) == SAM_OK)
        text_add(&answer.reason, "A complete search found no shorter solution.");
    else
        answer_give_up(&answer, &context->failure);
    return give_grounds(question, &answer);
}

static sam_status show(Question *question) {
    result_open(question, "ok");
    add_position(question, question->puzzle, NULL);
    return SAM_OK;
}

static sam_status apply(Question *question) {
    RingsPosition after = *(const RingsPosition *)question->puzzle;
    Text letters = {0};
    sam_status status =
        rings_play(question->context, argument(question, &MOVES)->text, &after, &letters);
    if (status == SAM_OK) {
        Tree *tree = result_open(question, "ok");
        add_position(question, &after, NULL);
        tree_add_boolean(tree, "is_goal", rings_is_goal(&after));
        add_steps_if_asked(question, text_string(&letters));
    }
    text_free(&letters);
    return status;
}

static void free_exercise(void *exercise) {
    key_set_free(&((RingsExercise *)exercise)->drawn);
    free(exercise);
}

static RingsExercise *new_exercise(const Question *question) {
    const Argument *distance = argument(question, &DISTANCE);
    RingsExercise *exercise = malloc(sizeof *exercise);
    if (exercise)
        *exercise = (RingsExercise){distance->text ? (uint32_t)distance->number : ANY_DISTANCE,
                                    count_asked(question), argument(question, &IMPOSSIBLE)->number,
                                    is_given(question, &DISTINCT),
                                    .drawn = {.key_bytes = sizeof(RingsPosition)}};
    return exercise;
}

static sam_status scramble(Question *question) {
    if (question->round == 0)
        question->state = new_exercise(question);
    RingsExercise *exercise = question->state;
    if (!exercise)
        return context_out_of_memory(question->context);
    uint64_t bytes = key_set_bytes(&exercise->drawn);
    Random random = {question->seed};
    RingsPosition position;
    if (rings_exercise_draw(question->context, &random, exercise, &position) != SAM_OK)
        return context_failure(question->context);
    question->seed = random.state;
    question_charge(question, key_set_bytes(&exercise->drawn) - bytes);
    Tree *tree = result_open(question, "ok");
    add_position(question, &position, NULL);
    if (is_given(question, &IMPOSSIBLE))
        tree_add_boolean(tree, "solvable", rings_is_solvable(&position));
    if (exercise->distance != ANY_DISTANCE && rings_is_solvable(&position))
        tree_add_number(tree, "distance", exercise->distance);
    repeat_as_asked(question);
    return SAM_OK;
}

static const Verb RINGS_VERBS[] = {
    {"solve", "find a shortest solution, or prove that there is none", solve, &POSITIONS,
     .options = OPTIONS(&STEPS),
     .notes = "Each letter of a solution is the way a tile goes (Up, Down, Left or Right), or a "
              "quarter turn of the knob (Clockwise or Anticlockwise).",
     .fields =
         GROUPS(RINGS_PUZZLE_FIELDS, RINGS_SOLUTION_FIELDS, RINGS_STEP_FIELDS, RINGS_PROOF_FIELDS)},
    {"check", "decide without search whether it can be solved", check, &POSITIONS,
     .fields = GROUPS(RINGS_PUZZLE_FIELDS, RINGS_PROOF_FIELDS)},
    {"apply", "make moves, and give the position that they reach", apply, &POSITIONS,
     .options = OPTIONS(&MOVES, &STEPS), .required = OPTIONS(&MOVES),
     .fields = GROUPS(RINGS_PUZZLE_FIELDS, RINGS_APPLY_FIELDS, RINGS_STEP_FIELDS)},
    {"scramble", "make random positions that can be solved", scramble, NULL,
     .options = OPTIONS(&DISTANCE, &HOW_MANY, &DISTINCT, &IMPOSSIBLE),
     .notes = "Without `distance`, all solvable positions are equally likely. None needs more than "
              "62 moves, as the census shows. The `impossible` ones stand at random places, and "
              "only the field solvable tells which they are.",
     .prepare = prepare_to_scramble, .free_state = free_exercise,
     .fields = GROUPS(RINGS_PUZZLE_FIELDS, RINGS_SCRAMBLE_FIELDS)},
    {"show", "give a position as it was read", show, &POSITIONS,
     .fields = GROUPS(RINGS_PUZZLE_FIELDS)},
    {"census", "count all positions by their distance from the goal", take_rings_census, NULL,
     .notes = "It gives God's number, the mean and the farthest positions, and takes 725 MB.",
     .fields = GROUPS(RINGS_CENSUS_FIELDS)},
    {0}};

const Family RINGS_FAMILY = {
    "rings", "Twisting Rings, where a knob turns the sliding tiles in the corners",
    "Write a position as its rows with / between them and 0 for the blank. Put +1, +2 or +3 after "
    "a tile for its quarter turns clockwise, and /vertical at the end if the grooves are: "
    "\"1+1 0 2+3/3 4 5/6 7 8+2/vertical\". The goal is \"1 0 2/3 4 5/6 7 8\".\n"
    "A file may hold a position a line, or a row a line with the word vertical below the rows.",
    VERBS(RINGS_VERBS), NULL};

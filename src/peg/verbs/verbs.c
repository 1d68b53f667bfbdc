/* The peg verbs. Those that search write their own fields; see peg/result.h. */
#include "ask/result.h"
#include "peg/check.h"
#include "peg/generate.h"
#include "peg/proof/colouring.h"
#include "peg/read/read.h"
#include "peg/review.h"
#include "peg/solve.h"
#include "peg/verbs/fields.h"

#include <stdlib.h>

static const Option FORMAT = {
    "format", OPTION_TEXT, "FORMAT",
    .help = "read the input as grid, nested, json, sized, tatham or pddl (default: recognise it)"};
static const Option VACATE = {
    "vacate", OPTION_TEXT, "HOLES",
    .help = "holes to empty first, as c1,d4 (default: a named board's centre)", .between = ","};
static const Option FINISH = {"finish", OPTION_TEXT, "HOLE",
                              .help = "the hole for the last peg (default: any)"};
static const Option GOAL = {
    "goal", OPTION_LONG_TEXT, "GOAL",
    .help = "the position to reach: a picture, a file with one, or its pegs, as c3,d4",
    .between = ","};
static const Option UNTIL = {"until", OPTION_CHOICE,
                             .help = "aim for no jump left, or for no two pegs side by side",
                             .choices = UNTIL_NAMES};
static const Option MINIMIZE = {"minimize", OPTION_CHOICE,
                                .help = "prove the fewest moves, or the fewest pegs left",
                                .choices = CHOICES("moves", "pegs")};
static const Option LATTICE = {
    "lattice", OPTION_TEXT, "LATTICE",
    .help = "the jumps: square (the default for a picture), diagonal, triangular or great13"};
static const Option ORIGIN = {"origin", OPTION_CHOICE, .help = "where row 1 is (default: top)",
                              .choices = ORIGIN_NAMES};
static const Option SYMBOLS = {
    "symbols", OPTION_TEXT, "SYMBOLS",
    .help = "those for a peg, an empty hole and no hole, as \"XO#\" or 1,0,-1", .between = ","};
static const Option MOVES = {"moves", OPTION_LONG_TEXT, "MOVES",
                             .help = "as \"d2-d4, f3-d3-d5\", or a file with them", .between = ","};
static const Option PEGS = {"pegs",     OPTION_WHOLE,      "N", "how many pegs it has",
                            .least = 1, .most = UINT32_MAX};
static const Option MOVE_COUNT = {"move_count", OPTION_WHOLE,
                                  "N",          "the moves of its shortest solution",
                                  .least = 1,   .most = UINT32_MAX};
static const Option SOLVABLE_ONLY = {
    "solvable", OPTION_FLAG, .help = "give any solution of each, without seeking the fewest moves"};
static const Option UNIQUE = {"unique", OPTION_FLAG,
                              .help = "just one sequence of jumps solves it"};
static const Option STEPS = {"steps", OPTION_FLAG,
                             .help = "give the position after each replacement"};

#define BOARD &LATTICE, &ORIGIN, &SYMBOLS
#define PROBLEM &FORMAT, &VACATE, &FINISH, &GOAL, BOARD

/* For an enum whose 0 is none of the choices. */
static uint32_t choice_from_one(const Question *question, const Option *option) {
    return is_given(question, option) ? (uint32_t)argument(question, option)->number + 1 : 0;
}

static const PuzzleType PUZZLES_UNTIL;

static sam_status read_puzzle(Question *question, sam_input *input, void **puzzle) {
    sam_peg_read_options options = {.struct_size = sizeof options,
                                    .format = argument(question, &FORMAT)->text,
                                    .symbols = argument(question, &SYMBOLS)->text,
                                    .vacate = argument(question, &VACATE)->text,
                                    .finish = argument(question, &FINISH)->text,
                                    .goal = argument(question, &GOAL)->text,
                                    .lattice = argument(question, &LATTICE)->text,
                                    .origin = (sam_peg_origin)argument(question, &ORIGIN)->number,
                                    .until = (sam_peg_until)choice_from_one(question, &UNTIL)};
    sam_peg_puzzle *read;
    PegExtras extras = {!is_given(question, &ORIGIN), question->verb->puzzles == &PUZZLES_UNTIL,
                        array_argument(question, &GOAL)};
    sam_status status = peg_read(question->context, input, &options, extras, &read);
    *puzzle = read;
    return status;
}

static void free_puzzle(void *puzzle) {
    sam_peg_puzzle_free(puzzle);
}

/* The second is for the verbs that can keep an `until` that a file states. */
static const PuzzleType PUZZLES = {"INPUT", read_puzzle, free_puzzle, .bytes = NULL};
static const PuzzleType PUZZLES_UNTIL = {"INPUT", read_puzzle, free_puzzle, .bytes = NULL};

static void add_holes(Tree *tree, const PegBoard *board) {
    tree_begin_list(tree, "holes");
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        tree_begin_object(tree, NULL);
        tree_add_string(tree, "name", board->names[hole]);
        tree_add_number(tree, "row", board->places[hole].row);
        tree_add_number(tree, "column", board->places[hole].column);
        tree_end(tree);
    }
    tree_end(tree);
}

static void add_lines(Tree *tree, const PegBoard *board) {
    tree_begin_list(tree, "lines");
    for (uint32_t i = 0; i < board->line_count; i++) {
        tree_begin_list(tree, NULL);
        tree_add_number(tree, NULL, board->lines[i].first);
        tree_add_number(tree, NULL, board->lines[i].middle);
        tree_add_number(tree, NULL, board->lines[i].last);
        tree_end(tree);
    }
    tree_end(tree);
}

static void add_pegs(Tree *tree, const char *key, const PegBoard *board, const Pegs *pegs) {
    tree_begin_list(tree, key);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        tree_add_boolean(tree, NULL, has_peg(pegs, hole));
    tree_end(tree);
}

static void add_steps(Question *question, const sam_peg_puzzle *start, const sam_value *moves) {
    Tree *tree = &question->result;
    sam_peg_puzzle *reached = NULL;
    tree_begin_list(tree, "steps");
    for (uint32_t i = 0; i < moves->size && !tree->failed; i++) {
        sam_peg_puzzle *next;
        tree->failed = sam_peg_apply(question->context, reached ? reached : start,
                                     moves->items[i].text, &next) != SAM_OK;
        sam_peg_puzzle_free(reached);
        reached = next;
        if (next)
            add_pegs(tree, NULL, &next->board, &next->problem.start);
    }
    tree_end(tree);
    sam_peg_puzzle_free(reached);
}

/* The result may be NULL. */
static void add_puzzle(Question *question, const sam_peg_puzzle *puzzle,
                       const sam_peg_result *result) {
    Tree *tree = &question->result;
    tree_add_string(tree, "position", sam_peg_position(puzzle));
    tree_add_string(tree, "lattice", sam_peg_lattice(puzzle));
    tree_add_string(tree, "origin", ORIGIN_NAMES[puzzle->board.counts_from_bottom]);
    tree_add_string(tree, "finish", sam_peg_finish(puzzle));
    tree_add_string(tree, "goal", sam_peg_goal(puzzle));
    if (!has_goals(&puzzle->problem))
        tree_add_string(tree, "until", UNTIL_NAMES[puzzle->problem.aim == AIM_APART]);
    if (!result_begin_figure(question))
        return;
    tree_add_string(tree, "drawing", sam_peg_drawing(puzzle));
    tree_add_string(tree, "diagrams", result ? sam_peg_diagrams(result) : "");
    add_holes(tree, &puzzle->board);
    add_lines(tree, &puzzle->board);
    add_pegs(tree, "pegs", &puzzle->board, &puzzle->problem.start);
    colouring_add_colours(&puzzle->board, tree);
    if (result && sam_value_field(result->fields, "lost_position"))
        add_pegs(tree, "lost_pegs", &puzzle->board, &result->lost);
    const sam_value *moves = result ? sam_value_field(result->fields, "moves") : NULL;
    if (moves && wants_figure_steps(question))
        add_steps(question, puzzle, moves);
    tree_end(tree);
}

/* For the status and the result of a search, which this frees. */
static sam_status give_result(Question *question, sam_status status, sam_peg_result *const *made,
                              const char *answered) {
    if (status != SAM_OK)
        return status;
    Tree *tree = result_open_verdict(question, (*made)->answer.verdict, answered);
    add_puzzle(question, question->puzzle, *made);
    FOR_EACH_ITEM (field, (*made)->fields)
        tree_add_copy(tree, field->key, field);
    result_add_grounds(question, &(*made)->answer);
    sam_peg_result_free(*made);
    return SAM_OK;
}

/* A search is varied only on request, so that the same question gets the same answer. */
static uint64_t search_seed(const Question *question) {
    return is_given(question, &SEED) ? question->seed : 0;
}

static bool minimizes_moves(const Question *question) {
    return choice_from_one(question, &MINIMIZE) == SAM_PEG_MINIMIZE_MOVES;
}

static sam_status solve(Question *question) {
    sam_peg_result *result;
    sam_status status = peg_solve(question->context, question->puzzle,
                                  (sam_peg_minimize)choice_from_one(question, &MINIMIZE),
                                  search_seed(question), &result);
    return give_result(question, status, &result, "solved");
}

static sam_status survey(Question *question) {
    sam_peg_result *result;
    sam_status status =
        peg_survey(question->context, question->puzzle, !is_given(question, &SOLVABLE_ONLY),
                   search_seed(question), &result);
    return give_result(question, status, &result, "ok");
}

static sam_status check(Question *question) {
    sam_peg_result *result;
    sam_status status = (is_given(question, &STEPS) ? peg_check_in_steps : sam_peg_check)(
        question->context, question->puzzle, &result);
    return give_result(question, status, &result, "ok");
}

static sam_status review(Question *question) {
    sam_peg_result *result;
    sam_status status =
        peg_review(question->context, question->puzzle, argument(question, &MOVES)->text, &result);
    return give_result(question, status, &result, "ok");
}

enum { FINISHES, COUNT, CENSUS };

static sam_status search(Question *question) {
    static sam_status (*const calls[])(sam_context *, const sam_peg_puzzle *, sam_peg_result **) = {
        [FINISHES] = sam_peg_finishes, [COUNT] = sam_peg_count, [CENSUS] = sam_peg_census};
    sam_peg_result *result;
    sam_status status =
        calls[question->verb->variant](question->context, question->puzzle, &result);
    return give_result(question, status, &result, "ok");
}

static sam_status give_board(Question *question, const sam_peg_puzzle *puzzle) {
    Tree *tree = result_open(question, "ok");
    add_puzzle(question, puzzle, NULL);
    tree_add_strings(tree, "jumps", &puzzle->jumps);
    return SAM_OK;
}

static sam_status show(Question *question) {
    return give_board(question, question->puzzle);
}

static sam_status apply(Question *question) {
    sam_peg_puzzle *after;
    sam_status status = sam_peg_apply(question->context, question->puzzle,
                                      argument(question, &MOVES)->text, &after);
    status = status == SAM_OK ? give_board(question, after) : status;
    sam_peg_puzzle_free(after);
    return status;
}

static void free_generated(void *state) {
    key_set_free(&((Generated *)state)->tried);
    free(state);
}

static sam_status generate(Question *question) {
    if (question->round == 0 && is_given(question, &DISTINCT)) {
        if (!(question->state = malloc(sizeof(Generated))))
            return context_out_of_memory(question->context);
        *(Generated *)question->state = (Generated){.tried.key_bytes = sizeof(Pegs)};
    }
    Generated *before = question->state;
    uint64_t bytes = before ? key_set_bytes(&before->tried) : 0;
    sam_peg_generate_options options = {sizeof options, (uint32_t)argument(question, &PEGS)->number,
                                        (uint32_t)argument(question, &MOVE_COUNT)->number,
                                        is_given(question, &UNIQUE)};
    sam_peg_puzzle *generated;
    sam_status status = peg_generate(question->context, question->puzzle, &options, before,
                                     &question->seed, &generated);
    question_charge(question, before ? key_set_bytes(&before->tried) - bytes : 0);
    status = status == SAM_OK ? give_board(question, generated) : status;
    sam_peg_puzzle_free(generated);
    repeat_as_asked(question);
    return status;
}

static const Verb PEG_VERBS[] = {
    {"solve", "jump down to one peg, or prove that it cannot be done", solve, &PUZZLES_UNTIL,
     .options = OPTIONS(PROBLEM, &UNTIL, &MINIMIZE), .resumes = true,
     .has_progress = minimizes_moves,
     .notes = "A move such as f3-d3-d5 is one peg's run of jumps. A proof is a colouring, a pagoda "
              "function or a complete search; a search that meets a limit says unknown.",
     .fields = GROUPS(PEG_PUZZLE_FIELDS, PEG_SOLUTION_FIELDS, PEG_SEARCH_FIELDS)},
    {"check", "explain the quick tests: colours and replacements", check, &PUZZLES,
     .options = OPTIONS(PROBLEM, &STEPS),
     .notes = "They need no search, and can rule a puzzle out but never in.",
     .fields = GROUPS(PEG_PUZZLE_FIELDS, PEG_CHECK_FIELDS, PEG_SEARCH_FIELDS)},
    {"finishes", "list the holes to end in, and the jumps that still win", search, &PUZZLES,
     .variant = FINISHES, .options = OPTIONS(PROBLEM),
     .fields = GROUPS(PEG_PUZZLE_FIELDS, PEG_FINISHES_FIELDS, PEG_SEARCH_FIELDS)},
    {"count", "count the solutions", search, &PUZZLES, .variant = COUNT,
     .options = OPTIONS(PROBLEM), .resumes = true,
     .fields = GROUPS(PEG_PUZZLE_FIELDS, PEG_COUNT_FIELDS, PEG_SEARCH_FIELDS)},
    {"census", "count the positions to reach, and those that can win", search, &PUZZLES,
     .variant = CENSUS, .options = OPTIONS(PROBLEM),
     .fields = GROUPS(PEG_PUZZLE_FIELDS, PEG_CENSUS_FIELDS, PEG_SEARCH_FIELDS)},
    {"survey", "solve every problem of one vacancy and one survivor", survey, &PUZZLES,
     .options = OPTIONS(&FORMAT, BOARD, &SOLVABLE_ONLY), .resumes = true,
     .notes = "Each is given once up to symmetry, with its fewest moves.",
     .fields = GROUPS(PEG_PUZZLE_FIELDS, PEG_SURVEY_FIELDS, PEG_SEARCH_FIELDS)},
    {"apply", "make moves, and give the position that they reach", apply, &PUZZLES_UNTIL,
     .options = OPTIONS(PROBLEM, &MOVES), .required = OPTIONS(&MOVES),
     .fields = GROUPS(PEG_PUZZLE_FIELDS, PEG_JUMP_FIELDS)},
    {"review", "find the jump that lost a game, and a better one", review, &PUZZLES_UNTIL,
     .options = OPTIONS(PROBLEM, &UNTIL, &MOVES), .required = OPTIONS(&MOVES),
     .notes = "A jump is safe if the aim can still be reached after it. The game need not be over.",
     .fields = GROUPS(PEG_PUZZLE_FIELDS, PEG_REVIEW_FIELDS, PEG_SEARCH_FIELDS)},
    {"generate", "make random puzzles that can be solved", generate, &PUZZLES,
     .options =
         OPTIONS(&FORMAT, &FINISH, &GOAL, BOARD, &PEGS, &MOVE_COUNT, &UNIQUE, &HOW_MANY, &DISTINCT),
     .required = OPTIONS(&PEGS),
     .notes = "The input gives only the board; its pegs are ignored. With `distinct`, a puzzle "
              "that is turned or mirrored counts as a repeat.",
     .free_state = free_generated, .fields = GROUPS(PEG_PUZZLE_FIELDS, PEG_JUMP_FIELDS)},
    {"show", "give a board as it was read, with its holes' names", show, &PUZZLES_UNTIL,
     .options = OPTIONS(PROBLEM), .fields = GROUPS(PEG_PUZZLE_FIELDS, PEG_JUMP_FIELDS)},
    {0}};

const Family PEG_FAMILY = {
    "peg", "peg solitaire",
    "Name a board: english, french, wiegleb, diamond41, draughts, great13, triangle:5, hexagon:4, "
    "line:8, 6x6. Or a figure on the English board: figure:cross, figure:plus, figure:fireplace, "
    "figure:pyramid, figure:arrow, figure:diamond. Or draw it, with o for a peg, . for an empty "
    "hole, _ for no hole and / between rows: "
    "\".o../oooo/...o/...o\". A hole's name is its column's letter and its row's number.\n"
    "Any other board is a list of its jump lines: \"jump A B C/jump C D E/empty C\".",
    .verbs = VERBS(PEG_VERBS)};

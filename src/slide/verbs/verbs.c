#include "slide/verbs/verbs.h"

#include "slide/assist.h"
#include "slide/goal.h"
#include "slide/read/read.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FIGURE_CELLS = 100000 };

const Family SLIDE_FAMILY = {
    "slide", "sliding tiles, such as the 15-puzzle",
    "Write a position as its rows with / between them and 0 for the blank: \"1 2 3/4 5 6/7 0 8\". "
    "Write @ where there is no cell, and // between layers. Tiles may be any words and may repeat; "
    "then give a `goal` position. A size, as 3x4 or 2x2x3, stands for that frame's goal.\n"
    "A file may hold a position a line, or a row a line with an empty line between positions.",
    VERBS(SLIDE_SEARCH_VERBS, SLIDE_ADVICE_VERBS, SLIDE_PLAY_VERBS, SLIDE_COUNTING_VERBS),
    slide_assist};

const Option SLIDE_FORMAT = {"format", OPTION_TEXT, "FORMAT",
                             .help = "read the input as grid, nested, json, sized, korf, ruml or "
                                     "tatham (default: recognise it)"};
const Option SLIDE_SIZE = {"size", OPTION_TEXT, "SIZE",
                           .help = "rows x columns (x layers), to shape a flat list",
                           .between = "x"};
const Option SLIDE_GOAL = {"goal",
                           OPTION_LONG_TEXT,
                           "GOAL",
                           "last (the default), first or spiral for where the blank ends; or a "
                           "position, in which ? is any tile, or a file with one",
                           .choices = GOAL_NAMES,
                           .between = ","};
const Option SLIDE_METRIC = {"metric", OPTION_CHOICE,
                             .help = "multi counts a run of steps the same way as one move",
                             .choices = METRIC_NAMES};
const Option SLIDE_LETTERS = {"letters", OPTION_CHOICE,
                              .help = "whose way a letter names (default: the tile's)",
                              .choices = LETTERS_NAMES};
const Option SLIDE_MOVES = {
    "moves",
    OPTION_LONG_TEXT,
    "MOVES",
    "letters, as RRDLUUU or R2DLU3; the tiles moved, as \"8 5 2\"; or a file with them",
    .letters = "UDLRFBudlrfb",
    .between = ","};
const Option SLIDE_STEPS = {"steps", OPTION_FLAG, .help = "give each position on the way"};

sam_status read_slide_puzzle(const Question *question, sam_input *input, const char *size,
                             sam_slide_puzzle **puzzle) {
    sam_slide_read_options options = {
        .struct_size = sizeof options,
        .format = argument(question, &SLIDE_FORMAT)->text,
        .size = size,
        .goal = argument(question, &SLIDE_GOAL)->text,
        .metric = (sam_slide_metric)argument(question, &SLIDE_METRIC)->number,
        .letters = (sam_slide_letters)argument(question, &SLIDE_LETTERS)->number,
        .goal_is_optional = question->verb->puzzles == &SLIDE_POSITIONS};
    SlideExtras extras = {!is_given(question, &SLIDE_METRIC), !is_given(question, &SLIDE_LETTERS),
                          array_argument(question, &SLIDE_GOAL)};
    return slide_read(question->context, input, &options, extras, puzzle);
}

static sam_status read_puzzle(Question *question, sam_input *input, void **puzzle) {
    sam_slide_puzzle *read;
    sam_status status =
        read_slide_puzzle(question, input, argument(question, &SLIDE_SIZE)->text, &read);
    *puzzle = read;
    return status;
}

static void free_puzzle(void *puzzle) {
    sam_slide_puzzle_free(puzzle);
}

static uint64_t bytes_of_puzzle(const void *puzzle) {
    return puzzle_footprint(puzzle);
}

const PuzzleType SLIDE_PUZZLES = {"INPUT", read_puzzle, free_puzzle, .bytes = bytes_of_puzzle};
const PuzzleType SLIDE_POSITIONS = {"INPUT", read_puzzle, free_puzzle, .bytes = bytes_of_puzzle};

void add_steps(Tree *tree, Trail *trail) {
    if (trail->is_made)
        tree_add_string(tree, "step_letters", text_string(&trail->letters));
    trail_add(tree, trail);
}

static void add_goal_name(Tree *tree, const sam_slide_puzzle *puzzle) {
    Tile *tiles = malloc(puzzle_bytes(puzzle));
    tree->failed |= !tiles;
    for (NamedGoal goal = 0; tiles && goal < NAMED_GOALS; goal++) {
        goal_fill(goal, &puzzle->frame, tiles);
        if (memcmp(tiles, puzzle->goal, puzzle_bytes(puzzle)) == 0) {
            tree_add_string(tree, "goal_name", GOAL_NAMES[goal]);
            break;
        }
    }
    free(tiles);
}

static sam_status add_figure(Question *question, const sam_slide_puzzle *puzzle,
                             const char *moves) {
    Tree *tree = &question->result;
    const uint32_t *along = puzzle->frame.extent.along;
    tree_add_number(tree, "rows", along[DOWN]);
    tree_add_number(tree, "columns", along[ACROSS]);
    tree_add_number(tree, "layers", along[DEEP]);
    if (puzzle->has_goal && puzzle->is_numbered)
        add_goal_name(tree, puzzle);
    if (!moves || !wants_figure_steps(question))
        return SAM_OK;
    Trail trail = {0};
    size_t most = MOST_FIGURE_CELLS / extent_places(puzzle->frame.extent);
    sam_status status = trail_make_first(question->context, puzzle, moves, most, &trail);
    trail_add(tree, &trail);
    trail_free(&trail);
    return status;
}

sam_status add_slide_puzzle(Question *question, const sam_slide_puzzle *puzzle, const char *moves) {
    Tree *tree = &question->result;
    tree_add_string(tree, "position", sam_slide_position(puzzle));
    tree_add_string(tree, "size", sam_slide_size(puzzle));
    tree_add_string(tree, "goal", sam_slide_goal(puzzle));
    if (!result_begin_figure(question))
        return SAM_OK;
    sam_status status = add_figure(question, puzzle, moves);
    tree_end(tree);
    return status;
}

void add_conventions(Tree *tree, const sam_slide_puzzle *puzzle) {
    tree_add_string(tree, "metric", SLIDE_METRIC.choices[puzzle->metric]);
    tree_add_string(tree, "letters", SLIDE_LETTERS.choices[puzzle->letters]);
}

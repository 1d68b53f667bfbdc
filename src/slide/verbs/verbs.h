/* What the slide verbs share. */
#ifndef SLIDE_VERBS_VERBS_H
#define SLIDE_VERBS_VERBS_H

#include "slide/verbs/fields.h"
#include "slide/verbs/moves.h"
#include "slide/verbs/trail.h"

extern const Verb SLIDE_SEARCH_VERBS[], SLIDE_ADVICE_VERBS[], SLIDE_PLAY_VERBS[],
    SLIDE_COUNTING_VERBS[];

extern const Option SLIDE_FORMAT, SLIDE_SIZE, SLIDE_GOAL, SLIDE_METRIC, SLIDE_LETTERS, SLIDE_MOVES,
    SLIDE_STEPS;

/* The options that say how to read a position. */
#define SLIDE_READING &SLIDE_FORMAT, &SLIDE_SIZE, &SLIDE_GOAL

/* As sam_slide_read, with that size, which may be NULL, and the question's other options. */
sam_status read_slide_puzzle(const Question *question, sam_input *input, const char *size,
                             sam_slide_puzzle **puzzle);

/* The second allows a position that no goal fits. */
extern const PuzzleType SLIDE_PUZZLES, SLIDE_POSITIONS;

/* Adds `position`, `size`, `goal` and the figure. `moves` are legal ones to draw, or NULL. */
sam_status add_slide_puzzle(Question *question, const sam_slide_puzzle *puzzle, const char *moves);

/* Adds `metric` and `letters`. */
void add_conventions(Tree *tree, const sam_slide_puzzle *puzzle);

/* Adds `step_letters` and `steps`, if the trail was made. */
void add_steps(Tree *tree, Trail *trail);

#endif

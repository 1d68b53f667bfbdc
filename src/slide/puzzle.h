/* The inside of sam_slide_puzzle and sam_slide_result. */
#ifndef SLIDE_PUZZLE_H
#define SLIDE_PUZZLE_H

#include "base/answer.h"
#include "samotnik/slide.h"

enum { BLANK = 0, SLIDE_MAX_SIDE = 200 };

typedef uint16_t Tile;
typedef enum { GOAL_LAST, GOAL_FIRST, GOAL_KINDS } GoalKind;

struct sam_slide_puzzle {
    uint32_t rows, columns, cells;
    Tile *start, *goal; /* row by row; each holds 0 to cells - 1 once */
    Text start_text, goal_text;
};

struct sam_slide_result {
    Answer answer;
    bool has_moves;
    Text moves;
    uint64_t lower_bound, nodes;
};

/* With both arrangements zeroed. NULL when memory runs out. */
sam_slide_puzzle *puzzle_new(uint32_t rows, uint32_t columns);

/* Writes the canonical texts, once the arrangements are set. False when memory runs out. */
bool puzzle_finish(sam_slide_puzzle *puzzle);

/* The cell of the blank in an arrangement. */
uint32_t blank_cell(const Tile *tiles);

/* The fewest steps between two cells. */
uint32_t steps_between(const sam_slide_puzzle *puzzle, uint32_t a, uint32_t b);

/* The way the tile goes when the blank steps between two neighbouring cells. */
char move_letter(const sam_slide_puzzle *puzzle, uint32_t blank_from, uint32_t blank_to);

const char *goal_name(GoalKind kind);
void goal_fill(GoalKind kind, uint32_t cells, Tile *goal);

/* Reads "ROWSxCOLUMNS" and checks it against the limits. */
sam_status parse_frame_size(sam_context *context, const char *size, uint32_t *rows,
                            uint32_t *columns);

#endif

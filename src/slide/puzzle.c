#include "slide/puzzle.h"

#include "base/bits.h"
#include "base/scan.h"

#include <stdlib.h>

sam_slide_puzzle *puzzle_new(uint32_t rows, uint32_t columns) {
    uint32_t cells = rows * columns;
    sam_slide_puzzle *puzzle = calloc(1, sizeof *puzzle + 2 * sizeof(Tile) * cells);
    if (!puzzle)
        return NULL;
    Tile *tiles = (Tile *)(puzzle + 1);
    *puzzle = (sam_slide_puzzle){
        .rows = rows, .columns = columns, .cells = cells, .start = tiles, .goal = tiles + cells};
    return puzzle;
}

void sam_slide_puzzle_free(sam_slide_puzzle *puzzle) {
    if (!puzzle)
        return;
    text_free(&puzzle->start_text);
    text_free(&puzzle->goal_text);
    free(puzzle);
}

static void write_arrangement(const sam_slide_puzzle *puzzle, const Tile *tiles, Text *text) {
    for (uint32_t cell = 0; cell < puzzle->cells; cell++) {
        if (cell > 0)
            text_add_char(text, cell % puzzle->columns ? ' ' : '/');
        text_add_number(text, tiles[cell]);
    }
}

bool puzzle_finish(sam_slide_puzzle *puzzle) {
    write_arrangement(puzzle, puzzle->start, &puzzle->start_text);
    write_arrangement(puzzle, puzzle->goal, &puzzle->goal_text);
    return !puzzle->start_text.failed && !puzzle->goal_text.failed;
}

const char *sam_slide_position(const sam_slide_puzzle *puzzle) {
    return text_string(&puzzle->start_text);
}

const char *sam_slide_goal(const sam_slide_puzzle *puzzle) {
    return text_string(&puzzle->goal_text);
}

uint32_t blank_cell(const Tile *tiles) {
    uint32_t cell = 0;
    while (tiles[cell] != BLANK)
        cell++;
    return cell;
}

uint32_t steps_between(const sam_slide_puzzle *puzzle, uint32_t a, uint32_t b) {
    return difference_u32(a / puzzle->columns, b / puzzle->columns) +
           difference_u32(a % puzzle->columns, b % puzzle->columns);
}

char move_letter(const sam_slide_puzzle *puzzle, uint32_t blank_from, uint32_t blank_to) {
    if (blank_from / puzzle->columns == blank_to / puzzle->columns)
        return blank_to > blank_from ? 'L' : 'R';
    return blank_to > blank_from ? 'U' : 'D';
}

const char *goal_name(GoalKind kind) {
    return kind == GOAL_LAST ? "last" : "first";
}

void goal_fill(GoalKind kind, uint32_t cells, Tile *goal) {
    for (uint32_t cell = 0; cell < cells; cell++)
        goal[cell] = (Tile)(kind == GOAL_LAST ? (cell + 1) % cells : cell);
}

sam_status parse_frame_size(sam_context *context, const char *size, uint32_t *rows,
                            uint32_t *columns) {
    uint64_t down;
    uint64_t across;
    if (!parse_size(size, &down, &across) || saturating_product(down, across) < 2)
        return context_fail(context, SAM_BAD_INPUT,
                            "%s is not a frame's size; write rows x columns, from 1x2 up, as 3x4",
                            quoted(size).text);
    if (down > SLIDE_MAX_SIDE || across > SLIDE_MAX_SIDE)
        return context_fail(context, SAM_BAD_INPUT, "the size %s is past the limit of %dx%d",
                            quoted(size).text, SLIDE_MAX_SIDE, SLIDE_MAX_SIDE);
    *rows = (uint32_t)down;
    *columns = (uint32_t)across;
    return SAM_OK;
}

void sam_slide_result_free(sam_slide_result *result) {
    if (!result)
        return;
    answer_free(&result->answer);
    text_free(&result->moves);
    free(result);
}

sam_verdict sam_slide_verdict(const sam_slide_result *result) {
    return result->answer.verdict;
}

const char *sam_slide_reason(const sam_slide_result *result) {
    return text_string(&result->answer.reason);
}

const char *sam_slide_certificate(const sam_slide_result *result) {
    return answer_certificate(&result->answer);
}

const char *sam_slide_moves(const sam_slide_result *result) {
    return result->has_moves ? text_string(&result->moves) : NULL;
}

uint64_t sam_slide_lower_bound(const sam_slide_result *result) {
    return result->lower_bound;
}

uint64_t sam_slide_nodes(const sam_slide_result *result) {
    return result->nodes;
}

#include "peg/puzzle.h"

#include "base/budget.h"
#include "base/scan.h"
#include "peg/write.h"

#include <stdlib.h>
#include <string.h>

/* A row of the list on each line. */
static void draw_lines(const char *position, Text *drawing) {
    for (size_t length; *position; position += length + (position[length] == '/')) {
        length = strcspn(position, "/");
        text_printf(drawing, "  %.*s\n", (int)length, position);
    }
}

sam_status peg_puzzle_finish(sam_context *context, sam_peg_puzzle *puzzle) {
    const Problem *problem = &puzzle->problem;
    write_position(&puzzle->board, &problem->start, &puzzle->position);
    if (puzzle->board.lattice == CUSTOM)
        draw_lines(text_string(&puzzle->position), &puzzle->drawing);
    else
        draw_set(&puzzle->board, &problem->start, "o", ".", &puzzle->drawing);
    if (problem->aim == AIM_PICTURE)
        write_position(&puzzle->board, &problem->target, &puzzle->goal);
    const PegBoard *board = &puzzle->board;
    for (const JumpLine *line = board->lines; line < board->lines + board->line_count; line++)
        if (line_has_jump(*line, &problem->start)) {
            Jump jump = jump_along(*line, &problem->start);
            text_printf(text_list_begin(&puzzle->jumps), "%s-%s", board->names[jump.from],
                        board->names[jump.to]);
        }
    bool failed = puzzle->jumps.text.failed || puzzle->position.failed || puzzle->drawing.failed ||
                  puzzle->goal.failed;
    return failed ? context_out_of_memory(context) : SAM_OK;
}

sam_status peg_puzzle_restart(sam_context *context, const sam_peg_puzzle *puzzle, const Pegs *pegs,
                              sam_peg_puzzle **restarted) {
    sam_peg_puzzle *copy = calloc(1, sizeof *copy);
    if (!copy)
        return context_out_of_memory(context);
    copy->board = puzzle->board;
    copy->problem = (Problem){&copy->board, *pegs, puzzle->problem.aim, puzzle->problem.target};
    copy->has_finish = puzzle->has_finish;
    sam_status status = peg_puzzle_finish(context, copy);
    if (status == SAM_OK)
        *restarted = copy;
    else
        sam_peg_puzzle_free(copy);
    return status;
}

sam_status peg_puzzle_require_goals(sam_context *context, const sam_peg_puzzle *puzzle) {
    return has_goals(&puzzle->problem)
               ? SAM_OK
               : context_fail(context, SAM_BAD_INPUT,
                              "only solving goes with an until; leave it out");
}

void sam_peg_puzzle_free(sam_peg_puzzle *puzzle) {
    if (!puzzle)
        return;
    text_free(&puzzle->position);
    text_free(&puzzle->drawing);
    text_free(&puzzle->goal);
    text_list_free(&puzzle->jumps);
    free(puzzle);
}

const char *sam_peg_position(const sam_peg_puzzle *puzzle) {
    return text_string(&puzzle->position);
}

const char *sam_peg_drawing(const sam_peg_puzzle *puzzle) {
    return text_string(&puzzle->drawing);
}

const char *sam_peg_lattice(const sam_peg_puzzle *puzzle) {
    return lattice_name(puzzle->board.lattice);
}

const char *sam_peg_finish(const sam_peg_puzzle *puzzle) {
    return puzzle->has_finish ? puzzle->board.names[next_peg(&puzzle->problem.target, 0)] : NULL;
}

const char *sam_peg_goal(const sam_peg_puzzle *puzzle) {
    return puzzle->goal.data;
}

bool sam_peg_hole_at(const sam_peg_puzzle *puzzle, size_t index, sam_peg_hole *hole) {
    const PegBoard *board = &puzzle->board;
    if (index >= board->hole_count)
        return false;
    sam_peg_hole found = {hole->struct_size, board->names[index], board->places[index].row,
                          board->places[index].column,
                          has_peg(&puzzle->problem.start, (uint32_t)index)};
    memcpy(hole, &found, min_size(hole->struct_size, sizeof found));
    return true;
}

const char *sam_peg_jump(const sam_peg_puzzle *puzzle, size_t index) {
    return text_list_at(&puzzle->jumps, index);
}

uint32_t hole_called(const PegBoard *board, const char *name, size_t length) {
    const char *end = name;
    uint64_t number;
    if (board->lattice == CUSTOM || !scan_number(&end, &number) || end != name + length)
        return board_hole_named(board, name, length);
    return number >= 1 && number <= board->hole_count ? (uint32_t)number - 1 : NO_HOLE;
}

sam_status read_hole(sam_context *context, const PegBoard *board, const char *option,
                     const char *endings, const char **cursor, uint32_t *hole) {
    size_t length = strcspn(*cursor, endings);
    *hole = hole_called(board, *cursor, length);
    if (*hole == NO_HOLE) {
        context_refuse(
            context, in_option(option),
            "%s is not a hole of this board; its holes run from %s to %s, as peg show draws them",
            quoted_bytes(*cursor, length).text, board->names[0],
            board->names[board->hole_count - 1]);
        return SAM_BAD_INPUT;
    }
    *cursor += length;
    return SAM_OK;
}

/* Why the jump cannot be made, or NULL. */
static const char *fault_of(const Pegs *pegs, uint32_t from, uint32_t over, uint32_t to) {
    return over == NO_HOLE        ? "no jump line joins those holes"
           : !has_peg(pegs, from) ? "there is no peg to move"
           : !has_peg(pegs, over) ? "there is no peg to jump over"
           : has_peg(pegs, to)    ? "the hole to land in is taken"
                                  : NULL;
}

static sam_status play_move(sam_context *context, const PegBoard *board, size_t number,
                            const char **cursor, Pegs *pegs, Path *path) {
    Phrase move = quoted_bytes(*cursor, strcspn(*cursor, MOVE_SEPARATORS));
    uint32_t from;
    if (read_hole(context, board, "moves", "-" MOVE_SEPARATORS, cursor, &from) != SAM_OK)
        return SAM_BAD_INPUT;
    if (**cursor != '-')
        return context_refuse(context, in_option("moves"),
                              "%s is not a move; write it as d2-d4 or f3-d3-d5", move.text);
    for (uint32_t to; **cursor == '-'; from = to) {
        ++*cursor;
        if (read_hole(context, board, "moves", "-" MOVE_SEPARATORS, cursor, &to) != SAM_OK)
            return SAM_BAD_INPUT;
        uint32_t over = board_hole_between(board, from, to);
        const char *fault = fault_of(pegs, from, over, to);
        if (fault)
            return context_refuse(
                context, in_option("moves"),
                "move %zu, %s, is illegal: from %s to %s, %s; check it, and `origin`", number,
                move.text, board->names[from], board->names[to], fault);
        Jump jump = {(uint8_t)from, (uint8_t)over, (uint8_t)to};
        *pegs = after_jump(*pegs, jump);
        path->jumps[path->count++] = jump; /* each takes a peg, so there is room */
    }
    return SAM_OK;
}

/* Past separators, and past a move's number, as in "1. d2-d4" or "1) d2-d4". */
static const char *next_move(const char *moves) {
    moves += strspn(moves, MOVE_SEPARATORS);
    const char *after = moves + strspn(moves, "0123456789");
    return after > moves && *after && strchr(".):", *after)
               ? after + 1 + strspn(after + 1, MOVE_SEPARATORS)
               : moves;
}

sam_status read_path(sam_context *context, const Problem *problem, const char *moves, Path *path) {
    Pegs pegs = problem->start;
    path->count = 0;
    for (size_t number = 1; *(moves = next_move(moves)); number++)
        if (play_move(context, problem->board, number, &moves, &pegs, path) != SAM_OK)
            return SAM_BAD_INPUT;
    return SAM_OK;
}

sam_status sam_peg_apply(sam_context *context, const sam_peg_puzzle *puzzle, const char *moves,
                         sam_peg_puzzle **after) {
    budget_begin(context);
    *after = NULL;
    Path path;
    if (read_path(context, &puzzle->problem, moves, &path) != SAM_OK)
        return SAM_BAD_INPUT;
    Pegs pegs = after_jumps(puzzle->problem.start, &path, path.count);
    return peg_puzzle_restart(context, puzzle, &pegs, after);
}

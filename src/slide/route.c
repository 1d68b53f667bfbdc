#include "slide/route.h"

#include "base/budget.h"
#include "base/scan.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_A_CHECK = 1 << 18 };

size_t route_move_steps_until(const Route *route, size_t step, size_t end,
                              sam_slide_metric metric) {
    size_t next = step + 1;
    while (metric == SAM_SLIDE_MULTI && next < end && route->data[next] == route->data[step])
        next++;
    return next - step;
}

size_t route_move_steps(const Route *route, size_t step, sam_slide_metric metric) {
    return route_move_steps_until(route, step, route->length, metric);
}

size_t route_moves_in(const Route *route, size_t first, size_t count, sam_slide_metric metric) {
    size_t moves = count;
    for (size_t step = first + 1; metric == SAM_SLIDE_MULTI && step < first + count; step++)
        moves -= route->data[step] == route->data[step - 1];
    return moves;
}

uint64_t route_length(const Route *route, sam_slide_metric metric) {
    return route_moves_in(route, 0, route->length, metric);
}

void route_reverse(Route *route) {
    for (size_t first = 0, end = route->length; first < end; first++) {
        uint32_t side = route_side(route, --end);
        route->data[end] = (char)opposite(route_side(route, first));
        route->data[first] = (char)opposite(side);
    }
}

void route_cancel_returns(Route *route) {
    size_t kept = 0;
    for (size_t step = 0; step < route->length; step++)
        if (kept > 0 && route_side(route, kept - 1) == opposite(route_side(route, step)))
            kept--;
        else
            route->data[kept++] = route->data[step];
    text_truncate(route, kept);
}

uint32_t route_play(const Frame *frame, const Route *route, size_t first, size_t count, Tile *tiles,
                    uint32_t blank) {
    for (size_t step = first; step < first + count; step++) {
        uint32_t entered = frame->sites[blank].neighbour[route_side(route, step)];
        swap_tiles(tiles, blank, entered);
        blank = entered;
    }
    return blank;
}

Cursor cursor_at_start(const sam_slide_puzzle *puzzle) {
    Tile *tiles = malloc(puzzle_bytes(puzzle));
    return (Cursor){tiles ? memcpy(tiles, puzzle->start, puzzle_bytes(puzzle)) : NULL,
                    blank_cell(puzzle->start), 0};
}

void cursor_retreat(const Frame *frame, const Route *route, Cursor *at, size_t first) {
    while (at->step > first) {
        uint32_t left = frame->sites[at->blank].neighbour[opposite(route_side(route, --at->step))];
        swap_tiles(at->tiles, at->blank, left);
        at->blank = left;
    }
}

char side_letter(const sam_slide_puzzle *puzzle, uint32_t side) {
    return "LRUDFB"[puzzle->letters == SAM_SLIDE_BLANK_LETTERS ? side : opposite(side)];
}

void route_write(const sam_slide_puzzle *puzzle, const Route *route, size_t first, size_t count,
                 Text *letters) {
    char *letter = text_extend(letters, count);
    for (size_t step = first; letter && step < first + count; step++)
        *letter++ = side_letter(puzzle, route_side(route, step));
}

uint32_t side_of_letter(const sam_slide_puzzle *puzzle, char letter) {
    uint32_t side = 0;
    while (side < SIDES && to_lower(side_letter(puzzle, side)) != to_lower(letter))
        side++;
    return side;
}

void route_from_letters(const sam_slide_puzzle *puzzle, Text *letters) {
    char side_of[UINT8_MAX + 1] = {0};
    for (uint32_t side = 0; side < SIDES; side++)
        side_of[(uint8_t)side_letter(puzzle, side)] = (char)side;
    for (size_t step = 0; step < letters->length; step++)
        letters->data[step] = side_of[(uint8_t)letters->data[step]];
}

static sam_status fail_illegal(sam_context *context, const sam_slide_puzzle *puzzle, size_t step,
                               uint32_t side, uint32_t blank) {
    bool names_tile = puzzle->letters == SAM_SLIDE_TILE_LETTERS;
    return context_refuse(context, in_option("moves"),
                          "step %zu (%c) is illegal with the blank at %s; a letter is the way the "
                          "%s goes, unless `letters` is %s",
                          step, side_letter(puzzle, side),
                          frame_cell_name(&puzzle->frame, blank).text,
                          names_tile ? "tile" : "blank", names_tile ? "blank" : "tile");
}

sam_status route_heed_limits(sam_context *context, const Route *route) {
    sam_status status = budget_require(context, route->length);
    return status == SAM_OK ? budget_check(context) : status;
}

sam_status route_read_first(sam_context *context, const sam_slide_puzzle *puzzle, const char *moves,
                            size_t most, Route *route) {
    uint32_t blank = blank_cell(puzzle->start);
    for (const char *at = moves; route->length < most && *(at += strspn(at, MOVE_SEPARATORS));) {
        const char *move = at++;
        uint32_t side = side_of_letter(puzzle, *move);
        uint64_t steps = 1;
        if (side == SIDES || (scan_number(&at, &steps) && steps == 0))
            return context_refuse(context, in_option("moves"),
                                  "character %zu: %s is not a move; write U, D, L, R, F or B, each "
                                  "perhaps with a count, as in R2DLU3",
                                  (size_t)(move - moves) + 1,
                                  quoted_bytes(move, (size_t)(at - move)).text);
        for (; steps > 0 && route->length < most; steps--) {
            if (puzzle->frame.sites[blank].neighbour[side] == NOWHERE)
                return fail_illegal(context, puzzle, route->length + 1, side, blank);
            blank = puzzle->frame.sites[blank].neighbour[side];
            route_add(route, side);
            if ((route->length + 1) % STEPS_A_CHECK == 0 &&
                route_heed_limits(context, route) != SAM_OK)
                return context_failure(context);
        }
    }
    return route->failed ? context_out_of_memory(context) : SAM_OK;
}

sam_status route_read(sam_context *context, const sam_slide_puzzle *puzzle, const char *moves,
                      Route *route) {
    return route_read_first(context, puzzle, moves, SIZE_MAX, route);
}

sam_status route_apply(sam_context *context, const sam_slide_puzzle *puzzle, const Route *route,
                       sam_slide_puzzle **after) {
    Cursor at = cursor_at_start(puzzle);
    if (!at.tiles)
        return context_out_of_memory(context);
    cursor_advance(&puzzle->frame, route, &at, route->length);
    sam_status status = puzzle_restart(context, puzzle, at.tiles, after);
    free(at.tiles);
    return status;
}

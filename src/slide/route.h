/* A route is the blank's steps, a side to each byte of a Text. Users see them as letters. */
#ifndef SLIDE_ROUTE_H
#define SLIDE_ROUTE_H

#include "base/scan.h"
#include "slide/puzzle.h"

typedef Text Route;

static inline uint32_t route_side(const Route *route, size_t step) {
    return (uint8_t)route->data[step];
}

static inline void route_add(Route *route, uint32_t side) {
    text_add_char(route, (char)side);
}

/* The steps in the move that begins at `step`. */
size_t route_move_steps(const Route *route, size_t step, sam_slide_metric metric);

/* The same, if the route ended at the step `end`. */
size_t route_move_steps_until(const Route *route, size_t step, size_t end, sam_slide_metric metric);

/* In moves: of the whole, and of `count` steps from `first`. */
uint64_t route_length(const Route *route, sam_slide_metric metric);
size_t route_moves_in(const Route *route, size_t first, size_t count, sam_slide_metric metric);

/* Makes it the way back. */
void route_reverse(Route *route);

/* Removes every step that the next one takes back. */
void route_cancel_returns(Route *route);

/* Plays `count` legal steps from `first` on an arrangement, and returns the blank's new cell. */
uint32_t route_play(const Frame *frame, const Route *route, size_t first, size_t count, Tile *tiles,
                    uint32_t blank);

/* A position on a route. */
typedef struct {
    Tile *tiles;
    uint32_t blank;
    size_t step;
} Cursor;

/* Its tiles must be freed. They are NULL when memory runs out. */
Cursor cursor_at_start(const sam_slide_puzzle *puzzle);

static inline void cursor_advance(const Frame *frame, const Route *route, Cursor *at, size_t end) {
    at->blank = route_play(frame, route, at->step, end - at->step, at->tiles, at->blank);
    at->step = end;
}

void cursor_retreat(const Frame *frame, const Route *route, Cursor *at, size_t first);

/* The same puzzle from the end of a legal route. */
sam_status route_apply(sam_context *context, const sam_slide_puzzle *puzzle, const Route *route,
                       sam_slide_puzzle **after);

char side_letter(const sam_slide_puzzle *puzzle, uint32_t side);

/* In either letter case. SIDES if it is no move's letter. */
uint32_t side_of_letter(const sam_slide_puzzle *puzzle, char letter);

/* Adds the letters of `count` steps from `first`. */
void route_write(const sam_slide_puzzle *puzzle, const Route *route, size_t first, size_t count,
                 Text *letters);

/* Turns letters that route_write wrote into their route, in place. */
void route_from_letters(const sam_slide_puzzle *puzzle, Text *letters);

/* For a reader to call now and then, as its route grows. */
sam_status route_heed_limits(sam_context *context, const Route *route);

/* Reads moves such as "R2 DLU3", and fails unless they are legal from the puzzle's start. The route
 * must be freed whatever the status. */
sam_status route_read(sam_context *context, const sam_slide_puzzle *puzzle, const char *moves,
                      Route *route);

/* The same, but it ends after `most` steps. */
sam_status route_read_first(sam_context *context, const sam_slide_puzzle *puzzle, const char *moves,
                            size_t most, Route *route);

#endif

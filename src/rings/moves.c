#include "rings/moves.h"

#include "base/scan.h"

#include <inttypes.h>
#include <string.h>

/* So many take some milliseconds, and need no look at the budget. */
enum { MOST_MOVES_PLAYED = 100000 };

RingsMove move_of_letter(char letter) {
    RingsMove move = 0;
    while (move < RINGS_MOVES && to_lower(RINGS_LETTERS[move]) != to_lower(letter))
        move++;
    return move;
}

static sam_status refuse_move(sam_context *context, const RingsPosition *position, RingsMove move,
                              size_t number) {
    uint32_t blank = rings_blank(position);
    uint32_t cell = cell_beside(blank, move);
    if (cell == NO_CELL)
        return context_refuse(context, in_option("moves"),
                              "move %zu (%c) is illegal with the blank at row %" PRIu32
                              ", column %" PRIu32 "; a letter is the way the tile goes",
                              number, RINGS_LETTERS[move], blank / RINGS_SIDE + 1,
                              blank % RINGS_SIDE + 1);
    return context_refuse(context, in_option("moves"),
                          "move %zu (%c) would take tile %d across a groove, as the grooves are %s "
                          "then; turn the knob first, with C or A",
                          number, RINGS_LETTERS[move], position->tiles[cell],
                          position->is_vertical ? "vertical" : "horizontal");
}

sam_status rings_play(sam_context *context, const char *moves, RingsPosition *position,
                      Text *letters) {
    size_t played = 0;
    for (const char *at = moves; *(at += strspn(at, MOVE_SEPARATORS));) {
        const char *word = at;
        size_t bytes = utf8_length(at, strnlen(at, 4));
        RingsMove move = move_of_letter(*at);
        uint64_t count = 1;
        at += bytes + (bytes == 0);
        if (move == RINGS_MOVES || (scan_number(&at, &count) && count == 0))
            return context_refuse(context, in_option("moves"),
                                  "character %zu: %s is not a move; write U, D, L or R for a tile "
                                  "and C or A for the knob, each perhaps with a count, as in RC2U",
                                  (size_t)(word - moves) + 1,
                                  quoted_bytes(word, (size_t)(at - word)).text);
        for (; count > 0; count--) {
            if (++played > MOST_MOVES_PLAYED)
                return context_refuse(context, in_option("moves"),
                                      "they pass the limit of %d moves; give fewer at a time",
                                      MOST_MOVES_PLAYED);
            if (!rings_move(position, move))
                return refuse_move(context, position, move, played);
            text_add_char(letters, RINGS_LETTERS[move]);
        }
    }
    return letters->failed ? context_out_of_memory(context) : SAM_OK;
}

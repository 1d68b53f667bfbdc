/* What the rook commands share. */
#ifndef COMMAND_ROOK_H
#define COMMAND_ROOK_H

#include "base/bits.h"
#include "command/feed.h"
#include "samotnik/rook.h"

/* A larger board is drawn only by show. */
enum { LARGEST_SIDE_DRAWN = 38, MOST_ROOK_SIDE = 10000 };

/* Reports on one board, and returns the status of the last call into the library. */
typedef sam_status (*AnswerRookBoard)(Run *run, const sam_rook_board *board, const void *state);

void answer_each_rook_board(Run *run, AnswerRookBoard answer, const void *state);

sam_rook_read_options rook_read_options(const Run *run);

/* From -k and --method. */
sam_rook_count_options rook_count_options(const Run *run, sam_rook_quantity quantity);

static inline uint32_t rook_shorter_side(const sam_rook_board *board) {
    return min_u32(sam_rook_rows(board), sam_rook_columns(board));
}

/* Adds the board to a result. Unless it is spelt out, a large one is not drawn, and in JSON a named
 * one has no position. */
void write_rook_board(Run *run, const sam_rook_board *board, bool spell_out);

/* SAM_STOPPED unless the board, spelt out, fits the memory limit. */
sam_status require_room_for_position(Run *run, const sam_rook_board *board);

/* Reads an operand that is a whole number up to the limit, or else reports that it is none. */
bool read_rook_operand(Run *run, const char *operand, const char *name, uint32_t limit,
                       uint32_t *number);

/* For the status and result of a count: turns the verdict unknown into SAM_STOPPED. */
sam_status require_rook_answer(Run *run, sam_status status, sam_rook_result *const *result);

/* Adds the numbers from 0 to `most` as a JSON array. */
void write_rook_numbers(Text *json, const char *key, const sam_rook_result *result, uint32_t most);

/* In the order of the choices of --as. */
typedef enum { NOTATION_TEXT, NOTATION_LATEX, NOTATION_SAGE, NOTATION_PARI } Notation;

/* The sum of number k times x^k, for k from `least` to `most`; with q-rook numbers, of R_k x^k. */
void write_polynomial(Text *text, Notation notation, const sam_rook_result *result, uint32_t least,
                      uint32_t most);
void write_q_number(Text *text, Notation notation, const sam_rook_result *result, uint32_t k);

/* The partition of a placement on the staircase of n rows: as "blocks" in JSON, else as {1,3}{2}.
 */
sam_status write_rook_partition(Run *run, uint32_t n, const uint32_t *columns);

#endif

/* A board as numbered holes and the lines along which pegs jump, and the sets of pegs on it. */
#ifndef PEG_BOARD_H
#define PEG_BOARD_H

#include "base/bits.h"
#include "base/text.h"

enum {
    PEG_MAX_HOLES = 256,
    PEG_MAX_SIDE = 1024,
    PEG_MAX_WORDS = PEG_MAX_HOLES / WORD_BITS,
    PEG_MAX_LINES = 2 * PEG_MAX_HOLES,
    NO_HOLE = PEG_MAX_HOLES,
};

/* A bit for each hole. */
typedef struct {
    uint64_t words[PEG_MAX_WORDS];
} Pegs;

typedef struct {
    uint16_t row, column; /* from 0 at the top left */
} Place;

/* Three holes in a row, in rising order. A peg may jump from either end to the other. */
typedef struct {
    uint8_t first, middle, last;
} JumpLine;

typedef struct {
    uint8_t from, over, to;
} Jump;

typedef struct {
    uint32_t rows, columns, hole_count, line_count;
    Place places[PEG_MAX_HOLES]; /* row by row */
    JumpLine lines[PEG_MAX_LINES];
} PegBoard;

/* Once the holes are listed: drops the outer rows and columns that have none, and finds the lines.
 */
void board_connect(PegBoard *board);

/* NO_HOLE if there is none there. */
uint32_t board_hole_at(const PegBoard *board, int64_t row, int64_t column);

/* As "d4". */
Phrase hole_name(const PegBoard *board, uint32_t hole);

/* Reads a name such as "d4" and moves the cursor past it. The hole is NO_HOLE if the name is well
 * formed but the board has none there. */
bool scan_hole(const PegBoard *board, const char **cursor, uint32_t *hole);

/* Adds the canonical picture. */
void board_write(const PegBoard *board, const Pegs *pegs, Text *text);

uint32_t count_pegs(const Pegs *pegs);

/* Whether a jump along the line is legal, in one direction or the other. */
static inline bool line_has_jump(JumpLine line, const uint64_t *pegs) {
    return bitset_has(pegs, line.middle) &&
           bitset_has(pegs, line.first) != bitset_has(pegs, line.last);
}

/* The line must have a jump. */
static inline Jump jump_along(JumpLine line, const uint64_t *pegs) {
    bool forward = bitset_has(pegs, line.first);
    return (Jump){forward ? line.first : line.last, line.middle, forward ? line.last : line.first};
}

static inline void make_jump(Jump jump, uint64_t *pegs) {
    bitset_flip(pegs, jump.from);
    bitset_flip(pegs, jump.over);
    bitset_flip(pegs, jump.to);
}

#endif

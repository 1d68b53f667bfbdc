/* A board as numbered holes and the lines along which pegs jump, and the sets of pegs on it. */
#ifndef PEG_BOARD_H
#define PEG_BOARD_H

#include "base/bits.h"

enum {
    PEG_MAX_HOLES = 256,
    PEG_MAX_SIDE = 1024,
    PEG_MAX_WORDS = PEG_MAX_HOLES / WORD_BITS,
    PEG_MAX_LINES = 4 * PEG_MAX_HOLES,
    HOLE_NAME_BYTES = 16,
    NO_HOLE = PEG_MAX_HOLES,
};

/* A bit for each hole. */
typedef struct {
    uint64_t words[PEG_MAX_WORDS];
} Pegs;

typedef struct {
    uint16_t row, column; /* from 0 at the top left */
} Place;

/* Three holes in a row. A peg may jump from either end to the other. */
typedef struct {
    uint8_t first, middle, last;
} JumpLine;

typedef struct {
    uint8_t from, over, to;
} Jump;

typedef enum { SQUARE, DIAGONAL, TRIANGULAR, GREAT_THIRTEEN, CUSTOM } Lattice;

/* A CUSTOM board has names and lines, but no places. */
typedef struct {
    Lattice lattice;
    bool counts_from_bottom;
    uint32_t rows, columns, hole_count, line_count;
    Place places[PEG_MAX_HOLES]; /* row by row */
    char names[PEG_MAX_HOLES][HOLE_NAME_BYTES];
    JumpLine lines[PEG_MAX_LINES];
    Pegs neighbours[PEG_MAX_HOLES];
} PegBoard;

const char *lattice_name(Lattice lattice);

/* Once the places are listed: drops the outer rows and columns that have no hole, names the holes,
 * and finds the lines. */
void board_connect(PegBoard *board);

/* Does nothing on a CUSTOM board. */
void board_name_holes(PegBoard *board, bool counts_from_bottom);

void board_add_line(PegBoard *board, JumpLine line);

/* These give NO_HOLE if there is none. Names match in any letter case. */
uint32_t board_hole_at(const PegBoard *board, int64_t row, int64_t column);
uint32_t board_hole_named(const PegBoard *board, const char *name, size_t length);

/* The middle of the line with those ends. */
uint32_t board_hole_between(const PegBoard *board, uint32_t a, uint32_t b);

/* Writes a column's letters, as "a" or "ab". */
void column_name(uint32_t column, char name[HOLE_NAME_BYTES]);

Pegs all_holes(const PegBoard *board);
Pegs one_peg(uint32_t hole);
uint32_t count_pegs(const Pegs *pegs);

/* The first from `hole` on, or NO_HOLE. */
uint32_t next_peg(const Pegs *pegs, uint32_t hole);

#define FOR_EACH_PEG(hole, pegs)                                                                   \
    for (uint32_t hole = next_peg(pegs, 0); (hole) != NO_HOLE; (hole) = next_peg(pegs, (hole) + 1))

static inline bool has_peg(const Pegs *pegs, uint32_t hole) {
    return bitset_has(pegs->words, hole);
}

static inline void add_peg(Pegs *pegs, uint32_t hole) {
    bitset_add(pegs->words, hole);
}

static inline void flip_peg(Pegs *pegs, uint32_t hole) {
    bitset_flip(pegs->words, hole);
}

/* The holes that are in one set but not both. */
static inline Pegs pegs_flipped(Pegs pegs, Pegs flips) {
    for (uint32_t w = 0; w < PEG_MAX_WORDS; w++)
        pegs.words[w] ^= flips.words[w];
    return pegs;
}

static inline uint32_t count_shared(const Pegs *a, const Pegs *b) {
    uint32_t count = 0;
    for (uint32_t w = 0; w < PEG_MAX_WORDS; w++)
        count += count_bits(a->words[w] & b->words[w]);
    return count;
}

static inline bool pegs_equal(const Pegs *a, const Pegs *b) {
    uint64_t differences = 0;
    for (uint32_t w = 0; w < PEG_MAX_WORDS; w++)
        differences |= a->words[w] ^ b->words[w];
    return differences == 0;
}

/* Whether a jump along the line is legal, in one direction or the other. */
static inline bool line_has_jump(JumpLine line, const Pegs *pegs) {
    return has_peg(pegs, line.middle) && has_peg(pegs, line.first) != has_peg(pegs, line.last);
}

/* The line must have a jump. */
static inline Jump jump_along(JumpLine line, const Pegs *pegs) {
    bool forward = has_peg(pegs, line.first);
    return (Jump){forward ? line.first : line.last, line.middle, forward ? line.last : line.first};
}

/* Makes the jump, or takes it back. */
static inline Pegs after_jump(Pegs pegs, Jump jump) {
    flip_peg(&pegs, jump.from);
    flip_peg(&pegs, jump.over);
    flip_peg(&pegs, jump.to);
    return pegs;
}

static inline Pegs line_holes(JumpLine line) {
    return after_jump((Pegs){0}, (Jump){line.first, line.middle, line.last});
}

#endif

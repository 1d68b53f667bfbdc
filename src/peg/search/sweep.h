/* Breadth-first search, a jump at a time, forwards from the start or backwards from the goals. It
 * keeps one position of each symmetric class. */
#ifndef PEG_SEARCH_SWEEP_H
#define PEG_SEARCH_SWEEP_H

#include "peg/search/atlas.h"
#include "peg/search/level.h"
#include "peg/search/regions.h"

typedef enum {
    CARGO_NONE,
    /* The sequences of jumps that reach any position of the class, in as many words as it takes. */
    CARGO_COUNT,
    /* The fewest moves that reach it, then the holes where the last of them can be left off. A way
     * with more moves is never better: to begin a new move costs just one. */
    CARGO_MOVES,
} Cargo;

/* A position's toll is, forwards, the moves made plus the full corners, each of which will cost
 * one. Backwards it is the moves that remain less those corners. A game has at least the forward
 * toll of any of its positions plus the backward toll of any later one, as the corners emptied
 * between the two are all that neither counts in full. */

/* The caller sets the first group of fields, and zeroes the rest. */
typedef struct {
    sam_context *context;
    const Rules *rules;
    bool backward, keeps_levels;
    Cargo cargo;
    const Atlas *atlas;     /* unless NULL, only what it marks is kept */
    const Regions *regions; /* with CARGO_MOVES: ways that need over `most_moves` are dropped */
    uint32_t most_moves;
    int32_t other_toll; /* the least toll on the other side of a search from both ends, else 0 */

    Level levels[PEG_MAX_HOLES + 1]; /* by depth */
    uint32_t depth;
    int32_t least_toll;        /* in the newest level; 0 will do for the first */
    uint64_t size, last_size;  /* of the newest level, and of the one before */
    uint64_t positions, nodes; /* in all levels, and all that were generated */
} Sweep;

/* It must be released whatever the status. */
sam_status sweep_begin(Sweep *sweep, const Problem *problem);
void sweep_release(Sweep *sweep);

/* Makes the next level. Unless `only` is NULL, it keeps just the positions in that. After a
 * failure the newest level is the same as before. */
sam_status sweep_advance(Sweep *sweep, const Level *only);

/* Makes the next level from the complements of the newest in another sweep. Not with CARGO_MOVES.
 */
sam_status sweep_mirror(Sweep *sweep, const Sweep *other);

/* Replaces the newest level, which the sweep then owns. */
void sweep_replace_level(Sweep *sweep, Level level);

static inline const Level *sweep_level(const Sweep *sweep) {
    return &sweep->levels[sweep->depth];
}

/* The end of a jump where the sweep stands after it, and the other. */
static inline uint8_t near_end(const Sweep *sweep, Jump jump) {
    return sweep->backward ? jump.from : jump.to;
}

static inline uint8_t far_end(const Sweep *sweep, Jump jump) {
    return sweep->backward ? jump.to : jump.from;
}

#endif

/* Beam search on up to 255 cells, which it calls spots: a level a move, of which the positions with
 * the lowest scores are kept. What it finds does not depend on the number of threads. */
#ifndef SLIDE_BEAM_BEAM_H
#define SLIDE_BEAM_BEAM_H

#include "slide/route.h"

enum { BEAM_MAX_SPOTS = 255, NO_SPOT = BEAM_MAX_SPOTS, MOST_WIDTH = 1 << 21 };

/* How a position came from one of the level before. */
typedef struct {
    uint32_t parent : 21, side : 3, steps : 8;
} Descent;

/* What the beam knows of a position. */
typedef struct {
    uint64_t hash;
    int32_t score;
    int32_t distance; /* some measure that is 0 only at the goal */
    Descent descent;  /* at the start, its side is SIDES */
    uint16_t grade;
    uint8_t blank;
} Candidate;

typedef struct {
    Candidate is;
    uint8_t contents[]; /* as its score has them */
} Position;

typedef struct Score {
    uint32_t spots, most_moves;
    size_t content_bytes;
    uint32_t grade_shift; /* the low bits of a score that selection ignores */
    /* A candidate is graded from between the lowest score of all and the lowest with the blank in
     * its spot: this many sixteenths of the way. That keeps some blanks everywhere, so the beam can
     * cross a solved area. */
    int32_t spread;
    /* Changes the contents, in which the blank is in that spot. */
    void (*make_move)(const struct Score *score, uint8_t *contents, uint32_t blank, Descent move);
    /* Writes the children, all but their parents and grades, and returns the end of them. It may
     * work in the contents, but leaves them as they were. */
    Candidate *(*list_moves)(const struct Score *score, Position *parent, Candidate *children);
} Score;

static inline uint64_t tile_hash(uint32_t tile, uint32_t spot) {
    uint64_t mixed = (tile * (BEAM_MAX_SPOTS + 1) + spot + 1) * UINT64_C(0x9e3779b97f4a7c15);
    return (mixed ^ mixed >> 29) * UINT64_C(0xbf58476d1ce4e5b9);
}

/* A level is cut into slices, which threads expand side by side. */
enum { SLICE_WIDTH = 512 };

typedef struct {
    Candidate *candidates, *end;
    Candidate nearest;
    int32_t lowest[BEAM_MAX_SPOTS]; /* score, by the blank's spot */
} Slice;

typedef struct {
    sam_context *context;
    const Score *score;
    size_t stride; /* of the positions */
    uint32_t width, most_levels;

    uint32_t depth, count; /* of the present level, whose moves are listed in the slices */
    char *level, *last_level;
    Slice *slices;
    Candidate *candidates, *survivors;
    Descent *history; /* [depth - 1][position] */
    uint32_t *seen;   /* fingerprints; a collision only forgets or drops a position */
    size_t seen_mask;

    Candidate nearest; /* to the goal, of all so far */
    uint32_t nearest_depth;
    uint64_t nodes;
} Beam;

static inline Position *beam_position(const Beam *beam, uint32_t index) {
    return (Position *)(beam->level + index * beam->stride);
}

/* From the Manhattan distance. */
static inline uint32_t likely_length(uint32_t steps, uint32_t spots) {
    return 3 * steps / 2 + spots;
}

/* Its width is such that a way of `length` moves keeps `work` positions in all, or as many as
 * memory allows. The beam must be closed whatever the status. */
sam_status beam_open(sam_context *context, const Score *score, const Position *start,
                     uint32_t length, uint64_t work, Beam *beam);
void beam_close(Beam *beam);

/* Makes the next level. False, if it has met the goal, has long come no nearer, or must stop. */
bool beam_advance(Beam *beam);

/* All of that. Adds the moves to the nearest position found, and gives its distance. */
sam_status beam_search(sam_context *context, const Score *score, const Position *start,
                       uint32_t length, uint64_t work, Route *route, int32_t *distance,
                       uint64_t *nodes);

#endif

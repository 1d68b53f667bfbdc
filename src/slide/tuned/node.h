/* Search nodes, and the kernel that expands a batch of them at once. */
#ifndef SLIDE_TUNED_NODE_H
#define SLIDE_TUNED_NODE_H

#include "slide/tuned/heuristic.h"

enum {
    BATCH = 64,
    BATCH_CHILDREN = BATCH * WAYS,
    BITS_A_WAY = 2,
    OPENING_MOVES = WORD_BITS / BITS_A_WAY,
};

/* A position as the patterns see it. */
typedef struct {
    CellSet occupied[MAX_PATTERNS];
    uint16_t order[MAX_PATTERNS];
    uint8_t distance[MAX_PATTERNS];
    uint8_t estimate; /* their sum */
} View;

typedef struct {
    View views[MAX_VIEWS]; /* the second stays zero on a grid without a mirror */
    uint64_t opening;      /* the first moves of the path, from the low bits up */
    AutomatonState state;  /* its ways are the moves still to be tried */
    uint8_t blank, depth;
    uint8_t estimate;  /* the higher of the views' */
    uint8_t lead_view; /* a view that has it */
} Node;

/* The board must be solvable. */
Node node_for_board(const Heuristic *heuristic, const Board *board);

/* Low for a node that is likely to lead to the goal soon. */
static inline uint32_t node_promise(const Node *node) {
    return node->views[0].estimate + node->views[1].estimate;
}

static inline Way node_opening_move(const Node *node, uint32_t index) {
    return (Way)(node->opening >> BITS_A_WAY * index & (WAYS - 1));
}

typedef struct {
    uint32_t generated, kept;
    const Node *goal;        /* one of the children, or NULL */
    uint8_t cut_ways[BATCH]; /* for each parent, the moves that passed the bound */
} Expansion;

/* Tries the moves of up to BATCH parents. Children whose depth and estimate stay within the bound
 * are written in their parents' order, to memory apart from the parents. */
void expand_batch(const Heuristic *heuristic, const Node *parents, uint32_t count, uint32_t bound,
                  Node *children, Expansion *expansion);

#endif

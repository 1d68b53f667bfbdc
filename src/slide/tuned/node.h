/* Search nodes, and the kernel that expands a batch of them at once. */
#ifndef SLIDE_TUNED_NODE_H
#define SLIDE_TUNED_NODE_H

#include "slide/tuned/heuristic.h"

#include <string.h>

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
    uint16_t estimate; /* their sum */
} View;

/* In an array, nodes lie node_bytes apart, without the views that their heuristic lacks. So they
 * are copied with node_copy, never by assignment. */
typedef struct {
    uint64_t opening;     /* the first moves of the path, from the low bits up */
    AutomatonState state; /* its ways are the moves still to be tried */
    uint16_t depth;
    uint8_t blank;
    uint8_t lead_view; /* one with the highest estimate */
    View views[MAX_VIEWS];
} Node;

KERNEL_INLINE size_t node_bytes(uint32_t views) {
    return offsetof(Node, views) + views * sizeof(View);
}

KERNEL_INLINE Node *node_at(const Node *nodes, uint32_t views, size_t index) {
    return (Node *)((const char *)nodes + index * node_bytes(views));
}

KERNEL_INLINE void node_copy(Node *to, const Node *from, uint32_t views) {
    memcpy(to, from, node_bytes(views));
}

/* The board must be solvable. */
Node node_for_board(const Heuristic *heuristic, const Board *board);

typedef struct {
    uint32_t generated, kept;
    const Node *goal; /* one of the children, or NULL */
} Expansion;

/* Tries the moves of up to BATCH parents. Children whose depth and estimate stay within the bound
 * are written in their parents' order, to memory apart from the parents. Each parent is left with
 * the ways that passed the bound. */
void expand_batch(const Heuristic *heuristic, Node *parents, uint32_t count, uint32_t bound,
                  Node *children, Expansion *expansion);

#endif

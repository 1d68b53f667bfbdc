/* Search nodes, and the kernel that expands a batch of them at once. */
#ifndef SLIDE_OPTIMAL_IDA_RECTANGLE_NODE_H
#define SLIDE_OPTIMAL_IDA_RECTANGLE_NODE_H

#include "slide/optimal/ida_rectangle/heuristic.h"

#include <string.h>

enum {
    BATCH = 64,
    BATCH_CHILDREN = BATCH * WAYS,
    BITS_A_WAY = 2,
    OPENING_MOVES = WORD_BITS / BITS_A_WAY,
};

/* A position, perhaps reflected, as the patterns of one partition see it. */
typedef struct {
    CellSet occupied[MAX_PATTERNS];
    uint16_t rank[MAX_PATTERNS];
    uint8_t distance[MAX_PATTERNS];
    uint16_t estimate; /* their sum */
} GridLookup;

/* The same for the direct tables, by look-up. */
typedef struct {
    uint32_t
        entry[DIRECT_LOOKUPS * MAX_PATTERNS]; /* an index, below its distance less 1, modulo 4 */
    uint16_t estimate[DIRECT_LOOKUPS];
    uint8_t tile_at[GRID_MAX_CELLS]; /* but for the blank's cell */
} DirectLookups;

_Static_assert(sizeof(DirectLookups) <= DIRECT_LOOKUPS * sizeof(GridLookup),
               "it is copied as those");

/* In an array, nodes lie node_bytes apart, without the look-ups that their heuristic lacks. So they
 * are copied with node_copy, never by assignment. */
typedef struct {
    uint64_t opening; /* the first moves of the path, from the low bits up */
    FsmState state;   /* its ways are the moves still to be tried */
    uint16_t depth;
    uint8_t blank;
    uint8_t lead_lookup; /* one with the highest estimate */
    union {
        GridLookup lookups[MAX_LOOKUPS];
        DirectLookups direct;
    };
} Node;

KERNEL_INLINE size_t node_bytes(uint32_t lookups) {
    return offsetof(Node, lookups) + lookups * sizeof(GridLookup);
}

KERNEL_INLINE Node *node_at(const Node *nodes, uint32_t lookups, size_t index) {
    return (Node *)((const char *)nodes + index * node_bytes(lookups));
}

KERNEL_INLINE void node_copy(Node *to, const Node *from, uint32_t lookups) {
    memcpy(to, from, node_bytes(lookups));
}

KERNEL_INLINE uint32_t node_estimate(const Heuristic *heuristic, const Node *node,
                                     uint32_t lookup) {
    return heuristic->is_direct ? node->direct.estimate[lookup] : node->lookups[lookup].estimate;
}

/* A parent's offset in bytes, plus the way. */
typedef uint32_t Edge;

KERNEL_INLINE Node *edge_parent(const Node *parents, Edge edge) {
    return (Node *)((const char *)parents + edge - edge % WAYS);
}

/* Lists the moves that are still to be tried, and returns their number. */
KERNEL_INLINE uint32_t list_parents_edges(const Heuristic *heuristic, const Node *parents,
                                          uint32_t lookups, uint32_t count, Edge *edges) {
    uint32_t listed = 0;
    for (Edge first = 0; count-- > 0; first += (Edge)node_bytes(lookups)) {
        FsmState state = edge_parent(parents, first)->state;
        __builtin_prefetch(heuristic->fsm.next[state >> WAYS]);
        for (uint32_t way = 0; way < WAYS; way++) {
            edges[listed] = first + way;
            listed += state >> way & 1;
        }
    }
    return listed;
}

/* Gives the child all but its look-ups, and strikes its way from the parent's. */
KERNEL_INLINE void node_follow(const Heuristic *heuristic, Node *parent, uint32_t way,
                               Node *restrict child) {
    uint64_t noted = parent->depth < OPENING_MOVES ? way : 0;
    child->opening = parent->opening | noted << BITS_A_WAY * parent->depth % WORD_BITS;
    child->state = fsm_step(&heuristic->fsm, parent->state, way);
    child->depth = (uint16_t)(parent->depth + 1);
    child->blank = heuristic->grid.neighbour[parent->blank][way];
    parent->state ^= (FsmState)bit(way);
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

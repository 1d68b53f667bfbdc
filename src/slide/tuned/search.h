/* The shortest solution of one board, by iterative deepening.
 *
 * While they fit, the nodes that one iteration cuts become the roots of the next, nearest to the
 * goal first: nothing is searched twice, and the last iteration ends early. Once they no longer
 * fit, the last such roots stay, and slices of them are the units that threads share. */
#ifndef SLIDE_TUNED_SEARCH_H
#define SLIDE_TUNED_SEARCH_H

#include "slide/tuned/sweep.h"

/* A board, and what is known of it so far. */
typedef struct {
    Board board;
    uint32_t ceiling; /* a longer path is not wanted */
    uint32_t lower_bound;
    uint64_t nodes;
    bool has_path;           /* its length is the lower bound */
    uint8_t path[MAX_BOUND]; /* the ways that the blank goes */
} Attempt;

static inline bool attempt_is_open(const Attempt *attempt) {
    return !attempt->has_path && attempt->lower_bound <= attempt->ceiling;
}

/* The memory of one thread. */
typedef struct {
    Fringe roots, cuts;
    Node stack[STACK_CAPACITY];
    size_t goal_unit;
    Node goal;
} Workspace;

/* Nodes spent with the present tables, and the total at which larger ones pay for themselves. */
typedef struct {
    atomic_uint_fast64_t spent;
    uint64_t limit;
} Allowance;

typedef struct {
    sam_context *context;
    const Heuristic *heuristic;
    Allowance *allowance;
    Workspace *workspaces; /* one for each thread */
    uint32_t threads;
    bool in_batch; /* other threads are on other boards, so a long search is put off */
} Searcher;

/* Improves the attempt while it is open, unless the budget ends or the next iteration
 * is too long for the allowance or a batch. Returns that iteration's likely nodes, else 0. */
uint64_t search_shortest(const Searcher *searcher, Attempt *attempt);

#endif

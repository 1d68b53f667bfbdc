/* The shortest solution of one board, by iterative deepening.
 *
 * While they fit, the nodes that one iteration cuts become the roots of the next, nearest to the
 * goal first: nothing is searched twice, and the last iteration ends early. Once they no longer
 * fit, the last such roots stay, and slices of them are the units that threads share. */
#ifndef SLIDE_TUNED_SEARCH_H
#define SLIDE_TUNED_SEARCH_H

#include "slide/tuned/sweep.h"

enum { MAX_PATH = 255 };

/* A board, and what is known of it so far. */
typedef struct {
    Board board;
    uint32_t lower_bound;
    uint64_t nodes;
    bool has_path; /* it is shortest if its length is the lower bound */
    uint32_t length;
    uint8_t path[MAX_PATH]; /* the ways that the blank goes */
} Attempt;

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

/* Improves the attempt until it has a shortest path, unless the budget ends or the next iteration
 * is too long for the allowance or a batch. Returns that iteration's likely nodes, else 0. */
uint64_t search_shortest(const Searcher *searcher, Attempt *attempt);

#endif

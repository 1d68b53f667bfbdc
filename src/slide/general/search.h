/* Optimal search on any frame, with any tiles, in either metric, by iterative deepening. */
#ifndef SLIDE_GENERAL_SEARCH_H
#define SLIDE_GENERAL_SEARCH_H

#include "slide/estimate.h"
#include "slide/query.h"

/* When to leave a query open. Either may be UINT64_MAX. */
typedef struct {
    uint64_t most_nodes; /* for each query; with a limit it builds no tables, and is repeatable */
    uint64_t most_spent; /* on the task, in this call and earlier ones */
} Effort;

/* See find_shortest. */
sam_status general_search(sam_context *context, const sam_slide_puzzle *task, const Homes *homes,
                          Query *queries, size_t count, Effort effort);

#endif

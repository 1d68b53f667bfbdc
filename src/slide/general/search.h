/* Optimal search on any frame, with any tiles and in either metric, by iterative deepening. */
#ifndef SLIDE_GENERAL_SEARCH_H
#define SLIDE_GENERAL_SEARCH_H

#include "slide/estimate.h"
#include "slide/query.h"

/* See find_shortest. Each query's lower bound must be at least its estimate. */
sam_status general_search(sam_context *context, const sam_slide_puzzle *task, const Homes *homes,
                          Query *queries, size_t count, uint64_t most_nodes);

#endif

/* A question for an optimal search, and what is known of it so far. */
#ifndef SLIDE_QUERY_H
#define SLIDE_QUERY_H

#include "slide/route.h"

enum { NO_CEILING = INT32_MAX };

typedef struct {
    const Tile *tiles; /* must be able to reach the goal */
    uint32_t ceiling;  /* the search ends once it has ruled out this many moves */
    uint32_t lower_bound;
    uint64_t nodes;
    bool has_route; /* its length is the lower bound */
    Route route;
} Query;

static inline bool query_is_open(const Query *query) {
    return !query->has_route && query->lower_bound <= query->ceiling;
}

#endif

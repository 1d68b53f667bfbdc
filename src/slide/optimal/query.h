/* A question for an optimal search, and what is known of it so far. */
#ifndef SLIDE_OPTIMAL_QUERY_H
#define SLIDE_OPTIMAL_QUERY_H

#include "slide/route.h"

enum { NO_CEILING = INT32_MAX };

typedef struct {
    const Tile *tiles; /* must be able to reach the goal */
    uint64_t nodes;
    Route route;
    uint32_t ceiling; /* the search ends once it has ruled out this many moves */
    uint32_t best;    /* the length of a known solution, or 0 */
    uint32_t lower_bound;
    bool has_route; /* its length is the lower bound */
} Query;

static inline bool query_is_open(const Query *query) {
    return !query->has_route && query->lower_bound <= query->ceiling;
}

/* Frees the routes and the array, which may be NULL. */
void queries_free(Query *queries, size_t count);

/* Words the progress of an iteration. `seconds_left` is 0 if it cannot be told. */
void describe_iteration(sam_context *context, uint32_t bound, uint32_t best, double seconds_left);

#endif

/* Bidirectional search: breadth-first from the start and from the goals, until the two meet. */
#ifndef PEG_SEARCH_BIDIRECTIONAL_H
#define PEG_SEARCH_BIDIRECTIONAL_H

#include "peg/search/bfs.h"

#include <gmp.h>

/* What a search found. */
typedef struct {
    bool is_solved;
    bool is_complete; /* it dropped no position, but by a bound on the moves */
    Path path;
    uint64_t positions, nodes;
} SearchResult;

/* A search that goes a layer at a time. The problem must have goals. */
typedef struct {
    const Problem *problem;
    Bfs forward, backward;
    const Text *key;     /* under which layers are saved and resumed, or NULL */
    int64_t gap;         /* the jumps between the two */
    const Layer *middle; /* the positions that both reach, or NULL if there are none yet */
} Bidirectional;

/* `model` gives the settings of both sides. It must be ended whatever the status. */
sam_status bidirectional_begin(const Problem *problem, const Bfs *model, const Text *key,
                               Bidirectional *search);
void bidirectional_end(Bidirectional *search);

static inline bool bidirectional_is_over(const Bidirectional *search) {
    return search->gap <= 0 || search->forward.size == 0 || search->backward.size == 0;
}

static inline uint64_t bidirectional_nodes(const Bidirectional *search) {
    return search->forward.nodes + search->backward.nodes;
}

sam_status bidirectional_step(Bidirectional *search);

/* Saves the newest layers under its key. */
void bidirectional_save(const Bidirectional *search);

/* For a search with PAYLOAD_MOVES that is over, and kept no layers: replaces the path if a way
 * through the middle has fewer moves. That way is found by searching each half again, which is far
 * cheaper than the whole. The search gives up its layers, and counts those nodes too. */
sam_status bidirectional_improve(Bidirectional *search, Path *path);

/* Goes on until it is over, or would need more than that many positions in all. What it finds
 * counts from its beginning. It must keep layers. */
sam_status bidirectional_continue(Bidirectional *search, uint64_t most_positions,
                                  SearchResult *found);

/* Finds a solution; with PAYLOAD_MOVES, one of the fewest moves. It is not complete if it would
 * need over `most_positions`. The model must keep layers. */
sam_status bidirectional_path(const Problem *problem, const Bfs *model, uint64_t most_positions,
                              SearchResult *found);

/* Counts the sequences of jumps that solve it, and adds to `nodes`. SAM_END if that would need over
 * `most_positions`. Unless the checkpoint key is NULL, layers are saved under it and resumed. */
sam_status bidirectional_count(const Problem *problem, const Bfs *model, uint64_t most_positions,
                               const Text *key, mpz_t count, uint64_t *nodes);

/* Puts what was saved in place of two searches that have just begun, and fills their winning
 * set. */
sam_status snapshot_restore(Packet snapshot, Bfs *forward, Bfs *backward);

#endif

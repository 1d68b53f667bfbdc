#include "peg/fewest/prover.h"

#include "peg/search/beam.h"

enum { PAGODA_BLOCKS = 2 }; /* further pagodas drop too few positions to pay for their weighing */

static void raise_bound(Best *best) {
    best->lower_bound += path_moves(&best->path) > best->lower_bound;
}

static sam_status search_forwards(Prover *prover, Best *best) {
    Bfs model = prover->model;
    model.keeps_layers = true;
    SearchResult found;
    sam_status status = beam_for_path(prover->problem, &model, (Beam){.width = UINT64_MAX}, &found);
    prover->nodes += found.nodes;
    if (found.is_solved && path_moves(&found.path) < path_moves(&best->path))
        best->path = found.path;
    if (found.is_complete)
        raise_bound(best);
    return status;
}

static sam_status begin_search(Prover *prover) {
    sam_context *context = prover->model.context;
    if (!prover->model.sieve)
        prover->sieve = (Sieve){prover->problem, prover->model.rules, .blocks = PAGODA_BLOCKS};
    prover->model.sieve = &prover->sieve;
    text_truncate(&prover->key, 0);
    bool is_saved = prover->is_saved && checkpoint_is_open(context);
    if (is_saved)
        pack_moves_key(prover->problem, prover->model.most_moves, &prover->key);
    sam_status status = bidirectional_begin(prover->problem, &prover->model,
                                            is_saved ? &prover->key : NULL, &prover->search);
    prover->is_searching = status == SAM_OK; /* half a level must never be saved */
    if (status != SAM_OK)
        bidirectional_end(&prover->search);
    return status;
}

sam_status prover_step(Prover *prover, Best *best) {
    prover->model.most_moves = best->lower_bound;
    if (!has_goals(prover->problem))
        return search_forwards(prover, best);
    Bidirectional *search = &prover->search;
    sam_status status = prover->is_searching ? SAM_OK : begin_search(prover);
    uint64_t before = bidirectional_nodes(search);
    if (status == SAM_OK && !bidirectional_is_over(search))
        status = bidirectional_step(search);
    if (status == SAM_OK && bidirectional_is_over(search)) {
        prover->is_searching = false;
        status = bidirectional_improve(search, &best->path);
        if (status == SAM_OK)
            raise_bound(best);
    }
    prover->nodes += bidirectional_nodes(search) - before;
    return status;
}

void prover_save(const Prover *prover) {
    if (prover->is_searching)
        bidirectional_save(&prover->search);
}

void prover_release(Prover *prover) {
    if (prover->is_searching)
        bidirectional_end(&prover->search);
    prover->is_searching = false;
    sieve_release(prover->model.context, &prover->sieve);
    text_free(&prover->key);
}

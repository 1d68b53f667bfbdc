#include "peg/search/bidirectional.h"

#include "base/budget.h"
#include "peg/search/trace.h"

#include <inttypes.h>

sam_status bidirectional_begin(const Problem *problem, const Bfs *model, const Text *key,
                               Bidirectional *search) {
    *search = (Bidirectional){problem, *model, *model, .key = key};
    search->backward.backward = true;
    sam_status status = bfs_begin(&search->forward, problem);
    if (status == SAM_OK)
        status = bfs_begin(&search->backward, problem);
    Packet snapshot = checkpoint_step(model->context, key);
    if (status == SAM_OK && snapshot.data)
        status = snapshot_restore(snapshot, &search->forward, &search->backward);
    search->gap = (int64_t)count_pegs(&problem->start) - pegs_at_goal(problem) -
                  search->forward.depth - search->backward.depth;
    if (search->gap == 0 && meets_aim(problem, &problem->start))
        search->middle = bfs_layer(&search->forward);
    return status;
}

void bidirectional_end(Bidirectional *search) {
    bfs_release(&search->forward);
    bfs_release(&search->backward);
}

/* Under a bound on the moves, one side often grows far faster than the other. */
static double cost_of_advance(const Bfs *bfs) {
    double size = (double)bfs->size;
    return bfs->payload == PAYLOAD_MOVES ? size * size / (double)(bfs->last_size + 1) : size;
}

/* The smaller side advances, and its last step keeps only what the other has. */
sam_status bidirectional_step(Bidirectional *search) {
    Bfs *forward = &search->forward;
    Bfs *backward = &search->backward;
    Bfs *smaller = cost_of_advance(forward) <= cost_of_advance(backward) ? forward : backward;
    Bfs *larger = smaller == forward ? backward : forward;
    if (checkpoint_is_due(forward->context))
        bidirectional_save(search);
    smaller->other_lower_bound = larger->least_lower_bound;
    bool mirrors = forward->payload != PAYLOAD_MOVES && !forward->sieve &&
                   is_its_own_reverse(search->problem) && search->gap > 1 &&
                   larger->depth == smaller->depth + 1;
    sam_status status = mirrors ? bfs_mirror(smaller, larger)
                                : bfs_advance(smaller, search->gap == 1 ? bfs_layer(larger) : NULL);
    if (status == SAM_STOPPED)
        bidirectional_save(search);
    if (status == SAM_OK && --search->gap == 0)
        search->middle = bfs_layer(smaller);
    return status;
}

/* SAM_END if it would need over that many positions. */
static sam_status run(Bidirectional *search, uint64_t most_positions) {
    const Bfs *forward = &search->forward;
    const Bfs *backward = &search->backward;
    sam_status status = SAM_OK;
    while (status == SAM_OK && !bidirectional_is_over(search)) {
        if (forward->positions + backward->positions + min_u64(forward->size, backward->size) >
            most_positions)
            return SAM_END;
        budget_describe(forward->context,
                        "%" PRId64 " jumps between %" PRIu64
                        " positions from the start and %" PRIu64 " from the goal",
                        search->gap, forward->size, backward->size);
        status = bidirectional_step(search);
    }
    return status;
}

/* A position of the middle, and the best way through it. */
typedef struct {
    Pegs pegs;
    uint32_t before, after; /* the moves on each side */
    uint32_t joint;         /* the hole where one move spans the position, or NO_HOLE */
    uint32_t moves;         /* UINT32_MAX if the sides do not meet */
} Meeting;

static Meeting meeting_at(const Bidirectional *search, Pegs pegs) {
    Arrival before = bfs_arrival(&search->forward, search->forward.depth, &pegs);
    Arrival after = bfs_arrival(&search->backward, search->backward.depth, &pegs);
    for (uint32_t w = 0; w < PEG_MAX_WORDS; w++)
        before.ends.words[w] &= after.ends.words[w];
    uint32_t joint = next_peg(&before.ends, 0);
    return (Meeting){pegs, before.moves, after.moves, joint,
                     before.moves + after.moves - (joint != NO_HOLE)};
}

/* A way over the bound may have outlived better ones that were dropped, but it is a solution. */
static Meeting best_meeting(const Bidirectional *search) {
    Meeting best = {.moves = UINT32_MAX};
    const uint64_t *record;
    if (!search->middle)
        return best;
    uint32_t words = search->middle->words;
    FOR_EACH_RECORD_IN_TIME (record, search->middle, search->forward.context) {
        Meeting meeting = meeting_at(search, load_pegs(words, record));
        if (meeting.moves < best.moves ||
            (meeting.moves == best.moves && is_preferred(words, record, best.pegs.words)))
            best = meeting;
    }
    return best;
}

sam_status bidirectional_continue(Bidirectional *search, uint64_t most_positions,
                                  SearchResult *found) {
    sam_status status = run(search, most_positions);
    Meeting meeting = best_meeting(search);
    *found = (SearchResult){.is_solved = meeting.moves != UINT32_MAX,
                            .positions = search->forward.positions + search->backward.positions,
                            .nodes = bidirectional_nodes(search)};
    if (found->is_solved)
        found->path = trace_path(search->problem, &search->forward, search->forward.depth,
                                 &search->backward, meeting.pegs, meeting.joint);
    status = status == SAM_OK && search->middle ? budget_check(search->forward.context) : status;
    found->is_complete = status == SAM_OK;
    return status == SAM_END ? SAM_OK : status;
}

/* Runs a search that began with that status, and ends it. */
static sam_status find_path(Bidirectional *search, sam_status status, uint64_t most_positions,
                            SearchResult *found) {
    *found = (SearchResult){0};
    status = status == SAM_OK ? bidirectional_continue(search, most_positions, found) : status;
    bidirectional_end(search);
    return status;
}

sam_status bidirectional_path(const Problem *problem, const Bfs *model, uint64_t most_positions,
                              SearchResult *found) {
    Bidirectional search;
    return find_path(&search, bidirectional_begin(problem, model, NULL, &search), most_positions,
                     found);
}

/* Finds the jumps of one half of a best way. The side that met it there starts from the meeting,
 * with the moves that it had. */
static sam_status search_half(const Problem *problem, const Bfs *model, const Meeting *meeting,
                              bool is_first, SearchResult *found) {
    Problem half = *problem;
    half.start = is_first ? problem->start : meeting->pegs;
    half.target = is_first ? meeting->pegs : problem->target;
    half.aim = is_first ? AIM_PICTURE : problem->aim;
    Bidirectional search;
    sam_status status = bidirectional_begin(&half, model, NULL, &search);
    if (status == SAM_OK)
        bfs_set_arrival(is_first ? &search.backward : &search.forward, &meeting->pegs,
                        is_first ? meeting->after : meeting->before, meeting->joint);
    return find_path(&search, status, UINT64_MAX, found);
}

sam_status bidirectional_improve(Bidirectional *search, Path *path) {
    Bfs *forward = &search->forward;
    Meeting meeting = best_meeting(search);
    bidirectional_end(search);
    if (meeting.moves >= path_moves(path))
        return budget_check(forward->context);
    Bfs model = {.context = forward->context,
                 .rules = forward->rules,
                 .keeps_layers = true,
                 .payload = PAYLOAD_MOVES,
                 .regions = forward->regions,
                 .most_moves = meeting.moves};
    SearchResult halves[2] = {{0}};
    sam_status status = budget_check(forward->context);
    for (uint32_t i = 0; i < COUNT_OF(halves) && status == SAM_OK; i++)
        status = search_half(search->problem, &model, &meeting, i == 0, &halves[i]);
    forward->nodes += halves[0].nodes + halves[1].nodes;
    if (status == SAM_OK)
        *path = join_paths(search->problem, &forward->rules->symmetries, &halves[0].path,
                           &meeting.pegs, &halves[1].path);
    return status;
}

static void read_count(mpz_t count, const Layer *layer, const uint64_t *position) {
    mpz_import(count, layer->stride - layer->words, -1, sizeof *position, 0, 0,
               layer_find(layer, position) + layer->words);
}

/* Each side counts the ways to a whole class. Those from the goals are spread evenly over it. */
static sam_status add_up(const Bidirectional *search, mpz_t count) {
    sam_context *context = search->forward.context;
    if (budget_confirm(context, 0) != SAM_OK)
        return context_failure(context);
    const Rules *rules = search->forward.rules;
    mpz_t before;
    mpz_t after;
    mpz_init(before);
    mpz_init(after);
    const uint64_t *record;
    FOR_EACH_RECORD_IN_TIME (record, search->middle, context) {
        Pegs pegs = load_pegs(rules->words, record);
        uint32_t keeping;
        representative(rules, &pegs, &keeping);
        read_count(before, bfs_layer(&search->forward), record);
        read_count(after, bfs_layer(&search->backward), record);
        mpz_divexact_ui(after, after, rules->symmetries.order / count_bits(keeping));
        mpz_addmul(count, before, after);
    }
    mpz_clear(before);
    mpz_clear(after);
    return budget_check(context);
}

sam_status bidirectional_count(const Problem *problem, const Bfs *model, uint64_t most_positions,
                               const Text *key, mpz_t count, uint64_t *nodes) {
    Bidirectional search;
    sam_status status = bidirectional_begin(problem, model, key, &search);
    status = status == SAM_OK ? run(&search, most_positions) : status;
    mpz_set_ui(count, 0);
    if (status == SAM_OK && search.middle)
        status = add_up(&search, count);
    *nodes += bidirectional_nodes(&search);
    bidirectional_end(&search);
    return status;
}

#include "peg/search/pruned.h"

#include <string.h>

/* The search for one goal. Starts as {0}. */
typedef struct {
    Problem problem;
    Rules rules;
    Sieve sieve;
    Bidirectional both;
} Attempt;

struct PrunedSearch {
    sam_context *context;
    Problem problem;
    Pegs goals_left;
    uint64_t positions; /* of the goals that are ruled out */
    Attempt attempt;    /* {0} between goals */
};

static void end_attempt(sam_context *context, Attempt *attempt) {
    bidirectional_end(&attempt->both);
    sieve_release(context, &attempt->sieve);
    rules_release(context, &attempt->rules);
    memset(attempt, 0, sizeof *attempt);
}

static sam_status begin_attempt(PrunedSearch *search) {
    sam_context *context = search->context;
    Attempt *attempt = &search->attempt;
    uint32_t number = next_peg(&search->goals_left, 0);
    flip_peg(&search->goals_left, number);
    Problem *problem = &attempt->problem;
    *problem = search->problem;
    problem->target = goal_numbered(&search->problem, number);
    attempt->sieve = (Sieve){problem, &attempt->rules, .blocks = SIEVE_BLOCKS};
    if (rules_init(context, problem, true, &attempt->rules) != SAM_OK)
        return context_failure(context);
    Bfs model = {.context = context,
                 .rules = &attempt->rules,
                 .keeps_layers = true,
                 .sieve = &attempt->sieve};
    return bidirectional_begin(problem, &model, NULL, &attempt->both);
}

PrunedSearch *pruned_new(sam_context *context, const Problem *problem) {
    PrunedSearch *search = budget_take(context, 1, sizeof *search);
    if (!search)
        return NULL;
    search->context = context;
    search->problem = *problem;
    search->goals_left = goal_numbers(problem);
    return search;
}

void pruned_free(PrunedSearch *search) {
    if (!search)
        return;
    end_attempt(search->context, &search->attempt);
    budget_release(search->context, search);
}

/* So that every turn gets on, its first layer is begun if fewer positions are kept. */
static sam_status continue_attempt(PrunedSearch *search, uint64_t most_positions,
                                   SearchResult *found) {
    Attempt *attempt = &search->attempt;
    Bidirectional *both = &attempt->both;
    uint64_t left = most_positions - min_u64(most_positions, search->positions);
    uint64_t layer = min_u64(both->forward.size, both->backward.size);
    uint64_t nodes = found->nodes - bidirectional_nodes(both);
    sam_status status = bidirectional_continue(both, saturating_sum(left, layer), found);
    found->nodes += nodes;
    found->positions += search->positions;
    if (status == SAM_OK && found->is_complete && !found->is_solved) {
        search->positions = found->positions;
        end_attempt(search->context, attempt);
    }
    return status;
}

sam_status pruned_continue(PrunedSearch *search, uint64_t most_positions, SearchResult *found) {
    const Bidirectional *both = &search->attempt.both;
    *found = (SearchResult){.positions = search->positions};
    sam_status status = both->problem ? continue_attempt(search, most_positions, found) : SAM_OK;
    while (status == SAM_OK && !both->problem && count_pegs(&search->goals_left) > 0)
        if ((status = begin_attempt(search)) == SAM_OK)
            status = continue_attempt(search, most_positions, found);
    found->is_complete = status == SAM_OK && !both->problem;
    return status;
}

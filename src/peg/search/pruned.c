#include "peg/search/pruned.h"

#include <string.h>

/* The search for one goal. Starts as {0}. */
typedef struct {
    Problem problem;
    Rules rules;
    Sieve sieve;
    Bidirectional both;
    uint64_t nodes; /* that have been reported */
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

sam_status pruned_continue(PrunedSearch *search, uint64_t most_positions, SearchResult *found) {
    Attempt *attempt = &search->attempt;
    uint64_t nodes = 0;
    *found = (SearchResult){.is_complete = true, .positions = search->positions};
    while (attempt->both.problem || count_pegs(&search->goals_left) > 0) {
        sam_status status = attempt->both.problem ? SAM_OK : begin_attempt(search);
        *found = (SearchResult){.nodes = attempt->nodes};
        if (status == SAM_OK)
            status = bidirectional_continue(
                &attempt->both, most_positions - min_u64(most_positions, search->positions), found);
        nodes += found->nodes - attempt->nodes;
        attempt->nodes = found->nodes;
        found->nodes = nodes;
        found->positions += search->positions;
        found->is_complete &= !found->is_solved;
        if (status != SAM_OK || !found->is_complete)
            return status;
        search->positions = found->positions;
        end_attempt(search->context, attempt);
    }
    return SAM_OK;
}

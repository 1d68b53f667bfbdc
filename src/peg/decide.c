/* Cheap things first: the colours, narrow beams, pagodas. Then ever wider beams take turns with
 * ever larger complete searches, so that neither wastes much more than the other needs. */
#include "peg/decide.h"

#include "base/budget.h"
#include "peg/search/beam.h"
#include "peg/search/pruned.h"

enum { FIRST_WIDTH = 16, LAST_NARROW_WIDTH = 256, GROWTH = 2 };

/* A pruned search loses no work between its turns, and is the likelier to decide. */
enum { PRUNED_SHARE = 8 };

/* For the linear programs: about a second, which only boards of well over 100 holes can use up. */
enum { PAGODA_WORK = 1 << 25 };

/* WANTS_PROOF prefers a pagoda even to an exhaustion that is done. */
typedef enum { WANTS_EASY_SOLUTION, WANTS_SOLUTION, WANTS_PROOF, EXPECTS_LOSS } Purpose;

typedef struct {
    Problem problem;
    Bfs model;
    Beam beam;
    SearchResult found;
    Purpose purpose;
    PrunedSearch *pruned; /* once that has begun */
    uint64_t *nodes;
} Search;

bool narrow_by_colours(Problem *problem, Colouring *colouring) {
    if (!has_goals(problem))
        return true;
    colouring_test(problem, colouring);
    if (problem->aim == AIM_ONE_PEG)
        problem->target = colouring->open_goals;
    return count_pegs(&colouring->open_goals) > 0;
}

static bool is_decided(const Search *search) {
    return search->found.is_solved || search->found.is_complete;
}

static sam_status try_beam(Search *search) {
    sam_status status =
        beam_for_path(&search->problem, &search->model, search->beam, &search->found);
    *search->nodes += search->found.nodes;
    search->beam.width *= GROWTH;
    search->beam.style++;
    return status;
}

/* Looks for pagodas against each goal in turn, up to the first that has none. */
static sam_status try_pagodas(sam_context *context, const Problem *problem, Decision *decision) {
    Pegs open = goal_numbers(problem);
    uint64_t work = PAGODA_WORK;
    for (uint32_t number; (number = next_peg(&open, 0)) != NO_HOLE;) {
        Pegs goal = goal_numbered(problem, number);
        Pagoda pagoda;
        bool found = false;
        sam_status status =
            pagoda_find(context, problem->board, &problem->start, &goal, &work, &pagoda, &found);
        if (!found)
            return status;
        text_add_bytes(&decision->pagodas, (const char *)&pagoda, sizeof pagoda);
        FOR_EACH_PEG (other, &open) {
            goal = goal_numbered(problem, other);
            if (pagoda_total(&pagoda, &problem->start) < pagoda_total(&pagoda, &goal))
                flip_peg(&open, other);
        }
    }
    decision->outcome = BY_PAGODA;
    return decision->pagodas.failed ? context_out_of_memory(context) : SAM_OK;
}

static sam_status try_both_ways(Search *search) {
    uint64_t most_positions = 4 * search->beam.width * count_pegs(&search->problem.start);
    bool prunes = search->purpose == EXPECTS_LOSS;
    if (prunes && !search->pruned &&
        !(search->pruned = pruned_new(search->model.context, &search->problem)))
        return context_failure(search->model.context);
    sam_status status =
        prunes
            ? pruned_continue(search->pruned, PRUNED_SHARE * most_positions, &search->found)
            : bidirectional_path(&search->problem, &search->model, most_positions, &search->found);
    *search->nodes += search->found.nodes;
    if (status != SAM_OK) {
        pruned_free(search->pruned);
        search->pruned = NULL;
    }
    return status;
}

/* A complete search that runs out of memory leaves the beams to go on alone. */
static sam_status search_widely(Search *search) {
    sam_context *context = search->model.context;
    bool goes_both_ways = has_goals(&search->problem);
    sam_status status = SAM_OK;
    while (status == SAM_OK && !is_decided(search)) {
        if (goes_both_ways && search->beam.style % 2) {
            status = try_both_ways(search);
            goes_both_ways = status == SAM_OK;
            status = status == SAM_STOPPED ? budget_check(context) : status;
        }
        if (status == SAM_OK && !is_decided(search))
            status = try_beam(search);
    }
    return status;
}

static sam_status search_and_prove(Search *search, Decision *decision) {
    sam_status status = SAM_OK;
    while (status == SAM_OK && !is_decided(search) && search->beam.width <= LAST_NARROW_WIDTH)
        status = try_beam(search);
    if (status == SAM_OK && !search->found.is_solved && search->purpose == WANTS_EASY_SOLUTION)
        return SAM_END;
    if (status == SAM_OK && !search->found.is_solved && has_goals(&search->problem) &&
        (search->purpose == WANTS_PROOF || !is_decided(search)))
        status = try_pagodas(search->model.context, &search->problem, decision);
    if (status == SAM_STOPPED && is_decided(search))
        status = SAM_OK; /* the exhaustion stands */
    if (status != SAM_OK || decision->outcome == BY_PAGODA)
        return status;
    status = search_widely(search);
    decision->outcome = search->found.is_solved ? SOLVABLE : BY_EXHAUSTION;
    decision->path = search->found.path;
    decision->positions = search->found.positions;
    return status;
}

static sam_status settle(sam_context *context, const Problem *problem, Purpose purpose,
                         Decision *decision, uint64_t *nodes) {
    *decision = (Decision){.outcome = SOLVABLE};
    Rules rules;
    Search search = {.problem = *problem,
                     .model = {.context = context, .rules = &rules, .keeps_layers = true},
                     .beam = {.width = FIRST_WIDTH},
                     .purpose = purpose};
    search.nodes = nodes;
    if (meets_aim(problem, &problem->start))
        return SAM_OK;
    if (!narrow_by_colours(&search.problem, &decision->colouring)) {
        decision->outcome = BY_COLOURING;
        return SAM_OK;
    }
    sam_status status = rules_init(context, &search.problem, false, &rules);
    if (status == SAM_OK)
        status = search_and_prove(&search, decision);
    pruned_free(search.pruned);
    rules_release(context, &rules);
    return status;
}

sam_status decide(sam_context *context, const Problem *problem, Decision *decision,
                  uint64_t *nodes) {
    return settle(context, problem, WANTS_PROOF, decision, nodes);
}

sam_status decide_by_pruning(sam_context *context, const Problem *problem, Decision *decision,
                             uint64_t *nodes) {
    return settle(context, problem, EXPECTS_LOSS, decision, nodes);
}

sam_status decide_if_easy(sam_context *context, const Problem *problem, Decision *decision,
                          uint64_t *nodes) {
    return settle(context, problem, WANTS_EASY_SOLUTION, decision, nodes);
}

sam_status prefer_pagodas(sam_context *context, const Problem *problem, Decision *decision) {
    Problem open = *problem;
    if (decision->outcome != BY_EXHAUSTION || !has_goals(problem))
        return SAM_OK;
    narrow_by_colours(&open, &decision->colouring);
    text_free(&decision->pagodas);
    sam_status status = try_pagodas(context, &open, decision);
    return status == SAM_STOPPED ? SAM_OK : status; /* the exhaustion stands */
}

void decision_free(Decision *decision) {
    text_free(&decision->pagodas);
}

sam_status find_solution(sam_context *context, const Problem *problem, bool *is_solvable,
                         Path *path, uint64_t *nodes) {
    Decision decision;
    sam_status status = settle(context, problem, WANTS_SOLUTION, &decision, nodes);
    *is_solvable = status == SAM_OK && decision.outcome == SOLVABLE;
    *path = decision.path;
    decision_free(&decision);
    return status;
}

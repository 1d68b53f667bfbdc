/* Leaving the fewest pegs, by ever wider beams. */
#include "peg/decide.h"
#include "peg/fewest/fewest.h"
#include "peg/search/beam.h"

enum { FIRST_WIDTH = 64, PEG_GROWTH = 4 };

/* Once one peg is ruled out, a beam that leaves two has a proof too. */
static sam_status go_deeper(sam_context *context, const Problem *problem, const Rules *rules,
                            Best *best) {
    uint32_t pegs = count_pegs(&problem->start);
    Bfs model = {.context = context, .rules = rules, .keeps_layers = true};
    sam_status status = SAM_OK;
    for (Beam beam = {FIRST_WIDTH, 0, true};
         status == SAM_OK && pegs - best->path.count > best->lower_bound;
         beam.width *= PEG_GROWTH, beam.style++) {
        SearchResult found;
        status = beam_for_path(problem, &model, beam, &found);
        best->nodes += found.nodes;
        if (found.is_solved && found.path.count > best->path.count)
            best->path = found.path;
        if (found.is_complete)
            best->lower_bound = pegs - best->path.count;
        if (status != SAM_OK || beam.style > 0 || pegs - best->path.count <= best->lower_bound)
            continue;
        Path path;
        bool is_solvable;
        status = find_solution(
            context, &(Problem){problem->board, problem->start, AIM_ONE_PEG, problem->target},
            &is_solvable, &path, &best->nodes);
        best->path = is_solvable ? path : best->path;
        best->lower_bound += status == SAM_OK && !is_solvable;
    }
    return status;
}

sam_status fewest_pegs(sam_context *context, const Problem *problem, Best *best) {
    best->lower_bound = min_u32(1, count_pegs(&problem->start));
    Rules rules;
    sam_status status = rules_init(context, problem, false, &rules);
    if (status == SAM_OK)
        status = go_deeper(context, problem, &rules, best);
    rules_release(context, &rules);
    return status;
}

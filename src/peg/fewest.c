#include "peg/fewest.h"

#include "base/budget.h"
#include "peg/decide.h"
#include "peg/search/beam.h"

enum { FIRST_WIDTH = 64, NODES_A_BEAM_POSITION = 8, PROOF_TO_BEAM = 2, PEG_GROWTH = 4 };

/* An atlas pays once a step takes a node for this many of its bits. */
enum { ATLAS_BITS_A_NODE = 16, FEWEST_FOR_ATLAS = 1 << 20 };

static void keep_shorter(const Finding *finding, Best *best) {
    best->nodes += finding->nodes;
    if (finding->is_solved && path_moves(&finding->path) < path_moves(&best->path))
        best->path = finding->path;
}

/* Finds a solution within the lower bound, or raises the bound. Returns the nodes that took. */
static sam_status test_bound(const Problem *problem, Sweep model, Best *best, uint64_t *nodes) {
    model.most_moves = best->lower_bound;
    Finding finding;
    sam_status status = has_goals(problem)
                            ? meet_for_path(problem, &model, UINT64_MAX, &finding)
                            : beam_for_path(problem, &model, (Beam){.width = UINT64_MAX}, &finding);
    keep_shorter(&finding, best);
    best->lower_bound += finding.is_complete && path_moves(&best->path) > best->lower_bound;
    *nodes = finding.nodes;
    return status;
}

/* The bound rises a move at a time, and each step costs several times the last. So beams, which
 * get a share of the work, spare the dearest step if they find a shortest solution first. */
static sam_status close_gap(const Problem *problem, Sweep model, Atlas *atlas, Best *best) {
    uint64_t atlas_bits = atlas_size(model.context, problem, model.rules);
    Beam beam = {.width = FIRST_WIDTH};
    uint64_t level_nodes = NODES_A_BEAM_POSITION * (uint64_t)count_pegs(&problem->start);
    sam_status status = SAM_OK;
    for (uint64_t proof_nodes = FIRST_WIDTH * level_nodes;
         status == SAM_OK && best->lower_bound < path_moves(&best->path);) {
        if (!model.atlas && atlas_bits > 0 &&
            proof_nodes * PROOF_TO_BEAM > atlas_bits / ATLAS_BITS_A_NODE + FEWEST_FOR_ATLAS) {
            model.atlas = atlas;
            status = atlas_init(model.context, problem, model.rules, atlas);
            if (status == SAM_OK)
                status = atlas_mark(model.context, problem, model.rules, NULL, atlas, &best->nodes);
            continue;
        }
        if (beam.width * level_nodes > proof_nodes) {
            status = test_bound(problem, model, best, &proof_nodes);
            proof_nodes /= PROOF_TO_BEAM;
            continue;
        }
        Finding finding;
        model.most_moves = path_moves(&best->path) - 1;
        status = beam_for_path(problem, &model, beam, &finding);
        keep_shorter(&finding, best);
        best->lower_bound = finding.is_complete ? path_moves(&best->path) : best->lower_bound;
        beam = (Beam){.width = 2 * beam.width, .style = beam.style + 1};
    }
    return status;
}

sam_status fewest_moves(sam_context *context, const Problem *problem, Best *best) {
    if (best->path.count == 0)
        return SAM_OK;
    Problem narrowed = *problem;
    Colouring colouring;
    narrow_by_colours(&narrowed, &colouring);
    best->lower_bound = max_u32(best->lower_bound, 1);
    Rules rules;
    sam_status status = rules_init(context, &narrowed, false, &rules);
    if (status == SAM_OK) {
        Atlas atlas = {0};
        Regions regions;
        regions_find(&narrowed, &rules, &regions);
        best->lower_bound = max_u32(best->lower_bound,
                                    moves_ahead(&regions, rules.words, &problem->start, (Pegs){0}));
        status = close_gap(&narrowed,
                           (Sweep){.context = context,
                                   .rules = &rules,
                                   .keeps_levels = true,
                                   .cargo = CARGO_MOVES,
                                   .regions = &regions},
                           &atlas, best);
        atlas_release(context, &atlas);
    }
    rules_release(context, &rules);
    return status;
}

/* Once one peg is ruled out, a beam that leaves two has a proof too. */
static sam_status go_deeper(sam_context *context, const Problem *problem, const Rules *rules,
                            Best *best) {
    uint32_t pegs = count_pegs(&problem->start);
    Sweep model = {.context = context, .rules = rules, .keeps_levels = true};
    sam_status status = SAM_OK;
    for (Beam beam = {FIRST_WIDTH, 0, true};
         status == SAM_OK && pegs - best->path.count > best->lower_bound;
         beam.width *= PEG_GROWTH, beam.style++) {
        Finding finding;
        status = beam_for_path(problem, &model, beam, &finding);
        best->nodes += finding.nodes;
        if (finding.is_solved && finding.path.count > best->path.count)
            best->path = finding.path;
        if (finding.is_complete)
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

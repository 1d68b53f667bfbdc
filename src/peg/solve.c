/* From a puzzle to a solution, minimised if that is asked for, or to a proof. */
#include "peg/solve.h"

#include "peg/decide.h"
#include "peg/fewest/fewest.h"

#include <inttypes.h>

static void explain_solution(const Problem *problem, const Best *best, sam_peg_minimize minimize,
                             bool is_proved, Text *reason) {
    uint32_t jumps = best->path.count;
    uint32_t left = count_pegs(&problem->start) - jumps;
    text_printf(reason, "After %" PRIu32 " jump%s, ", jumps, plural(jumps));
    if (left == 1 && jumps > 0)
        text_printf(reason, "one peg stands in %s.",
                    problem->board->names[best->path.jumps[jumps - 1].to]);
    else
        text_printf(reason, "%" PRIu32 " peg%s left.", left, left == 1 ? " is" : "s are");
    if (minimize == SAM_PEG_MINIMIZE_NOTHING)
        text_add(reason, jumps > 1 ? " `minimize=moves` finds the fewest moves." : "");
    else if (is_proved)
        text_printf(reason, " No way %s.",
                    minimize == SAM_PEG_MINIMIZE_MOVES ? "has fewer moves" : "leaves fewer pegs");
    else
        text_printf(reason,
                    minimize == SAM_PEG_MINIMIZE_MOVES ? " Every way has at least %" PRIu32
                                                         " moves."
                                                       : " Every way leaves at least %" PRIu32 ".",
                    best->lower_bound);
}

typedef struct {
    const sam_peg_solve_options *options;
    uint64_t seed;
} Request;

static sam_status improve(sam_context *context, const Problem *problem, sam_peg_minimize minimize,
                          Effort effort, Best *best, sam_peg_result *result) {
    sam_status status = minimize == SAM_PEG_MINIMIZE_MOVES
                            ? fewest_moves(context, problem, effort, best)
                        : minimize == SAM_PEG_MINIMIZE_PEGS ? fewest_pegs(context, problem, best)
                                                            : SAM_OK;
    result->nodes += best->nodes;
    Tree *tree = &result->tree;
    tree_add_moves(tree, problem->board, &best->path);
    tree_add_boolean(tree, "optimal", status == SAM_OK && minimize != SAM_PEG_MINIMIZE_NOTHING);
    tree_add_number(tree, "pegs_left", count_pegs(&problem->start) - best->path.count);
    if (minimize != SAM_PEG_MINIMIZE_NOTHING)
        tree_add_number(tree, "lower_bound", best->lower_bound);
    explain_solution(problem, best, minimize, status == SAM_OK, &result->answer.reason);
    return status;
}

static sam_status solve(sam_context *context, const sam_peg_puzzle *puzzle, const void *given,
                        sam_peg_result *result) {
    const Request *request = given;
    sam_peg_solve_options options = {0};
    if (context_copy_options(context, &options, sizeof options, request->options) != SAM_OK)
        return context_failure(context);
    if (options.minimize > SAM_PEG_MINIMIZE_PEGS)
        return context_fail(context, SAM_BAD_INPUT, "%d is not a sam_peg_minimize",
                            (int)options.minimize);
    if (options.minimize != SAM_PEG_MINIMIZE_NOTHING)
        tree_add_string(&result->tree, "minimize",
                        options.minimize == SAM_PEG_MINIMIZE_PEGS ? "pegs" : "moves");
    Problem problem = puzzle->problem;
    if (options.minimize == SAM_PEG_MINIMIZE_PEGS &&
        (puzzle->has_finish || problem.aim == AIM_PICTURE))
        return context_fail(
            context, SAM_BAD_INPUT,
            "`finish` and `goal` fix the number of pegs; leave them out, or `minimize=moves`");
    Effort effort = {request->seed, .uses_all_time = true, .is_noted = true};
    Best best = {0};
    bool is_resumed = options.minimize == SAM_PEG_MINIMIZE_MOVES &&
                      best_recall(context, &problem, &best) && best.lower_bound != NO_SOLUTION;
    if (is_resumed || (options.minimize == SAM_PEG_MINIMIZE_PEGS && problem.aim == AIM_ONE_PEG))
        return improve(context, &problem, options.minimize, effort, &best, result);
    Decision decision;
    sam_status status = decide(context, &problem, &decision, &result->nodes);
    if (status != SAM_OK)
        text_add(&result->answer.reason, "No solution was found, and none was ruled out.");
    else if (decision.outcome == SOLVABLE)
        status = improve(context, &problem, options.minimize, effort,
                         &(Best){.path = decision.path}, result);
    else
        write_proof(&problem, &decision, result);
    decision_free(&decision);
    return status;
}

sam_status sam_peg_solve(sam_context *context, const sam_peg_puzzle *puzzle,
                         const sam_peg_solve_options *options, sam_peg_result **result) {
    return make_result(context, puzzle, solve, &(Request){options, 0}, result);
}

sam_status peg_solve(sam_context *context, const sam_peg_puzzle *puzzle, sam_peg_minimize minimize,
                     uint64_t seed, sam_peg_result **result) {
    sam_peg_solve_options options = {sizeof options, minimize};
    return make_result(context, puzzle, solve, &(Request){&options, seed}, result);
}

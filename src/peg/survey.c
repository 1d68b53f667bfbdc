/* Every problem of one vacancy and one survivor on a board. */
#include "base/budget.h"
#include "peg/decide.h"
#include "peg/fewest/fewest.h"
#include "peg/search/symmetry.h"
#include "peg/solve.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    sam_context *context;
    const PegBoard *board;
    bool minimizes;
    uint64_t seed;
    sam_peg_result *result;
    Tree unsettled;                           /* an open list */
    uint32_t unsettled_count, solvable_count; /* of the unsettled, those known to be so */
    Failure limit;                            /* that left the last of them so */
} Survey;

static bool comes_first(const Symmetries *symmetries, uint32_t vacancy, uint32_t finish) {
    for (uint32_t i = 1; i < symmetries->order; i++) {
        const uint8_t *image_of = symmetries->image_of[i];
        if (image_of[vacancy] < vacancy ||
            (image_of[vacancy] == vacancy && image_of[finish] < finish))
            return false;
    }
    return true;
}

static sam_status find_any(const Survey *survey, const Problem *problem, Best *best) {
    if (best_recall(survey->context, problem, best))
        return SAM_OK;
    bool is_solvable;
    sam_status status = budget_check(survey->context);
    if (status == SAM_OK)
        status = find_solution(survey->context, problem, &is_solvable, &best->path, &best->nodes);
    if (status != SAM_OK) {
        best->path.count = 0;
        return status;
    }
    best->lower_bound = is_solvable ? 0 : NO_SOLUTION;
    best_note(survey->context, problem, best);
    return SAM_OK;
}

static void add_problem(Survey *survey, uint32_t vacancy, uint32_t finish, const Best *best,
                        bool is_settled) {
    Tree *tree = is_settled ? &survey->result->tree : &survey->unsettled;
    tree_begin_object(tree, NULL);
    tree_add_string(tree, "vacate", survey->board->names[vacancy]);
    tree_add_string(tree, "finish", survey->board->names[finish]);
    if (is_settled || best->path.count > 0)
        tree_add_moves(tree, survey->board, &best->path);
    if (!is_settled && best->path.count > 0)
        tree_add_number(tree, "lower_bound", best->lower_bound);
    tree_end(tree);
    survey->unsettled_count += !is_settled;
    survey->solvable_count += !is_settled && best->path.count > 0;
}

/* A problem that meets a limit is listed as unsettled, and the next is still tried. */
static sam_status settle(Survey *survey, Problem problem, uint32_t vacancy, uint32_t finish) {
    sam_context *context = survey->context;
    problem.target = one_peg(finish);
    Phrase title;
    snprintf(title.text, sizeof title.text, "%s to %s: ", survey->board->names[vacancy],
             survey->board->names[finish]);
    Best best = {0};
    sam_status status = find_any(survey, &problem, &best);
    if (status == SAM_OK && survey->minimizes && best.lower_bound < path_moves(&best.path) &&
        (status = budget_check(context)) == SAM_OK)
        status = fewest_moves(context, &problem,
                              (Effort){survey->seed, .is_noted = true, .title = title.text}, &best);
    survey->result->nodes += best.nodes;
    if (best.lower_bound != NO_SOLUTION)
        add_problem(survey, vacancy, finish, &best, status == SAM_OK);
    if (status == SAM_STOPPED)
        survey->limit = context->failure;
    return status == SAM_STOPPED ? SAM_OK : status;
}

static sam_status settle_all(Survey *survey, const Symmetries *symmetries) {
    const PegBoard *board = survey->board;
    sam_status status = SAM_OK;
    for (uint32_t vacancy = 0; vacancy < board->hole_count; vacancy++) {
        Problem problem = {board, pegs_flipped(all_holes(board), one_peg(vacancy)), AIM_ONE_PEG,
                           all_holes(board)};
        Colouring colouring;
        narrow_by_colours(&problem, &colouring);
        FOR_EACH_PEG (finish, &problem.target)
            if (status == SAM_OK && comes_first(symmetries, vacancy, finish))
                status = settle(survey, problem, vacancy, finish);
    }
    return status;
}

static void explain_survey(const Survey *survey, Text *reason) {
    text_add(reason, survey->minimizes
                         ? "Each solvable problem's number of moves is proved the fewest."
                         : "The solutions need not be the shortest.");
    if (survey->unsettled_count > 0)
        text_printf(reason,
                    " %" PRIu32 " more %s not settled: %" PRIu32 " solved, but perhaps not in the "
                    "fewest moves, and %" PRIu32 " neither solved nor ruled out.",
                    survey->unsettled_count, survey->unsettled_count == 1 ? "is" : "are",
                    survey->solvable_count, survey->unsettled_count - survey->solvable_count);
    text_add(reason, " Every other problem is a symmetric image of one of these, or is proved "
                     "impossible.");
}

static sam_status take_survey(sam_context *context, const sam_peg_puzzle *puzzle,
                              const void *outline, sam_peg_result *result) {
    Survey survey = *(const Survey *)outline;
    survey.result = result;
    Tree *tree = &result->tree;
    Symmetries symmetries;
    sam_status status = symmetries_find(
        context, &(Problem){survey.board, {{0}}, AIM_ONE_PEG, all_holes(&puzzle->board)}, false,
        &symmetries);
    if (status == SAM_OK)
        tree_add_number(tree, "symmetries", symmetries.order);
    tree_begin_list(tree, "problems");
    tree_begin_list(&survey.unsettled, NULL);
    status = status == SAM_OK ? settle_all(&survey, &symmetries) : status;
    tree_end(tree);
    const sam_value *unsettled = tree_finish(&survey.unsettled);
    tree->failed |= !unsettled;
    if (unsettled && survey.unsettled_count > 0)
        tree_add_copy(tree, "unsettled", unsettled);
    tree_free(&survey.unsettled);
    if (status != SAM_OK)
        return status;
    explain_survey(&survey, &result->answer.reason);
    if (survey.unsettled_count > 0)
        context->failure = survey.limit;
    return survey.unsettled_count > 0 ? SAM_STOPPED : SAM_OK;
}

sam_status peg_survey(sam_context *context, const sam_peg_puzzle *puzzle, bool minimizes,
                      uint64_t seed, sam_peg_result **result) {
    Survey outline = {context, &puzzle->board, minimizes, .seed = seed};
    return make_result(context, puzzle, take_survey, &outline, result);
}

sam_status sam_peg_survey(sam_context *context, const sam_peg_puzzle *puzzle,
                          sam_peg_result **result) {
    return peg_survey(context, puzzle, true, 0, result);
}

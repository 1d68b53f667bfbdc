/* From a puzzle to its result: the colours first, then ever wider beams. */
#include "base/budget.h"
#include "base/json.h"
#include "peg/beam.h"
#include "peg/colouring.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    FIRST_WIDTH = 64,
    LAST_NARROW_WIDTH = 1 << 18, /* a puzzle that defeats this is likely to need exhaustion */
    NARROW_GROWTH = 2,
    WIDE_GROWTH = 8,
};

static void certify_exhaustion(const sam_peg_puzzle *puzzle, const BeamOutcome *outcome,
                               Answer *answer) {
    Text *json = answer_begin_proof(answer, "exhaustion");
    json_add_count(json, "positions", outcome->positions);
    json_end_object(json);
    text_printf(&answer->reason,
                "A complete search met %" PRIu64 " position%s, counting symmetric ones once. ",
                outcome->positions, plural(outcome->positions));
    if (outcome->fewest_pegs > 1)
        text_printf(&answer->reason, "None has fewer than %" PRIu32 " pegs.", outcome->fewest_pegs);
    else
        text_printf(&answer->reason, "One peg can remain, but not in %s.",
                    puzzle->finish_name.text);
}

static void write_solution(const sam_peg_puzzle *puzzle, const BeamOutcome *outcome,
                           sam_peg_result *result) {
    uint32_t jumps = result->pegs_left - 1;
    result_set_jumps(result, &puzzle->board, outcome->jumps, jumps);
    if (jumps == 0)
        text_add(&result->answer.reason, "One peg stands already.");
    else
        text_printf(&result->answer.reason,
                    "After %" PRIu32 " jump%s, one peg stands in %s. Fewer moves may be possible.",
                    jumps, plural(jumps),
                    hole_name(&puzzle->board, outcome->jumps[jumps - 1].to).text);
}

static sam_status widen_until_decided(sam_context *context, const sam_peg_puzzle *puzzle,
                                      const Rules *rules, sam_peg_result *result) {
    BeamOutcome outcome = {.dropped_any = true};
    uint64_t width = FIRST_WIDTH;
    for (uint32_t round = 0; !outcome.solved && outcome.dropped_any; round++) {
        sam_status status =
            peg_beam_search(context, puzzle, rules, round % SCORE_STYLES, width, &outcome);
        result->nodes += outcome.nodes;
        if (status != SAM_OK)
            return status;
        width *= width < LAST_NARROW_WIDTH ? NARROW_GROWTH : WIDE_GROWTH;
    }
    if (outcome.solved)
        write_solution(puzzle, &outcome, result);
    else
        certify_exhaustion(puzzle, &outcome, &result->answer);
    return SAM_OK;
}

static sam_status search(sam_context *context, const sam_peg_puzzle *puzzle,
                         sam_peg_result *result) {
    Rules rules;
    sam_status status = rules_init(context, &puzzle->board, puzzle->finish, &rules);
    if (status == SAM_OK)
        status = widen_until_decided(context, puzzle, &rules, result);
    rules_release(context, &rules);
    if (status != SAM_STOPPED)
        return status;
    text_add(&result->answer.reason, "No solution was found, and none was ruled out.");
    answer_give_up(&result->answer, context);
    return SAM_OK;
}

sam_status sam_peg_solve(sam_context *context, const sam_peg_puzzle *puzzle,
                         sam_peg_result **result) {
    budget_begin(context);
    sam_peg_result *made = *result = calloc(1, sizeof *made);
    if (!made)
        return context_out_of_memory(context);
    made->pegs_left = count_pegs(&puzzle->start);
    sam_status status =
        colouring_refutes(puzzle, &made->answer) ? SAM_OK : search(context, puzzle, made);
    if (status == SAM_OK)
        status = made->moves.text.failed ? context_out_of_memory(context)
                                         : answer_check(context, &made->answer);
    if (status != SAM_OK) {
        sam_peg_result_free(made);
        *result = NULL;
    }
    return status;
}

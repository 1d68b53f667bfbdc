#include "peg/search/beam.h"

#include "base/budget.h"
#include "peg/search/score.h"
#include "peg/search/trace.h"

#include <inttypes.h>

/* The position of the newest level that meets the aim in the fewest moves, or NULL. */
static const uint64_t *best_of_level(const Problem *problem, const Sweep *sweep, Beam beam) {
    const Level *level = sweep_level(sweep);
    uint32_t words = level->words;
    bool any_will_do = beam.goes_deepest && problem->aim == AIM_ONE_PEG;
    if (!any_will_do && has_goals(problem) &&
        count_pegs(&problem->start) - sweep->depth != pegs_at_goal(problem))
        return NULL;
    const uint64_t *best = NULL;
    const uint64_t *record;
    FOR_EACH_RECORD (record, level) {
        Pegs pegs = load_pegs(words, record);
        bool is_better = best && sweep->cargo == CARGO_MOVES && record[words] != best[words]
                             ? record[words] < best[words]
                             : is_preferred(words, record, best);
        if (is_better && (any_will_do || meets_aim(problem, &pegs)))
            best = record;
    }
    return best;
}

static sam_status descend(const Problem *problem, Sweep *sweep, Beam beam, Finding *finding) {
    Scorer scorer = scorer_for(problem, beam.style);
    uint32_t words = sweep->rules->words;
    sam_status status = SAM_OK;
    for (uint32_t pegs = count_pegs(&problem->start); status == SAM_OK && sweep->size > 0; pegs--) {
        const uint64_t *best = best_of_level(problem, sweep, beam);
        if (best && (sweep->cargo != CARGO_MOVES || best[words] <= sweep->most_moves)) {
            finding->is_solved = true;
            finding->path =
                trace_path(problem, sweep, sweep->depth, NULL, load_pegs(words, best), NO_HOLE);
            sweep->most_moves = max_u32(path_moves(&finding->path), 1) - 1;
        }
        if (pegs <= pegs_at_goal(problem) ||
            (best && !beam.goes_deepest && sweep->cargo != CARGO_MOVES))
            break;
        finding->is_complete &= sweep->size <= beam.width;
        budget_describe(sweep->context, "following %" PRIu64 " positions with %" PRIu32 " pegs",
                        min_u64(sweep->size, beam.width), pegs);
        status = trim_level(sweep, &scorer, beam.width);
        if (status == SAM_OK)
            status = sweep_advance(sweep, NULL);
    }
    return status;
}

sam_status beam_for_path(const Problem *problem, const Sweep *model, Beam beam, Finding *finding) {
    Sweep sweep = *model;
    *finding = (Finding){.is_complete = true};
    sam_status status = sweep_begin(&sweep, problem);
    if (status == SAM_OK)
        status = descend(problem, &sweep, beam, finding);
    finding->is_complete &= status == SAM_OK;
    finding->positions = sweep.positions;
    finding->nodes = sweep.nodes;
    sweep_release(&sweep);
    return status;
}

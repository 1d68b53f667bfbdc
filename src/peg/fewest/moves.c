/* The fewest moves: a prover raises the lower bound and learners lower the upper one, in turns,
 * until the two meet. The turns go by work and not by the clock, so a run can be repeated. */
#include "base/budget.h"
#include "peg/decide.h"
#include "peg/fewest/fewest.h"
#include "peg/fewest/prover.h"
#include "peg/learn/team.h"

#include <inttypes.h>
#include <math.h>

enum {
    QUICK_PROOF = 1 << 20, /* nodes: a smaller one is over before a network has learned anything */
    LONG_PROOF = 3 << 25,
    FAIR_TRIAL = 3 << 28,
    LEAST_LAST_WORK = 1 << 24, /* for the learners, once a proof does not fit */
};

typedef struct {
    sam_context *context;
    const Problem *problem; /* as it was asked */
    Effort effort;
    Best *best;
    Prover prover;
    Team team;
    double unmatched; /* the prover's nodes for which the learners have yet to do their share */
    bool can_prove, can_learn;
    Failure shortage; /* why it cannot prove */
    Best noted;       /* in the checkpoint */
} Minimiser;

/* The learners' work for each node of the prover. The narrower the gap, the likelier it is that
 * they have nothing left to find. But beside a long proof, which may never end, they first get a
 * fair trial. */
static double learners_share(const Minimiser *minimiser) {
    static const double by_gap[] = {0.06, 0.3, 2, 6};
    if (!minimiser->can_prove)
        return 1;
    uint32_t gap = path_moves(&minimiser->best->path) - minimiser->best->lower_bound;
    double share = by_gap[min_u32(gap, COUNT_OF(by_gap)) - 1];
    if (minimiser->prover.nodes < LONG_PROOF)
        return share;
    return minimiser->team.work < FAIR_TRIAL ? by_gap[COUNT_OF(by_gap) - 1] : 2 * share;
}

static bool is_out_of_room(sam_context *context, sam_status status) {
    return status == SAM_STOPPED && !budget_exhausted(context);
}

/* A new entry pushes the prover's levels out of the file, so they are saved after it. While there
 * are any, a mere count of attempts waits until a save is due. */
static void note_progress(Minimiser *minimiser, bool must_save) {
    const Best *best = minimiser->best;
    const Best *noted = &minimiser->noted;
    bool saves = must_save || checkpoint_is_due(minimiser->context);
    bool has_news =
        best->lower_bound != noted->lower_bound ||
        path_moves(&best->path) != path_moves(&noted->path) ||
        (best->attempts != noted->attempts && (saves || !minimiser->prover.is_searching));
    if (!minimiser->effort.is_noted || !(has_news || must_save))
        return;
    best_note(minimiser->context, minimiser->problem, best);
    minimiser->noted = *best;
    if (saves && best->lower_bound < path_moves(&best->path))
        prover_save(&minimiser->prover);
}

static sam_status prove(Minimiser *minimiser) {
    sam_context *context = minimiser->context;
    uint64_t before = minimiser->prover.nodes;
    sam_status status = prover_step(&minimiser->prover, minimiser->best);
    minimiser->unmatched += (double)(minimiser->prover.nodes - before);
    if (!is_out_of_room(context, status))
        return status;
    minimiser->can_prove = false;
    minimiser->shortage = context->failure;
    prover_release(&minimiser->prover);
    bool has_time = minimiser->effort.uses_all_time && context->time_limit > 0;
    minimiser->unmatched =
        has_time ? HUGE_VAL : (double)(minimiser->prover.nodes + LEAST_LAST_WORK);
    return SAM_OK;
}

static sam_status learn(Minimiser *minimiser) {
    double share = learners_share(minimiser);
    uint64_t before = minimiser->team.work;
    sam_status status = team_take_turn(&minimiser->team, minimiser->best);
    minimiser->unmatched -= (double)(minimiser->team.work - before) / share;
    minimiser->can_learn = !is_out_of_room(minimiser->context, status);
    if (status == SAM_STOPPED && minimiser->can_learn)
        note_progress(minimiser, true);
    return minimiser->can_learn ? status : SAM_OK;
}

static sam_status take_turn(Minimiser *minimiser) {
    sam_context *context = minimiser->context;
    const Best *best = minimiser->best;
    bool learns = minimiser->can_learn && minimiser->unmatched > 0;
    budget_describe(context, "%s%" PRIu32 " moves so far, and at least %" PRIu32 "; %s",
                    minimiser->effort.title ? minimiser->effort.title : "", path_moves(&best->path),
                    best->lower_bound, learns ? "seeking fewer" : "raising that bound");
    if (learns)
        return learn(minimiser);
    if (minimiser->can_prove)
        return prove(minimiser);
    context->failure = minimiser->shortage;
    return SAM_STOPPED;
}

static sam_status close_gap(Minimiser *minimiser) {
    Best *best = minimiser->best;
    for (sam_status status = SAM_OK;; status = take_turn(minimiser)) {
        note_progress(minimiser, false);
        if (best->lower_bound >= path_moves(&best->path))
            return status == SAM_STOPPED ? SAM_OK : status;
        if (status != SAM_OK)
            return status;
    }
}

static sam_status minimise(Minimiser *minimiser, const Problem *narrowed, const Rules *rules) {
    sam_context *context = minimiser->context;
    Regions *regions;
    if (regions_find(context, narrowed, rules, &regions) != SAM_OK)
        return context_failure(context);
    Best *best = minimiser->best;
    best->lower_bound = max_u32(best->lower_bound, regions->least_moves);
    minimiser->prover =
        (Prover){narrowed,
                 {.context = context, .rules = rules, .payload = PAYLOAD_MOVES, .regions = regions},
                 .is_saved = minimiser->effort.is_noted};
    minimiser->team = (Team){context, narrowed, rules, regions, .seed = minimiser->effort.seed};
    sam_status status = close_gap(minimiser);
    if (status == SAM_STOPPED && !minimiser->can_prove && budget_exhausted(context))
        context_preface(context,
                        "the proof needs more `memory`, and in the search for fewer moves ");
    best->nodes += minimiser->prover.nodes + minimiser->team.work;
    team_release(&minimiser->team);
    prover_release(&minimiser->prover);
    budget_release(context, regions);
    return status;
}

sam_status fewest_moves(sam_context *context, const Problem *problem, Effort effort, Best *best) {
    best->lower_bound = max_u32(best->lower_bound, best->path.count > 0);
    if (best->lower_bound >= path_moves(&best->path))
        return SAM_OK;
    Problem narrowed = *problem;
    Colouring colouring;
    narrow_by_colours(&narrowed, &colouring);
    Rules rules;
    Minimiser minimiser = {
        context,           problem,          effort, best, .unmatched = -QUICK_PROOF,
        .can_prove = true, .can_learn = true};
    sam_status status = rules_init(context, &narrowed, false, &rules);
    if (status == SAM_OK)
        status = minimise(&minimiser, &narrowed, &rules);
    rules_release(context, &rules);
    return status;
}

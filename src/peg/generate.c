/* Random puzzles, by beams backwards from the goals. The first are scored mostly by chance, which
 * gives varied positions; each failure makes the next wider and its empty holes keep together. */
#include "peg/generate.h"

#include "base/budget.h"
#include "peg/decide.h"
#include "peg/fewest/fewest.h"
#include "peg/search/bidirectional.h"
#include "peg/search/score.h"

#include <inttypes.h>

enum {
    ROUNDS = 24,
    ROUNDS_A_DOUBLING = 2,
    FIRST_WIDTH = 8,
    FIRST_NOISE = 1024,
    MOST_CANDIDATES = 64
};

typedef struct {
    sam_context *context;
    const Problem *problem;
    const Rules *rules;
    sam_peg_generate_options request;
    Generated *before; /* may be NULL */
    Random random;
    bool is_found, saw_all;
    Pegs found;
} Generator;

static sam_status has_one_solution(const Generator *generator, const Pegs *pegs, bool *is_unique) {
    Problem problem = *generator->problem;
    problem.start = *pegs;
    uint64_t nodes = 0;
    mpz_t count;
    mpz_init(count);
    sam_status status = bidirectional_count(
        &problem,
        &(Bfs){.context = generator->context, .rules = generator->rules, .payload = PAYLOAD_COUNT},
        UINT64_MAX, NULL, count, &nodes);
    *is_unique = mpz_cmp_ui(count, 1) == 0;
    mpz_clear(count);
    return status;
}

/* Every position on a single solution has a single solution, so the others are dropped at once. */
static sam_status keep_unique(const Generator *generator, Bfs *bfs) {
    const Layer *layer = bfs_layer(bfs);
    Layer kept;
    sam_status status = layer_init(generator->context, layer->words, layer->stride, 1, &kept);
    const uint64_t *record;
    FOR_EACH_RECORD (record, layer) {
        Pegs pegs = load_pegs(layer->words, record);
        bool is_unique = false;
        if (status == SAM_OK)
            status = has_one_solution(generator, &pegs, &is_unique);
        if (status == SAM_OK && is_unique)
            status = layer_add(generator->context, &kept, record);
    }
    bfs_replace_layer(bfs, kept);
    return status;
}

static sam_status try_candidate(Generator *generator, Pegs pegs) {
    Problem problem = *generator->problem;
    problem.start = pegs;
    Best best = {0};
    bool is_solvable;
    sam_status status = SAM_OK;
    if (generator->request.move_count > 0 &&
        (status = find_solution(generator->context, &problem, &is_solvable, &best.path,
                                &best.nodes)) == SAM_OK &&
        path_moves(&best.path) >= generator->request.move_count)
        status = fewest_moves(generator->context, &problem, (Effort){0}, &best);
    generator->is_found = status == SAM_OK && best.lower_bound == generator->request.move_count;
    generator->found = pegs;
    return status == SAM_OK && generator->before
               ? key_set_add(generator->context, &generator->before->tried, &pegs)
               : status;
}

static bool was_tried(const Generator *generator, Pegs pegs) {
    return generator->before && key_set_has(&generator->before->tried, &pegs);
}

/* Takes them in an order that the salt gives, whatever their order in the layer. */
static sam_status try_candidates(Generator *generator, const Layer *layer, uint64_t salt) {
    sam_status status = SAM_OK;
    for (uint64_t floor = 0, tried = 0;
         status == SAM_OK && !generator->is_found && tried < MOST_CANDIDATES; tried++) {
        const uint64_t *next = NULL;
        uint64_t least = UINT64_MAX;
        const uint64_t *record;
        FOR_EACH_RECORD (record, layer) {
            uint64_t chance = random_mix(position_hash(layer->words, record) - salt);
            if (chance >= floor && chance < least &&
                !was_tried(generator, load_pegs(layer->words, record)))
                next = record;
            least = next == record ? chance : least;
        }
        if (!next)
            return SAM_OK;
        floor = least + 1;
        status = try_candidate(generator, load_pegs(layer->words, next));
    }
    generator->saw_all = false;
    return status;
}

static sam_status run_round(Generator *generator, uint32_t round) {
    Problem anywhere = {generator->problem->board, {{0}}, AIM_ONE_PEG, generator->rules->holes};
    Scorer scorer = scorer_for(&anywhere, round);
    scorer.noise = FIRST_NOISE >> round / ROUNDS_A_DOUBLING;
    scorer.salt = random_word(&generator->random);
    uint64_t width = FIRST_WIDTH * bit(round / ROUNDS_A_DOUBLING);
    /* With moves as payload, only positions that can be solved in few enough are met. */
    Bfs bfs = {.context = generator->context,
               .rules = generator->rules,
               .backward = true,
               .payload = generator->request.move_count ? PAYLOAD_MOVES : PAYLOAD_NONE,
               .most_moves = generator->request.move_count};
    sam_status status = bfs_begin(&bfs, generator->problem);
    generator->saw_all = true;
    for (uint32_t pegs = pegs_at_goal(generator->problem);
         status == SAM_OK && pegs < generator->request.pegs && bfs.size > 0; pegs++) {
        /* Moves are spared while they are used up faster than the jumps. */
        scorer.move_cost = 2 * generator->request.move_count > generator->request.pegs
                               ? 0
                               : (int32_t)scorer.noise / 2 + 1;
        status = bfs_advance(&bfs, NULL);
        generator->saw_all &= bfs.size <= width;
        if (status == SAM_OK)
            status = trim_layer(&bfs, &scorer, width);
        if (status == SAM_OK && generator->request.unique)
            status = keep_unique(generator, &bfs);
    }
    if (status == SAM_OK)
        status = try_candidates(generator, bfs_layer(&bfs), scorer.salt);
    bfs_release(&bfs);
    return status;
}

static sam_status refuse_more(const Generator *generator) {
    uint64_t given = generator->before->given;
    return context_fail(generator->context, generator->saw_all ? SAM_BAD_INPUT : SAM_STOPPED,
                        "%s only %" PRIu64 " such puzzle%s, with symmetric ones counted as one; "
                        "lower `count`, or leave out `distinct`",
                        generator->saw_all ? "this board has" : "the search found", given,
                        plural(given));
}

static sam_status search(Generator *generator) {
    const sam_peg_generate_options *request = &generator->request;
    uint32_t least = pegs_at_goal(generator->problem);
    generator->saw_all = request->pegs < least ||
                         request->pegs > generator->problem->board->hole_count ||
                         request->move_count > request->pegs - least;
    sam_status status = SAM_OK;
    for (uint32_t round = 0;
         round < ROUNDS && status == SAM_OK && !generator->is_found && !generator->saw_all; round++)
        status = run_round(generator, round);
    if (status != SAM_OK || generator->is_found)
        return status;
    if (generator->before && generator->before->given > 0)
        return refuse_more(generator);
    return context_fail(generator->context, generator->saw_all ? SAM_BAD_INPUT : SAM_STOPPED,
                        "%s such puzzle of %" PRIu32 " peg%s %s; ask for %s",
                        generator->saw_all ? "there is no" : "no", request->pegs,
                        plural(request->pegs), generator->saw_all ? "on this board" : "was found",
                        request->move_count ? "other `pegs` or another `move_count`"
                                            : "other `pegs`");
}

sam_status peg_generate(sam_context *context, const sam_peg_puzzle *puzzle,
                        const sam_peg_generate_options *options, Generated *before, uint64_t *seed,
                        sam_peg_puzzle **generated) {
    budget_begin(context);
    *generated = NULL;
    Rules rules;
    Generator generator = {.context = context,
                           .problem = &puzzle->problem,
                           .rules = &rules,
                           .before = before,
                           .random = {*seed}};
    if (context_copy_options(context, &generator.request, sizeof generator.request, options) !=
            SAM_OK ||
        peg_puzzle_require_goals(context, puzzle) != SAM_OK || budget_check(context) != SAM_OK)
        return context_failure(context);
    sam_status status = rules_init(context, &puzzle->problem, false, &rules);
    if (status == SAM_OK)
        status = search(&generator);
    if (status == SAM_OK) {
        Pegs pegs =
            pegs_image(&rules.symmetries, random_below(&generator.random, rules.symmetries.order),
                       &generator.found);
        status = peg_puzzle_restart(context, puzzle, &pegs, generated);
    }
    if (status == SAM_OK && before)
        before->given++;
    *seed = generator.random.state;
    rules_release(context, &rules);
    return status;
}

sam_status sam_peg_generate(sam_context *context, const sam_peg_puzzle *puzzle,
                            const sam_peg_generate_options *options, uint64_t *seed,
                            sam_peg_puzzle **generated) {
    return peg_generate(context, puzzle, options, NULL, seed, generated);
}

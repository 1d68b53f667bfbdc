/* Each level takes two passes over its parents: one to tally the children's scores and so find the
 * worst score that fits the width, and one to keep the children that are no worse. */
#include "peg/beam.h"

#include "base/budget.h"

#include <inttypes.h>
#include <string.h>

enum { GRADES = 1024, PARENTS_A_CHECK = 4096 };

typedef enum { PASS_TALLY, PASS_KEEP } Pass;

typedef struct Beam {
    sam_context *context;
    const Rules *rules;
    Scorer scorer;
    Level levels[PEG_MAX_HOLES]; /* by the number of jumps made */
    uint32_t depth;              /* of the parents */
    int32_t lowest_graded;       /* the score that gets grade 0 */
    uint64_t tally[GRADES];
    uint32_t cut_grade; /* children of this grade are kept while the quota lasts */
    uint64_t quota;
    sam_status (*pass)(struct Beam *beam, Pass pass);
} Beam;

KERNEL_INLINE uint32_t grade_of(int32_t above_lowest) {
    return above_lowest < 0 ? 0 : min_u32((uint32_t)above_lowest, GRADES - 1);
}

KERNEL_INLINE bool admits(Beam *beam, uint32_t grade) {
    if (grade != beam->cut_grade || beam->quota == 0)
        return grade < beam->cut_grade;
    beam->quota--;
    return true;
}

KERNEL_INLINE sam_status visit_children(Beam *beam, uint32_t words, Pass pass, uint32_t parent) {
    Level *children = &beam->levels[beam->depth + 1];
    Pegs pegs = level_position(&beam->levels[beam->depth], words, parent);
    Jump jumps[PEG_MAX_LINES];
    uint32_t count = list_jumps(beam->rules, words, pegs.words, jumps);
    if (pass == PASS_KEEP && count > children->capacity - children->count &&
        level_reserve(beam->context, children, words, count) != SAM_OK)
        return context_failure(beam->context);
    int32_t score = score_of(&beam->scorer, words, &pegs) - beam->lowest_graded;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t grade = grade_of(score + score_change(&beam->scorer, words, &pegs, jumps[i]));
        if (pass == PASS_TALLY) {
            beam->tally[grade]++;
        } else if (admits(beam, grade)) {
            Pegs child = pegs;
            make_jump(jumps[i], child.words);
            child = representative(beam->rules, words, child);
            level_add(children, words, &child, parent);
        }
    }
    return SAM_OK;
}

KERNEL_INLINE sam_status visit_parents(Beam *beam, Pass pass) {
    uint32_t words = beam->rules->words;
    sam_status status = SAM_OK;
    for (uint32_t i = 0; i < beam->levels[beam->depth].count && status == SAM_OK; i++) {
        if (i % PARENTS_A_CHECK == 0 && budget_check(beam->context) != SAM_OK)
            return SAM_STOPPED;
        status =
            words == 1 ? visit_children(beam, 1, pass, i) : visit_children(beam, words, pass, i);
    }
    return status;
}

static sam_status pass_portable(Beam *beam, Pass pass) {
    return visit_parents(beam, pass);
}

TARGET_AVX2 static sam_status pass_avx2(Beam *beam, Pass pass) {
    return visit_parents(beam, pass);
}

/* Sets the cut from the tally, and returns the number of children. */
static uint64_t choose_cut(Beam *beam, uint64_t width) {
    beam->quota = width;
    for (beam->cut_grade = 0; beam->cut_grade < GRADES - 1; beam->cut_grade++) {
        if (beam->tally[beam->cut_grade] > beam->quota)
            break;
        beam->quota -= beam->tally[beam->cut_grade];
    }
    uint64_t children = 0;
    for (uint32_t grade = 0; grade < GRADES; grade++)
        children += beam->tally[grade];
    return children;
}

static sam_status advance(Beam *beam, uint64_t width, BeamOutcome *outcome) {
    uint32_t words = beam->rules->words;
    Pegs first = level_position(&beam->levels[beam->depth], words, 0);
    beam->lowest_graded = score_of(&beam->scorer, words, &first) - GRADES / 2;
    memset(beam->tally, 0, sizeof beam->tally);
    sam_status status = beam->pass(beam, PASS_TALLY);
    if (status != SAM_OK)
        return status;
    uint64_t children = choose_cut(beam, width);
    outcome->nodes += children;
    outcome->dropped_any |= children > width;
    status = beam->pass(beam, PASS_KEEP);
    level_close(beam->context, &beam->levels[++beam->depth]);
    return status;
}

/* The jump from `pegs` to some symmetric image of `kept`. */
static Jump jump_towards(const Rules *rules, const Pegs *pegs, const Pegs *kept) {
    Jump jumps[PEG_MAX_LINES] = {0};
    uint32_t count = list_jumps(rules, rules->words, pegs->words, jumps);
    for (uint32_t i = 1; i < count; i++) {
        Pegs child = *pegs;
        make_jump(jumps[i], child.words);
        child = representative(rules, rules->words, child);
        if (pegs_equal(rules->words, child.words, kept->words))
            return jumps[i];
    }
    return jumps[0];
}

/* The levels hold representatives, so the game is played again from the true start. */
static void trace_jumps(const Beam *beam, Pegs pegs, uint32_t index, Jump *jumps) {
    Pegs kept[PEG_MAX_HOLES];
    for (uint32_t depth = beam->depth; depth > 0; depth--) {
        kept[depth - 1] = level_position(&beam->levels[depth], beam->rules->words, index);
        index = beam->levels[depth].parents[index];
    }
    for (uint32_t i = 0; i < beam->depth; i++) {
        jumps[i] = jump_towards(beam->rules, &pegs, &kept[i]);
        make_jump(jumps[i], pegs.words);
    }
}

static void look_for_finish(const Beam *beam, const sam_peg_puzzle *puzzle, BeamOutcome *outcome) {
    const Level *last = &beam->levels[beam->depth];
    for (uint32_t i = 0; i < last->count && !outcome->solved; i++) {
        Pegs pegs = level_position(last, beam->rules->words, i);
        outcome->solved = puzzle->finish == NO_HOLE || bitset_has(pegs.words, puzzle->finish);
        if (outcome->solved)
            trace_jumps(beam, puzzle->start, i, outcome->jumps);
    }
}

static sam_status descend(Beam *beam, const sam_peg_puzzle *puzzle, uint64_t width,
                          BeamOutcome *outcome) {
    sam_status status = level_reserve(beam->context, &beam->levels[0], beam->rules->words, 1);
    if (status == SAM_OK)
        level_add(&beam->levels[0], beam->rules->words, &puzzle->start, 0);
    for (uint32_t pegs = count_pegs(&puzzle->start);
         status == SAM_OK && beam->levels[beam->depth].count > 0; pegs--) {
        outcome->positions += beam->levels[beam->depth].count;
        outcome->fewest_pegs = pegs;
        if (pegs == 1) {
            look_for_finish(beam, puzzle, outcome);
            break;
        }
        budget_describe(beam->context,
                        "following %" PRIu64 " jumps a level: down to %" PRIu32 " pegs", width,
                        pegs);
        status = advance(beam, width, outcome);
    }
    return status;
}

sam_status peg_beam_search(sam_context *context, const sam_peg_puzzle *puzzle, const Rules *rules,
                           uint32_t style, uint64_t width, BeamOutcome *outcome) {
    *outcome = (BeamOutcome){0};
    Beam beam = {.context = context,
                 .rules = rules,
                 .pass = context->simd >= SIMD_AVX2 ? pass_avx2 : pass_portable};
    scorer_init(puzzle, style, &beam.scorer);
    sam_status status = descend(&beam, puzzle, width, outcome);
    for (uint32_t depth = 0; depth <= beam.depth; depth++)
        level_release(context, &beam.levels[depth]);
    return status;
}

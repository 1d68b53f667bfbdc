/* The quick tests, as a teacher would show them: colours, and replacements.
 *
 * A replacement flips the three holes of a line, or the two ends of four holes in a row, which is
 * two lines at once. Jumps are replacements, so what they cannot reach, jumps cannot. */
#include "peg/check.h"

#include "peg/decide.h"
#include "peg/write.h"

/* A greedy replacement mends a hole at least, and the rest take one for each pivot at most. */
enum { MOST_REPLACEMENTS = 2 * PEG_MAX_HOLES };

typedef struct {
    const PegBoard *board;
    Span span;
    Pegs wrong; /* the holes that still differ from the remainder */
    Pegs flips[MOST_REPLACEMENTS];
    size_t step_count;
} Reducer;

/* Whether flipping both lines flips just the ends of four in a row. */
static bool is_four_in_a_row(JumpLine a, JumpLine b) {
    return (a.middle == b.first || a.middle == b.last) &&
           (b.middle == a.first || b.middle == a.last);
}

static void replace(Reducer *reducer, Pegs flips) {
    reducer->flips[reducer->step_count++] = flips;
    reducer->wrong = pegs_flipped(reducer->wrong, flips);
}

/* Makes the replacement that mends the most holes, if any mends more than it spoils. */
static bool replace_greedily(Reducer *reducer) {
    const PegBoard *board = reducer->board;
    Pegs best = {0};
    int32_t most = 0;
    for (uint32_t a = 0; a < board->line_count && most < 3; a++)
        for (uint32_t b = a; b < board->line_count; b++) {
            if (b > a && !is_four_in_a_row(board->lines[a], board->lines[b]))
                continue;
            Pegs flips = pegs_flipped(line_holes(board->lines[a]),
                                      b > a ? line_holes(board->lines[b]) : (Pegs){0});
            int32_t gain =
                2 * (int32_t)count_shared(&flips, &reducer->wrong) - (int32_t)count_pegs(&flips);
            best = gain > most ? flips : best;
            most = gain > most ? gain : most;
        }
    if (most > 0)
        replace(reducer, best);
    return most > 0;
}

static void replace_the_rest(Reducer *reducer) {
    const PegBoard *board = reducer->board;
    LineSet lines = {0};
    span_reduce(&reducer->span, reducer->wrong, &lines);
    for (uint32_t a = 0; a < board->line_count; a++) {
        if (!bitset_has(lines.words, a))
            continue;
        uint32_t b = a + 1;
        while (b < board->line_count &&
               !(bitset_has(lines.words, b) && is_four_in_a_row(board->lines[a], board->lines[b])))
            b++;
        if (b < board->line_count)
            bitset_flip(lines.words, b);
        replace(reducer,
                pegs_flipped(line_holes(board->lines[a]),
                             b < board->line_count ? line_holes(board->lines[b]) : (Pegs){0}));
    }
}

static bool can_replace_into(const Span *span, const Pegs *start, Pegs pegs) {
    Pegs rest = span_reduce(span, pegs_flipped(*start, pegs), &(LineSet){0});
    return count_pegs(&rest) == 0;
}

/* A goal if replacements reach one, else the fewest pegs up to two, else the reduced form. */
static Pegs choose_remainder(const Problem *problem, const Span *span) {
    Pegs numbers = goal_numbers(problem);
    FOR_EACH_PEG (number, &numbers)
        if (can_replace_into(span, &problem->start, goal_numbered(problem, number)))
            return goal_numbered(problem, number);
    Pegs reduced = span_reduce(span, problem->start, &(LineSet){0});
    Pegs singles[PEG_MAX_HOLES];
    for (uint32_t hole = 0; hole < problem->board->hole_count && count_pegs(&reduced) > 1; hole++) {
        singles[hole] = span_reduce(span, one_peg(hole), &(LineSet){0});
        if (pegs_equal(&singles[hole], &reduced))
            return one_peg(hole);
    }
    for (uint32_t a = 0; a < problem->board->hole_count && count_pegs(&reduced) > 2; a++)
        for (uint32_t b = 0; b < a; b++) {
            Pegs both = pegs_flipped(singles[a], singles[b]);
            if (pegs_equal(&both, &reduced))
                return pegs_flipped(one_peg(a), one_peg(b));
        }
    return reduced;
}

static void add_replacements(const Reducer *reducer, Tree *tree) {
    tree_begin_list(tree, "replacements");
    for (size_t step = 0; step < reducer->step_count; step++) {
        Text names = {0};
        write_holes(reducer->board, &reducer->flips[step], " ", &names);
        tree_take_text(tree, NULL, &names);
    }
    tree_end(tree);
}

static void draw_step(const Reducer *reducer, size_t step, const Pegs *after, Text *diagrams) {
    const Pegs *flips = &reducer->flips[step];
    Captions captions = {0};
    for (uint32_t hole = 0; hole < reducer->board->hole_count; hole++)
        captions.of[hole][0] = (has_peg(flips, hole) ? "-+" : ".o")[has_peg(after, hole)];
    text_add(diagrams, step == 0
                           ? "The replacements, with + for a new peg and - for one taken away.\n\n"
                           : "");
    text_printf(diagrams, "%zu. Flip ", step + 1);
    write_holes(reducer->board, flips, " ", diagrams);
    text_printf(diagrams, ", %s in a row:\n",
                count_pegs(flips) == 3 ? "three" : "the ends of four");
    draw_captions(reducer->board, &captions, diagrams);
    text_add_char(diagrams, '\n');
}

static void add_steps(const Reducer *reducer, Pegs pegs, sam_peg_result *result) {
    tree_begin_list(&result->tree, "steps");
    for (size_t step = 0; step < reducer->step_count; step++) {
        pegs = pegs_flipped(pegs, reducer->flips[step]);
        Text position = {0};
        write_position(reducer->board, &pegs, &position);
        tree_take_text(&result->tree, NULL, &position);
        draw_step(reducer, step, &pegs, &result->diagrams);
    }
    tree_end(&result->tree);
}

static void reduce(const Problem *problem, bool shows_steps, sam_peg_result *result) {
    Reducer reducer = {.board = problem->board};
    span_init(problem->board, &reducer.span);
    Pegs remainder = choose_remainder(problem, &reducer.span);
    reducer.wrong = pegs_flipped(problem->start, remainder);
    while (replace_greedily(&reducer))
        continue;
    replace_the_rest(&reducer);
    add_replacements(&reducer, &result->tree);
    if (shows_steps)
        add_steps(&reducer, problem->start, result);
    Text *reason = &result->answer.reason;
    text_printf(reason,
                " A replacement flips three holes in a row, or the two ends of four; every jump is "
                "one. After %zu of them, ",
                reducer.step_count);
    text_add(reason, count_pegs(&remainder) == 0   ? "no peg is left"
                     : count_pegs(&remainder) == 1 ? "a peg is left in "
                                                   : "pegs are left in ");
    write_holes(problem->board, &remainder, ", ", reason);
    text_add(reason, ".");
}

static sam_status check(sam_context *context, const sam_peg_puzzle *puzzle, const void *shows_steps,
                        sam_peg_result *result) {
    const Problem *problem = &puzzle->problem;
    if (peg_puzzle_require_goals(context, puzzle) != SAM_OK)
        return SAM_BAD_INPUT;
    Decision decision = {.outcome = BY_COLOURING};
    const Colouring *colouring = &decision.colouring;
    colouring_test(problem, &decision.colouring);
    colouring_add_counts(problem->board, colouring, &result->tree);
    tree_add_holes(&result->tree, "possible_finishes", problem->board,
                   problem->aim == AIM_ONE_PEG ? &colouring->open_goals : &(Pegs){0});
    bool passes = count_pegs(&colouring->open_goals) > 0;
    if (passes) {
        colouring_explain(problem, colouring, &result->answer.reason);
        colouring_draw(problem, colouring, &result->diagrams);
    } else {
        write_proof(problem, &decision, result);
    }
    reduce(problem, *(const bool *)shows_steps, result);
    text_add(&result->answer.reason,
             passes ? " Passing these tests proves nothing: they can rule a puzzle out, never in. "
                      "Only a solution shows that it can be solved."
                    : "");
    return SAM_OK;
}

sam_status sam_peg_check(sam_context *context, const sam_peg_puzzle *puzzle,
                         sam_peg_result **result) {
    return make_result(context, puzzle, check, &(bool){false}, result);
}

sam_status peg_check_in_steps(sam_context *context, const sam_peg_puzzle *puzzle,
                              sam_peg_result **result) {
    return make_result(context, puzzle, check, &(bool){true}, result);
}

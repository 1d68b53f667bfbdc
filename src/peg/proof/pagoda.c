#include "peg/proof/pagoda.h"

#include "base/budget.h"
#include "peg/proof/simplex.h"

enum {
    EVERY_SIZE_UP_TO = 16,
    LARGEST_WEIGHT = 1 << 30,
    MOST_HOLES_SOLVED_AT_ONCE = 64, /* by the linear program, whose weights are smaller */
};

int64_t pagoda_total(const Pagoda *pagoda, const Pegs *pegs) {
    int64_t total = 0;
    FOR_EACH_PEG (hole, pegs)
        total += pagoda->weights[hole];
    return total;
}

/* Lowers the weights of landing holes until no jump raises the total. False if that does not end.
 */
static bool settle(const PegBoard *board, int32_t *weights) {
    for (uint32_t pass = 0; pass < board->hole_count; pass++) {
        bool is_sound = true;
        for (uint32_t jump = 0; jump < 2 * board->line_count; jump++) {
            JumpLine line = board->lines[jump / 2];
            int32_t *to = &weights[jump % 2 ? line.first : line.last];
            int64_t lifted =
                (int64_t)weights[jump % 2 ? line.last : line.first] + weights[line.middle];
            if (lifted < *to && lifted < -LARGEST_WEIGHT)
                return false;
            is_sound &= lifted >= *to;
            *to = lifted < *to ? (int32_t)lifted : *to;
        }
        if (is_sound)
            return true;
    }
    return false;
}

static bool rules_out(const PegBoard *board, const Pegs *start, const Pegs *goal, Pagoda *pagoda) {
    return settle(board, pagoda->weights) &&
           pagoda_total(pagoda, start) < pagoda_total(pagoda, goal);
}

/* Rounds the dual's weights to whole numbers of up to that size. */
static void round_weights(const Dual *dual, uint32_t holes, unsigned long size, Pagoda *pagoda) {
    mpz_t doubled;
    mpz_init(doubled);
    *pagoda = (Pagoda){0};
    for (uint32_t hole = 0; hole < holes; hole++) {
        mpz_mul_ui(doubled, dual->numerators[hole], 2 * size);
        mpz_add(doubled, doubled, dual->denominator);
        mpz_fdiv_q(doubled, doubled, dual->denominator);
        mpz_fdiv_q_2exp(doubled, doubled, 1);
        pagoda->weights[hole] = (int32_t)mpz_get_si(doubled);
    }
    mpz_clear(doubled);
}

/* Coarse roundings often do as well as the exact weights. Each is tested in full. */
static bool find_small_weights(const Dual *dual, const PegBoard *board, const Pegs *start,
                               const Pegs *goal, Pagoda *pagoda) {
    unsigned long exact = mpz_cmp_ui(dual->denominator, LARGEST_WEIGHT) < 0
                              ? mpz_get_ui(dual->denominator)
                              : LARGEST_WEIGHT;
    for (unsigned long size = 1;; size += 1 + size / EVERY_SIZE_UP_TO) {
        round_weights(dual, board->hole_count, size < exact ? size : exact, pagoda);
        bool holds = rules_out(board, start, goal, pagoda);
        if (holds || size >= exact)
            return holds;
    }
}

/* Conway's argument: Fibonacci numbers that fall with each step from the goal. It needs no program.
 */
static bool find_by_distance(const PegBoard *board, const Pegs *start, const Pegs *goal,
                             Pagoda *pagoda) {
    Pagoda before = {0};
    *pagoda = (Pagoda){0};
    Pegs near = *goal;
    while (pagoda->weights[next_peg(goal, 0)] < LARGEST_WEIGHT / 2) {
        Pegs reached = near;
        FOR_EACH_PEG (hole, &reached) {
            int32_t next = pagoda->weights[hole] ? pagoda->weights[hole] + before.weights[hole] : 1;
            before.weights[hole] = pagoda->weights[hole];
            pagoda->weights[hole] = next;
            for (uint32_t w = 0; w < PEG_MAX_WORDS; w++)
                near.words[w] |= board->neighbours[hole].words[w];
        }
        Pagoda trial = *pagoda;
        if (pagoda_total(pagoda, start) < pagoda_total(pagoda, goal) &&
            rules_out(board, start, goal, &trial)) {
            *pagoda = trial;
            return true;
        }
    }
    return false;
}

static void for_all_weights(Dual *dual, void (*act)(mpz_ptr number)) {
    for (uint32_t hole = 0; hole < PEG_MAX_HOLES; hole++)
        act(dual->numerators[hole]);
    act(dual->denominator);
}

sam_status pagoda_find(sam_context *context, const PegBoard *board, const Pegs *start,
                       const Pegs *goal, uint64_t *work, Pagoda *pagoda, bool *found) {
    *found = board->hole_count > MOST_HOLES_SOLVED_AT_ONCE &&
             find_by_distance(board, start, goal, pagoda);
    if (*found || *work == 0)
        return SAM_OK;
    budget_describe(context, "looking for a pagoda function");
    Dual dual;
    for_all_weights(&dual, mpz_init);
    sam_status status = simplex_solve(context, board, start, goal, work, found, &dual);
    *found = *found && find_small_weights(&dual, board, start, goal, pagoda);
    for_all_weights(&dual, mpz_clear);
    return status;
}

sam_status pagoda_guess(sam_context *context, const PegBoard *board, const Pegs *start,
                        const Pegs *goal, Pagoda *pagoda, bool *found) {
    *found = false;
    if (budget_confirm(context, 0) != SAM_OK)
        return context_failure(context);
    Dual dual;
    for_all_weights(&dual, mpz_init);
    sam_status status = simplex_guess(context, board, start, goal, found, &dual);
    *found = *found && find_small_weights(&dual, board, start, goal, pagoda);
    for_all_weights(&dual, mpz_clear);
    return status;
}

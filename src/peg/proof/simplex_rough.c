/* The program of simplex.c in floating point, with the same rows and columns. */
#include "peg/proof/simplex.h"

#include "base/budget.h"

enum {
    PIVOTS_A_HOLE = 8, /* it gives up after those, so it needs no rule against cycles */
    DENOMINATOR = 840, /* a multiple of every small one */
};

static const double TOLERANCE = 1e-7;

typedef struct {
    uint32_t holes, misses, side;
    double *cells;
} RoughTableau;

static double *row_of(const RoughTableau *tableau, uint32_t row) {
    return tableau->cells + (size_t)row * (tableau->side + 1);
}

static void pivot(const RoughTableau *tableau, uint32_t row, uint32_t column) {
    double *pivot_row = row_of(tableau, row);
    double scale = 1 / pivot_row[column];
    for (size_t i = 0; i <= tableau->side; i++)
        pivot_row[i] *= scale;
    for (uint32_t other = 0; other <= tableau->holes; other++) {
        double *cells = row_of(tableau, other);
        double factor = cells[column];
        if (other == row || factor == 0)
            continue;
        for (size_t i = 0; i <= tableau->side; i++)
            cells[i] -= factor * pivot_row[i];
    }
}

static void set_up(const RoughTableau *tableau, const PegBoard *board, const Pegs *start,
                   const Pegs *goal) {
    for (uint32_t jump = 0; jump < tableau->misses; jump++) {
        JumpLine line = board->lines[jump / 2];
        row_of(tableau, line.middle)[jump] = 1;
        row_of(tableau, line.first)[jump] = jump % 2 ? 1 : -1;
        row_of(tableau, line.last)[jump] = jump % 2 ? -1 : 1;
    }
    for (uint32_t column = tableau->misses; column < tableau->side; column++)
        row_of(tableau, tableau->holes)[column] = 1;
    for (uint32_t hole = 0; hole < tableau->holes; hole++) {
        double *row = row_of(tableau, hole);
        uint32_t shortfall = tableau->misses + 2 * hole;
        row[shortfall] = 1;
        row[shortfall + 1] = -1;
        row[tableau->side] = has_peg(start, hole) - has_peg(goal, hole);
        pivot(tableau, hole, shortfall + (row[tableau->side] < 0));
    }
}

/* Of equal ratios, that with the largest pivot. NO_HOLE if rounding has left none. */
static uint32_t leaving_row(const RoughTableau *tableau, uint32_t column) {
    uint32_t best = NO_HOLE;
    double least = 0;
    for (uint32_t hole = 0; hole < tableau->holes; hole++) {
        const double *row = row_of(tableau, hole);
        if (row[column] < TOLERANCE)
            continue;
        double ratio = (row[tableau->side] + TOLERANCE) / row[column];
        if (best == NO_HOLE || ratio < least) {
            best = hole;
            least = ratio;
        }
    }
    return best;
}

/* Whether it ended at an optimum that misses the goal. */
static bool optimise(sam_context *context, const RoughTableau *tableau) {
    const double *objective = row_of(tableau, tableau->holes);
    for (uint32_t left = PIVOTS_A_HOLE * tableau->holes;
         left > 0 && objective[tableau->side] < -TOLERANCE && !budget_exhausted(context); left--) {
        uint32_t column = 0;
        for (uint32_t i = 1; i < tableau->side; i++)
            column = objective[i] < objective[column] ? i : column;
        if (objective[column] > -TOLERANCE)
            return true;
        uint32_t row = leaving_row(tableau, column);
        if (row == NO_HOLE)
            break;
        pivot(tableau, row, column);
    }
    return false;
}

sam_status simplex_guess(sam_context *context, const PegBoard *board, const Pegs *start,
                         const Pegs *goal, bool *must_miss, Dual *dual) {
    RoughTableau tableau = {.holes = board->hole_count, .misses = 2 * board->line_count};
    tableau.side = tableau.misses + 2 * tableau.holes;
    *must_miss = false;
    tableau.cells =
        budget_take(context, (uint64_t)(tableau.holes + 1) * (tableau.side + 1), sizeof(double));
    if (!tableau.cells)
        return context_failure(context);
    set_up(&tableau, board, start, goal);
    *must_miss = optimise(context, &tableau);
    mpz_set_ui(dual->denominator, DENOMINATOR);
    for (uint32_t hole = 0; *must_miss && hole < tableau.holes; hole++) {
        double cost = row_of(&tableau, tableau.holes)[tableau.misses + 2 * hole];
        *must_miss = cost > -1 && cost < 3; /* from 0 to 2, but for rounding */
        if (*must_miss)
            mpz_set_si(dual->numerators[hole],
                       (long)(2 * DENOMINATOR * cost + 1) / 2 - DENOMINATOR);
    }
    budget_release(context, tableau.cells);
    return budget_check(context);
}

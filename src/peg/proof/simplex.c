/* Each row of the tableau is kept in integers with a scale of its own. */
#include "peg/proof/simplex.h"

#include "base/budget.h"

enum {
    STALLS_BEFORE_BLAND = 64,
    MOST_COLUMNS = 2 * PEG_MAX_LINES + 2 * PEG_MAX_HOLES + 2,
    /* An entry divides a minor, and no column is longer than the root of 3: by Hadamard, 256 rows
     * make under 204 bits. So GMP keeps under this for an entry, even in the middle of a pivot. */
    BYTES_AN_ENTRY = 96,
};

/* A row for each hole, then the objective. A column for each jump, then each hole's shortfall and
 * excess, then the right-hand side, then the objective's scale. */
typedef struct {
    uint32_t holes, misses, side, width; /* the first columns of those, and their number */
    mpz_t *cells;
    uint32_t basic[PEG_MAX_HOLES];
    uint32_t nonzero[MOST_COLUMNS], nonzero_count; /* the columns of the pivot's row */
    mpz_t keep, take, common;
    uint64_t updates;
} Tableau;

static mpz_t *row_of(const Tableau *tableau, uint32_t row) {
    return tableau->cells + (size_t)row * tableau->width;
}

static void reduce_row(Tableau *tableau, mpz_t *row) {
    mpz_set_ui(tableau->common, 0);
    for (uint32_t i = 0; i < tableau->width && mpz_cmp_ui(tableau->common, 1) != 0; i++)
        if (mpz_sgn(row[i]) != 0)
            mpz_gcd(tableau->common, tableau->common, row[i]);
    for (uint32_t i = 0; i < tableau->width && mpz_cmp_ui(tableau->common, 1) > 0; i++)
        if (mpz_sgn(row[i]) != 0)
            mpz_divexact(row[i], row[i], tableau->common);
}

/* Clears the row's entry in the pivot's column. */
static void eliminate(Tableau *tableau, mpz_t *row, mpz_t *pivot_row, uint32_t column) {
    mpz_gcd(tableau->common, pivot_row[column], row[column]);
    mpz_divexact(tableau->keep, pivot_row[column], tableau->common);
    mpz_divexact(tableau->take, row[column], tableau->common);
    bool is_scaled = mpz_cmp_ui(tableau->keep, 1) > 0;
    for (uint32_t i = 0; i < tableau->width && is_scaled; i++)
        if (mpz_sgn(row[i]) != 0)
            mpz_mul(row[i], row[i], tableau->keep);
    for (uint32_t i = 0; i < tableau->nonzero_count; i++)
        mpz_submul(row[tableau->nonzero[i]], pivot_row[tableau->nonzero[i]], tableau->take);
    reduce_row(tableau, row);
    tableau->updates += is_scaled ? tableau->width : tableau->nonzero_count;
}

static void pivot(Tableau *tableau, uint32_t row, uint32_t column) {
    mpz_t *pivot_row = row_of(tableau, row);
    tableau->basic[row] = column;
    tableau->nonzero_count = 0;
    for (uint32_t i = 0; i < tableau->width; i++)
        if (mpz_sgn(pivot_row[i]) != 0)
            tableau->nonzero[tableau->nonzero_count++] = i;
    for (uint32_t other = 0; other <= tableau->holes; other++)
        if (other != row && mpz_sgn(row_of(tableau, other)[column]) != 0)
            eliminate(tableau, row_of(tableau, other), pivot_row, column);
}

/* A row whose right-hand side would be negative is negated, and starts from its excess. */
static void set_up(Tableau *tableau, const PegBoard *board, const Pegs *start, const Pegs *goal) {
    long signs[PEG_MAX_HOLES];
    for (uint32_t hole = 0; hole < PEG_MAX_HOLES; hole++)
        signs[hole] = has_peg(start, hole) < has_peg(goal, hole) ? -1 : 1;
    for (uint32_t jump = 0; jump < tableau->misses; jump++) {
        JumpLine line = board->lines[jump / 2];
        long way = jump % 2 ? 1 : -1;
        mpz_set_si(row_of(tableau, line.middle)[jump], signs[line.middle]);
        mpz_set_si(row_of(tableau, line.first)[jump], way * signs[line.first]);
        mpz_set_si(row_of(tableau, line.last)[jump], -way * signs[line.last]);
    }
    for (uint32_t column = tableau->misses; column < tableau->width; column++)
        mpz_set_ui(row_of(tableau, tableau->holes)[column], column != tableau->side);
    for (uint32_t hole = 0; hole < tableau->holes; hole++) {
        mpz_t *row = row_of(tableau, hole);
        mpz_set_si(row[tableau->misses + 2 * hole], signs[hole]);
        mpz_set_si(row[tableau->misses + 2 * hole + 1], -signs[hole]);
        mpz_set_ui(row[tableau->side], has_peg(start, hole) != has_peg(goal, hole));
        pivot(tableau, hole, tableau->misses + 2 * hole + (signs[hole] < 0));
    }
}

/* The steepest, or by Bland's rule, which cannot cycle, the first. `side` if none improves. */
static uint32_t entering_column(const Tableau *tableau, bool takes_first) {
    mpz_t *objective = row_of(tableau, tableau->holes);
    uint32_t best = tableau->side;
    for (uint32_t column = 0; column < tableau->side; column++)
        if (mpz_sgn(objective[column]) < 0 &&
            (best == tableau->side ||
             (!takes_first && mpz_cmp(objective[column], objective[best]) < 0)))
            best = column;
    return best;
}

/* The objective is bounded below, so there is one. */
static uint32_t leaving_row(Tableau *tableau, uint32_t column) {
    uint32_t best = 0;
    for (uint32_t hole = 1; hole < tableau->holes; hole++) {
        mpz_t *row = row_of(tableau, hole);
        mpz_t *known = row_of(tableau, best);
        if (mpz_sgn(row[column]) <= 0)
            continue;
        mpz_mul(tableau->common, row[tableau->side], known[column]);
        mpz_submul(tableau->common, known[tableau->side], row[column]);
        int order = mpz_sgn(known[column]) <= 0 ? -1 : mpz_sgn(tableau->common);
        best =
            order < 0 || (order == 0 && tableau->basic[hole] < tableau->basic[best]) ? hole : best;
    }
    return best;
}

/* Whether it ended at an optimum that misses the goal. */
static bool optimise(sam_context *context, Tableau *tableau, uint64_t work) {
    mpz_t *objective = row_of(tableau, tableau->holes);
    for (uint32_t stalls = 0; mpz_sgn(objective[tableau->side]) != 0 && tableau->updates < work &&
                              !budget_exhausted(context);) {
        uint32_t column = entering_column(tableau, stalls > STALLS_BEFORE_BLAND);
        if (column == tableau->side)
            return true;
        uint32_t row = leaving_row(tableau, column);
        stalls = mpz_sgn(row_of(tableau, row)[tableau->side]) == 0 ? stalls + 1 : 0;
        pivot(tableau, row, column);
    }
    return false;
}

static void read_dual(const Tableau *tableau, Dual *dual) {
    mpz_t *objective = row_of(tableau, tableau->holes);
    mpz_set(dual->denominator, objective[tableau->side + 1]);
    for (uint32_t hole = 0; hole < tableau->holes; hole++)
        mpz_sub(dual->numerators[hole], objective[tableau->misses + 2 * hole], dual->denominator);
}

static void for_all_numbers(Tableau *tableau, void (*act)(mpz_ptr number)) {
    for (size_t i = 0; i < (size_t)(tableau->holes + 1) * tableau->width; i++)
        act(tableau->cells[i]);
    act(tableau->keep);
    act(tableau->take);
    act(tableau->common);
}

sam_status simplex_solve(sam_context *context, const PegBoard *board, const Pegs *start,
                         const Pegs *goal, uint64_t *work, bool *must_miss, Dual *dual) {
    Tableau tableau = {.holes = board->hole_count, .misses = 2 * board->line_count};
    tableau.side = tableau.misses + 2 * tableau.holes;
    tableau.width = tableau.side + 2;
    uint64_t entries = (uint64_t)(tableau.holes + 1) * tableau.width;
    *must_miss = false;
    if (budget_foresee(context, entries * BYTES_AN_ENTRY) != SAM_OK ||
        !(tableau.cells = budget_take(context, entries, sizeof(mpz_t))))
        return context_failure(context);
    for_all_numbers(&tableau, mpz_init);
    set_up(&tableau, board, start, goal);
    *must_miss = optimise(context, &tableau, *work);
    *work -= min_u64(*work, tableau.updates);
    if (*must_miss)
        read_dual(&tableau, dual);
    for_all_numbers(&tableau, mpz_clear);
    budget_release(context, tableau.cells);
    return *must_miss ? SAM_OK : budget_check(context);
}

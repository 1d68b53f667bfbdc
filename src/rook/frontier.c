/* No coefficient outgrows its limbs, so no carry passes from one to the next, and a whole run of
 * polynomials can be added as one long number. */
#include "rook/frontier.h"

#include "base/budget.h"

#include <inttypes.h>
#include <string.h>

enum { LIMBS_A_CHECK = 1 << 16, SHORT_RUN = 8 };

/* The shape of the table while one row is placed: [set of open columns][term][limb]. */
typedef struct {
    uint32_t open, terms, width;
    uint64_t bits; /* that bound every coefficient */
} Layout;

typedef struct {
    sam_context *context;
    Layout layout;
    mp_limb_t *table, *spare;
} Frontier;

static const Layout BEFORE_ANY_ROW = {.open = 0, .terms = 1, .width = 1};

static size_t polynomial_limbs(Layout layout) {
    return (size_t)layout.terms * layout.width;
}

/* The steps end with one more, of no cells, in which nothing is open. */
static Step step_at(const Plan *plan, uint32_t index) {
    return index < plan->step_count ? plan->steps[index] : (Step){0};
}

static uint64_t closed_before(const Plan *plan, uint32_t index) {
    return index > 0 ? plan->steps[index - 1].closed : 0;
}

static Layout next_layout(Layout layout, const Plan *plan, uint32_t index, uint32_t most) {
    Step step = step_at(plan, index);
    uint32_t terms = layout.terms + count_bits(closed_before(plan, index)) + (step.own_cells > 0);
    uint64_t bits = layout.bits + bit_length(count_bits(step.cells) + step.own_cells);
    return (Layout){step.open, min_u32(terms, min_u32(most, index + 1) + 1), limbs_for_bits(bits),
                    bits};
}

static uint64_t most_limbs(const Plan *plan, uint32_t most) {
    uint64_t largest = 1;
    Layout layout = BEFORE_ANY_ROW;
    for (uint32_t i = 0; i <= plan->step_count; i++) {
        layout = next_layout(layout, plan, i, most);
        uint64_t limbs = saturating_product(bit(layout.open), polynomial_limbs(layout));
        largest = limbs > largest ? limbs : largest;
    }
    return largest;
}

static void add_limbs(mp_limb_t *sum, const mp_limb_t *addend, size_t count) {
    if (count > SHORT_RUN) {
        mpn_add_n(sum, sum, addend, (mp_size_t)count);
        return;
    }
    mp_limb_t carry = 0;
    for (size_t i = 0; i < count; i++) {
        bool carried = __builtin_add_overflow(sum[i], carry, &sum[i]);
        carry = carried | __builtin_add_overflow(sum[i], addend[i], &sum[i]);
    }
}

/* The set as it is numbered once the closed columns are gone. */
static uint64_t renumbered(uint64_t set, uint64_t closed) {
    for (; closed; closed = (closed & (closed - 1)) >> 1) {
        uint64_t below = bit(lowest_bit(closed)) - 1;
        set = (set & below) | (set >> 1 & ~below);
    }
    return set;
}

/* Adds a polynomial times x^shift to one of another layout. */
static void add_shifted(mp_limb_t *sum, Layout to, const mp_limb_t *addend, Layout from,
                        uint32_t shift) {
    uint32_t terms = shift < to.terms ? min_u32(from.terms, to.terms - shift) : 0;
    if (terms > 0 && to.width == from.width) {
        add_limbs(sum + (size_t)shift * to.width, addend, (size_t)terms * to.width);
        return;
    }
    for (size_t term = 0; term < terms; term++) {
        mp_limb_t *coefficient = sum + (shift + term) * to.width;
        mpn_add(coefficient, coefficient, to.width, addend + term * from.width, from.width);
    }
}

/* Moves the table to a new layout. A rook in a closed column joins its polynomial's exponent. */
static void close_columns(Frontier *frontier, uint64_t closed, Layout to) {
    Layout from = frontier->layout;
    frontier->layout = to;
    if (!closed && to.open == from.open && to.terms == from.terms && to.width == from.width)
        return;
    mp_limb_t *old = frontier->table;
    frontier->table = frontier->spare;
    frontier->spare = old;
    memset(frontier->table, 0, (size_t)bit(to.open) * polynomial_limbs(to) * sizeof *old);
    for (uint64_t set = 0; set < bit(from.open); set++, old += polynomial_limbs(from)) {
        if (set % LIMBS_A_CHECK == 0 && budget_exhausted(frontier->context))
            return;
        add_shifted(frontier->table + renumbered(set, closed) * polynomial_limbs(to), to, old, from,
                    count_bits(set & closed));
    }
}

/* Multiplies each of a run of polynomials by 1 + cells x. */
static void place_in_own_cells(Layout layout, mp_limb_t *run, size_t limbs, uint32_t cells) {
    for (mp_limb_t *polynomial = run; polynomial < run + limbs;
         polynomial += polynomial_limbs(layout))
        for (size_t term = layout.terms - 1; term > 0; term--)
            mpn_addmul_1(polynomial + term * layout.width, polynomial + (term - 1) * layout.width,
                         layout.width, cells);
}

/* Lets the row's rook go into any of the lowest `open` columns, in the run of sets that differ
 * only in those. The upper half has the highest of them taken, and gains from the lower half as
 * that was before this row. */
// NOLINTNEXTLINE(misc-no-recursion): the depth is at most MAX_OPEN_COLUMNS
static void place_rook(const Frontier *frontier, const Step *step, uint32_t open, mp_limb_t *run) {
    size_t limbs = polynomial_limbs(frontier->layout) << open;
    if (limbs >= LIMBS_A_CHECK && budget_exhausted(frontier->context))
        return;
    if ((step->cells & (bit(open) - 1)) == 0) {
        if (step->own_cells > 0)
            place_in_own_cells(frontier->layout, run, limbs, step->own_cells);
        return;
    }
    place_rook(frontier, step, open - 1, run + limbs / 2);
    if (has_bit(step->cells, open - 1))
        add_limbs(run + limbs / 2, run, limbs / 2);
    place_rook(frontier, step, open - 1, run);
}

static sam_status take_steps(Frontier *frontier, const Plan *plan, uint32_t most) {
    frontier->table[0] = 1;
    for (uint32_t i = 0; i <= plan->step_count; i++) {
        budget_describe(frontier->context, "counting: %" PRIu32 " of %" PRIu32 " rows done", i,
                        plan->step_count);
        Step step = step_at(plan, i);
        close_columns(frontier, closed_before(plan, i),
                      next_layout(frontier->layout, plan, i, most));
        place_rook(frontier, &step, step.open, frontier->table);
        if (budget_check(frontier->context) != SAM_OK)
            return SAM_STOPPED;
    }
    return SAM_OK;
}

sam_status frontier_count(sam_context *context, const Plan *plan, uint32_t most, Numbers *numbers) {
    Frontier frontier = {.context = context, .layout = BEFORE_ANY_ROW};
    uint64_t limbs = most_limbs(plan, most);
    bool has_memory =
        budget_require(context, saturating_product(limbs, 2 * sizeof(mp_limb_t))) == SAM_OK &&
        (frontier.table = budget_take(context, limbs, sizeof(mp_limb_t))) != NULL &&
        (frontier.spare = budget_take(context, limbs, sizeof(mp_limb_t))) != NULL;
    sam_status status = has_memory ? take_steps(&frontier, plan, most) : context_failure(context);
    budget_release(context, frontier.spare);
    *numbers = (Numbers){frontier.table, frontier.layout.terms, frontier.layout.width};
    return status;
}

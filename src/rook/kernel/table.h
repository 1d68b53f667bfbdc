/* The kernel of the frontier recurrence. Each new polynomial is a sum of old ones, some shifted by
 * a power or two. Residues are kept below 2^(width + 1), not fully reduced. */
#ifndef ROOK_KERNEL_TABLE_H
#define ROOK_KERNEL_TABLE_H

#include "rook/kernel/lanes.h"

enum { VECTORS_A_RUN = 4 };

/* Lists the old polynomials that lead to a set of the old and new columns, each times x^shift and
 * starting at the new table's least power. Returns the end of the list. */
KERNEL const uint64_t **list_sources(const TableStep *step, uint64_t set, uint32_t shift,
                                     const uint64_t **sources) {
    size_t stride = step->from.stride;
    const uint64_t *table = step->old_table + (step->to.least - step->from.least) - shift;
    uint64_t fresh = set >> step->from.open;
    uint64_t old_set = set & (bit(step->from.open) - 1);
    if (fresh & (fresh - 1))
        return sources;
    *sources++ = table + old_set * stride;
    if (fresh)
        return sources;
    for (uint64_t cells = set & step->cells; cells; cells &= cells - 1)
        *sources++ = table + (set - (cells & -cells)) * stride;
    for (uint32_t i = 0; i < step->own_cells; i++)
        *sources++ = table + set * stride - 1;
    return sources;
}

KERNEL void add_sources(const TableStep *step, size_t count, size_t term, uint32_t vectors,
                        uint64_t *polynomial) {
    Words sums[VECTORS_A_RUN] = {{0}};
    for (size_t source = 0; source < count; source++) {
#pragma GCC unroll 4
        for (uint32_t i = 0; i < vectors; i++)
            sums[i] += ((const Words *)(step->sources[source] + term))[i];
    }
#pragma GCC unroll 4
    for (uint32_t i = 0; i < vectors; i++)
        ((Words *)(polynomial + term))[i] = (sums[i] & (bit(step->width) - 1)) +
                                            multiply_small(sums[i] >> step->width, step->shortfall);
}

static TARGET void advance_table(const TableStep *given, uint64_t first, uint64_t end) {
    const TableStep step = *given; /* which the stores below then cannot be taken to change */
    uint64_t below_closed = step.closed - 1;
    for (uint64_t set = first; set < end; set++) {
        uint64_t without_closed = (set & below_closed) | (set & ~below_closed) << 1;
        const uint64_t **last = step.sources;
        if (count_bits(set) >= step.fewest_rooks && count_bits(set) <= step.most_rooks) {
            last = list_sources(&step, without_closed, 0, last);
            if (step.closed)
                last = list_sources(&step, without_closed | step.closed, 1, last);
        }
        size_t count = (size_t)(last - step.sources);
        uint64_t *polynomial = step.new_table + set * step.to.stride;
        size_t term = 0;
        for (; term + (VECTORS_A_RUN - 1) * LANES < step.to.terms; term += VECTORS_A_RUN * LANES)
            add_sources(&step, count, term, VECTORS_A_RUN, polynomial);
        for (; term < step.to.terms; term += LANES)
            add_sources(&step, count, term, 1, polynomial);
        memset(polynomial + step.to.terms, 0, TERM_MARGIN * sizeof *polynomial);
        memset(polynomial + step.to.stride - TERM_MARGIN, 0, TERM_MARGIN * sizeof *polynomial);
    }
}

#endif

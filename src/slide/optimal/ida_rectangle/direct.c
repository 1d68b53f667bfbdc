#include "slide/optimal/ida_rectangle/direct.h"

#include "base/budget.h"
#include "base/work.h"

enum { MOST_PERMUTATIONS = 120 }; /* of all of a pattern's tiles but one */

/* What the cell of a pattern's tile counts for in the index, by the number of its earlier tiles. */
static uint32_t weight_after(const Grid *grid, uint32_t tiles) {
    uint32_t weight = 1;
    while (tiles-- > 0)
        weight *= grid->cells;
    return weight;
}

static uint64_t bytes_of(const Pattern *pattern) {
    return sizeof(CellSet) * (uint64_t)weight_after(&pattern->index->grid, pattern->index->tiles);
}

/* A row of entries has the first tile on every cell, and the other tiles fixed. This is one
 * permutation of those others. */
typedef struct {
    uint32_t weights[DIRECT_MAX_TILES - 1]; /* by place */
    uint32_t ranks[DIRECT_MAX_TILES];       /* of the whole pattern, by the first tile's place */
} Permutation;

typedef struct {
    const Pattern *pattern;
    CellSet *entries;
    uint32_t count;
    Permutation permutations[MOST_PERMUTATIONS];
} Filling;

/* One shape of a row, with the first tile's cell and place. */
typedef struct {
    uint32_t shape, cell, place;
    CellSet region;
} RowShape;

static uint32_t list_row_shapes(const PatternIndex *index, CellSet others, RowShape *shapes) {
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < index->grid.cells; cell++) {
        if (has_bit(others, cell))
            continue;
        CellSet occupied = others | (CellSet)bit(cell);
        for (uint32_t shape = layout_of(index, occupied)->first_shape;
             shape < index->shape_count && index->shapes[shape].occupied == occupied; shape++)
            shapes[count++] =
                (RowShape){shape, cell, place_of(others, cell), index->shapes[shape].region};
    }
    return count;
}

static CellSet *row_of(const Filling *filling, CellSet others, uint32_t permutation) {
    const uint32_t *weight = filling->permutations[permutation].weights;
    CellSet *row = filling->entries;
    for (; others; others &= others - 1)
        row += (size_t)*weight++ * lowest_bit(others);
    return row;
}

/* Those with the other tiles on these cells. They lie far apart, so each is asked for ahead. */
static void fill_rows(const Filling *filling, CellSet others) {
    enum { LOOK_AHEAD = 4 };
    const Pattern pattern = *filling->pattern;
    RowShape shapes[GRID_MAX_CELLS * GRID_MAX_CELLS];
    const RowShape *end = shapes + list_row_shapes(pattern.index, others, shapes);
    for (uint32_t i = 0; i < filling->count; i++) {
        const CellSet *ahead = row_of(filling, others, (i + LOOK_AHEAD) % filling->count);
        for (uint32_t half = 0; half <= 2; half++)
            __builtin_prefetch(ahead + half * (pattern.index->grid.cells - 1) / 2, 1);
        CellSet *row = row_of(filling, others, i);
        const uint32_t *ranks = filling->permutations[i].ranks;
        for (const RowShape *own = shapes; own < end; own++)
            row[own->cell] |=
                own->region * has_bit(*pattern_word(&pattern, own->shape, ranks[own->place]),
                                      own->shape % WORD_BITS);
    }
}

/* A unit has the sets of cells that share their high half. */
static bool fill_unit(void *job, size_t unit, uint32_t worker) {
    (void)worker;
    const Filling *filling = job;
    const PatternIndex *index = filling->pattern->index;
    for (CellSet low = 0; low < bit(index->low_cells) && count_bits(unit) < index->tiles; low++) {
        CellSet others = (CellSet)unit << index->low_cells | low;
        if (count_bits(others) == index->tiles - 1)
            fill_rows(filling, others);
    }
    return true;
}

/* The ranks that begin with the first tile come first, and permute the others in every way. */
static void list_permutations(const PatternIndex *index, Filling *filling) {
    filling->count = index->ranks / index->tiles;
    for (uint32_t rank = 0; rank < filling->count; rank++) {
        Permutation *own = &filling->permutations[rank];
        uint8_t tiles[DIRECT_MAX_TILES];
        permutation_unrank(rank, index->tiles, tiles);
        for (uint32_t place = 1; place < index->tiles; place++)
            own->weights[place - 1] = weight_after(&index->grid, tiles[place]);
        for (uint32_t place = 0; place < index->tiles; place++)
            own->ranks[place] = (uint32_t)rank_after_move(rank, index->tiles, 0, place);
    }
}

static sam_status spread_pattern(sam_context *context, const Pattern *pattern, CellSet **entries) {
    const PatternIndex *index = pattern->index;
    if (!(*entries = budget_take(context, bytes_of(pattern), 1)))
        return context_failure(context);
    Filling filling = {.pattern = pattern, .entries = *entries};
    list_permutations(index, &filling);
    budget_describe(context, "spreading out the tables");
    work_touch(context, *entries);
    WorkList list = {bit(index->grid.cells - index->low_cells), fill_unit, &filling};
    work_run(context, &list, context->threads);
    return budget_check(context);
}

static void tabulate_digits(Heuristic *heuristic, uint32_t lookup, uint32_t slot) {
    CellSet tiles = heuristic->seen_by[lookup][slot].tiles;
    for (uint32_t tile = 0; tile < heuristic->grid.cells; tile++) {
        uint32_t seen = cell_seen_by(heuristic, lookup, tile);
        for (uint32_t i = 0; i < heuristic->pattern_count && has_bit(tiles, seen); i++)
            if (heuristic->patterns[i].tiles == tiles)
                heuristic->digits[tile][lookup] = (Digit){
                    heuristic->spread[i], weight_after(&heuristic->grid, place_of(tiles, seen)),
                    lookup * MAX_PATTERNS + slot};
    }
}

void direct_release(sam_context *context, Heuristic *heuristic) {
    for (uint32_t i = 0; i < heuristic->pattern_count; i++) {
        budget_release(context, heuristic->spread[i]);
        heuristic->spread[i] = NULL;
    }
    heuristic->is_direct = false;
}

static uint64_t bytes_of_all(const Heuristic *heuristic) {
    uint64_t bytes = 0;
    for (uint32_t i = 0; heuristic && i < heuristic->pattern_count; i++)
        bytes += bytes_of(&heuristic->patterns[i]);
    return bytes;
}

static void take_over(sam_context *context, Heuristic *heuristic, Heuristic *donor) {
    for (uint32_t i = 0; i < heuristic->pattern_count; i++)
        for (uint32_t given = 0; given < donor->pattern_count; given++)
            if (donor->patterns[given].tiles == heuristic->patterns[i].tiles &&
                donor->patterns[given].home == heuristic->patterns[i].home) {
                heuristic->spread[i] = donor->spread[given];
                donor->spread[given] = NULL;
            }
    direct_release(context, donor);
}

sam_status direct_spread(sam_context *context, Heuristic *heuristic, Heuristic *donor) {
    uint64_t bytes = bytes_of_all(heuristic);
    sam_status status = budget_require(context, bytes - min_u64(bytes, bytes_of_all(donor)));
    if (status == SAM_OK && donor)
        take_over(context, heuristic, donor);
    for (uint32_t i = 0; i < heuristic->pattern_count && status == SAM_OK; i++)
        if (!heuristic->spread[i])
            status = spread_pattern(context, &heuristic->patterns[i], &heuristic->spread[i]);
    if (status != SAM_OK) {
        direct_release(context, heuristic);
        return status;
    }
    for (uint32_t lookup = 0; lookup < DIRECT_LOOKUPS; lookup++)
        for (uint32_t slot = 0; slot < MAX_PATTERNS; slot++)
            tabulate_digits(heuristic, lookup, slot);
    heuristic->is_direct = true;
    return SAM_OK;
}

void direct_convert(const Heuristic *heuristic, const Board *board, Node *node) {
    DirectLookups direct = {0};
    memcpy(direct.tile_at, board->tile_at, sizeof direct.tile_at);
    for (uint32_t lookup = 0; lookup < DIRECT_LOOKUPS; lookup++) {
        const GridLookup *compact = &node->lookups[lookup];
        direct.estimate[lookup] = compact->estimate;
        for (uint32_t slot = 0; slot < MAX_PATTERNS; slot++)
            direct.entry[lookup * MAX_PATTERNS + slot] = (compact->distance[slot] - 1U)
                                                         << DIRECT_INDEX_BITS;
        for (uint32_t cell = 0; cell < heuristic->grid.cells; cell++) {
            const Digit *digit = &heuristic->digits[board->tile_at[cell]][lookup];
            direct.entry[digit->entry] += digit->weight * cell_seen_by(heuristic, lookup, cell);
        }
    }
    node->direct = direct;
}

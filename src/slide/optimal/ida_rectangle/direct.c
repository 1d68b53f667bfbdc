#include "slide/optimal/ida_rectangle/direct.h"

#include "base/budget.h"
#include "base/work.h"

enum { SHAPES_A_UNIT = 256, MOST_RANKS = 720 };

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

typedef struct {
    const Pattern *pattern;
    CellSet *entries;
    uint32_t weights[MOST_RANKS][DIRECT_MAX_TILES]; /* by rank and place */
} Spreading;

/* The shapes of one set of cells follow each other, and make the same entries. So a unit ends only
 * between two sets. */
static uint32_t first_shape_of(const PatternIndex *index, size_t unit) {
    uint32_t shape = (uint32_t)unit * SHAPES_A_UNIT;
    return shape < index->shape_count ? layout_of(index, index->shapes[shape].occupied)->first_shape
                                      : index->shape_count;
}

/* The entries lie far apart, so a rank's are all asked for before any is written. */
static bool spread_unit(void *job, size_t unit, uint32_t worker) {
    enum { MOST_SHAPES = SHAPES_A_UNIT + GRID_MAX_CELLS };
    (void)worker;
    const Spreading *spreading = job;
    const Pattern *pattern = spreading->pattern;
    uint32_t first = first_shape_of(pattern->index, unit);
    uint32_t count = first_shape_of(pattern->index, unit + 1) - first;
    const Shape *shapes = pattern->index->shapes + first;
    uint8_t cells[MOST_SHAPES][DIRECT_MAX_TILES] = {{0}};
    for (uint32_t i = 0; i < count; i++)
        for (CellSet rest = shapes[i].occupied, place = 0; rest; rest &= rest - 1)
            cells[i][place++] = (uint8_t)lowest_bit(rest);
    for (uint32_t rank = 0; rank < pattern->index->ranks; rank++) {
        CellSet *entries[MOST_SHAPES];
        for (uint32_t i = 0; i < count; i++) {
            uint32_t at = 0;
            for (uint32_t place = 0; place < DIRECT_MAX_TILES; place++)
                at += spreading->weights[rank][place] * cells[i][place];
            __builtin_prefetch(entries[i] = spreading->entries + at, 1);
        }
        for (uint32_t i = 0; i < count; i++) {
            uint64_t word = *pattern_word(pattern, first + i, rank);
            *entries[i] |= shapes[i].region * has_bit(word, (first + i) % WORD_BITS);
        }
    }
    return true;
}

static sam_status spread_pattern(sam_context *context, const Pattern *pattern, CellSet **entries) {
    const PatternIndex *index = pattern->index;
    if (!(*entries = budget_take(context, bytes_of(pattern), 1)))
        return context_failure(context);
    Spreading spreading = {pattern, *entries, {{0}}};
    for (uint32_t rank = 0; rank < index->ranks; rank++) {
        uint8_t order[DIRECT_MAX_TILES];
        permutation_unrank(rank, index->tiles, order);
        for (uint32_t place = 0; place < index->tiles; place++)
            spreading.weights[rank][place] = weight_after(&index->grid, order[place]);
    }
    budget_describe(context, "spreading out the tables");
    work_touch(context, *entries);
    WorkList list = {(index->shape_count - 1) / SHAPES_A_UNIT + 1, spread_unit, &spreading};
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

#include "slide/optimal/ida_rectangle/heuristic.h"

#include "base/budget.h"
#include "slide/optimal/ida_rectangle/direct.h"

#include <inttypes.h>

/* Measured on the 4x4: for this many placements of a pattern's tiles, building or loading takes
 * as long as one search node. */
enum {
    PLACEMENTS_BUILT_A_NODE = 2,
    PLACEMENTS_LOADED_A_NODE = 200,
    FSM_PRICE = 1 << 25,    /* of a large grid's longer one */
    FSM_SAVES_ONE_IN = 8,   /* of the nodes, so on its own it pays that much later */
    DIRECT_PRICE = 3 << 27, /* after which the halved time has paid for the 5x5's spreading */
    STORED_FROM_PLACEMENTS = 1 << 20,
    ANNOUNCED_FROM_BYTES = 1 << 30,
};

static uint32_t lookups_a_partition(const Grid *grid) {
    return grid->mirror ? 2 : 1;
}

uint32_t most_lookups(const Grid *grid) {
    return lookups_a_partition(grid) * tier_plan(grid, TIER_LARGE).partition_count;
}

static uint64_t placements(const Grid *grid, CellSet tiles) {
    return falling_power(grid->cells, count_bits(tiles));
}

static TableName name_of(const Grid *grid, CellSet tiles) {
    return table_name((Extent){{grid->columns, grid->rows, 1}}, "%" PRIu32 "-%04" PRIx32,
                      home_for_pattern(grid, tiles), tiles);
}

/* 0 if the look-up has no pattern in that slot. */
static CellSet pattern_in(const Grid *grid, const TierPlan *plan, uint32_t lookup, uint32_t slot) {
    uint32_t each = lookups_a_partition(grid);
    CellSet tiles = plan->tiles[lookup / each][slot];
    return lookup % each ? mirrored_pattern(grid, tiles) : tiles;
}

/* Lists the plan's patterns, each once, and returns their number. */
static uint32_t distinct_patterns(const Grid *grid, const TierPlan *plan, CellSet *patterns) {
    uint32_t count = 0;
    for (uint32_t lookup = 0; lookup < lookups_a_partition(grid) * plan->partition_count; lookup++)
        for (uint32_t slot = 0; slot < MAX_PATTERNS; slot++) {
            CellSet tiles = pattern_in(grid, plan, lookup, slot);
            uint32_t same = 0;
            while (same < count && patterns[same] != tiles)
                same++;
            if (same == count && tiles)
                patterns[count++] = tiles;
        }
    return count;
}

uint64_t heuristic_price(const sam_context *context, const Grid *grid, Tier tier) {
    TierPlan plan = tier_plan(grid, tier);
    CellSet patterns[MAX_PARTITIONS * MAX_PATTERNS];
    uint64_t price = grid_is_large(grid) && tier > TIER_SMALL ? FSM_PRICE : 0;
    price *= tier == TIER_MEDIUM ? FSM_SAVES_ONE_IN : 1;
    price += tier == TIER_DIRECT ? DIRECT_PRICE : 0;
    for (uint32_t i = distinct_patterns(grid, &plan, patterns); i-- > 0;) {
        bool stored = table_file_exists(context, name_of(grid, patterns[i]));
        price += placements(grid, patterns[i]) /
                 (stored ? PLACEMENTS_LOADED_A_NODE : PLACEMENTS_BUILT_A_NODE);
    }
    return price;
}

static sam_status add_pattern(sam_context *context, CellSet tiles, Heuristic *heuristic) {
    PatternIndex **index = &heuristic->indexes[count_bits(tiles)];
    if (!*index && (!(*index = budget_take(context, 1, sizeof **index)) ||
                    index_init(context, &heuristic->grid, count_bits(tiles), *index) != SAM_OK))
        return context_failure(context);
    heuristic->patterns[heuristic->pattern_count++] =
        pattern_of(*index, tiles, home_for_pattern(&heuristic->grid, tiles));
    return budget_check(context);
}

/* Makes a heuristic whose patterns have no bits yet. It must be freed whatever the status. */
static sam_status outline(sam_context *context, const Grid *grid, const TierPlan *plan,
                          Heuristic **heuristic) {
    Heuristic *made = *heuristic = budget_take(context, 1, sizeof *made);
    if (!made)
        return context_failure(context);
    made->grid = *grid;
    made->tier = plan->tier;
    made->simd = context->simd;
    CellSet patterns[MAX_PARTITIONS * MAX_PATTERNS];
    sam_status status = SAM_OK;
    for (uint32_t i = distinct_patterns(grid, plan, patterns); i-- > 0 && status == SAM_OK;)
        status = add_pattern(context, patterns[i], made);
    return status;
}

/* Refuses at once what will not fit, and tells what will take much of the disk. */
static sam_status announce_sizes(sam_context *context, const Heuristic *heuristic) {
    uint64_t held = 0;
    uint64_t peak = 0;
    uint64_t missing = 0;
    for (uint32_t i = 0; i < heuristic->pattern_count; i++) {
        const Pattern *pattern = &heuristic->patterns[i];
        uint64_t bytes = pattern_bytes(pattern);
        bool stored = table_file_exists(context, name_of(&heuristic->grid, pattern->tiles));
        uint64_t needed = held + (stored ? bytes : BUILD_MEMORY_FACTOR * bytes);
        peak = needed > peak ? needed : peak;
        held += bytes;
        missing += stored ? 0 : bytes;
    }
    sam_status status = budget_require(context, peak);
    if (status == SAM_OK && missing > ANNOUNCED_FROM_BYTES && context->cache.length > 0)
        context_warn(context,
                     "this search justifies larger tables, which will take %s of disk in %s; a "
                     "`memory` below %s does without them",
                     byte_size(missing).text, quoted(context->cache.data).text,
                     byte_size(held).text);
    return status;
}

static sam_status build_bits(sam_context *context, const void *source, void **entries) {
    Pattern pattern = *(const Pattern *)source;
    sam_status status = pattern_build(context, &pattern);
    *entries = pattern.bits;
    return status;
}

static Table table_of(const Pattern *pattern) {
    const Grid *grid = &pattern->index->grid;
    return (Table){name_of(grid, pattern->tiles), pattern_bytes(pattern),
                   placements(grid, pattern->tiles) >= STORED_FROM_PLACEMENTS, build_bits, pattern};
}

static Slide slide_between(uint32_t from, uint32_t to) {
    return (Slide){(CellSet)(bit(from) | bit(to)), (uint8_t)from, (uint8_t)to};
}

static void tabulate_slides(Heuristic *heuristic, uint32_t lookup) {
    const Grid *grid = &heuristic->grid;
    for (uint32_t blank = 0; blank < grid->cells; blank++)
        for (Way way = 0; way < WAYS; way++) {
            uint32_t from = grid->neighbour[blank][way];
            if (from != NO_CELL)
                heuristic->slides[blank][way][lookup] = slide_between(
                    cell_seen_by(heuristic, lookup, from), cell_seen_by(heuristic, lookup, blank));
        }
}

static void set_lookups(Heuristic *heuristic, const TierPlan *plan) {
    const Grid *grid = &heuristic->grid;
    heuristic->lookup_count = lookups_a_partition(grid) * plan->partition_count;
    for (uint32_t lookup = 0; lookup < heuristic->lookup_count; lookup++) {
        tabulate_slides(heuristic, lookup);
        for (uint32_t slot = 0; slot < MAX_PATTERNS; slot++)
            for (uint32_t i = 0; i < heuristic->pattern_count; i++)
                if (heuristic->patterns[i].tiles == pattern_in(grid, plan, lookup, slot))
                    heuristic->seen_by[lookup][slot] = heuristic->patterns[i];
    }
}

sam_status heuristic_new(sam_context *context, const Grid *grid, TierPlan plan,
                         Heuristic **heuristic) {
    Heuristic *made;
    sam_status status = outline(context, grid, &plan, &made);
    if (status == SAM_OK)
        status = announce_sizes(context, made);
    if (status == SAM_OK)
        status = fsm_build(context, grid, plan.longest_run, &made->fsm);
    for (uint32_t i = 0; status == SAM_OK && i < made->pattern_count; i++)
        made->patterns[i].bits = table_obtain(context, table_of(&made->patterns[i]), &status);
    if (status == SAM_OK)
        set_lookups(made, &plan);
    else
        heuristic_free(context, made);
    *heuristic = status == SAM_OK ? made : NULL;
    return status;
}

/* Leaves out the patterns for the homes that are done, and then adds its own to those. */
static sam_status store_tier(sam_context *context, const Grid *grid, Tier tier, CellSet *done,
                             TableReporter reporter) {
    Heuristic *heuristic;
    TierPlan plan = tier_plan(grid, tier);
    sam_status status = outline(context, grid, &plan, &heuristic);
    CellSet earlier = *done;
    for (uint32_t i = 0; status == SAM_OK && i < heuristic->pattern_count; i++) {
        const Pattern *pattern = &heuristic->patterns[i];
        if (!has_bit(earlier, pattern->home))
            status = table_store(context, table_of(pattern), reporter);
        *done |= (CellSet)bit(pattern->home);
    }
    heuristic_free(context, heuristic);
    return status;
}

/* A backward search may have its blank's home on any cell. */
static sam_status store_for_every_home(sam_context *context, const Grid *square,
                                       TableReporter reporter) {
    sam_status status = SAM_OK;
    CellSet done = 0;
    for (uint32_t home = 0; home < square->cells && status == SAM_OK; home++) {
        uint8_t unused[GRID_MAX_CELLS];
        Grid grid = shared_grid_for_frame(square->rows, square->columns, home, unused);
        if (!has_bit(done, grid.home))
            status = store_tier(context, &grid, TIER_SMALL, &done, reporter);
    }
    return status;
}

sam_status heuristic_store_all(sam_context *context, const Grid *grid, TableReporter reporter) {
    if (grid_is_five_square(grid))
        return store_for_every_home(context, grid, reporter);
    sam_status status = SAM_OK;
    for (Tier tier = 0; tier < (grid_is_large(grid) ? TIER_MEDIUM : TIERS) && status == SAM_OK;
         tier++)
        if (tier_adds_anything(grid, tier))
            status = store_tier(context, grid, tier, &(CellSet){0}, reporter);
    return status;
}

void heuristic_free(sam_context *context, Heuristic *heuristic) {
    if (!heuristic)
        return;
    for (uint32_t i = 0; i < heuristic->pattern_count; i++)
        budget_release(context, heuristic->patterns[i].bits);
    direct_release(context, heuristic);
    for (uint32_t tiles = 0; tiles <= PATTERN_MAX_TILES; tiles++) {
        if (heuristic->indexes[tiles])
            index_release(context, heuristic->indexes[tiles]);
        budget_release(context, heuristic->indexes[tiles]);
    }
    budget_release(context, heuristic->fsm.next);
    budget_release(context, heuristic);
}

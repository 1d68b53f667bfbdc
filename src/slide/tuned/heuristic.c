#include "slide/tuned/heuristic.h"

#include "base/budget.h"
#include "slide/tuned/pattern_build.h"

#include <inttypes.h>
#include <string.h>

/* Measured on the 4x4: for this many placements of a pattern's tiles, building or loading takes
 * as long as one search node. */
enum {
    PLACEMENTS_BUILT_A_NODE = 2,
    PLACEMENTS_LOADED_A_NODE = 200,
    STORED_FROM_PLACEMENTS = 1 << 20
};

typedef struct {
    uint32_t count;
    CellSet tiles[MAX_PATTERNS];
} Partition;

static const struct {
    uint32_t most_tiles, longest_run;
    const char *fifteen; /* the patterns of the 4x4 with its blank in the corner, cell by cell */
} TIER_PLANS[TIERS] = {
    [TIER_SMALL] = {5, 6,
                    ".AAA"
                    "BBAA"
                    "BBCC"
                    "BCCC"},
    [TIER_MEDIUM] = {6, 8,
                     ".AAA"
                     "BBCC"
                     "BBCC"
                     "BBCC"},
    [TIER_LARGE] = {8, 10,
                    ".AAA"
                    "AAAA"
                    "BBBB"
                    "BBBB"},
};

static Partition partition_for(const Grid *grid, Tier tier) {
    uint32_t tiles = grid->cells - 1;
    Partition partition = {.count = (tiles - 1) / TIER_PLANS[tier].most_tiles + 1};
    bool is_fifteen = grid->columns == 4 && grid->home == 0;
    const char *fifteen = TIER_PLANS[tier].fifteen;
    for (uint32_t tile = 0; tile < tiles; tile++) {
        uint32_t cell = tile + (tile >= grid->home);
        /* Elsewhere, runs of cells: on a grid no wider than tall these are compact. */
        uint32_t pattern = is_fifteen ? (uint32_t)(fifteen[cell] - 'A')
                                      : ((tile + 1) * partition.count - 1) / tiles;
        partition.tiles[pattern] |= (CellSet)bit(cell);
    }
    return partition;
}

bool tier_adds_anything(const Grid *grid, Tier tier) {
    if (tier == TIER_SMALL)
        return true;
    Partition own = partition_for(grid, tier);
    Partition below = partition_for(grid, tier - 1);
    return grid->columns > 1 && memcmp(own.tiles, below.tiles, sizeof own.tiles) != 0;
}

static uint64_t placements(const Grid *grid, CellSet tiles) {
    uint64_t product = 1;
    for (uint32_t placed = 0; placed < count_bits(tiles); placed++)
        product *= grid->cells - placed;
    return product;
}

static bool is_worth_storing(const Grid *grid, CellSet tiles) {
    return placements(grid, tiles) >= STORED_FROM_PLACEMENTS;
}

static TableName name_of(const Grid *grid, CellSet tiles) {
    return table_name((Extent){{grid->columns, grid->rows, 1}}, "%" PRIu32 "-%04x", grid->home,
                      tiles);
}

uint64_t heuristic_price(const sam_context *context, const Grid *grid, Tier tier) {
    Partition partition = partition_for(grid, tier);
    uint64_t price = 0;
    for (uint32_t i = 0; i < partition.count; i++) {
        bool stored = table_file_exists(context, name_of(grid, partition.tiles[i]));
        price += placements(grid, partition.tiles[i]) /
                 (stored ? PLACEMENTS_LOADED_A_NODE : PLACEMENTS_BUILT_A_NODE);
    }
    return price;
}

static sam_status obtain_pattern(sam_context *context, const Grid *grid, CellSet tiles,
                                 Pattern *pattern) {
    TableName name = name_of(grid, tiles);
    void *loaded = NULL;
    sam_status status = pattern_init(context, grid, tiles, pattern);
    if (status == SAM_OK)
        status = table_file_load(context, name, pattern_bytes(pattern), &loaded);
    pattern->bits = loaded;
    if (status != SAM_OK || loaded)
        return status;
    status = pattern_build(context, pattern);
    if (status == SAM_OK && is_worth_storing(grid, tiles))
        table_file_try_to_save(context, name, pattern->bits, pattern_bytes(pattern));
    return status;
}

static sam_status build_and_save(sam_context *context, void *table) {
    Pattern *pattern = table;
    sam_status status = pattern_build(context, pattern);
    return status == SAM_OK
               ? table_file_save(context, name_of(&pattern->index.grid, pattern->tiles),
                                 pattern->bits, pattern_bytes(pattern))
               : status;
}

static sam_status store_pattern(sam_context *context, const Grid *grid, CellSet tiles,
                                TableReporter reporter) {
    Pattern pattern = {0};
    sam_status status = pattern_init(context, grid, tiles, &pattern);
    if (status == SAM_OK)
        status =
            table_file_ensure(context, name_of(grid, tiles), build_and_save, &pattern, reporter);
    pattern_release(context, &pattern);
    return status;
}

sam_status heuristic_store_all(sam_context *context, const Grid *grid, TableReporter reporter) {
    sam_status status = SAM_OK;
    for (Tier tier = 0; tier < TIERS; tier++) {
        Partition partition = partition_for(grid, tier);
        for (uint32_t i = 0; i < partition.count && status == SAM_OK; i++)
            if (tier_adds_anything(grid, tier) && is_worth_storing(grid, partition.tiles[i]))
                status = store_pattern(context, grid, partition.tiles[i], reporter);
    }
    return status;
}

static Slide slide_between(uint32_t from, uint32_t to) {
    return (Slide){(uint8_t)from, (uint8_t)to, (CellSet)(bit(from) | bit(to))};
}

static void tabulate_slides(Heuristic *heuristic) {
    const Grid *grid = &heuristic->grid;
    for (uint32_t blank = 0; blank < grid->cells; blank++)
        for (Way way = 0; way < WAYS; way++) {
            uint32_t from = grid->neighbour[blank][way];
            if (from == NO_CELL)
                continue;
            heuristic->slides[0][blank][way] = slide_between(from, blank);
            heuristic->slides[1][blank][way] =
                slide_between(grid_mirror_cell(grid, from), grid_mirror_cell(grid, blank));
        }
}

sam_status heuristic_new(sam_context *context, const Grid *grid, Tier tier, Heuristic **heuristic) {
    Heuristic *made = *heuristic = budget_take(context, 1, sizeof *made);
    if (!made)
        return context_failure(context);
    Partition partition = partition_for(grid, tier);
    made->grid = *grid;
    made->pattern_count = partition.count;
    made->view_count = grid_has_mirror(grid) ? 2 : 1;
    made->simd = context->simd;
    tabulate_slides(made);
    sam_status status = SAM_OK;
    /* The largest comes last in a partition. If it does not fit, the others are not begun. */
    for (uint32_t i = partition.count; i-- > 0 && status == SAM_OK;)
        status = obtain_pattern(context, grid, partition.tiles[i], &made->patterns[i]);
    if (status == SAM_OK)
        status = automaton_build(context, grid, TIER_PLANS[tier].longest_run, &made->automaton);
    if (status != SAM_OK) {
        heuristic_free(context, made);
        *heuristic = NULL;
    }
    return status;
}

void heuristic_free(sam_context *context, Heuristic *heuristic) {
    if (!heuristic)
        return;
    for (uint32_t i = 0; i < heuristic->pattern_count; i++)
        pattern_release(context, &heuristic->patterns[i]);
    automaton_release(context, &heuristic->automaton);
    budget_release(context, heuristic);
}

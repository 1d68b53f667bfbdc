#include "slide/optimal/ida_frame/pdb_cache.h"

#include "base/budget.h"
#include "base/random.h"
#include "slide/optimal/ida_frame/ida.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    STORED_FROM_ENTRIES = 1 << 25,
    ENTRIES_LOADED_A_NODE = 200,
    NODES_AN_ENTRY_BUILT = 2,
    REUSES_EXPECTED = 4, /* of a table that is stored */
};

static const uint32_t TIER_BITS[MOST_TIERS] = {0, 16, 20, 24, 26, 28};

/* By a hash of all that decides its entries. */
static TableName name_of(const Pdb *pdb) {
    const sam_slide_puzzle *task = pdb->task;
    uint64_t home = blank_roams(task) ? NOWHERE : blank_cell(task->goal);
    uint64_t hash = random_mix(2 * home + pdb->is_additive + 1);
    for (uint32_t cell = 0; cell < task->frame.cells; cell++)
        for (Axis axis = 0; axis < AXES; axis++)
            hash = random_mix(hash + task->frame.sites[cell].at[axis]);
    for (uint32_t class = 0; class < pdb->classes; class ++)
        hash = random_mix(hash + pdb->homes.of[class]);
    for (uint32_t cell = 0; cell < task->frame.cells && goal_is_partial(task); cell++)
        hash = random_mix(hash + (task->goal[cell] == ANY_TILE));
    for (uint32_t class = 0; class < pdb->classes && goal_is_partial(task); class ++)
        hash = random_mix(hash + pdb->sizes[class]);
    return table_name(task->frame.extent, "%c%016" PRIx64,
                      task->metric == SAM_SLIDE_MULTI ? 'm' : 's', hash);
}

static Table table_of(const Pdb *pdb) {
    return (Table){name_of(pdb), (size_t)pdb->entries, pdb->entries >= STORED_FROM_ENTRIES,
                   pdb_build, pdb};
}

static void release_tables(sam_context *context, PdbPlan *plan) {
    for (uint32_t i = 0; i < plan->pdb_count; i++)
        budget_release(context, plan->pdbs[i].table);
}

static void free_cache(sam_context *context, void *kept) {
    FramePdbCache *cache = kept;
    release_tables(context, &cache->plan);
    sam_slide_puzzle_free(cache->task);
    free(cache);
}

static uint64_t plan_entries(const PdbPlan *plan) {
    uint64_t entries = 0;
    for (uint32_t i = 0; i < plan->pdb_count; i++)
        entries += plan->pdbs[i].entries;
    return entries;
}

static uint64_t plan_price(const sam_context *context, const PdbPlan *plan) {
    uint64_t price = 0;
    for (const Pdb *pdb = plan->pdbs; pdb < plan->pdbs + plan->pdb_count; pdb++)
        price += pdb->entries < STORED_FROM_ENTRIES ? pdb->entries * NODES_AN_ENTRY_BUILT
                 : table_file_exists(context, name_of(pdb))
                     ? pdb->entries / ENTRIES_LOADED_A_NODE
                     : pdb->entries * NODES_AN_ENTRY_BUILT / REUSES_EXPECTED;
    return price;
}

static void set_prices(const sam_context *context, FramePdbCache *cache) {
    uint64_t entries_below = plan_entries(&cache->plan);
    for (uint32_t tier = 1; tier < MOST_TIERS; tier++) {
        PdbPlan plan;
        plan_pdbs(cache->task, &cache->binomials, bit(TIER_BITS[tier]), &plan);
        bool is_larger = plan_entries(&plan) > entries_below;
        cache->upgrades.prices[tier] = is_larger ? plan_price(context, &plan) : UINT64_MAX;
        entries_below = is_larger ? plan_entries(&plan) : entries_below;
    }
}

static const SlotType CACHE = {.free = free_cache};

sam_status frame_cache_for(sam_context *context, const sam_slide_puzzle *task,
                           FramePdbCache **cache) {
    *cache = context_kept(context, &CACHE);
    if (!*cache || !puzzle_same_task((*cache)->task, task)) {
        context_drop(context, &CACHE);
        *cache = calloc(1, sizeof **cache);
        if (!*cache)
            return context_out_of_memory(context);
        if (puzzle_restart(context, task, task->start, &(*cache)->task) != SAM_OK) {
            free(*cache);
            return context_failure(context);
        }
        binomials_init(&(*cache)->binomials);
        context_keep(context, &CACHE, *cache);
    }
    if (upgrades_heed_limit(context, &(*cache)->upgrades))
        set_prices(context, *cache);
    return SAM_OK;
}

sam_status frame_cache_reach(sam_context *context, void *frame_cache, uint32_t tier) {
    FramePdbCache *cache = frame_cache;
    if (tier == cache->tier)
        return SAM_OK;
    PdbPlan plan = {0};
    if (tier > 0)
        plan_pdbs(cache->task, &cache->binomials, bit(TIER_BITS[tier]), &plan);
    sam_status status = budget_require(context, plan_entries(&plan));
    for (uint32_t i = 0; i < plan.pdb_count && status == SAM_OK; i++)
        plan.pdbs[i].table = table_obtain(context, table_of(&plan.pdbs[i]), &status);
    release_tables(context, status == SAM_OK ? &cache->plan : &plan);
    if (status != SAM_OK)
        return status;
    cache->plan = plan;
    cache->tier = tier;
    for (uint32_t passed = 0; passed <= tier; passed++)
        cache->upgrades.prices[passed] = UINT64_MAX;
    return SAM_OK;
}

sam_status ida_frame_store_tables(sam_context *context, const sam_slide_puzzle *task,
                                  TableReporter reporter) {
    Binomials binomials;
    binomials_init(&binomials);
    PdbPlan plan;
    plan_pdbs(task, &binomials, bit(TIER_BITS[MOST_TIERS - 1]), &plan);
    sam_status status = SAM_OK;
    for (uint32_t i = 0; i < plan.pdb_count && status == SAM_OK; i++)
        status = table_store(context, table_of(&plan.pdbs[i]), reporter);
    return status;
}

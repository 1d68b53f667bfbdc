#include "slide/optimal/ida_rectangle/pdb_cache.h"

#include "base/budget.h"
#include "slide/optimal/ida_rectangle/direct.h"

#include <stdlib.h>

static void free_caches(sam_context *context, void *kept) {
    for (GridPdbCache *cache = kept, *next; cache; cache = next) {
        next = cache->next;
        heuristic_free(context, cache->heuristic);
        free(cache);
    }
}

/* A tier is not tried once a smaller one did not fit. */
static void set_prices(const sam_context *context, GridPdbCache *cache) {
    const Grid *grid = &cache->heuristic->grid;
    Upgrades *upgrades = &cache->upgrades;
    cache->allowance.limit = UINT64_MAX;
    for (Tier tier = 0; tier < TIERS; tier++) {
        bool is_useful = tier > cache->heuristic->tier && !cache->heuristic->is_direct &&
                         tier_adds_anything(grid, tier) &&
                         !(upgrades->given_up & lowest_bits(tier + 1));
        upgrades->prices[tier] = is_useful ? heuristic_price(context, grid, tier) : UINT64_MAX;
        cache->allowance.limit = min_u64(cache->allowance.limit, upgrades->prices[tier]);
    }
}

static const SlotType CACHES = {.free = free_caches};

static sam_status add_cache(sam_context *context, const Grid *grid, GridPdbCache **cache) {
    Heuristic *heuristic;
    sam_status status = heuristic_new(context, grid, tier_plan(grid, TIER_SMALL), &heuristic);
    /* Other grids' tables may be in the way. */
    if (status != SAM_OK && !budget_exhausted(context) && context_drop(context, &CACHES))
        status = heuristic_new(context, grid, tier_plan(grid, TIER_SMALL), &heuristic);
    if (status != SAM_OK)
        return status;
    *cache = calloc(1, sizeof **cache);
    if (!*cache) {
        heuristic_free(context, heuristic);
        return context_out_of_memory(context);
    }
    (*cache)->heuristic = heuristic;
    (*cache)->next = context_keep(context, &CACHES, *cache);
    return SAM_OK;
}

static GridPdbCache *find_cache(const sam_context *context, const Grid *grid) {
    GridPdbCache *cache = context_kept(context, &CACHES);
    while (cache && !grid_equal(&cache->heuristic->grid, grid))
        cache = cache->next;
    return cache;
}

uint64_t grid_cache_entry_price(const sam_context *context, const Grid *grid) {
    return find_cache(context, grid) ? 0 : heuristic_price(context, grid, TIER_SMALL);
}

sam_status grid_cache_for(sam_context *context, const Grid *grid, GridPdbCache **cache) {
    *cache = find_cache(context, grid);
    sam_status status = *cache ? SAM_OK : add_cache(context, grid, cache);
    if (*cache && upgrades_heed_limit(context, &(*cache)->upgrades))
        set_prices(context, *cache);
    return status;
}

static sam_status reach_compact(sam_context *context, GridPdbCache *cache, Tier tier) {
    if (tier == cache->heuristic->tier)
        return SAM_OK;
    Heuristic *other;
    const Grid *grid = &cache->heuristic->grid;
    if (heuristic_new(context, grid, tier_plan(grid, tier), &other) != SAM_OK)
        return context_failure(context);
    heuristic_free(context, cache->heuristic);
    cache->heuristic = other;
    set_prices(context, cache);
    return SAM_OK;
}

/* They are too large for two grids to have them. The one that loses them must earn them anew. */
static sam_status reach_direct(sam_context *context, GridPdbCache *cache) {
    if (reach_compact(context, cache, TIER_MEDIUM) != SAM_OK)
        return context_failure(context);
    GridPdbCache *donor = context_kept(context, &CACHES);
    while (donor && !donor->heuristic->is_direct)
        donor = donor->next;
    sam_status status = direct_spread(context, cache->heuristic, donor ? donor->heuristic : NULL);
    if (donor && !donor->heuristic->is_direct) {
        donor->allowance.spent = 0;
        set_prices(context, donor);
    }
    set_prices(context, cache);
    return status;
}

sam_status grid_cache_reach(sam_context *context, void *grid_cache, uint32_t tier) {
    return tier == TIER_DIRECT ? reach_direct(context, grid_cache)
                               : reach_compact(context, grid_cache, tier);
}

sam_status grid_cache_upgrade(sam_context *context, GridPdbCache *cache, uint64_t expected) {
    set_prices(context, cache);
    sam_status status = upgrade_tables(context, &cache->upgrades, cache->allowance.spent + expected,
                                       grid_cache_reach, cache);
    set_prices(context, cache);
    return status;
}

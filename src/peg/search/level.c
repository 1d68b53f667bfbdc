#include "peg/search/level.h"

#include "base/budget.h"
#include "host/pages.h"

enum { MOST_BYTES_TOUCHED = 4 << 20 }; /* a larger shard has huge pages, which seldom fault */

sam_status level_init(sam_context *context, uint32_t words, uint32_t stride, uint64_t expected,
                      Level *level) {
    uint32_t shard_count = expected < SHARDED_FROM ? 1 : MAX_SHARDS;
    *level = (Level){words, stride, 0, budget_take(context, shard_count, sizeof(Shard))};
    if (!level->shards)
        return context_failure(context);
    level->shard_count = shard_count;
    sam_status status = SAM_OK;
    for (uint32_t i = 0; i < shard_count && status == SAM_OK; i++)
        status =
            level_reserve(context, level, &level->shards[i], (size_t)(expected / shard_count) + 1);
    return status;
}

void level_release(sam_context *context, Level *level) {
    for (uint32_t i = 0; i < level->shard_count; i++)
        budget_release(context, level->shards[i].records);
    budget_release(context, level->shards);
    *level = (Level){0};
}

static void place(const Level *level, const uint64_t *record) {
    uint64_t *slot = level_slot(level, level->words, record);
    for (uint32_t i = 0; i < level->stride; i++)
        slot[i] = record[i];
}

/* A shard is at most three quarters full, and grows to be under half full. */
sam_status level_reserve(sam_context *context, const Level *level, Shard *shard, size_t more) {
    uint64_t needed = (uint64_t)shard->count + more;
    if (4 * needed < 3 * (uint64_t)shard->capacity)
        return SAM_OK;
    uint64_t capacity = 2 * needed + 1;
    uint64_t *records = budget_take(context, capacity <= UINT32_MAX ? capacity : UINT64_MAX,
                                    level->stride * sizeof *records);
    if (!records)
        return context_failure(context);
    if (host_pages_size(records) <= MOST_BYTES_TOUCHED)
        host_pages_touch(records, host_pages_size(records));
    Shard old = *shard;
    *shard = (Shard){records, (size_t)capacity, old.count};
    for (size_t slot = 0; slot < old.capacity; slot++)
        if (!is_free(level->words, old.records + slot * level->stride))
            place(level, old.records + slot * level->stride);
    budget_release(context, old.records);
    return SAM_OK;
}

sam_status level_add(sam_context *context, const Level *level, const uint64_t *record) {
    Shard *shard = &level->shards[shard_number(level, position_hash(level->words, record))];
    if (level_reserve(context, level, shard, 1) != SAM_OK)
        return context_failure(context);
    place(level, record);
    shard->count++;
    return SAM_OK;
}

uint64_t level_count(const Level *level) {
    uint64_t count = 0;
    for (uint32_t i = 0; i < level->shard_count; i++)
        count += level->shards[i].count;
    return count;
}

const uint64_t *level_find(const Level *level, const uint64_t *position) {
    if (level->shard_count == 0)
        return NULL;
    const uint64_t *record = level_slot(level, level->words, position);
    return is_free(level->words, record) ? NULL : record;
}

#include "slide/optimal/ida_rectangle/attempt.h"

/* In a key, the homes of grids that share patterns count from here. */
enum { SHARED_HOMES = 32 };

void grid_pack_key(KeyTag tag, const Grid *grid, Text *key) {
    const uint64_t numbers[] = {tag, grid->rows, grid->columns,
                                grid->home + (grid->shares_patterns ? SHARED_HOMES : 0)};
    pack_bytes(key, numbers, sizeof numbers);
}

Grid grid_from_key(Packet *key) {
    uint64_t numbers[3] = {0};
    uint8_t unmoved[GRID_MAX_CELLS];
    unpack_bytes(key, numbers, sizeof numbers);
    return (numbers[2] < SHARED_HOMES ? grid_for_frame : shared_grid_for_frame)(
        (uint32_t)numbers[0], (uint32_t)numbers[1], (uint32_t)numbers[2] % SHARED_HOMES, unmoved);
}

static Text checkpoint_key(const Grid *grid, const Attempt *attempt) {
    Text key = {0};
    grid_pack_key(TAG_RECTANGLE_POSITION, grid, &key);
    pack_bytes(&key, attempt->board.tile_at, grid->cells);
    return key;
}

void attempt_note(sam_context *context, const Heuristic *heuristic, const Attempt *attempt) {
    if (!checkpoint_is_open(context))
        return;
    Text key = checkpoint_key(&heuristic->grid, attempt);
    Text entry = {0};
    const uint64_t numbers[] = {attempt->lower_bound, attempt->nodes, heuristic->tier};
    pack_bytes(&entry, numbers, sizeof numbers);
    pack_bytes(&entry, attempt->path, attempt->has_path ? attempt->lower_bound : 0);
    checkpoint_note(context, &key, &entry);
    text_free(&entry);
    text_free(&key);
}

bool attempt_is_noted(sam_context *context, const Grid *grid, const Attempt *attempt) {
    Text key = checkpoint_key(grid, attempt);
    bool is_noted = checkpoint_entry(context, &key).data != NULL;
    text_free(&key);
    return is_noted;
}

Tier attempt_recall(sam_context *context, const Grid *grid, Attempt *attempt) {
    if (!checkpoint_is_open(context))
        return TIER_SMALL;
    Text key = checkpoint_key(grid, attempt);
    Packet entry = checkpoint_entry(context, &key);
    text_free(&key);
    attempt->lower_bound = max_u32(attempt->lower_bound, (uint32_t)unpack_number(&entry));
    attempt->nodes = unpack_number(&entry);
    Tier tier = (Tier)min_u64(unpack_number(&entry), TIER_LARGE);
    attempt->has_path = entry.bytes > 0 && entry.bytes == attempt->lower_bound &&
                        attempt->lower_bound <= attempt->ceiling;
    unpack_bytes(&entry, attempt->path, min_size(entry.bytes, MAX_BOUND));
    return attempt_is_open(attempt) ? tier : TIER_SMALL;
}

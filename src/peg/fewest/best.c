#include "peg/fewest/best.h"

#include "peg/keys.h"

void pack_moves_key(const Problem *problem, uint64_t step, Text *key) {
    const PegBoard *board = problem->board;
    const uint64_t numbers[] = {TAG_PEG_MOVES, step, problem->aim, board->hole_count};
    pack_bytes(key, numbers, sizeof numbers);
    pack_bytes(key, &problem->start, sizeof problem->start);
    pack_bytes(key, &problem->target, sizeof problem->target);
    pack_bytes(key, board->lines, board->line_count * sizeof *board->lines);
}

void best_note(sam_context *context, const Problem *problem, const Best *best) {
    if (!checkpoint_is_open(context))
        return;
    Text key = {0};
    Text entry = {0};
    pack_moves_key(problem, 0, &key);
    pack_number(&entry, best->lower_bound);
    pack_number(&entry, best->attempts);
    pack_bytes(&entry, best->path.jumps, best->path.count * sizeof(Jump));
    checkpoint_note(context, &key, &entry);
    text_free(&key);
    text_free(&entry);
}

bool best_recall(sam_context *context, const Problem *problem, Best *best) {
    if (!checkpoint_is_open(context))
        return false;
    Text key = {0};
    pack_moves_key(problem, 0, &key);
    Packet entry = checkpoint_entry(context, &key);
    text_free(&key);
    if (!entry.data)
        return false;
    best->lower_bound = (uint32_t)unpack_number(&entry);
    best->attempts = (uint32_t)unpack_number(&entry);
    best->path.count = (uint32_t)min_size(entry.bytes / sizeof(Jump), PEG_MAX_HOLES);
    unpack_bytes(&entry, best->path.jumps, best->path.count * sizeof(Jump));
    return true;
}

#include "peg/level.h"

#include "base/budget.h"

#include <inttypes.h>

enum { LARGEST_CAPACITY_BITS = 31, COPIES_A_CHECK = 1 << 16 };

static sam_status copy_level(sam_context *context, const Level *level, uint32_t words,
                             Level *copy) {
    if (!(copy->positions = budget_take(context, copy->capacity, words * sizeof(uint64_t))) ||
        !(copy->parents = budget_take(context, copy->capacity, sizeof(uint32_t))) ||
        !(copy->slots = budget_take(context, copy->capacity, 2 * sizeof(uint32_t))))
        return context_failure(context);
    for (uint32_t i = 0; i < level->count; i++) {
        if (i % COPIES_A_CHECK == 0 && budget_check(context) != SAM_OK)
            return SAM_STOPPED;
        Pegs pegs = level_position(level, words, i);
        level_add(copy, words, &pegs, level->parents[i]);
    }
    return SAM_OK;
}

sam_status level_reserve(sam_context *context, Level *level, uint32_t words, uint32_t more) {
    uint64_t needed = (uint64_t)level->count + more;
    if (needed <= level->capacity)
        return SAM_OK;
    if (bit_length(needed - 1) > LARGEST_CAPACITY_BITS)
        return context_fail(context, SAM_STOPPED,
                            "a level passed the limit of %" PRIu64 " positions",
                            bit(LARGEST_CAPACITY_BITS));
    Level larger = {.capacity = (uint32_t)bit(bit_length(needed - 1))};
    level_close(context, level);
    sam_status status = copy_level(context, level, words, &larger);
    level_release(context, level);
    *level = larger;
    return status;
}

void level_close(sam_context *context, Level *level) {
    budget_release(context, level->slots);
    level->slots = NULL;
}

void level_release(sam_context *context, Level *level) {
    level_close(context, level);
    budget_release(context, level->positions);
    budget_release(context, level->parents);
    *level = (Level){0};
}

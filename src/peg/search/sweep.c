/* A level is made in rounds of two steps. First each thread expands parents into a bin for each
 * shard. Then each shard takes in its bins, with prefetches that overlap. Neither needs a lock. */
#include "peg/search/sweep.h"

#include "base/budget.h"
#include "base/work.h"

#include <math.h>
#include <string.h>

enum {
    BIN_RECORDS = 1 << 13,
    LOOK_AHEAD = 24,
    CACHE_LINE = 64,
    MOST_LANES = 16,
    PARENTS_A_ROUND = 1 << 17
};

/* One thread's share of the parents. */
typedef struct {
    _Alignas(64) Cursor cursor;
    uint64_t *bins;
    uint32_t filled[MAX_SHARDS];
    uint64_t nodes;
    int32_t least_toll;
} Lane;

typedef struct {
    const Sweep *sweep;
    const Level *parents, *only;
    Level *children;
    bool mirrors; /* each parent has one child: its complement */
    uint32_t lane_count;
    size_t bin_records;
    Lane lanes[MOST_LANES];
} Step;

/* Whether a game through the child could stay within the bound. */
KERNEL_INLINE bool is_promising(const Sweep *sweep, Lane *lane, uint32_t words, Pegs pegs,
                                Jump jump, uint32_t moves) {
    const Regions *regions = sweep->regions;
    Pegs moving = {0};
    if (words == 1) {
        pegs.words[0] ^= bit(jump.from) | bit(jump.over) | bit(jump.to);
        moving.words[0] = bit(near_end(sweep, jump));
    } else {
        pegs = after_jump(pegs, jump);
        add_peg(&moving, near_end(sweep, jump));
    }
    /* The peg in hand may leave a corner for nothing. Backwards, its move may be counted twice. */
    int32_t corners = 0;
    for (uint32_t w = 0; w < words; w++)
        corners +=
            (int32_t)count_bits(pegs.words[w] & regions->corners.words[w] & ~moving.words[w]);
    int32_t toll = (int32_t)moves + (sweep->backward ? -corners - 1 : corners);
    if (toll + sweep->other_toll > (int32_t)sweep->most_moves ||
        moves + (sweep->backward ? max_u32(moves_behind(regions, words, &pegs), 1) - 1
                                 : moves_ahead(regions, words, &pegs, moving)) >
            sweep->most_moves)
        return false;
    lane->least_toll = toll < lane->least_toll ? toll : lane->least_toll;
    return true;
}

/* The children of one parent, on their way to the bins. */
typedef struct {
    uint64_t positions[PEG_MAX_LINES * PEG_MAX_WORDS];
    uint8_t shards[PEG_MAX_LINES];
    uint8_t moves[PEG_MAX_LINES], ends[PEG_MAX_LINES]; /* with CARGO_MOVES */
} Brood;

/* Returns their number. */
KERNEL_INLINE uint32_t breed(const Step *step, Lane *lane, uint32_t words, uint32_t order,
                             Cargo cargo, const uint64_t *parent, Brood *restrict brood) {
    const Sweep *sweep = step->sweep;
    const Rules *rules = sweep->rules;
    Pegs pegs = load_pegs(words, parent);
    Pegs moving = movers(rules, sweep->backward, pegs);
    Images images;
    find_images(rules, words, order, &pegs, &images);
    uint16_t lines[PEG_MAX_LINES + 1];
    lines[0] = (uint16_t)rules->board->line_count;
    uint32_t count = step->mirrors ? 1 : list_lines(rules, words, &moving, lines);
    lane->nodes += count;
    uint32_t born = 0;
    for (uint32_t i = 0; i < count; i++) {
        Jump jump =
            cargo != CARGO_MOVES ? (Jump){0} : jump_along(rules->board->lines[lines[i]], &moving);
        uint32_t moves =
            cargo != CARGO_MOVES
                ? 0
                : (uint32_t)parent[words] + !bitset_has(parent + words + 1, far_end(sweep, jump));
        if (cargo == CARGO_MOVES && !is_promising(sweep, lane, words, pegs, jump, moves))
            continue;
        uint64_t *position = brood->positions + (size_t)born * words;
        uint32_t symmetry = least_image(
            words, order, &images, rules->line_images + (size_t)lines[i] * order * words, position);
        if (cargo == CARGO_MOVES) {
            brood->moves[born] = (uint8_t)moves;
            brood->ends[born] = rules->symmetries.image_of[symmetry][near_end(sweep, jump)];
        }
        brood->shards[born++] =
            (uint8_t)shard_number(step->children, position_hash(words, position));
    }
    return born;
}

/* Bins the children of a record, and returns how full the fullest of their bins is. */
KERNEL_INLINE uint32_t expand(const Step *step, Lane *lane, uint32_t words, uint32_t order,
                              Cargo cargo, const uint64_t *parent) {
    Brood brood;
    uint32_t born = breed(step, lane, words, order, cargo, parent, &brood);
    uint32_t stride = step->children->stride;
    uint32_t inherited = step->parents->stride;
    uint64_t *bins = lane->bins;
    size_t bin_records = step->bin_records;
    uint32_t fullest = 0;
    for (uint32_t i = 0; i < born; i++) {
        uint32_t filled = lane->filled[brood.shards[i]]++;
        uint64_t *child = bins + (brood.shards[i] * bin_records + filled) * stride;
        fullest = max_u32(fullest, filled + 1);
        for (uint32_t w = 0; w < words; w++)
            child[w] = brood.positions[i * words + w];
        if (cargo != CARGO_NONE)
            child[words] = cargo == CARGO_COUNT ? parent[words] : brood.moves[i];
        for (uint32_t w = words + 1; cargo == CARGO_COUNT && w < stride; w++)
            child[w] = w < inherited ? parent[w] : 0;
        for (uint32_t w = 0; cargo == CARGO_MOVES && w < words; w++)
            child[words + 1 + w] =
                brood.ends[i] / WORD_BITS == w ? bit(brood.ends[i] % WORD_BITS) : 0;
    }
    return fullest;
}

KERNEL_INLINE void fill_bins_with(const Step *step, Lane *lane, uint32_t words, uint32_t order,
                                  Cargo cargo) {
    size_t full = step->bin_records - step->sweep->rules->board->line_count;
    for (uint32_t i = 0; i < PARENTS_A_ROUND; i++) {
        const uint64_t *parent = level_next(step->parents, words, step->lane_count, &lane->cursor);
        if (!parent || expand(step, lane, words, order, cargo, parent) >= full)
            return;
    }
}

KERNEL_INLINE void fill_bins_by_order(const Step *step, Lane *lane, Cargo cargo) {
    const Rules *rules = step->sweep->rules;
    uint32_t order = rules->symmetries.order;
    if (rules->words > 1)
        fill_bins_with(step, lane, rules->words, order, cargo);
    else if (order == 8)
        fill_bins_with(step, lane, 1, 8, cargo);
    else
        fill_bins_with(step, lane, 1, order, cargo);
}

KERNEL_INLINE bool fill_bins(Step *step, size_t unit) {
    Lane *lane = &step->lanes[unit];
    if (step->sweep->cargo == CARGO_NONE)
        fill_bins_by_order(step, lane, CARGO_NONE);
    else if (step->sweep->cargo == CARGO_COUNT)
        fill_bins_by_order(step, lane, CARGO_COUNT);
    else
        fill_bins_by_order(step, lane, CARGO_MOVES);
    return true;
}

static bool fill_bins_portable(void *job, size_t unit, uint32_t worker) {
    (void)worker;
    return fill_bins(job, unit);
}

TARGET_AVX2 static bool fill_bins_avx2(void *job, size_t unit, uint32_t worker) {
    (void)worker;
    return fill_bins(job, unit);
}

KERNEL_INLINE void merge_cargo(Cargo cargo, uint32_t words, uint32_t stride, bool is_new,
                               uint64_t *record, const uint64_t *child) {
    bool carry = false;
    for (uint32_t w = words; cargo == CARGO_COUNT && w < stride; w++) {
        carry = __builtin_add_overflow(record[w], carry, &record[w]);
        carry |= __builtin_add_overflow(record[w], child[w], &record[w]);
    }
    if (cargo != CARGO_MOVES || (!is_new && child[words] > record[words]))
        return;
    for (uint32_t w = words + 1; w < stride; w++)
        record[w] = child[w] | (child[words] == record[words] ? record[w] : 0);
    record[words] = child[words];
}

KERNEL_INLINE void prefetch_slot(const uint64_t *slot) {
    __builtin_prefetch(slot);
    __builtin_prefetch((const char *)slot + CACHE_LINE / 2); /* a search often runs on that far */
}

/* Drops from a bin what `only` lacks, and returns how many are left. */
KERNEL_INLINE size_t sift(const Level *only, uint32_t words, uint32_t stride, uint64_t *bin,
                          size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t ahead = position_hash(words, bin + min_size(i + LOOK_AHEAD, count - 1) * stride);
        prefetch_slot(first_slot(only->shards[shard_number(only, ahead)], only->stride, ahead));
        if (!is_free(words, level_slot(only, words, bin + i * stride)))
            memmove(bin + kept++ * stride, bin + i * stride, stride * sizeof *bin);
    }
    return kept;
}

/* Returns how many were new. */
KERNEL_INLINE size_t take_in(Shard shard, uint32_t words, uint32_t stride, Cargo cargo,
                             const uint64_t *bin, size_t count) {
    size_t added = 0;
    for (size_t i = 0; i < count; i++) {
        prefetch_slot(
            first_slot(shard, stride,
                       position_hash(words, bin + min_size(i + LOOK_AHEAD, count - 1) * stride)));
        const uint64_t *child = bin + i * stride;
        uint64_t *record = shard_slot(shard, words, stride, child);
        bool is_new = is_free(words, record);
        added += is_new;
        for (uint32_t w = 0; w < words; w++)
            record[w] = child[w];
        merge_cargo(cargo, words, stride, is_new, record, child);
    }
    return added;
}

/* The commonest layouts get loops of their own. */
static size_t take_in_bin(const Step *step, Shard shard, uint64_t *bin, size_t count) {
    uint32_t words = step->children->words;
    uint32_t stride = step->children->stride;
    Cargo cargo = step->sweep->cargo;
    if (step->sweep->atlas && !step->mirrors)
        count = atlas_sift(step->sweep->atlas, stride, bin, count);
    if (step->only)
        count = words == 1 ? sift(step->only, 1, stride, bin, count)
                           : sift(step->only, words, stride, bin, count);
    if (words == 1 && cargo == CARGO_NONE)
        return take_in(shard, 1, 1, CARGO_NONE, bin, count);
    if (words == 1 && cargo == CARGO_MOVES)
        return take_in(shard, 1, 3, CARGO_MOVES, bin, count);
    if (words == 1 && stride == 2)
        return take_in(shard, 1, 2, CARGO_COUNT, bin, count);
    return take_in(shard, words, stride, cargo, bin, count);
}

static bool empty_bins(void *job, size_t number, uint32_t worker) {
    (void)worker;
    const Step *step = job;
    Shard *shard = &step->children->shards[number];
    for (const Lane *lane = step->lanes; lane < step->lanes + step->lane_count; lane++)
        shard->count += take_in_bin(
            step, *shard, lane->bins + number * step->bin_records * step->children->stride,
            lane->filled[number]);
    return true;
}

static sam_status run_round(Step *step) {
    sam_context *context = step->sweep->context;
    const Level *children = step->children;
    work_run(context,
             &(WorkList){step->lane_count,
                         context->simd >= SIMD_AVX2 ? fill_bins_avx2 : fill_bins_portable, step},
             step->lane_count);
    for (uint32_t shard = 0; shard < children->shard_count; shard++) {
        size_t arriving = 0;
        for (uint32_t i = 0; i < step->lane_count; i++)
            arriving += step->lanes[i].filled[shard];
        if (level_reserve(context, children, &children->shards[shard], arriving) != SAM_OK)
            return context_failure(context);
    }
    work_run(context, &(WorkList){children->shard_count, empty_bins, step}, step->lane_count);
    return budget_check(context);
}

static sam_status run_rounds(Step *step, uint64_t *bins) {
    size_t lane_words = step->children->shard_count * step->bin_records * step->children->stride;
    for (uint32_t i = 0; i < step->lane_count; i++) {
        step->lanes[i] = (Lane){.cursor = {i, 0}, .least_toll = PEG_MAX_HOLES};
        step->lanes[i].bins = bins + i * lane_words;
    }
    sam_status status = SAM_OK;
    for (bool has_more = true; has_more && status == SAM_OK;) {
        status = run_round(step);
        has_more = false;
        for (Lane *lane = step->lanes; lane < step->lanes + step->lane_count; lane++) {
            memset(lane->filled, 0, sizeof lane->filled);
            has_more |= lane->cursor.shard < step->parents->shard_count;
        }
    }
    return status;
}

/* A child is reached from at most a class for each line and symmetry, which bounds its count. */
static uint32_t stride_of_children(const Sweep *sweep) {
    const Level *parents = sweep_level(sweep);
    uint64_t top = 0;
    const uint64_t *record;
    if (sweep->cargo == CARGO_COUNT)
        FOR_EACH_RECORD (record, parents)
            top |= record[parents->stride - 1];
    uint32_t growth =
        bit_length((uint64_t)sweep->rules->board->line_count * sweep->rules->symmetries.order);
    return parents->stride + (bit_length(top) + growth > WORD_BITS);
}

static void count_level(Sweep *sweep) {
    sweep->size = level_count(sweep_level(sweep));
    sweep->positions += sweep->size;
}

static sam_status make_level(Sweep *sweep, const Step *outline, uint64_t expected) {
    Step step = *outline;
    sam_context *context = sweep->context;
    const Level *parents = step.parents;
    step.sweep = sweep;
    step.children = &sweep->levels[sweep->depth + 1];
    sam_status status = level_init(context, parents->words,
                                   step.mirrors ? parents->stride : stride_of_children(sweep),
                                   expected, step.children);
    bool is_large = parents->shard_count > 1 && step.children->shard_count > 1;
    step.lane_count = is_large ? min_u32(context->threads, MOST_LANES) : 1;
    step.bin_records =
        sweep->rules->board->line_count +
        (size_t)min_u64(BIN_RECORDS, 1 + 8 * sweep->size / max_u32(step.children->shard_count, 1));
    uint64_t *bins =
        status == SAM_OK
            ? budget_take(context, step.lane_count * step.children->shard_count * step.bin_records,
                          step.children->stride * sizeof *bins)
            : NULL;
    status = bins ? run_rounds(&step, bins) : context_failure(context);
    budget_release(context, bins);
    sweep->least_toll = PEG_MAX_HOLES;
    for (const Lane *lane = step.lanes; lane < step.lanes + step.lane_count; lane++) {
        sweep->nodes += lane->nodes;
        sweep->least_toll =
            lane->least_toll < sweep->least_toll ? lane->least_toll : sweep->least_toll;
    }
    if (status != SAM_OK) {
        level_release(context, step.children);
        return status;
    }
    if (!sweep->keeps_levels)
        level_release(context, &sweep->levels[sweep->depth]);
    sweep->depth++;
    sweep->last_size = sweep->size;
    count_level(sweep);
    return SAM_OK;
}

sam_status sweep_advance(Sweep *sweep, const Level *only) {
    /* Growth slows from level to level, and a table that proves too small grows. */
    double growth = fmin((double)sweep->size / (double)(sweep->last_size + 1), 3);
    uint64_t expected =
        only ? min_u64(sweep->size, SHARDED_FROM) : (uint64_t)(0.8 * growth * (double)sweep->size);
    return make_level(sweep, &(Step){.parents = sweep_level(sweep), .only = only}, expected);
}

sam_status sweep_mirror(Sweep *sweep, const Sweep *other) {
    return make_level(sweep, &(Step){.parents = sweep_level(other), .mirrors = true},
                      other->size * 3 / 4);
}

void sweep_replace_level(Sweep *sweep, Level level) {
    level_release(sweep->context, &sweep->levels[sweep->depth]);
    sweep->levels[sweep->depth] = level;
    sweep->positions -= sweep->size;
    count_level(sweep);
}

static sam_status add_seed(Sweep *sweep, const Pegs *pegs) {
    uint32_t words = sweep->rules->words;
    uint32_t giving;
    Pegs least = representative(sweep->rules, pegs, &giving);
    uint64_t record[2 * PEG_MAX_WORDS + 1] = {0};
    for (uint32_t w = 0; w < words; w++)
        record[w] = least.words[w];
    if (level_find(sweep->levels, record))
        return SAM_OK;
    /* Every image of a goal is a goal, but only the start itself is one. */
    if (sweep->cargo == CARGO_COUNT)
        record[words] = sweep->backward ? sweep->rules->symmetries.order / count_bits(giving) : 1;
    return level_add(sweep->context, sweep->levels, record);
}

sam_status sweep_begin(Sweep *sweep, const Problem *problem) {
    uint32_t words = sweep->rules->words;
    uint32_t cargo_words = sweep->cargo == CARGO_MOVES ? 1 + words : sweep->cargo == CARGO_COUNT;
    sam_status status = level_init(sweep->context, words, words + cargo_words, 1, sweep->levels);
    Pegs numbers = sweep->backward ? goal_numbers(problem) : one_peg(0);
    FOR_EACH_PEG (number, &numbers) {
        Pegs seed = sweep->backward ? goal_numbered(problem, number) : problem->start;
        if (status == SAM_OK && count_pegs(&seed) > 0)
            status = add_seed(sweep, &seed);
    }
    count_level(sweep);
    return status;
}

void sweep_release(Sweep *sweep) {
    for (uint32_t depth = 0; depth <= sweep->depth; depth++)
        level_release(sweep->context, &sweep->levels[depth]);
}

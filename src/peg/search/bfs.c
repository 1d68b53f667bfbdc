/* A layer is made in rounds of two steps. First each thread expands parents into a bin for each
 * shard. Then each shard takes in its bins, with prefetches that overlap. Neither needs a lock. */
#include "peg/search/bfs.h"

#include "base/budget.h"
#include "base/work.h"

#include <math.h>
#include <string.h>

enum {
    BIN_RECORDS = 1 << 12,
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
    int32_t least_lower_bound;
} Lane;

typedef struct {
    const Bfs *bfs;
    const Layer *parents, *only;
    Layer *children;
    bool mirrors; /* each parent has one child: its complement */
    uint32_t lane_count;
    size_t bin_records;
    Lane lanes[MOST_LANES];
} Step;

/* The bound of a child, given the regions that are full but for the peg in hand. That peg may go on
 * jumping for nothing, and its jumps change no other region. Backwards, its move may be counted on
 * both sides. */
KERNEL_INLINE int32_t lower_bound_of(const Bfs *bfs, RegionSet full, uint32_t moves) {
    int32_t packed = (int32_t)packing(bfs->regions, full);
    return (int32_t)moves + (bfs->backward ? -packed - 1 : packed);
}

/* Whether a game in which that peg jumps next could stay within `most_moves`. `full` is the
 * parent's. */
KERNEL_INLINE bool is_promising(const Bfs *bfs, Lane *lane, RegionSet full, uint32_t peg,
                                uint32_t moves) {
    if (!bfs->regions)
        return moves <= bfs->most_moves;
    int32_t bound = lower_bound_of(bfs, full & ~bfs->regions->with_hole[peg], moves);
    lane->least_lower_bound = bound < lane->least_lower_bound ? bound : lane->least_lower_bound;
    return bound + bfs->other_lower_bound <= (int32_t)bfs->most_moves;
}

/* Most parents have no move to spare. Then only the peg in hand may jump, or forwards one that
 * disturbs a region. Gives the pegs that may. */
KERNEL_INLINE uint64_t promising_pegs(const Bfs *bfs, RegionSet full, const uint64_t *parent) {
    int32_t spare = (int32_t)bfs->most_moves - bfs->other_lower_bound -
                    lower_bound_of(bfs, full, (uint32_t)parent[1] + 1);
    if (spare >= 0)
        return parent[0];
    uint64_t pegs = parent[2];
    for (RegionSet rest = spare == -1 && !bfs->backward ? full : 0; rest; rest &= rest - 1)
        pegs |= bfs->regions->first_holes[lowest_bit(rest)];
    return pegs & parent[0];
}

/* The children of one parent, on their way to the bins. */
typedef struct {
    uint16_t lines[PEG_MAX_LINES + 1];
    uint64_t positions[PEG_MAX_LINES * PEG_MAX_WORDS];
    uint8_t shards[PEG_MAX_LINES];
    uint8_t moves[PEG_MAX_LINES], ends[PEG_MAX_LINES]; /* with PAYLOAD_MOVES */
} Successors;

KERNEL_INLINE bool has_hole(uint32_t words, const uint64_t *set, uint32_t hole) {
    return has_bit(set[words == 1 ? 0 : hole / WORD_BITS], hole % WORD_BITS);
}

/* Lists the lines of the parent's promising jumps, with their moves and ends, and returns their
 * number. No branch depends on a jump, as none could be foreseen. */
KERNEL_INLINE uint32_t list_promising(const Bfs *bfs, Lane *lane, uint32_t words,
                                      const uint64_t *parent, Successors *restrict successors) {
    Pegs pegs = load_pegs(words, parent);
    Pegs moving = movers(bfs->rules, bfs->backward, pegs);
    RegionSet full = bfs->regions ? full_regions(bfs->regions, &pegs) : 0;
    uint64_t ends = bfs->regions && words == 1 ? promising_pegs(bfs, full, parent) : parent[0];
    uint32_t count = list_lines(bfs->rules, words, &moving, ends, successors->lines);
    lane->nodes += count;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        JumpLine line = bfs->rules->board->lines[successors->lines[i]];
        uint32_t both = line.first ^ line.last;
        uint32_t peg = line.last ^ (both & -(uint32_t)has_hole(words, parent, line.first));
        uint32_t moves = (uint32_t)parent[words] + !has_hole(words, parent + words + 1, peg);
        successors->lines[kept] = successors->lines[i];
        successors->moves[kept] = (uint8_t)moves;
        successors->ends[kept] = (uint8_t)(peg ^ both);
        kept += is_promising(bfs, lane, full, peg, moves);
    }
    return kept;
}

/* Returns their number. */
KERNEL_INLINE uint32_t generate_successors(const Step *step, Lane *lane, uint32_t words,
                                           uint32_t order, Payload payload, const uint64_t *parent,
                                           Successors *restrict successors) {
    const Bfs *bfs = step->bfs;
    const Rules *rules = bfs->rules;
    Pegs pegs = load_pegs(words, parent);
    Pegs moving = movers(rules, bfs->backward, pegs);
    Images images;
    find_images(rules, words, order, &pegs, &images);
    successors->lines[0] = (uint16_t)rules->board->line_count;
    uint32_t count = payload == PAYLOAD_MOVES ? list_promising(bfs, lane, words, parent, successors)
                     : step->mirrors
                         ? 1
                         : list_lines(rules, words, &moving, parent[0], successors->lines);
    lane->nodes += payload == PAYLOAD_MOVES ? 0 : count;
    uint32_t born = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint64_t *position = successors->positions + (size_t)born * words;
        uint32_t symmetry = least_image(
            words, order, &images,
            rules->line_images + (size_t)successors->lines[i] * order * words, position);
        if (payload == PAYLOAD_MOVES) {
            successors->moves[born] = successors->moves[i];
            successors->ends[born] = rules->symmetries.image_of[symmetry][successors->ends[i]];
        }
        successors->shards[born] =
            (uint8_t)shard_number(step->children, position_hash(words, position));
        born += !bfs->sieve || sieve_passes(bfs->sieve, words, position);
    }
    return born;
}

/* Bins the children of a record, and returns how full the fullest of their bins is. */
KERNEL_INLINE uint32_t expand(const Step *step, Lane *lane, uint32_t words, uint32_t order,
                              Payload payload, const uint64_t *parent) {
    Successors successors;
    uint32_t born = generate_successors(step, lane, words, order, payload, parent, &successors);
    uint32_t stride = step->children->stride;
    uint32_t inherited = step->parents->stride;
    uint64_t *bins = lane->bins;
    size_t bin_records = step->bin_records;
    uint32_t fullest = 0;
    for (uint32_t i = 0; i < born; i++) {
        uint32_t filled = lane->filled[successors.shards[i]]++;
        uint64_t *child = bins + (successors.shards[i] * bin_records + filled) * stride;
        fullest = max_u32(fullest, filled + 1);
        for (uint32_t w = 0; w < words; w++)
            child[w] = successors.positions[i * words + w];
        if (payload != PAYLOAD_NONE)
            child[words] = payload == PAYLOAD_COUNT ? parent[words] : successors.moves[i];
        for (uint32_t w = words + 1; payload == PAYLOAD_COUNT && w < stride; w++)
            child[w] = w < inherited ? parent[w] : 0;
        for (uint32_t w = 0; payload == PAYLOAD_MOVES && w < words; w++)
            child[words + 1 + w] =
                successors.ends[i] / WORD_BITS == w ? bit(successors.ends[i] % WORD_BITS) : 0;
    }
    return fullest;
}

KERNEL_INLINE void fill_bins_with(const Step *step, Lane *lane, uint32_t words, uint32_t order,
                                  Payload payload) {
    size_t full = step->bin_records - step->bfs->rules->board->line_count;
    for (uint32_t i = 0; i < PARENTS_A_ROUND; i++) {
        const uint64_t *parent = layer_next(step->parents, words, step->lane_count, &lane->cursor);
        if (!parent || expand(step, lane, words, order, payload, parent) >= full)
            return;
    }
}

KERNEL_INLINE void fill_bins_by_order(const Step *step, Lane *lane, Payload payload) {
    const Rules *rules = step->bfs->rules;
    uint32_t order = rules->symmetries.order;
    if (rules->words > 1)
        fill_bins_with(step, lane, rules->words, order, payload);
    else if (order == 1 && payload == PAYLOAD_MOVES)
        fill_bins_with(step, lane, 1, 1, payload);
    else if (order == 2 && payload == PAYLOAD_MOVES)
        fill_bins_with(step, lane, 1, 2, payload);
    else if (order == 8)
        fill_bins_with(step, lane, 1, 8, payload);
    else
        fill_bins_with(step, lane, 1, order, payload);
}

KERNEL_INLINE bool fill_bins(Step *step, size_t unit) {
    Lane *lane = &step->lanes[unit];
    if (step->bfs->payload == PAYLOAD_NONE)
        fill_bins_by_order(step, lane, PAYLOAD_NONE);
    else if (step->bfs->payload == PAYLOAD_COUNT)
        fill_bins_by_order(step, lane, PAYLOAD_COUNT);
    else
        fill_bins_by_order(step, lane, PAYLOAD_MOVES);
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

KERNEL_INLINE void merge_payload(Payload payload, uint32_t words, uint32_t stride, bool is_new,
                                 uint64_t *record, const uint64_t *child) {
    bool carry = false;
    for (uint32_t w = words; payload == PAYLOAD_COUNT && w < stride; w++) {
        carry = __builtin_add_overflow(record[w], carry, &record[w]);
        carry |= __builtin_add_overflow(record[w], child[w], &record[w]);
    }
    if (payload != PAYLOAD_MOVES || (!is_new && child[words] > record[words]))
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
KERNEL_INLINE size_t sift(const Layer *only, uint32_t words, uint32_t stride, uint64_t *bin,
                          size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t ahead = position_hash(words, bin + min_size(i + LOOK_AHEAD, count - 1) * stride);
        prefetch_slot(first_slot(only->shards[shard_number(only, ahead)], only->stride, ahead));
        if (!is_free(words, layer_slot(only, words, bin + i * stride)))
            memmove(bin + kept++ * stride, bin + i * stride, stride * sizeof *bin);
    }
    return kept;
}

/* Returns how many were new. */
KERNEL_INLINE size_t take_in(Shard shard, uint32_t words, uint32_t stride, Payload payload,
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
        merge_payload(payload, words, stride, is_new, record, child);
    }
    return added;
}

/* The commonest layouts get loops of their own. */
static size_t take_in_bin(const Step *step, Shard shard, uint64_t *bin, size_t count) {
    uint32_t words = step->children->words;
    uint32_t stride = step->children->stride;
    Payload payload = step->bfs->payload;
    if (step->bfs->winning && !step->mirrors)
        count = winning_set_sift(step->bfs->winning, stride, bin, count);
    if (step->only)
        count = words == 1 ? sift(step->only, 1, stride, bin, count)
                           : sift(step->only, words, stride, bin, count);
    if (words == 1 && payload == PAYLOAD_NONE)
        return take_in(shard, 1, 1, PAYLOAD_NONE, bin, count);
    if (words == 1 && payload == PAYLOAD_MOVES)
        return take_in(shard, 1, 3, PAYLOAD_MOVES, bin, count);
    if (words == 1 && stride == 2)
        return take_in(shard, 1, 2, PAYLOAD_COUNT, bin, count);
    return take_in(shard, words, stride, payload, bin, count);
}

static bool empty_bins(void *job, size_t number, uint32_t worker) {
    (void)worker;
    const Step *step = job;
    Shard *shard = &step->children->shards[number];
    if (shard->count == 0)
        shard_touch(shard);
    for (const Lane *lane = step->lanes; lane < step->lanes + step->lane_count; lane++)
        shard->count += take_in_bin(
            step, *shard, lane->bins + number * step->bin_records * step->children->stride,
            lane->filled[number]);
    return true;
}

static sam_status run_round(Step *step) {
    sam_context *context = step->bfs->context;
    const Layer *children = step->children;
    work_run(context,
             &(WorkList){step->lane_count,
                         context->simd >= SIMD_AVX2 ? fill_bins_avx2 : fill_bins_portable, step},
             step->lane_count);
    for (uint32_t shard = 0; shard < children->shard_count; shard++) {
        size_t arriving = 0;
        for (uint32_t i = 0; i < step->lane_count; i++)
            arriving += step->lanes[i].filled[shard];
        if (layer_reserve(context, children, &children->shards[shard], arriving) != SAM_OK)
            return context_failure(context);
    }
    work_run(context, &(WorkList){children->shard_count, empty_bins, step}, step->lane_count);
    return budget_check(context);
}

static sam_status run_rounds(Step *step, uint64_t *bins) {
    size_t lane_words = step->children->shard_count * step->bin_records * step->children->stride;
    for (uint32_t i = 0; i < step->lane_count; i++) {
        step->lanes[i] = (Lane){.cursor = {i, 0}, .least_lower_bound = PEG_MAX_HOLES};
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
static uint32_t stride_of_children(const Bfs *bfs) {
    const Layer *parents = bfs_layer(bfs);
    uint64_t top = 0;
    const uint64_t *record;
    if (bfs->payload == PAYLOAD_COUNT)
        FOR_EACH_RECORD_IN_TIME (record, parents, bfs->context)
            top |= record[parents->stride - 1];
    uint32_t growth =
        bit_length((uint64_t)bfs->rules->board->line_count * bfs->rules->symmetries.order);
    return parents->stride + (bit_length(top) + growth > WORD_BITS);
}

static void count_layer(Bfs *bfs) {
    bfs->size = layer_count(bfs_layer(bfs));
    bfs->positions += bfs->size;
}

static sam_status make_layer(Bfs *bfs, const Step *outline, uint64_t expected) {
    Step step = *outline;
    sam_context *context = bfs->context;
    const Layer *parents = step.parents;
    step.bfs = bfs;
    step.children = &bfs->layers[bfs->depth + 1];
    sam_status status = layer_init(context, parents->words,
                                   step.mirrors ? parents->stride : stride_of_children(bfs),
                                   expected, step.children);
    bool is_large = parents->shard_count > 1 && step.children->shard_count > 1;
    step.lane_count = is_large ? min_u32(context->threads, MOST_LANES) : 1;
    step.bin_records =
        bfs->rules->board->line_count +
        (size_t)min_u64(BIN_RECORDS, 1 + 8 * bfs->size / max_u32(step.children->shard_count, 1));
    uint64_t *bins =
        status == SAM_OK
            ? budget_take(context, step.lane_count * step.children->shard_count * step.bin_records,
                          step.children->stride * sizeof *bins)
            : NULL;
    status = bins ? run_rounds(&step, bins) : context_failure(context);
    budget_release(context, bins);
    bfs->least_lower_bound = PEG_MAX_HOLES;
    for (const Lane *lane = step.lanes; lane < step.lanes + step.lane_count; lane++) {
        bfs->nodes += lane->nodes;
        bfs->least_lower_bound = lane->least_lower_bound < bfs->least_lower_bound
                                     ? lane->least_lower_bound
                                     : bfs->least_lower_bound;
    }
    if (status != SAM_OK) {
        layer_release(context, step.children);
        return status == SAM_STOPPED && !budget_exhausted(context)
                   ? context_preface(context, "the search grows as it goes, and just to go on, ")
                   : status;
    }
    if (!bfs->keeps_layers)
        layer_release(context, &bfs->layers[bfs->depth]);
    bfs->depth++;
    bfs->last_size = bfs->size;
    count_layer(bfs);
    return SAM_OK;
}

sam_status bfs_advance(Bfs *bfs, const Layer *only) {
    if (bfs->sieve &&
        sieve_learn(bfs->context, bfs->sieve, bfs_layer(bfs), bfs->backward) != SAM_OK)
        return context_failure(bfs->context);
    /* Growth slows from layer to layer, and a table that proves too small grows. */
    double growth = fmin((double)bfs->size / (double)(bfs->last_size + 1), 3);
    uint64_t expected =
        only ? min_u64(bfs->size, SHARDED_FROM) : (uint64_t)(0.8 * growth * (double)bfs->size);
    return make_layer(bfs, &(Step){.parents = bfs_layer(bfs), .only = only}, expected);
}

sam_status bfs_mirror(Bfs *bfs, const Bfs *other) {
    return make_layer(bfs, &(Step){.parents = bfs_layer(other), .mirrors = true},
                      other->size * 3 / 4);
}

void bfs_replace_layer(Bfs *bfs, Layer layer) {
    layer_release(bfs->context, &bfs->layers[bfs->depth]);
    bfs->layers[bfs->depth] = layer;
    bfs->positions -= bfs->size;
    count_layer(bfs);
}

static sam_status add_seed(Bfs *bfs, const Pegs *pegs) {
    uint32_t words = bfs->rules->words;
    uint32_t giving;
    Pegs least = representative(bfs->rules, pegs, &giving);
    uint64_t record[2 * PEG_MAX_WORDS + 1] = {0};
    for (uint32_t w = 0; w < words; w++)
        record[w] = least.words[w];
    if (layer_find(bfs->layers, record))
        return SAM_OK;
    /* Every image of a goal is a goal, but only the start itself is one. */
    if (bfs->payload == PAYLOAD_COUNT)
        record[words] = bfs->backward ? bfs->rules->symmetries.order / count_bits(giving) : 1;
    return layer_add(bfs->context, bfs->layers, record);
}

sam_status bfs_begin(Bfs *bfs, const Problem *problem) {
    uint32_t words = bfs->rules->words;
    uint32_t payload_words =
        bfs->payload == PAYLOAD_MOVES ? 1 + words : bfs->payload == PAYLOAD_COUNT;
    sam_status status = layer_init(bfs->context, words, words + payload_words, 1, bfs->layers);
    Pegs numbers = bfs->backward ? goal_numbers(problem) : one_peg(0);
    FOR_EACH_PEG (number, &numbers) {
        Pegs seed = bfs->backward ? goal_numbered(problem, number) : problem->start;
        if (status == SAM_OK && count_pegs(&seed) > 0)
            status = add_seed(bfs, &seed);
    }
    count_layer(bfs);
    return status;
}

void bfs_set_arrival(Bfs *bfs, const Pegs *pegs, uint32_t moves, uint32_t end) {
    uint32_t words = bfs->rules->words;
    uint64_t *record = layer_slot(bfs->layers, words, pegs->words);
    record[words] = moves;
    if (end != NO_HOLE)
        bitset_add(record + words + 1, end);
}

void bfs_release(Bfs *bfs) {
    for (uint32_t depth = 0; depth <= bfs->depth; depth++)
        layer_release(bfs->context, &bfs->layers[depth]);
}

/* Each layer of the search lies wholly in shapes of one colour parity, and the next in shapes of
 * the other. So a shape can gather its new entries from its neighbours' frontiers and write only
 * its own memory: threads need no locks, and two layers share one array. The bits are transposed
 * into the pattern at the end. */
#include "slide/optimal/ida_rectangle/pattern.h"

#include "base/budget.h"
#include "base/work.h"
#include "slide/optimal/ida_rectangle/shuffle.h"

enum {
    WORDS_A_UNIT = 1 << 14,
    WORDS_A_LINE = 8,
    PIECES_A_SCATTER = 8, /* measured: a shuffle does this many in the time of one rank's scatter */
};

typedef struct {
    uint16_t in_frontier, seen; /* counts of ranks */
    bool odd;                   /* whether its distances are */
} ShapeState;

typedef struct Build {
    Pattern *pattern;
    uint64_t *seen, *frontier, *entries; /* [shape][rank], padded to whole words both ways */
    WordLayout layout;                   /* of each shape's words */
    ShapeState *states;
    Shuffle shuffles[PATTERN_MAX_TILES][PATTERN_MAX_TILES];
    uint32_t distance, shapes_a_unit;
    atomic_uint_fast64_t found;
    uint32_t (*advance)(const struct Build *build, uint32_t shape);
} Build;

/* Marks in `reached` where each rank of `source` leads. Costs a step for each such rank. */
KERNEL_INLINE void scatter(uint64_t *restrict reached, const uint64_t *restrict source,
                           Rerank rerank, const WordLayout *layout) {
    for (uint32_t slot = 0; slot < layout->words; slot++)
        for (uint64_t rest = source[slot]; rest; rest &= rest - 1) {
            uint32_t rank =
                reranked(&rerank, layout->word_in[slot] * (uint32_t)WORD_BITS + lowest_bit(rest));
            reached[layout->slot_of[rank / WORD_BITS]] |= bit(rank % WORD_BITS);
        }
}

KERNEL_INLINE void unite(uint64_t *restrict reached, const uint64_t *restrict source,
                         uint32_t words) {
    for (uint32_t w = 0; w < words; w++)
        reached[w] |= source[w];
}

/* Adds to `reached` every rank that the move leads into its shape's frontier. */
KERNEL_INLINE void reach(const Build *build, ShapeMove move, uint64_t *reached) {
    uint32_t words = build->layout.words;
    const uint64_t *source = build->frontier + (size_t)move.shape * words;
    Shuffle shuffle = build->shuffles[move.from_place][move.to_place];
    if (move.from_place == move.to_place)
        unite(reached, source, words);
    else if (build->states[move.shape].in_frontier * (uint32_t)PIECES_A_SCATTER <= shuffle.cost)
        scatter(reached, source, build->pattern->index->rerank[move.to_place][move.from_place],
                &build->layout);
    else if (shuffle.repeats)
        shuffle_strands(reached, source, shuffle);
    else
        shuffle_words(reached, source, shuffle, words);
}

KERNEL_INLINE uint32_t moves_to_frontier(const Build *build, uint32_t shape, ShapeMove *moves) {
    uint32_t count = index_moves(build->pattern->index, shape, moves);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++)
        if (build->states[moves[i].shape].in_frontier)
            moves[kept++] = moves[i];
    return kept;
}

/* Finds the shape's entries at the current distance, and returns how many there are. */
KERNEL_INLINE uint32_t advance(const Build *build, uint32_t shape) {
    ShapeMove moves[SHAPE_MAX_MOVES];
    uint32_t count = moves_to_frontier(build, shape, moves);
    if (count == 0)
        return 0;
    uint32_t words = build->layout.words;
    uint64_t *restrict seen = build->seen + (size_t)shape * words;
    uint64_t *frontier = build->frontier + (size_t)shape * words; /* what it still holds is seen */
    for (uint32_t i = 0; i < count; i++)
        reach(build, moves[i], frontier);
    uint32_t found = 0;
    for (uint32_t w = 0; w < words; w++) {
        frontier[w] &= ~seen[w];
        seen[w] |= frontier[w];
        found += count_bits(frontier[w]);
    }
    if (found && build->distance & 2)
        unite(build->entries + (size_t)shape * words, frontier, words);
    return found;
}

static uint32_t advance_portable(const Build *build, uint32_t shape) {
    return advance(build, shape);
}

TARGET_AVX2 static uint32_t advance_avx2(const Build *build, uint32_t shape) {
    return advance(build, shape);
}

static bool advance_unit(void *job, size_t unit, uint32_t worker) {
    (void)worker;
    Build *build = job;
    const PatternIndex *index = build->pattern->index;
    uint32_t first = (uint32_t)unit * build->shapes_a_unit;
    uint32_t end = min_u32(first + build->shapes_a_unit, index->shape_count);
    uint64_t found = 0;
    for (uint32_t shape = first; shape < end; shape++) {
        ShapeState *state = &build->states[shape];
        if (state->odd != build->distance % 2)
            continue;
        state->in_frontier =
            state->seen < index->ranks ? (uint16_t)build->advance(build, shape) : 0;
        state->seen += state->in_frontier;
        found += state->in_frontier;
    }
    build->found += found;
    return true;
}

static void seed_goal(Build *build) {
    const Pattern *pattern = build->pattern;
    const PatternIndex *index = pattern->index;
    for (uint32_t shape = 0; shape < index->shape_count; shape++) {
        CellSet displaced = index->shapes[shape].occupied ^ pattern->tiles;
        build->states[shape].odd = grid_has_odd_colour(&index->grid, displaced);
    }
    size_t goal = pattern_goal_shape(pattern);
    build->states[goal].in_frontier = build->states[goal].seen = 1;
    bitset_add(build->seen + goal * build->layout.words, 0);
    bitset_add(build->frontier + goal * build->layout.words, 0);
    build->found = 1;
}

static sam_status search_outwards(sam_context *context, Build *build) {
    const PatternIndex *index = build->pattern->index;
    double entries = (double)index->shape_count * index->ranks;
    WorkList layer = {(index->shape_count - 1) / build->shapes_a_unit + 1, advance_unit, build};
    seed_goal(build);
    for (uint64_t before = 0; build->found > before;) {
        before = build->found;
        build->distance++;
        budget_describe(context, "building a table of %s: %.0f%%",
                        byte_size(pattern_bytes(build->pattern)).text,
                        100 * (double)before / entries);
        budget_measure(context, before, (uint64_t)entries);
        work_run(context, &layer, context->threads);
        if (budget_check(context) != SAM_OK)
            return SAM_STOPPED;
    }
    return SAM_OK;
}

/* A unit fills a cache line's worth of each rank's words. */
static bool transpose_unit(void *job, size_t unit, uint32_t worker) {
    (void)worker;
    const Build *build = job;
    const Pattern *pattern = build->pattern;
    size_t end = min_size((unit + 1) * WORDS_A_LINE, pattern->words);
    for (size_t ranks = 0; ranks < build->layout.words; ranks++)
        for (size_t shapes = unit * WORDS_A_LINE; shapes < end; shapes++) {
            uint64_t block[WORD_BITS];
            for (size_t i = 0; i < WORD_BITS; i++)
                block[i] = build->entries[(shapes * WORD_BITS + i) * build->layout.words +
                                          build->layout.slot_of[ranks]];
            transpose_bits(block);
            for (size_t i = 0; i < WORD_BITS; i++)
                pattern->bits[(ranks * WORD_BITS + i) * pattern->words + shapes] = block[i];
        }
    return true;
}

static sam_status hand_over(sam_context *context, Build *build) {
    build->pattern->bits = build->seen;
    build->seen = NULL;
    work_run(context,
             &(WorkList){(build->pattern->words - 1) / WORDS_A_LINE + 1, transpose_unit, build},
             context->threads);
    return budget_check(context);
}

static sam_status take_memory(sam_context *context, Build *build) {
    const Pattern *pattern = build->pattern;
    const PatternIndex *index = pattern->index;
    size_t bytes = (size_t)pattern->words * WORD_BITS * build->layout.words * sizeof(uint64_t);
    if (budget_require(context, BUILD_MEMORY_FACTOR * (uint64_t)bytes) != SAM_OK ||
        !(build->entries = budget_take(context, bytes, 1)) ||
        !(build->seen = budget_take(context, bytes, 1)) ||
        !(build->frontier = budget_take(context, bytes, 1)) ||
        !(build->states = budget_take(context, index->shape_count, sizeof *build->states)))
        return context_failure(context);
    for (uint32_t from = 0; from < index->tiles; from++)
        for (uint32_t to = 0; to < index->tiles; to++)
            if (from != to && index->rerank[from][to].differences &&
                shuffle_init(context, index, &build->layout,
                             (ShapeMove){0, (uint8_t)from, (uint8_t)to},
                             &build->shuffles[from][to]) != SAM_OK)
                return context_failure(context);
    return SAM_OK;
}

sam_status pattern_build(sam_context *context, Pattern *pattern) {
    uint32_t words = (uint32_t)words_for_bits(pattern->index->ranks);
    Build build = {.pattern = pattern,
                   .shapes_a_unit = WORDS_A_UNIT / words,
                   .advance = context->simd >= SIMD_AVX2 ? advance_avx2 : advance_portable};
    word_layout_init(pattern->index->ranks, &build.layout);
    sam_status status = take_memory(context, &build);
    if (status == SAM_OK)
        status = search_outwards(context, &build);
    if (status == SAM_OK)
        status = hand_over(context, &build);
    budget_release(context, build.entries);
    budget_release(context, build.seen);
    budget_release(context, build.frontier);
    budget_release(context, build.states);
    for (uint32_t from = 0; from < PATTERN_MAX_TILES; from++)
        for (uint32_t to = 0; to < PATTERN_MAX_TILES; to++)
            budget_release(context, build.shuffles[from][to].pieces);
    return status;
}

/* The kernel works on a whole batch, without branches, so that its reads overlap. A probe has
 * three stages, each prefetching for the next; the first two run some way apart in one loop, so
 * that the waits pass while other probes are computed. A child is first probed in its parent's
 * leading look-up, which makes most cuts; only survivors cost a probe in the next. */
#include "slide/optimal/ida_rectangle/node.h"

#include "slide/optimal/ida_rectangle/direct.h"

enum { AIM_LEAD = 8 }; /* the look-ups by which the first stage is ahead of the second */

/* One child in one look-up, filled in stage by stage. */
typedef struct {
    const Pattern *pattern;
    union {
        const Layout *layout;
        const uint64_t *word;
    };
    CellSet occupied;
    uint32_t rank;
    union {
        uint32_t blank, shape;
    };
    Edge edge;
    uint32_t lookup, slot; /* the slot is the pattern's place in the look-up */
    uint32_t distance; /* the parent's at first, and at last 1 if the child's is higher, else 0 */
    uint32_t is_tight; /* whether a higher one passes the bound */
} Probe;

static GridLookup lookup_of(const Heuristic *heuristic, const Pattern *patterns,
                            const Board *board) {
    GridLookup lookup = {0};
    for (uint32_t i = 0; i < MAX_PATTERNS && patterns[i].tiles; i++) {
        uint8_t tiles[GRID_MAX_CELLS];
        uint32_t count = 0;
        for (uint32_t cell = 0; cell < heuristic->grid.cells; cell++)
            if (has_bit(patterns[i].tiles, board->tile_at[cell])) {
                lookup.occupied[i] |= (CellSet)bit(cell);
                tiles[count++] = board->tile_at[cell];
            }
        lookup.rank[i] = (uint16_t)permutation_rank(tiles, count);
        uint32_t shape = shape_in(layout_of(patterns[i].index, lookup.occupied[i]), board->blank);
        lookup.distance[i] = (uint8_t)pattern_distance(&patterns[i], shape, lookup.rank[i]);
        lookup.estimate += lookup.distance[i];
    }
    return lookup;
}

static Board mirror_image(const Grid *grid, const Board *board) {
    Board image = {.blank = (uint8_t)grid_mirror_cell(grid, board->blank)};
    for (uint32_t cell = 0; cell < grid->cells; cell++)
        image.tile_at[grid_mirror_cell(grid, cell)] =
            (uint8_t)grid_mirror_cell(grid, board->tile_at[cell]);
    return image;
}

Node node_for_board(const Heuristic *heuristic, const Board *board) {
    Node node = {.state = heuristic->fsm.start[board->blank], .blank = board->blank};
    for (uint32_t lookup = 0; lookup < heuristic->lookup_count; lookup++) {
        Board seen =
            lookup_is_mirrored(heuristic, lookup) ? mirror_image(&heuristic->grid, board) : *board;
        node.lookups[lookup] = lookup_of(heuristic, heuristic->seen_by[lookup], &seen);
        if (node.lookups[lookup].estimate > node.lookups[node.lead_lookup].estimate)
            node.lead_lookup = (uint8_t)lookup;
    }
    if (heuristic->is_direct)
        direct_convert(heuristic, board, &node);
    return node;
}

/* The parents of a batch. The kernel is compiled for each number of look-ups, and of slots in
 * use. */
typedef struct {
    const Heuristic *heuristic;
    Node *nodes;
    uint32_t bound, lookups, slots;
} Parents;

/* Stage 1: which pattern's tile moves, its new rank, and where its new shape is tabulated. */
KERNEL_INLINE void aim_probe(Parents parents, Edge edge, uint32_t turn, Probe *probe) {
    const Node *parent = edge_parent(parents.nodes, edge);
    size_t lookup_index = parent->lead_lookup ^ turn;
    const GridLookup *lookup = &parent->lookups[lookup_index];
    const Slide *slide = &parents.heuristic->slides[parent->blank][edge % WAYS][lookup_index];
    uint32_t from = slide->from;
    size_t slot = 0;
    for (size_t other = 1; other < parents.slots; other++)
        slot += other * (lookup->occupied[other] >> from & 1);
    const Pattern *pattern = &parents.heuristic->seen_by[lookup_index][slot];
    const PatternIndex *index = pattern->index;
    CellSet before = lookup->occupied[slot];
    CellSet after = before ^ slide->both;
    __builtin_prefetch(probe->layout = layout_of(index, after));
    probe->pattern = pattern;
    probe->occupied = after;
    probe->rank = reranked(&index->rerank[place_of(before, from)][place_of(after, slide->to)],
                           lookup->rank[slot]);
    probe->blank = from;
    probe->edge = edge;
    probe->lookup = (uint32_t)lookup_index;
    probe->slot = (uint32_t)slot;
    probe->distance = lookup->distance[slot];
    probe->is_tight = parent->depth + lookup->estimate + 1U >= parents.bound;
}

/* Stage 2: where its entry is. */
KERNEL_INLINE void fetch_probe(Probe *probe) {
    probe->shape = shape_in(probe->layout, probe->blank);
    probe->word = pattern_word(probe->pattern, probe->shape, probe->rank);
    __builtin_prefetch(probe->word);
}

/* One turn of look-ups, and which of its probes survive. */
typedef struct {
    Probe probes[BATCH_CHILDREN];
    uint32_t survivors[BATCH_CHILDREN];
} Sieve;

/* Stage 3: whether it stays within the bound. Returns the number of survivors after it. */
KERNEL_INLINE size_t read_probe(Sieve *sieve, size_t at, size_t kept) {
    Probe *probe = &sieve->probes[at];
    probe->distance =
        is_uphill(probe->distance, (uint32_t)(*probe->word >> probe->shape % WORD_BITS));
    sieve->survivors[kept] = (uint32_t)at;
    return kept + 1 - (probe->distance & probe->is_tight);
}

/* The first turn looks up the edges, and each later one the survivors of the turn before. */
KERNEL_INLINE Edge edge_at(const Edge *edges, const Sieve *sieves, uint32_t turn, size_t at) {
    // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.*): it loses count of the entries
    return turn == 0 ? edges[at] : sieves[turn - 1].probes[sieves[turn - 1].survivors[at]].edge;
}

/* Returns the number of survivors. */
KERNEL_INLINE size_t sift(Parents parents, const Edge *edges, Sieve *sieves, uint32_t turn,
                          size_t count) {
    Sieve *sieve = &sieves[turn];
    for (size_t aimed = 0; aimed < count; aimed++) {
        aim_probe(parents, edge_at(edges, sieves, turn, aimed), turn, &sieve->probes[aimed]);
        if (aimed >= AIM_LEAD)
            fetch_probe(&sieve->probes[aimed - AIM_LEAD]);
    }
    for (size_t fetched = count - min_size(count, AIM_LEAD); fetched < count; fetched++)
        fetch_probe(&sieve->probes[fetched]);
    size_t kept = 0;
    for (size_t read = 0; read < count; read++)
        kept = read_probe(sieve, read, kept);
    return kept;
}

/* Makes a survivor of the last sieve, and returns its estimate. */
KERNEL_INLINE uint32_t make_child(Parents parents, const Sieve *sieves, size_t survivor,
                                  Node *restrict child) {
    Edge edge = edge_at(NULL, sieves, parents.lookups, survivor);
    Node *parent = edge_parent(parents.nodes, edge);
    uint32_t way = edge % WAYS;
    memcpy(child->lookups, parent->lookups, parents.lookups * sizeof(GridLookup));
    uint32_t lead = 0; /* an estimate times MAX_LOOKUPS, plus its look-up */
    for (uint32_t turn = parents.lookups; turn-- > 0;) {
        survivor = sieves[turn].survivors[survivor];
        const Probe *probe = &sieves[turn].probes[survivor];
        const GridLookup *old = &parent->lookups[probe->lookup];
        GridLookup *lookup = &child->lookups[probe->lookup];
        size_t slot = probe->slot;
        uint32_t change = 2 * probe->distance - 1;
        uint32_t estimate = old->estimate + change;
        lookup->occupied[slot] = probe->occupied;
        lookup->rank[slot] = (uint16_t)probe->rank;
        lookup->distance[slot] = (uint8_t)(old->distance[slot] + change);
        lookup->estimate = (uint16_t)estimate;
        lead = max_u32(lead, estimate * MAX_LOOKUPS + probe->lookup);
    }
    node_follow(parents.heuristic, parent, way, child);
    child->lead_lookup = (uint8_t)(lead % MAX_LOOKUPS);
    return lead / MAX_LOOKUPS;
}

KERNEL_INLINE void expand_with(Parents parents, uint32_t count, Node *restrict children,
                               Expansion *restrict expansion) {
    Edge edges[BATCH_CHILDREN];
    Sieve sieves[MAX_LOOKUPS];
    *expansion = (Expansion){.generated = list_parents_edges(parents.heuristic, parents.nodes,
                                                             parents.lookups, count, edges)};
    size_t kept = sift(parents, edges, sieves, 0, expansion->generated);
    for (uint32_t turn = 1; turn < parents.lookups; turn++)
        kept = sift(parents, NULL, sieves, turn, kept);
    for (size_t i = 0; i < kept; i++) {
        Node *child = node_at(children, parents.lookups, i);
        if (__builtin_expect(make_child(parents, sieves, i, child) == 0, 0))
            expansion->goal = child;
    }
    expansion->kept = (uint32_t)kept;
}

KERNEL_INLINE void expand(const Heuristic *heuristic, Node *nodes, uint32_t count, uint32_t bound,
                          Node *children, Expansion *expansion) {
    if (heuristic->lookup_count == 1)
        expand_with((Parents){heuristic, nodes, bound, 1, MAX_PATTERNS}, count, children,
                    expansion);
    else if (heuristic->lookup_count == MAX_LOOKUPS)
        expand_with((Parents){heuristic, nodes, bound, MAX_LOOKUPS, MAX_PATTERNS}, count, children,
                    expansion);
    else if (heuristic->pattern_count == 2)
        expand_with((Parents){heuristic, nodes, bound, 2, 2}, count, children, expansion);
    else
        expand_with((Parents){heuristic, nodes, bound, 2, MAX_PATTERNS}, count, children,
                    expansion);
}

TARGET_AVX2 static void expand_avx2(const Heuristic *heuristic, Node *parents, uint32_t count,
                                    uint32_t bound, Node *children, Expansion *expansion) {
    expand(heuristic, parents, count, bound, children, expansion);
}

static void expand_portable(const Heuristic *heuristic, Node *parents, uint32_t count,
                            uint32_t bound, Node *children, Expansion *expansion) {
    expand(heuristic, parents, count, bound, children, expansion);
}

void expand_batch(const Heuristic *heuristic, Node *parents, uint32_t count, uint32_t bound,
                  Node *children, Expansion *expansion) {
    (heuristic->simd >= SIMD_AVX2 ? expand_avx2 : expand_portable)(heuristic, parents, count, bound,
                                                                   children, expansion);
}

/* The search waits on memory, so the kernel works in passes over a whole batch, without branches:
 * one pass computes addresses and prefetches, the next reads. A child is first looked up in its
 * parent's leading view, which makes most cuts; only survivors cost a look-up in the next. */
#include "slide/tuned/node.h"

/* A parent's index times WAYS, plus the way. */
typedef uint16_t Edge;

/* One child in one view, filled in pass by pass. */
typedef struct {
    const Pattern *pattern;
    const Reorder *reorder;
    union {
        const Layout *layout;
        const uint64_t *word;
    };
    CellSet occupied;
    uint16_t order, estimate;
    Edge edge;
    uint8_t slot, view, distance, blank; /* the slot is the pattern's place in the view */
} Probe;

static View view_of(const Heuristic *heuristic, const Pattern *patterns, const Board *board) {
    View view = {0};
    for (uint32_t i = 0; i < MAX_PATTERNS && patterns[i].tiles; i++) {
        uint8_t tiles[GRID_MAX_CELLS];
        uint32_t count = 0;
        for (uint32_t cell = 0; cell < heuristic->grid.cells; cell++)
            if (has_bit(patterns[i].tiles, board->tile_at[cell])) {
                view.occupied[i] |= (CellSet)bit(cell);
                tiles[count++] = board->tile_at[cell];
            }
        view.order[i] = (uint16_t)order_rank(tiles, count);
        uint32_t shape = shape_in(layout_of(patterns[i].index, view.occupied[i]), board->blank);
        view.distance[i] = (uint8_t)pattern_distance(&patterns[i], shape, view.order[i]);
        view.estimate += view.distance[i];
    }
    return view;
}

static Board mirror_image(const Grid *grid, const Board *board) {
    Board image = {.blank = (uint8_t)grid_mirror_cell(grid, board->blank)};
    for (uint32_t cell = 0; cell < grid->cells; cell++)
        image.tile_at[grid_mirror_cell(grid, cell)] =
            (uint8_t)grid_mirror_cell(grid, board->tile_at[cell]);
    return image;
}

Node node_for_board(const Heuristic *heuristic, const Board *board) {
    Node node = {.state = heuristic->automaton.start[board->blank], .blank = board->blank};
    for (uint32_t view = 0; view < heuristic->view_count; view++) {
        Board seen =
            view_is_mirrored(heuristic, view) ? mirror_image(&heuristic->grid, board) : *board;
        node.views[view] = view_of(heuristic, heuristic->seen_by[view], &seen);
        if (node.views[view].estimate > node.views[node.lead_view].estimate)
            node.lead_view = (uint8_t)view;
    }
    return node;
}

/* The parents of a batch. The kernel is compiled for each number of views, and of slots in use. */
typedef struct {
    const Heuristic *heuristic;
    const Node *nodes;
    uint32_t bound, views, slots;
} Parents;

KERNEL_INLINE const Node *parent_of(Parents parents, uint32_t edge) {
    return node_at(parents.nodes, parents.views, edge / WAYS);
}

KERNEL_INLINE uint32_t list_edges(Parents parents, uint32_t count, Edge *edges) {
    uint32_t listed = 0;
    for (uint32_t first = 0; first < count * WAYS; first += WAYS)
        for (uint32_t way = 0; way < WAYS; way++) {
            edges[listed] = (Edge)(first + way);
            listed += has_bit(parent_of(parents, first)->state, way);
        }
    return listed;
}

/* Pass 1: which pattern's tile moves, and where its new order and shape are tabulated. */
KERNEL_INLINE void aim_probe(Parents parents, uint32_t edge, uint32_t turn, Probe *probe) {
    const Node *parent = parent_of(parents, edge);
    uint32_t view_index = parent->lead_view ^ turn;
    const View *view = &parent->views[view_index];
    Slide slide = parents.heuristic->slides[view_index][parent->blank][edge % WAYS];
    uint32_t slot = 0;
    for (uint32_t other = 1; other < parents.slots; other++)
        slot += other * (view->occupied[other] >> slide.from & 1);
    const Pattern *pattern = &parents.heuristic->seen_by[view_index][slot];
    CellSet before = view->occupied[slot];
    CellSet after = before ^ slide.both;
    probe->pattern = pattern;
    probe->reorder =
        &pattern->index->reorder[place_of(before, slide.from)][place_of(after, slide.to)];
    __builtin_prefetch(probe->layout = layout_of(pattern->index, after));
    probe->occupied = after;
    probe->order = view->order[slot];
    probe->estimate = view->estimate;
    probe->edge = (Edge)edge;
    probe->slot = (uint8_t)slot;
    probe->view = (uint8_t)view_index;
    probe->distance = view->distance[slot];
    probe->blank = slide.from;
}

/* Pass 2: where its entry is. */
KERNEL_INLINE void fetch_probe(Probe *probe) {
    probe->order = reordered(probe->reorder, probe->order);
    probe->word = pattern_word(probe->pattern, shape_in(probe->layout, probe->blank), probe->order);
    __builtin_prefetch(probe->word);
}

/* Pass 3: the child's distance and estimate. Returns 1 if it stays within the bound, else 0. */
KERNEL_INLINE uint32_t read_probe(Parents parents, Probe *probe, uint8_t *cut_ways) {
    uint32_t edge = probe->edge;
    uint32_t stored = (uint32_t)(*probe->word >> probe->order % WORD_BITS);
    uint32_t change = 2 * is_uphill(probe->distance, stored) - 1;
    uint32_t estimate = probe->estimate + change;
    uint32_t cut = parent_of(parents, edge)->depth + estimate >= parents.bound;
    probe->distance = (uint8_t)(probe->distance + change);
    probe->estimate = (uint16_t)estimate;
    cut_ways[edge / WAYS] |= (uint8_t)(cut << edge % WAYS);
    return 1 - cut;
}

/* One turn of look-ups, and which of its probes survive. */
typedef struct {
    Probe probes[BATCH_CHILDREN];
    uint16_t survivors[BATCH_CHILDREN];
} Sieve;

/* Looks each edge up in one more view. Keeps those that survive, and returns their number. */
KERNEL_INLINE uint32_t sift(Parents parents, uint32_t turn, Edge *edges, uint32_t count,
                            Sieve *sieve, uint8_t *cut_ways) {
    for (uint32_t i = 0; i < count; i++)
        aim_probe(parents, edges[i], turn, &sieve->probes[i]);
    for (uint32_t i = 0; i < count; i++)
        fetch_probe(&sieve->probes[i]);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        edges[kept] = sieve->probes[i].edge;
        sieve->survivors[kept] = (uint16_t)i;
        kept += read_probe(parents, &sieve->probes[i], cut_ways);
    }
    return kept;
}

/* Makes a survivor of the last sieve, and returns its estimate. */
KERNEL_INLINE uint32_t make_child(Parents parents, const Sieve *sieves, uint32_t survivor,
                                  uint32_t edge, Node *child) {
    const Node *parent = parent_of(parents, edge);
    uint32_t way = edge % WAYS;
    memcpy(child->views, parent->views, parents.views * sizeof(View));
    uint32_t lead = 0; /* an estimate times MAX_VIEWS, plus its view */
    for (uint32_t turn = parents.views; turn-- > 0;) {
        survivor = sieves[turn].survivors[survivor];
        const Probe *probe = &sieves[turn].probes[survivor];
        View *view = &child->views[probe->view];
        view->occupied[probe->slot] = probe->occupied;
        view->order[probe->slot] = probe->order;
        view->distance[probe->slot] = probe->distance;
        view->estimate = probe->estimate;
        lead = max_u32(lead, (uint32_t)probe->estimate * MAX_VIEWS + probe->view);
    }
    uint64_t noted = parent->depth < OPENING_MOVES ? way : 0;
    child->opening = parent->opening | noted << BITS_A_WAY * parent->depth % WORD_BITS;
    child->state = automaton_step(&parents.heuristic->automaton, parent->state, way);
    child->depth = (uint16_t)(parent->depth + 1);
    child->blank = parents.heuristic->grid.neighbour[parent->blank][way];
    child->lead_view = (uint8_t)(lead % MAX_VIEWS);
    return lead / MAX_VIEWS;
}

KERNEL_INLINE void expand_with(Parents parents, uint32_t count, Node *restrict children,
                               Expansion *restrict expansion) {
    Edge edges[BATCH_CHILDREN];
    Sieve sieves[MAX_VIEWS];
    memset(expansion, 0, sizeof *expansion);
    uint32_t kept = expansion->generated = list_edges(parents, count, edges);
    for (uint32_t turn = 0; turn < parents.views; turn++)
        kept = sift(parents, turn, edges, kept, &sieves[turn], expansion->cut_ways);
    for (uint32_t i = 0; i < kept; i++) {
        Node *child = node_at(children, parents.views, i);
        if (__builtin_expect(make_child(parents, sieves, i, edges[i], child) == 0, 0))
            expansion->goal = child;
    }
    expansion->kept = kept;
}

KERNEL_INLINE void expand(const Heuristic *heuristic, const Node *nodes, uint32_t count,
                          uint32_t bound, Node *children, Expansion *expansion) {
    if (heuristic->view_count == 1)
        expand_with((Parents){heuristic, nodes, bound, 1, MAX_PATTERNS}, count, children,
                    expansion);
    else if (heuristic->view_count == MAX_VIEWS)
        expand_with((Parents){heuristic, nodes, bound, MAX_VIEWS, MAX_PATTERNS}, count, children,
                    expansion);
    else if (heuristic->pattern_count == 2)
        expand_with((Parents){heuristic, nodes, bound, 2, 2}, count, children, expansion);
    else
        expand_with((Parents){heuristic, nodes, bound, 2, MAX_PATTERNS}, count, children,
                    expansion);
}

TARGET_AVX2 static void expand_avx2(const Heuristic *heuristic, const Node *parents, uint32_t count,
                                    uint32_t bound, Node *children, Expansion *expansion) {
    expand(heuristic, parents, count, bound, children, expansion);
}

static void expand_portable(const Heuristic *heuristic, const Node *parents, uint32_t count,
                            uint32_t bound, Node *children, Expansion *expansion) {
    expand(heuristic, parents, count, bound, children, expansion);
}

void expand_batch(const Heuristic *heuristic, const Node *parents, uint32_t count, uint32_t bound,
                  Node *children, Expansion *expansion) {
    (heuristic->simd >= SIMD_AVX2 ? expand_avx2 : expand_portable)(heuristic, parents, count, bound,
                                                                   children, expansion);
}

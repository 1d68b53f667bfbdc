/* The search waits on memory, so the kernel works in passes over a whole batch, without branches:
 * one pass computes addresses and prefetches, the next reads. A child is first looked up in its
 * parent's leading view, which makes most cuts; only survivors cost a second look-up. */
#include "slide/tuned/node.h"

#include <string.h>

/* A parent's index times WAYS, plus the way. */
typedef uint16_t Edge;

/* One child in one view, filled in pass by pass. */
typedef struct {
    const uint16_t *shape_at;
    const Reorder *reorder;
    const uint64_t *word;
    CellSet occupied;
    uint16_t order;
    Edge edge;
    uint8_t pattern, view, distance, estimate;
} Probe;

static View view_of(const Heuristic *heuristic, const Board *board) {
    View view = {0};
    for (uint32_t i = 0; i < heuristic->pattern_count; i++) {
        const Pattern *pattern = &heuristic->patterns[i];
        uint8_t tiles[GRID_MAX_CELLS];
        uint32_t count = 0;
        for (uint32_t cell = 0; cell < heuristic->grid.cells; cell++)
            if (has_bit(pattern->tiles, board->tile_at[cell])) {
                view.occupied[i] |= (CellSet)bit(cell);
                tiles[count++] = board->tile_at[cell];
            }
        view.order[i] = (uint16_t)order_rank(tiles, count);
        uint32_t shape = pattern->index.shape_of[view.occupied[i]][board->blank];
        view.distance[i] = (uint8_t)pattern_distance(pattern, shape, view.order[i]);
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
    node.views[0] = view_of(heuristic, board);
    if (heuristic->view_count > 1) {
        Board image = mirror_image(&heuristic->grid, board);
        node.views[1] = view_of(heuristic, &image);
    }
    node.lead_view = node.views[1].estimate > node.views[0].estimate;
    node.estimate = node.views[node.lead_view].estimate;
    return node;
}

KERNEL_INLINE uint32_t list_edges(const Node *parents, uint32_t count, Edge *edges) {
    uint32_t listed = 0;
    for (uint32_t parent = 0; parent < count; parent++)
        for (uint32_t way = 0; way < WAYS; way++) {
            edges[listed] = (Edge)(parent * WAYS + way);
            listed += has_bit(parents[parent].state, way);
        }
    return listed;
}

/* Pass 1: which pattern's tile moves, its new order, and where its new shape is tabulated. */
KERNEL_INLINE void aim_probe(const Heuristic *heuristic, const Node *parents, uint32_t edge,
                             uint32_t other_view, Probe *probe) {
    const Node *parent = &parents[edge / WAYS];
    uint32_t view_index = parent->lead_view ^ other_view;
    const View *view = &parent->views[view_index];
    Slide slide = heuristic->slides[view_index][parent->blank][edge % WAYS];
    uint32_t pattern =
        has_bit(view->occupied[1], slide.from) + 2U * has_bit(view->occupied[2], slide.from);
    const PatternIndex *index = &heuristic->patterns[pattern].index;
    uint32_t before = view->occupied[pattern];
    uint32_t after = before ^ slide.both;
    probe->reorder = &index->reorder[place_of(before, slide.from)][place_of(after, slide.to)];
    probe->order = view->order[pattern];
    __builtin_prefetch(probe->shape_at = &index->shape_of[after][slide.from]);
    probe->occupied = (CellSet)after;
    probe->edge = (Edge)edge;
    probe->pattern = (uint8_t)pattern;
    probe->view = (uint8_t)view_index;
    probe->distance = view->distance[pattern];
    probe->estimate = view->estimate;
}

/* Pass 2: where its entry is. */
KERNEL_INLINE void fetch_probe(const Heuristic *heuristic, Probe *probe) {
    probe->order = reordered(probe->reorder, probe->order);
    probe->word =
        pattern_word(&heuristic->patterns[probe->pattern], *probe->shape_at, probe->order);
    __builtin_prefetch(probe->word);
}

/* Pass 3: the child's distance and estimate. Returns 1 if it stays within the bound, else 0. */
KERNEL_INLINE uint32_t read_probe(const Node *parents, uint32_t bound, Probe *probe,
                                  uint8_t *cut_ways) {
    uint32_t parent = probe->edge / WAYS;
    uint32_t stored = (uint32_t)(*probe->word >> probe->order % WORD_BITS);
    uint32_t change = 2 * is_uphill(probe->distance, stored) - 1;
    uint32_t estimate = probe->estimate + change;
    uint32_t cut = parents[parent].depth + estimate >= bound;
    cut_ways[parent] |= (uint8_t)(cut << probe->edge % WAYS);
    probe->distance = (uint8_t)(probe->distance + change);
    probe->estimate = (uint8_t)estimate;
    return 1 - cut;
}

/* Looks the edges up in one view. Keeps those that survive in `edges`, lists their probes in
 * `survivors`, and returns their number. */
KERNEL_INLINE uint32_t sift(const Heuristic *heuristic, const Node *parents, uint32_t bound,
                            uint32_t other_view, Edge *edges, uint32_t count, Probe *probes,
                            uint16_t *survivors, uint8_t *cut_ways) {
    for (uint32_t i = 0; i < count; i++)
        aim_probe(heuristic, parents, edges[i], other_view, &probes[i]);
    for (uint32_t i = 0; i < count; i++)
        fetch_probe(heuristic, &probes[i]);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        edges[kept] = probes[i].edge;
        survivors[kept] = (uint16_t)i;
        kept += read_probe(parents, bound, &probes[i], cut_ways);
    }
    return kept;
}

KERNEL_INLINE void apply_probe(const Probe *probe, Node *child) {
    View *view = &child->views[probe->view];
    view->occupied[probe->pattern] = probe->occupied;
    view->order[probe->pattern] = probe->order;
    view->distance[probe->pattern] = probe->distance;
    view->estimate = probe->estimate;
}

/* With one view, `lead` and `other` are the same probe. */
KERNEL_INLINE void make_child(const Heuristic *heuristic, const Node *parents, const Probe *lead,
                              const Probe *other, Node *child) {
    const Node *parent = &parents[lead->edge / WAYS];
    uint32_t way = lead->edge % WAYS;
    memcpy(child->views, parent->views, sizeof child->views);
    apply_probe(lead, child);
    apply_probe(other, child);
    uint64_t noted = parent->depth < OPENING_MOVES ? way : 0;
    child->opening = parent->opening | noted << BITS_A_WAY * parent->depth % WORD_BITS;
    child->state = automaton_step(&heuristic->automaton, parent->state, way);
    child->blank = heuristic->grid.neighbour[parent->blank][way];
    child->depth = (uint8_t)(parent->depth + 1);
    child->estimate = (uint8_t)max_u32(lead->estimate, other->estimate);
    child->lead_view = (uint8_t)(lead->view ^ (other->estimate > lead->estimate));
}

KERNEL_INLINE void expand(const Heuristic *heuristic, const Node *restrict parents, uint32_t count,
                          uint32_t bound, Node *restrict children, Expansion *restrict expansion) {
    Edge edges[BATCH_CHILDREN];
    Probe probes[MAX_VIEWS][BATCH_CHILDREN];
    uint16_t survivors[MAX_VIEWS][BATCH_CHILDREN];
    memset(expansion, 0, sizeof *expansion);
    uint32_t kept = expansion->generated = list_edges(parents, count, edges);
    bool mirrored = heuristic->view_count > 1;
    for (uint32_t view = 0; view <= mirrored; view++)
        kept = sift(heuristic, parents, bound, view, edges, kept, probes[view], survivors[view],
                    expansion->cut_ways);
    for (uint32_t i = 0; i < kept; i++) {
        const Probe *lead = &probes[0][survivors[0][mirrored ? survivors[1][i] : i]];
        const Probe *other = mirrored ? &probes[1][survivors[1][i]] : lead;
        make_child(heuristic, parents, lead, other, &children[i]);
        if (__builtin_expect(lead->estimate == 0, 0))
            expansion->goal = &children[i];
    }
    expansion->kept = kept;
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

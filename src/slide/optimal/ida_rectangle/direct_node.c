/* The kernel of node.c, for direct tables. A probe needs only one read, which is asked for a whole
 * loop ahead. */
#include "slide/optimal/ida_rectangle/direct.h"

/* One child in one look-up. */
typedef struct {
    const CellSet *word;
    uint32_t entry;   /* with the parent's distance */
    uint8_t slot;     /* of that entry in a node */
    uint8_t blank;    /* as the look-up sees it */
    uint8_t is_tight; /* whether a higher distance passes the bound */
    uint8_t is_uphill;
} Probe;

KERNEL_INLINE void aim(const Heuristic *heuristic, const Node *parents, uint32_t bound, Edge edge,
                       uint32_t turn, Probe *restrict probe) {
    const Node *parent = edge_parent(parents, edge);
    size_t lookup = parent->lead_lookup ^ turn;
    const Slide *slides = heuristic->slides[parent->blank][edge % WAYS];
    size_t tile = parent->direct.tile_at[slides[0].from];
    const Digit *digit = &heuristic->digits[tile][lookup];
    uint32_t entry = parent->direct.entry[digit->entry] +
                     digit->weight * (uint32_t)(slides[lookup].to - slides[lookup].from);
    probe->word = digit->entries + (entry & lowest_bits(DIRECT_INDEX_BITS));
    probe->entry = entry;
    probe->slot = (uint8_t)digit->entry;
    probe->blank = slides[lookup].from;
    probe->is_tight = parent->depth + parent->direct.estimate[lookup] + 1U >= bound;
    __builtin_prefetch(probe->word);
}

// NOLINTBEGIN(clang-analyzer-core.*): it loses count of the entries

/* Lists the probes that stay within the bound, and returns their number. */
KERNEL_INLINE size_t sift(Probe *probes, size_t count, uint32_t *restrict survivors) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        Probe *probe = &probes[i];
        uint32_t is_uphill =
            (probe->entry >> (DIRECT_INDEX_BITS + 1) ^ *probe->word >> probe->blank) & 1;
        probe->is_uphill = (uint8_t)is_uphill;
        survivors[kept] = (uint32_t)i;
        kept += 1 - (is_uphill & probe->is_tight);
    }
    return kept;
}

/* Returns the look-up's new estimate. */
KERNEL_INLINE uint32_t apply(const Node *parent, const Probe *probe, size_t lookup,
                             Node *restrict child) {
    uint32_t change = 2U * probe->is_uphill - 1;
    uint32_t estimate = parent->direct.estimate[lookup] + change;
    child->direct.entry[probe->slot] = probe->entry + (change << DIRECT_INDEX_BITS);
    child->direct.estimate[lookup] = (uint16_t)estimate;
    return estimate;
}

/* Returns its estimate. */
KERNEL_INLINE uint32_t make_child(const Heuristic *heuristic, const Node *parents, Edge edge,
                                  const Probe *first, const Probe *second, Node *restrict child) {
    Node *parent = edge_parent(parents, edge);
    uint32_t lookup = parent->lead_lookup;
    child->direct = parent->direct;
    child->direct.tile_at[parent->blank] =
        parent->direct.tile_at[heuristic->grid.neighbour[parent->blank][edge % WAYS]];
    uint32_t lead =
        max_u32(apply(parent, first, lookup, child) * DIRECT_LOOKUPS + lookup,
                apply(parent, second, lookup ^ 1, child) * DIRECT_LOOKUPS + (lookup ^ 1));
    child->lead_lookup = (uint8_t)(lead % DIRECT_LOOKUPS);
    node_follow(heuristic, parent, edge % WAYS, child);
    return lead / DIRECT_LOOKUPS;
}

KERNEL_INLINE void expand(const Heuristic *heuristic, Node *parents, uint32_t count, uint32_t bound,
                          Node *restrict children, Expansion *restrict expansion) {
    Edge edges[BATCH_CHILDREN];
    Probe firsts[BATCH_CHILDREN];
    Probe seconds[BATCH_CHILDREN];
    uint32_t passed[BATCH_CHILDREN];
    uint32_t kept[BATCH_CHILDREN];
    *expansion = (Expansion){
        .generated = list_parents_edges(heuristic, parents, DIRECT_LOOKUPS, count, edges)};
    for (size_t i = 0; i < expansion->generated; i++)
        aim(heuristic, parents, bound, edges[i], 0, &firsts[i]);
    size_t passed_count = sift(firsts, expansion->generated, passed);
    for (size_t i = 0; i < passed_count; i++)
        aim(heuristic, parents, bound, edges[passed[i]], 1, &seconds[i]);
    expansion->kept = (uint32_t)sift(seconds, passed_count, kept);
    for (size_t i = 0; i < expansion->kept; i++) {
        Node *child = node_at(children, DIRECT_LOOKUPS, i);
        uint32_t first = passed[kept[i]];
        uint32_t estimate =
            make_child(heuristic, parents, edges[first], &firsts[first], &seconds[kept[i]], child);
        if (__builtin_expect(estimate == 0, 0))
            expansion->goal = child;
    }
}

// NOLINTEND(clang-analyzer-core.*)

TARGET_AVX2 static void expand_avx2(const Heuristic *heuristic, Node *parents, uint32_t count,
                                    uint32_t bound, Node *children, Expansion *expansion) {
    expand(heuristic, parents, count, bound, children, expansion);
}

static void expand_portable(const Heuristic *heuristic, Node *parents, uint32_t count,
                            uint32_t bound, Node *children, Expansion *expansion) {
    expand(heuristic, parents, count, bound, children, expansion);
}

void direct_expand(const Heuristic *heuristic, Node *parents, uint32_t count, uint32_t bound,
                   Node *children, Expansion *expansion) {
    (heuristic->simd >= SIMD_AVX2 ? expand_avx2 : expand_portable)(heuristic, parents, count, bound,
                                                                   children, expansion);
}

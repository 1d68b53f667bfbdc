/* Breadth-first search on bitmaps. The positions within distance d that have the parity of d are
 * just the neighbours of those within d - 1 that have the other parity. So each level overwrites
 * one half of `reached` from the other half, and there is no frontier to keep. */
#include "rings/pdb.h"

#include "base/budget.h"

/* How far a hub has come. It is full for one parity a level before it is for the other. */
enum { UNREACHED, REACHED, HALF_FULL, FULL };

/* The bitmap from which the knob leads to one with the blank in a corner. */
typedef struct {
    uint16_t hub;
    SetMap map;
    uint8_t blank;
} Source;

enum { CORNERS = 4, HUBS_FETCHED_AHEAD = 8 };
static const uint8_t CORNER_CELLS[CORNERS] = {0, 2, 6, 8};

typedef struct {
    HubBitmaps reached;
    Source sources[2][MOST_HUBS + HUBS_FETCHED_AHEAD][CORNERS]; /* by parity */
    uint8_t stages[MOST_HUBS];
    Shuffles shuffles;
    RingsPdb *pdb;
} Building;

static void list_sources(Building *building) {
    const Hubs *hubs = &building->pdb->hubs;
    for (uint32_t index = 0; index < hubs->count; index++)
        for (uint32_t i = 0; i < 2 * CORNERS; i++) {
            uint32_t blank = CORNER_CELLS[i / 2];
            bool is_vertical = grooves_at(blank, i % 2);
            HubLink link = hubs->at[index].links[is_vertical][blank];
            TileSet offset = pdb_offset(&hubs->at[link.hub], !is_vertical);
            TileSet flipped = link.turned ^ pdb_offset(&hubs->at[index], is_vertical) ^
                              (link.is_mirrored ? mirror_tiles(offset) : offset);
            building->sources[i % 2][index][i / 2] =
                (Source){link.hub, set_map(link.is_mirrored, flipped),
                         (uint8_t)(link.is_mirrored ? mirror_cell(blank) : blank)};
        }
}

KERNEL_INLINE Bitmap by_knob(Permute permute, const Building *building, uint32_t parity,
                             uint32_t hub, uint32_t blank) {
    if (!is_corner_cell(blank))
        return building->reached[!parity][hub][blank];
    Source source = building->sources[parity][hub][(blank + 1) / RINGS_SIDE];
    return bitmap_map(permute, &building->shuffles,
                      building->reached[!parity][source.hub][source.blank], source.map);
}

KERNEL_INLINE Bitmap by_slides(const Bitmap *before, uint32_t parity, uint32_t blank) {
    bool is_vertical = grooves_at(blank, parity);
    Bitmap found = blank == CENTRE_CELL ? (Bitmap){0} : before[cell_inwards(blank, is_vertical)];
#pragma GCC unroll 9
    for (uint32_t cell = 0; cell < RINGS_CELLS; cell++)
        if (cell != CENTRE_CELL && cell_inwards(cell, is_vertical) == blank)
            found = bitmap_union(found, before[cell]);
    return found;
}

KERNEL_INLINE void advance_hub(Permute permute, Building *building, uint32_t parity,
                               bool second_bit, uint32_t hub) {
    Bitmap *reached = building->reached[parity][hub];
    Bitmap *marks = building->pdb->second_bits[parity][hub];
    for (uint32_t corner = 0; corner < CORNERS; corner++) {
        Source later = building->sources[parity][hub + HUBS_FETCHED_AHEAD][corner];
        __builtin_prefetch(&building->reached[!parity][later.hub][later.blank]);
    }
    Bits128 any = {0};
    Bits128 all = ~any;
#pragma GCC unroll 9
    for (uint32_t blank = 0; blank < RINGS_CELLS; blank++) {
        Bitmap now = bitmap_union(by_knob(permute, building, parity, hub, blank),
                                  by_slides(building->reached[!parity][hub], parity, blank));
        if (second_bit) {
            marks[blank].low |= now.low & ~reached[blank].low;
            marks[blank].high |= now.high & ~reached[blank].high;
        }
        reached[blank] = now;
        any |= now.low | now.high;
        all &= now.low & now.high;
    }
    uint8_t *stage = &building->stages[hub];
    if ((all[0] & all[1]) == UINT64_MAX)
        *stage = *stage == HALF_FULL ? FULL : HALF_FULL;
    else if (any[0] | any[1])
        *stage = REACHED;
}

KERNEL_INLINE bool may_change(const Building *building, uint32_t parity, uint32_t hub) {
    if (building->stages[hub] != UNREACHED)
        return building->stages[hub] != FULL;
    uint32_t stages = 0;
    for (uint32_t corner = 0; corner < CORNERS; corner++)
        stages |= building->stages[building->sources[parity][hub][corner].hub];
    return stages != UNREACHED;
}

/* Returns whether any hub was still open. */
KERNEL_INLINE bool advance(Permute permute, Building *building, uint32_t distance) {
    bool was_open = false;
    for (uint32_t hub = 0; hub < building->pdb->hubs.count; hub++) {
        if (!may_change(building, distance % 2, hub))
            continue;
        was_open = true;
        building->pdb->remotest_hub = hub;
        if (distance % 2)
            advance_hub(permute, building, 1, distance & 2, hub);
        else
            advance_hub(permute, building, 0, distance & 2, hub);
    }
    return was_open;
}

static bool advance_portably(Building *building, uint32_t distance) {
    return advance(permute_portably, building, distance);
}

TARGET_AVX2 static bool advance_with_avx2(Building *building, uint32_t distance) {
    return advance(permute_with_avx2, building, distance);
}

static sam_status build(sam_context *context, Building *building) {
    hubs_init(&building->pdb->hubs);
    list_sources(building);
    shuffles_init(&building->shuffles);
    uint32_t goal = hub_of(&building->pdb->hubs, &RINGS_GOAL).index;
    building->reached[0][goal][rings_blank(&RINGS_GOAL)].low[0] = 1;
    building->stages[goal] = REACHED;
    budget_describe(context, "building the table of Twisting Rings");
    bool (*next)(Building *, uint32_t) =
        context->simd >= SIMD_AVX2 ? advance_with_avx2 : advance_portably;
    for (uint32_t distance = 1; distance <= building->pdb->radius && next(building, distance);
         distance++)
        if (budget_check(context) != SAM_OK)
            return SAM_STOPPED;
    return SAM_OK;
}

static const SlotType KEPT_PDB = {.free = budget_release};

const RingsPdb *rings_pdb(sam_context *context, Radius radius) {
    RingsPdb *pdb = context_kept(context, &KEPT_PDB);
    if (pdb && pdb->radius >= radius)
        return pdb;
    context_drop(context, &KEPT_PDB);
    if (budget_require(context, sizeof(RingsPdb) + sizeof(Building)) != SAM_OK)
        return NULL;
    pdb = budget_take(context, 1, sizeof *pdb);
    Building *building = pdb ? budget_take(context, 1, sizeof *building) : NULL;
    if (building) {
        building->pdb = pdb;
        pdb->radius = radius;
    }
    if (building && build(context, building) == SAM_OK)
        context_keep(context, &KEPT_PDB, pdb);
    else
        budget_release(context, pdb);
    budget_release(context, building);
    return context_kept(context, &KEPT_PDB);
}

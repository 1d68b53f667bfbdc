/* Merson regions, which bound the moves that a game still needs.
 *
 * In a region, every line through a hole has an end in the region too. While it is full, no peg
 * from outside can capture in it or land in it: the first move to disturb it starts there. A corner
 * is a region of one hole. */
#ifndef PEG_SEARCH_REGIONS_H
#define PEG_SEARCH_REGIONS_H

#include "peg/search/rules.h"

enum { MAX_REGIONS = 512 };

typedef struct {
    uint32_t count;
    uint64_t holes[MAX_REGIONS * PEG_MAX_WORDS]; /* [region][word], the smallest first */
} RegionList;

typedef struct {
    RegionList ahead;  /* those that no game can leave full */
    RegionList behind; /* those that are full at the start */
    Pegs corners;      /* the regions ahead that are one hole */
} Regions;

void regions_find(const Problem *problem, const Rules *rules, Regions *regions);

/* How many regions a greedy choice finds that are disjoint, avoid `taken`, and are full, or else
 * not full, as `full` says. */
KERNEL_INLINE uint32_t pack_regions(const RegionList *list, uint32_t words, const Pegs *pegs,
                                    bool full, Pegs taken) {
    uint32_t packed = 0;
    for (const uint64_t *region = list->holes; region < list->holes + (size_t)list->count * words;
         region += words) {
        uint64_t gaps = 0;
        uint64_t overlap = 0;
        for (uint32_t w = 0; w < words; w++) {
            gaps |= region[w] & ~pegs->words[w];
            overlap |= region[w] & taken.words[w];
        }
        uint64_t counts = ((gaps == 0) == full) & (overlap == 0);
        for (uint32_t w = 0; w < words; w++)
            taken.words[w] |= region[w] & -counts;
        packed += (uint32_t)counts;
    }
    return packed;
}

/* The moves still to begin, when the peg in `moving` may go on jumping for nothing. */
KERNEL_INLINE uint32_t moves_ahead(const Regions *regions, uint32_t words, const Pegs *pegs,
                                   Pegs moving) {
    return pack_regions(&regions->ahead, words, pegs, true, moving);
}

/* The moves that have begun since the start. */
KERNEL_INLINE uint32_t moves_behind(const Regions *regions, uint32_t words, const Pegs *pegs) {
    return pack_regions(&regions->behind, words, pegs, false, (Pegs){0});
}

#endif

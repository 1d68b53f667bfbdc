#include "peg/search/regions.h"

#include <string.h>

enum { LARGEST_REGION = 7, MOST_GROWN = 1 << 14 };

typedef struct {
    const PegBoard *board;
    Pegs found[MAX_REGIONS];
    uint32_t count, grown;
} Finder;

static bool contains_found(const Finder *finder, const Pegs *holes) {
    for (uint32_t i = 0; i < finder->count; i++)
        if (count_shared(&finder->found[i], holes) == count_pegs(&finder->found[i]))
            return true;
    return false;
}

/* Adds either end of a line that crosses the holes unhindered, until there is none. */
// NOLINTNEXTLINE(misc-no-recursion): the depth is at most LARGEST_REGION
static void grow(Finder *finder, Pegs holes, uint32_t room) {
    const PegBoard *board = finder->board;
    if (finder->count == MAX_REGIONS || ++finder->grown > MOST_GROWN)
        return;
    const JumpLine *line = board->lines;
    while (line < board->lines + board->line_count &&
           (!has_peg(&holes, line->middle) || has_peg(&holes, line->first) ||
            has_peg(&holes, line->last)))
        line++;
    if (line == board->lines + board->line_count) {
        if (!contains_found(finder, &holes))
            finder->found[finder->count++] = holes;
    } else if (room > 0) {
        grow(finder, pegs_flipped(holes, one_peg(line->first)), room - 1);
        grow(finder, pegs_flipped(holes, one_peg(line->last)), room - 1);
    }
}

static void add_region(RegionList *list, uint32_t words, const Pegs *holes) {
    memcpy(list->holes + (size_t)list->count++ * words, holes->words, words * sizeof *list->holes);
}

/* A last single peg has just landed, so even in a corner it is not the peg that stood there. */
static bool must_be_disturbed(const Problem *problem, const Pegs *region) {
    if (problem->aim == AIM_PICTURE)
        return count_shared(region, &problem->target) < count_pegs(region);
    uint32_t first = next_peg(region, 0);
    return problem->aim == AIM_ONE_PEG ||
           (problem->aim == AIM_APART &&
            count_shared(&problem->board->neighbours[first], region) > 0);
}

/* Search meets only one of symmetric positions, so it may have begun from any image of the start.
 */
static bool is_full_at_start(const Problem *problem, const Rules *rules, const Pegs *region) {
    for (uint32_t i = 0; i < rules->symmetries.order; i++) {
        Pegs start = pegs_image(&rules->symmetries, i, &problem->start);
        if (count_shared(region, &start) < count_pegs(region))
            return false;
    }
    return true;
}

void regions_find(const Problem *problem, const Rules *rules, Regions *regions) {
    Finder finder = {.board = problem->board};
    for (uint32_t size = 1; size <= LARGEST_REGION; size++)
        for (uint32_t hole = 0; hole < problem->board->hole_count; hole++)
            grow(&finder, one_peg(hole), size - 1);
    regions->ahead.count = regions->behind.count = 0;
    regions->corners = (Pegs){0};
    for (const Pegs *region = finder.found; region < finder.found + finder.count; region++) {
        if (must_be_disturbed(problem, region))
            add_region(&regions->ahead, rules->words, region);
        if (must_be_disturbed(problem, region) && count_pegs(region) == 1)
            regions->corners = pegs_flipped(regions->corners, *region);
        if (is_full_at_start(problem, rules, region))
            add_region(&regions->behind, rules->words, region);
    }
}

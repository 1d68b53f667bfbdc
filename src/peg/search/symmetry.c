/* Backtracking: holes get their images in an order in which each is tied to an earlier one. */
#include "peg/search/symmetry.h"

#include "base/budget.h"

#include <string.h>

enum { MOST_TRIES = 1 << 22, END_TO_MIDDLE = 1, MIDDLE_TO_END = 2, END_TO_END = 4, NEIGHBOURS = 8 };

typedef struct {
    const PegBoard *board;
    uint8_t ties[PEG_MAX_HOLES][PEG_MAX_HOLES];
    uint8_t middle_of[PEG_MAX_HOLES][PEG_MAX_HOLES]; /* by a line's ends */
    uint32_t colour[PEG_MAX_HOLES];                  /* an image has its hole's */
    uint8_t order[PEG_MAX_HOLES], image_of[PEG_MAX_HOLES];
    uint32_t tries;
} Finder;

static void hold_in_place(Finder *finder, uint32_t hole) {
    finder->colour[hole] = UINT32_MAX - hole;
}

static void describe_holes(Finder *finder, const Problem *problem, bool keeps_start) {
    const PegBoard *board = finder->board;
    for (const JumpLine *line = board->lines; line < board->lines + board->line_count; line++)
        for (uint32_t way = 0; way < 2; way++) {
            uint8_t end = way ? line->first : line->last;
            uint8_t other = way ? line->last : line->first;
            finder->ties[end][line->middle] |= END_TO_MIDDLE;
            finder->ties[line->middle][end] |= MIDDLE_TO_END;
            finder->ties[end][other] |= END_TO_END;
            finder->middle_of[end][other] = line->middle;
            finder->colour[end] += 4;
            finder->colour[line->middle] += 4 * PEG_MAX_LINES;
        }
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        bool is_on_no_line = finder->colour[hole] == 0;
        finder->colour[hole] +=
            has_peg(&problem->target, hole) + 2U * (keeps_start && has_peg(&problem->start, hole));
        if (is_on_no_line)
            hold_in_place(finder, hole);
        FOR_EACH_PEG (other, &board->neighbours[hole])
            finder->ties[hole][other] |= problem->aim == AIM_APART ? NEIGHBOURS : 0;
    }
}

static void order_holes(Finder *finder) {
    uint32_t holes = finder->board->hole_count;
    Pegs unlisted = all_holes(finder->board);
    for (uint32_t done = 0, listed = 0; listed < holes; done++) {
        if (done == listed)
            flip_peg(&unlisted, finder->order[listed++] = (uint8_t)next_peg(&unlisted, 0));
        FOR_EACH_PEG (hole, &unlisted)
            if (finder->ties[finder->order[done]][hole])
                flip_peg(&unlisted, finder->order[listed++] = (uint8_t)hole);
    }
}

static bool can_map(Finder *finder, uint32_t mapped, uint32_t image) {
    uint32_t hole = finder->order[mapped];
    bool fits = finder->colour[hole] == finder->colour[image];
    finder->tries += fits;
    while (fits && mapped-- > 0) {
        uint32_t earlier = finder->order[mapped];
        fits = finder->image_of[earlier] != image &&
               finder->ties[hole][earlier] == finder->ties[image][finder->image_of[earlier]];
    }
    return fits;
}

static bool keeps_lines(Finder *finder) {
    const uint8_t *image_of = finder->image_of;
    const PegBoard *board = finder->board;
    finder->tries += board->line_count;
    for (const JumpLine *line = board->lines; line < board->lines + board->line_count; line++)
        if (finder->middle_of[image_of[line->first]][image_of[line->last]] !=
            image_of[line->middle])
            return false;
    return true;
}

/* Lists all but the identity. False if they are too many, or too hard to find. */
static bool list_all(Finder *finder, Symmetries *symmetries) {
    uint32_t holes = finder->board->hole_count;
    symmetries->order = 1;
    for (uint32_t mapped = 0, image = 0; finder->tries < MOST_TRIES;) {
        while (mapped < holes && image < holes && !can_map(finder, mapped, image))
            image++;
        if (mapped < holes && image < holes) {
            finder->image_of[finder->order[mapped++]] = (uint8_t)image;
            image = 0;
            continue;
        }
        if (mapped == holes && keeps_lines(finder) &&
            memcmp(finder->image_of, symmetries->image_of[0], holes) != 0) {
            if (symmetries->order == MAX_SYMMETRIES)
                return false;
            memcpy(symmetries->image_of[symmetries->order++], finder->image_of, holes);
        }
        if (mapped == 0)
            return true;
        image = finder->image_of[finder->order[--mapped]] + 1U;
    }
    return false;
}

sam_status symmetries_find(sam_context *context, const Problem *problem, bool keeps_start,
                           Symmetries *symmetries) {
    Finder *finder = budget_take(context, 1, sizeof *finder);
    if (!finder)
        return context_failure(context);
    finder->board = problem->board;
    for (uint32_t hole = 0; hole < PEG_MAX_HOLES; hole++)
        symmetries->image_of[0][hole] = (uint8_t)hole;
    describe_holes(finder, problem, keeps_start);
    order_holes(finder);
    while (!list_all(finder, symmetries) && finder->tries < MOST_TRIES) {
        uint32_t moved = 0;
        while (symmetries->image_of[1][moved] == moved)
            moved++;
        hold_in_place(finder, moved);
    }
    symmetries->order = finder->tries < MOST_TRIES ? symmetries->order : 1;
    budget_release(context, finder);
    return SAM_OK;
}

Pegs pegs_image(const Symmetries *symmetries, uint32_t symmetry, const Pegs *pegs) {
    Pegs image = {0};
    FOR_EACH_PEG (hole, pegs)
        add_peg(&image, symmetries->image_of[symmetry][hole]);
    return image;
}

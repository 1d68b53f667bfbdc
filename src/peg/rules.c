#include "peg/rules.h"

#include "base/budget.h"

enum { FLIP_ROWS = 1, FLIP_COLUMNS = 2, TRANSPOSE = 4 };

static void group_lines(Rules *rules) {
    for (uint32_t i = 0; i < rules->board->line_count; i++) {
        JumpLine line = rules->board->lines[i];
        LineGroup wanted = {0, (uint32_t)(line.middle - line.first),
                            (uint32_t)(line.last - line.first)};
        LineGroup *group = rules->groups;
        while (group < rules->groups + rules->group_count &&
               (group->to_middle != wanted.to_middle || group->to_last != wanted.to_last))
            group++;
        if (group == rules->groups + rules->group_count)
            rules->groups[rules->group_count++] = wanted;
        group->firsts |= bit(line.first);
    }
}

/* Whether the turn or flip maps holes to holes. On the square lattice it then keeps the lines. */
static bool map_holes(const PegBoard *board, uint32_t symmetry, uint32_t *image_of) {
    for (uint32_t hole = 0; hole < board->hole_count; hole++) {
        Place place = board->places[hole];
        uint32_t down = symmetry & FLIP_ROWS ? board->rows - 1 - place.row : place.row;
        uint32_t across =
            symmetry & FLIP_COLUMNS ? board->columns - 1 - place.column : place.column;
        image_of[hole] = symmetry & TRANSPOSE ? board_hole_at(board, across, down)
                                              : board_hole_at(board, down, across);
        if (image_of[hole] == NO_HOLE)
            return false;
    }
    return true;
}

static void tabulate_images(const Rules *rules, const uint32_t *image_of, uint64_t *table) {
    for (uint32_t hole = 0; hole < rules->board->hole_count; hole++)
        for (size_t value = 0; value < BYTE_VALUES; value++)
            if (has_bit(value, hole % BYTE_BITS))
                bitset_add(table +
                               ((size_t)(hole / BYTE_BITS) * BYTE_VALUES + value) * rules->words,
                           image_of[hole]);
}

sam_status rules_init(sam_context *context, const PegBoard *board, uint32_t fixed_hole,
                      Rules *rules) {
    *rules = (Rules){.board = board,
                     .words = (uint32_t)words_for_bits(board->hole_count),
                     .bytes = (board->hole_count + BYTE_BITS - 1) / BYTE_BITS};
    if (rules->words == 1)
        group_lines(rules);
    size_t table_words = (size_t)rules->bytes * BYTE_VALUES * rules->words;
    rules->images = budget_take(context, (MAX_SYMMETRIES - 1) * table_words, sizeof(uint64_t));
    if (!rules->images)
        return context_failure(context);
    for (uint32_t symmetry = 1; symmetry < MAX_SYMMETRIES; symmetry++) {
        uint32_t image_of[PEG_MAX_HOLES] = {0};
        if (map_holes(board, symmetry, image_of) &&
            (fixed_hole == NO_HOLE || image_of[fixed_hole] == fixed_hole))
            tabulate_images(rules, image_of, rules->images + rules->image_count++ * table_words);
    }
    return SAM_OK;
}

void rules_release(sam_context *context, Rules *rules) {
    budget_release(context, rules->images);
}

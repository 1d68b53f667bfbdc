#include "peg/search/rules.h"

#include "base/budget.h"

#include <string.h>

static void group_lines(Rules *rules) {
    for (uint32_t i = 0; i < rules->board->line_count; i++) {
        JumpLine line = rules->board->lines[i];
        uint32_t from_middle = (uint32_t)(line.first - line.middle) % WORD_BITS;
        uint32_t from_last = (uint32_t)(line.first - line.last) % WORD_BITS;
        LineGroup *group = rules->groups;
        while (group->firsts &&
               (group->from_middle != from_middle || group->from_last != from_last))
            group++;
        rules->group_count += !group->firsts;
        group->from_middle = from_middle;
        group->from_last = from_last;
        group->firsts |= bit(line.first);
        group->line_at[line.first] = (uint16_t)i;
    }
}

/* Adds the hole's images to a row of [symmetry][word]. */
static void add_images(const Rules *rules, uint32_t hole, uint64_t *row) {
    for (size_t i = 0; i < rules->symmetries.order; i++)
        bitset_add(row + i * rules->words, rules->symmetries.image_of[i][hole]);
}

static void tabulate_images(const Rules *rules, size_t row_words) {
    for (uint32_t hole = 0; hole < rules->board->hole_count; hole++) {
        uint64_t *without =
            rules->byte_images + (size_t)(hole / BYTE_BITS) * BYTE_VALUES * row_words;
        add_images(rules, hole, rules->line_images + rules->board->line_count * row_words);
        size_t values = (size_t)bit(hole % BYTE_BITS);
        memcpy(without + values * row_words, without, values * row_words * sizeof *without);
        for (size_t value = values; value < 2 * values; value++)
            add_images(rules, hole, without + value * row_words);
    }
    for (size_t i = 0; i < rules->board->line_count; i++) {
        add_images(rules, rules->board->lines[i].first, rules->line_images + i * row_words);
        add_images(rules, rules->board->lines[i].middle, rules->line_images + i * row_words);
        add_images(rules, rules->board->lines[i].last, rules->line_images + i * row_words);
    }
}

sam_status rules_init(sam_context *context, const Problem *problem, bool keeps_start,
                      Rules *rules) {
    const PegBoard *board = problem->board;
    *rules = (Rules){.board = board,
                     .words = (uint32_t)words_for_bits(board->hole_count),
                     .bytes = (board->hole_count + BYTE_BITS - 1) / BYTE_BITS,
                     .holes = all_holes(board)};
    if (symmetries_find(context, problem, keeps_start, &rules->symmetries) != SAM_OK)
        return context_failure(context);
    size_t row_words = (size_t)rules->symmetries.order * rules->words;
    if (!(rules->groups = budget_take(context, board->line_count + 1, sizeof(LineGroup))) ||
        !(rules->byte_images =
              budget_take(context, rules->bytes * BYTE_VALUES, row_words * sizeof(uint64_t))) ||
        !(rules->line_images =
              budget_take(context, board->line_count + 1, row_words * sizeof(uint64_t))))
        return context_failure(context);
    if (rules->words == 1)
        group_lines(rules);
    tabulate_images(rules, row_words);
    return SAM_OK;
}

void rules_release(sam_context *context, Rules *rules) {
    budget_release(context, rules->groups);
    budget_release(context, rules->byte_images);
    budget_release(context, rules->line_images);
}

Pegs representative(const Rules *rules, const Pegs *pegs, uint32_t *giving) {
    static const Images no_flips;
    uint32_t words = rules->words;
    Images images = no_flips;
    find_images(rules, words, rules->symmetries.order, pegs, &images);
    Pegs least = {0};
    least_image(words, rules->symmetries.order, &images, no_flips.of, least.words);
    *giving = 0;
    for (uint32_t i = 0; i < rules->symmetries.order; i++)
        *giving |= (uint32_t)(memcmp(images.of + (size_t)i * words, least.words,
                                     words * sizeof *least.words) == 0)
                   << i;
    return least;
}

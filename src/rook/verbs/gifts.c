/* rook draw. */
#include "base/budget.h"
#include "rook/gift/lottery.h"
#include "rook/gift/read.h"
#include "rook/verbs/verbs.h"

static const Option CYCLE = {"cycle", OPTION_FLAG, .help = "make one ring of everyone"};
static const Option WITHOUT_SWAPS = {"no_swaps", OPTION_FLAG,
                                     .help = "keep two people from drawing each other"};
static const Option EXCLUDES = {"forbidden", OPTION_FLAG,
                                .help = "a table's marks say whom each person may not draw"};

static sam_status read_people(Question *question, sam_input *input, void **board) {
    sam_rook_read_options options = rook_read_options(question);
    options.forbidden = is_given(question, &EXCLUDES);
    sam_rook_board *read;
    sam_status status = gift_read(question->context, input, &options, &read);
    *board = read;
    return status;
}

static const PuzzleType PEOPLE = {"PEOPLE", read_people, free_rook_board,
                                  .bytes = bytes_of_rook_board};

static void free_lottery(void *lottery) {
    lottery_free(lottery);
}

/* A ring has no swap, unless it is a ring of two. */
static CycleRule rule_of(const Question *question) {
    bool bars_swaps = is_given(question, &WITHOUT_SWAPS);
    if (is_given(question, &CYCLE) && (sam_rook_rows(question->puzzle) > 2 || !bars_swaps))
        return ONE_CYCLE;
    return bars_swaps ? NO_SWAPS : ANY_CYCLES;
}

static sam_status begin_lottery(Question *question) {
    Lottery *lottery;
    if (budget_require(question->context, bytes_for_position(question, true)) != SAM_OK)
        return context_failure(question->context);
    sam_status status = lottery_new(question->context, question->puzzle, rule_of(question),
                                    question->seed + question->results, &lottery);
    question->state = lottery;
    if (status == SAM_OK)
        question_charge(question, lottery_bytes(lottery));
    return status;
}

/* `receivers` is NULL if there is no draw. */
static Tree *open_result(Question *question, const Rank *receivers) {
    Tree *tree = result_open(question, receivers ? "ok" : "impossible");
    add_rook_board(question, true, tree);
    tree_add_boolean(tree, "cycle", is_given(question, &CYCLE));
    tree_add_boolean(tree, "no_swaps", is_given(question, &WITHOUT_SWAPS));
    if (!result_begin_figure(question))
        return tree;
    add_board_figure(question, tree);
    if (receivers) {
        tree_begin_list(tree, "cells");
        for (uint32_t giver = 0; giver < sam_rook_rows(question->puzzle); giver++)
            tree_add_pair(tree, giver + 1, receivers[giver] + 1U);
        tree_end(tree);
    }
    tree_end(tree);
    return tree;
}

static void add_pairs(Tree *tree, const TextList *names, const Rank *receivers) {
    tree_begin_list(tree, "pairs");
    for (size_t giver = 0; giver < names->count; giver++) {
        tree_begin_list(tree, NULL);
        tree_add_string(tree, NULL, text_list_at(names, giver));
        tree_add_string(tree, NULL, text_list_at(names, receivers[giver]));
        tree_end(tree);
    }
    tree_end(tree);
}

static sam_status draw(Question *question) {
    if (question->round == 0 && begin_lottery(question) != SAM_OK)
        return context_failure(question->context);
    const sam_rook_board *board = question->puzzle;
    Lottery *lottery = question->state;
    Rank receivers[ROOK_MAX_SIDE];
    bool is_uniform;
    uint64_t kept = lottery_bytes(lottery);
    sam_status status = lottery_draw(question->context, lottery, receivers, &is_uniform);
    question_charge(question, lottery_bytes(lottery) - kept);
    if (status != SAM_OK)
        return status;
    if (lottery_proof(lottery)) {
        open_result(question, NULL);
        result_add_grounds(question, lottery_proof(lottery));
        return SAM_OK;
    }
    repeat_as_asked(question);
    Tree *tree = open_result(question, receivers);
    add_pairs(tree, &board->row_names, receivers);
    tree_add_boolean(tree, "uniform", is_uniform);
    result_add_message(question, "reason",
                       is_uniform
                           ? "Every valid draw had exactly the same chance."
                           : "This draw is random and keeps the rules, but it is not exactly "
                             "uniform: with so many exclusions, that is out of reach.");
    return SAM_OK;
}

const Verb ROOK_GIFT_VERBS[] = {
    {"draw", "draw names for gifts, or say why it cannot be done", draw, &PEOPLE,
     .options = OPTIONS(&CYCLE, &WITHOUT_SWAPS, &EXCLUDES, &ROOK_WHERE, &HOW_MANY),
     .free_state = free_lottery,
     .notes = "Give a name a line, or all names on one line. \"A, B\" on one of several lines is a "
              "household, whose members do not draw each other. \"A: B, C\" says whom A may not "
              "draw. In a table with the same names on both sides, a mark says that the row may "
              "draw the column, or with `forbidden` that it may not.\n"
              "Nobody draws themselves. The result says whether the draw was exactly uniform.",
     .fields = GROUPS(ROOK_BOARD_FIELDS, ROOK_DRAW_FIELDS)},
    {0}};

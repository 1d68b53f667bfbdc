/* Proofs of impossibility in words, in drawings and as certificates. */
#include "peg/decide.h"
#include "peg/write.h"

#include <inttypes.h>
#include <stdio.h>

static void certify_weights(const PegBoard *board, const Pagoda *pagoda, const char *key,
                            Tree *evidence) {
    tree_begin_object(evidence, key);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        tree_add_integer(evidence, tree_keep(evidence, board->names[hole]), pagoda->weights[hole]);
    tree_end(evidence);
}

static void draw_pagoda(const Problem *problem, const Pegs *open_goals, const Pagoda *pagoda,
                        Text *diagrams) {
    const PegBoard *board = problem->board;
    int64_t total = pagoda_total(pagoda, &problem->start);
    text_printf(diagrams, "With these weights the pegs total %" PRId64 ", which is less than",
                total);
    const char *before = " ";
    FOR_EACH_PEG (number, open_goals) {
        Pegs goal = goal_numbered(problem, number);
        if (pagoda_total(pagoda, &goal) <= total)
            continue;
        text_printf(diagrams, "%s%s's %" PRId64, before,
                    problem->aim == AIM_PICTURE ? "the goal" : board->names[number],
                    pagoda_total(pagoda, &goal));
        before = ", ";
    }
    text_add(diagrams, ":\n");
    Captions captions = {0};
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        snprintf(captions.of[hole], HOLE_NAME_BYTES, "%" PRId32, pagoda->weights[hole]);
    draw_captions(board, &captions, diagrams);
    text_add_char(diagrams, '\n');
}

static void write_colouring(const Problem *problem, const Colouring *colouring,
                            sam_peg_result *result) {
    colouring_explain(problem, colouring, &result->answer.reason);
    colouring_draw(problem, colouring, &result->diagrams);
    colouring_certify(problem, colouring, &result->answer.evidence);
}

static void write_pagodas(const Problem *problem, const Decision *decision,
                          sam_peg_result *result) {
    const Pagoda *pagodas = (const Pagoda *)decision->pagodas.data;
    size_t count = decision->pagodas.length / sizeof *pagodas;
    Tree *evidence = &result->answer.evidence;
    if (decision->colouring.shading_count > 0) {
        write_colouring(problem, &decision->colouring, result);
        text_add_char(&result->answer.reason, ' ');
    }
    text_printf(&result->answer.reason,
                "Weigh the holes so that in every line, either end weighs no more than the other "
                "two holes together: a pagoda function. Then no jump raises the pegs' total, and "
                "that is already below what %s needs.",
                problem->aim == AIM_PICTURE ? "the goal" : "a last peg");
    if (count > 1)
        tree_begin_list(evidence, "pagodas");
    for (size_t i = 0; i < count; i++) {
        certify_weights(problem->board, &pagodas[i], count > 1 ? NULL : "weights", evidence);
        draw_pagoda(problem, &decision->colouring.open_goals, &pagodas[i], &result->diagrams);
    }
    if (count > 1)
        tree_end(evidence);
}

void write_proof(const Problem *problem, const Decision *decision, sam_peg_result *result) {
    static const char *const kinds[] = {
        [BY_COLOURING] = "colouring", [BY_PAGODA] = "pagoda", [BY_EXHAUSTION] = "exhaustion"};
    Tree *evidence = answer_begin_proof(&result->answer, kinds[decision->outcome]);
    if (decision->outcome == BY_COLOURING) {
        write_colouring(problem, &decision->colouring, result);
    } else if (decision->outcome == BY_PAGODA) {
        write_pagodas(problem, decision, result);
    } else {
        tree_add_count(evidence, "positions", decision->positions);
        text_printf(&result->answer.reason,
                    "A complete search of %" PRIu64
                    " position%s, counting symmetric ones once, found no way to the aim.",
                    decision->positions, plural(decision->positions));
    }
    if (count_pegs(&problem->start) == problem->board->hole_count)
        text_add(&result->answer.reason, " The board is full; empty a hole with `vacate`.");
}

#include "peg/proof/colouring.h"

#include "peg/write.h"

#include <inttypes.h>

static const char *const DIAGONAL_NAMES[DIAGONALS] = {"rising", "falling"};

static uint32_t colour_of(const PegBoard *board, uint32_t hole, Diagonal diagonal) {
    /* Modulo 3, subtracting the row is adding it twice. */
    return (board->places[hole].column + (diagonal == RISING ? 1U : 2U) * board->places[hole].row) %
           COLOURS;
}

static Pegs holes_of_colour(const PegBoard *board, Diagonal diagonal, uint32_t colour) {
    Pegs holes = {0};
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        if (colour_of(board, hole, diagonal) == colour)
            add_peg(&holes, hole);
    return holes;
}

static bool diagonal_applies(const PegBoard *board, Diagonal diagonal) {
    bool applies = board->lattice != CUSTOM;
    for (const JumpLine *line = board->lines; line < board->lines + board->line_count; line++)
        applies &=
            colour_of(board, line->first, diagonal) != colour_of(board, line->middle, diagonal);
    return applies;
}

static void try_shading(const Problem *problem, Pegs shading, Colouring *colouring) {
    Pegs before = colouring->open_goals;
    FOR_EACH_PEG (number, &before) {
        Pegs goal = goal_numbered(problem, number);
        if ((count_shared(&problem->start, &shading) + count_shared(&goal, &shading)) % 2)
            flip_peg(&colouring->open_goals, number);
    }
    if (!pegs_equal(&before, &colouring->open_goals))
        colouring->shadings[colouring->shading_count++] = shading;
}

static void try_every_shading(const Problem *problem, Colouring *colouring) {
    Span span;
    span_init(problem->board, &span);
    for (uint32_t hole = 0; hole < problem->board->hole_count; hole++)
        if (!has_peg(&span.pivots, hole))
            try_shading(problem, span_shading(&span, hole), colouring);
}

void colouring_test(const Problem *problem, Colouring *colouring) {
    const PegBoard *board = problem->board;
    *colouring = (Colouring){.open_goals = goal_numbers(problem)};
    for (Diagonal diagonal = 0; diagonal < DIAGONALS; diagonal++) {
        colouring->applies[diagonal] = diagonal_applies(board, diagonal);
        for (uint32_t colour = 0; colour < COLOURS; colour++) {
            Pegs holes = holes_of_colour(board, diagonal, colour);
            colouring->counts[diagonal][colour] = count_shared(&holes, &problem->start);
            if (colouring->applies[diagonal])
                try_shading(problem, pegs_flipped(all_holes(board), holes), colouring);
        }
    }
    colouring->diagonal_shadings = colouring->shading_count;
    if (board->lattice != SQUARE)
        try_every_shading(problem, colouring);
}

static void add_counts(const PegBoard *board, const Pegs *pegs, Diagonal diagonal, Text *text) {
    for (uint32_t colour = 0; colour < COLOURS; colour++) {
        Pegs holes = holes_of_colour(board, diagonal, colour);
        text_printf(text, "%s%" PRIu32, colour ? ", " : "", count_shared(&holes, pegs));
    }
}

static void add_all_counts(const PegBoard *board, const Colouring *colouring, const Pegs *pegs,
                           Text *text) {
    for (Diagonal diagonal = 0; diagonal < DIAGONALS; diagonal++)
        if (colouring->applies[diagonal]) {
            text_add(text, diagonal == FALLING && colouring->applies[RISING] ? ", and " : "");
            add_counts(board, pegs, diagonal, text);
            text_printf(text, " along the %s diagonals", DIAGONAL_NAMES[diagonal]);
        }
}

static void explain_diagonals(const Problem *problem, const Colouring *colouring, Text *reason) {
    text_add(reason,
             "Colour the diagonals in a cycle of three and count the pegs on each colour: ");
    add_all_counts(problem->board, colouring, &problem->start, reason);
    text_add(
        reason,
        ". A jump changes all three counts by one, so counts of equal parity keep equal parity. ");
    if (problem->aim == AIM_PICTURE) {
        text_add(reason, "The goal has ");
        add_all_counts(problem->board, colouring, &problem->target, reason);
        text_add(reason, ". ");
        return;
    }
    for (Diagonal diagonal = 0; diagonal < DIAGONALS; diagonal++) {
        const uint32_t *counts = colouring->counts[diagonal];
        if (colouring->applies[diagonal] && counts[0] % 2 == counts[1] % 2 &&
            counts[1] % 2 == counts[2] % 2) {
            text_printf(reason,
                        "Along the %s diagonals all three are %s, but a single peg counts 1, 0, 0 "
                        "in some order. ",
                        DIAGONAL_NAMES[diagonal], counts[0] % 2 ? "odd" : "even");
            return;
        }
    }
    text_add(reason, "So a last peg must stand on the odd colour out. ");
}

static void explain_finishes(const Problem *problem, const Colouring *colouring, Text *reason) {
    Problem anywhere = {problem->board, problem->start, AIM_ONE_PEG, all_holes(problem->board)};
    Colouring all;
    colouring_test(&anywhere, &all);
    if (count_pegs(&all.open_goals) == 0) {
        text_add(reason, "So one peg cannot remain.");
    } else if (count_pegs(&all.open_goals) == problem->board->hole_count) {
        text_add(reason, "No hole is ruled out.");
    } else {
        text_add(reason, "That leaves ");
        write_holes(problem->board, &all.open_goals, ", ", reason);
        if (count_pegs(&colouring->open_goals) == 0)
            text_printf(reason, ", but not %s",
                        problem->board->names[next_peg(&problem->target, 0)]);
        text_add(reason, ".");
    }
}

void colouring_explain(const Problem *problem, const Colouring *colouring, Text *reason) {
    if (colouring->applies[RISING] || colouring->applies[FALLING])
        explain_diagonals(problem, colouring, reason);
    else
        text_add(reason,
                 "The lines of this board do not follow three colours along the diagonals. ");
    if (colouring->shading_count > colouring->diagonal_shadings)
        text_add(reason, "Every line has two shaded holes or none, so the number of pegs on a "
                         "shading stays even or stays odd. ");
    if (problem->aim == AIM_ONE_PEG)
        explain_finishes(problem, colouring, reason);
    else
        text_add(reason, count_pegs(&colouring->open_goals) ? "The goal agrees with that."
                                                            : "The goal does not agree with that.");
}

void colouring_draw(const Problem *problem, const Colouring *colouring, Text *diagrams) {
    const PegBoard *board = problem->board;
    for (Diagonal diagonal = 0; diagonal < DIAGONALS; diagonal++) {
        if (!colouring->applies[diagonal])
            continue;
        Captions captions = {0};
        for (uint32_t hole = 0; hole < board->hole_count; hole++)
            captions.of[hole][0] =
                (has_peg(&problem->start, hole) ? "XYZ" : "xyz")[colour_of(board, hole, diagonal)];
        text_printf(diagrams, "The %s diagonals, with capitals for pegs. X, Y, Z count ",
                    DIAGONAL_NAMES[diagonal]);
        add_counts(board, &problem->start, diagonal, diagrams);
        text_add(diagrams, ":\n");
        draw_captions(board, &captions, diagrams);
        text_add_char(diagrams, '\n');
    }
    for (uint32_t i = colouring->diagonal_shadings; i < colouring->shading_count; i++) {
        uint32_t pegs = count_shared(&problem->start, &colouring->shadings[i]);
        text_printf(diagrams, "A shading (#) that holds %" PRIu32 " peg%s:\n", pegs, plural(pegs));
        draw_set(board, &colouring->shadings[i], "#", "-", diagrams);
        text_add_char(diagrams, '\n');
    }
}

void colouring_add_counts(const PegBoard *board, const Colouring *colouring, Tree *tree) {
    if (board->lattice == CUSTOM)
        return;
    tree_begin_list(tree, "colour_counts");
    for (Diagonal diagonal = 0; diagonal < DIAGONALS; diagonal++) {
        tree_begin_list(tree, NULL);
        for (uint32_t colour = 0; colour < COLOURS; colour++)
            tree_add_number(tree, NULL, colouring->counts[diagonal][colour]);
        tree_end(tree);
    }
    tree_end(tree);
}

void colouring_certify(const Problem *problem, const Colouring *colouring, Tree *evidence) {
    colouring_add_counts(problem->board, colouring, evidence);
    tree_begin_list(evidence, "shadings");
    for (uint32_t i = 0; i < colouring->shading_count; i++)
        tree_add_holes(evidence, NULL, problem->board, &colouring->shadings[i]);
    tree_end(evidence);
}

void colouring_add_colours(const PegBoard *board, Tree *tree) {
    tree_begin_object(tree, "colours");
    for (Diagonal diagonal = 0; diagonal < DIAGONALS; diagonal++) {
        if (!diagonal_applies(board, diagonal))
            continue;
        tree_begin_list(tree, DIAGONAL_NAMES[diagonal]);
        for (uint32_t hole = 0; hole < board->hole_count; hole++)
            tree_add_number(tree, NULL, colour_of(board, hole, diagonal));
        tree_end(tree);
    }
    tree_end(tree);
}

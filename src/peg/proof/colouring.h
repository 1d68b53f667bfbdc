/* The colour tests. They can rule a goal out, never in. */
#ifndef PEG_PROOF_COLOURING_H
#define PEG_PROOF_COLOURING_H

#include "base/value.h"
#include "peg/problem.h"
#include "peg/proof/parity.h"

enum { COLOURS = 3 };

/* A diagonal's colour is (column + row) or (column - row) modulo 3. */
typedef enum { RISING, FALLING, DIAGONALS } Diagonal;

typedef struct {
    bool applies[DIAGONALS]; /* whether every line has all three colours */
    uint32_t counts[DIAGONALS][COLOURS];
    /* Those that rule something out: first the diagonals', then off the square lattice, any. */
    Pegs shadings[PEG_MAX_HOLES];
    uint32_t shading_count, diagonal_shadings;
    Pegs open_goals; /* by their numbers */
} Colouring;

/* The problem must have goals. */
void colouring_test(const Problem *problem, Colouring *colouring);

void colouring_explain(const Problem *problem, const Colouring *colouring, Text *reason);
void colouring_draw(const Problem *problem, const Colouring *colouring, Text *diagrams);

/* Adds `colour_counts`, unless the board has no rows and columns. */
void colouring_add_counts(const PegBoard *board, const Colouring *colouring, Tree *tree);

/* Adds `colours`: for each diagonal that applies, by its name, the colour of each hole. */
void colouring_add_colours(const PegBoard *board, Tree *tree);

/* Adds its fields to a certificate. */
void colouring_certify(const Problem *problem, const Colouring *colouring, Tree *evidence);

#endif

/* Integer formulas in i, j and n, as trees. */
#ifndef ROOK_READ_FORMULA_H
#define ROOK_READ_FORMULA_H

#include "base/context.h"

enum { MOST_NODES = 1000, MOST_NESTING = 100 };

typedef enum {
    FORMULA_NUMBER,
    FORMULA_I,
    FORMULA_J,
    FORMULA_N,
    FORMULA_OR,
    FORMULA_AND,
    FORMULA_NOT,
    FORMULA_EQUAL,
    FORMULA_UNEQUAL,
    FORMULA_LESS,
    FORMULA_AT_MOST,
    FORMULA_GREATER,
    FORMULA_AT_LEAST,
    FORMULA_PLUS,
    FORMULA_MINUS,
    FORMULA_TIMES,
    FORMULA_QUOTIENT,
    FORMULA_REMAINDER,
    FORMULA_POWER,
    FORMULA_NEGATIVE,
    FORMULA_ABS,
    FORMULA_ISPRIME,
    FORMULA_GCD,
    FORMULA_MIN,
    FORMULA_MAX,
} Operation;

typedef struct Node {
    Operation operation;
    uint32_t column; /* in the text, from 1 */
    int64_t number;
    const struct Node *left, *right; /* NULL where there is none */
} Node;

typedef struct {
    Node nodes[MOST_NODES];
    const Node *root;
} Formula;

sam_status formula_parse(sam_context *context, const char *text, Formula *formula);

#endif

/* A literal as a tree: JSON, or data as Python, C, Java, JavaScript, Sage, MATLAB, Mathematica and
 * LaTeX write it. Unlike a sam_value, a term knows its place in the file, and a row of numbers
 * stays one piece of text, so that the largest matrix takes no more memory than its file. */
#ifndef BASE_READ_LITERAL_LITERAL_H
#define BASE_READ_LITERAL_LITERAL_H

#include "base/text.h"

typedef enum {
    TERM_WORDS, /* numbers and names that follow each other, with commas between them */
    TERM_STRING,
    TERM_LIST, /* an object is a list whose items have keys */
    TERM_CALL,
} TermKind;

/* Its items follow it in memory. */
typedef struct {
    TermKind kind;
    size_t span;      /* how many terms it has, itself included */
    const char *key;  /* NULL if it has none */
    const char *text; /* of a call, the function's name; of a list, its bracket */
    uint64_t line;
    size_t column;
    bool follows_comma;
    bool begins_row; /* after a semicolon or a line break in a matrix, as MATLAB has them */
} Term;

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name to declare
#define FOR_EACH_TERM(item, list)                                                                  \
    for (const Term *item = (list) + 1; item < (list) + (list)->span; item += item->span)
// NOLINTEND(bugprone-macro-parentheses)

/* The item with that key, unless it is null. The object may be NULL. */
const Term *term_field(const Term *object, const char *key);

/* Starts as {0}. */
typedef struct {
    Term *terms; /* the first is the whole */
    size_t count, capacity;
    Text text;
    size_t bytes_parsed;
    /* Where it first departs from JSON (RFC 8259), and how; NULL if it does not. */
    const char *flaw;
    uint64_t flaw_line;
    size_t flaw_column;
} Literal;

/* A puzzle in a literal. */
typedef struct {
    const Term *position;
    const Term *rival;  /* another term that might be the position, or NULL */
    const Term *goal;   /* or NULL */
    const Term *fields; /* the object or the call that holds it, or NULL */
    uint64_t sides[2];  /* the rows and the columns that go with it; each may be 0 */
} Pick;

/* Starts as {0}. */
typedef struct {
    Literal literal;
    Text list; /* of Pick */
    size_t count, next;
} Picks;

/* Leaves them as they started. */
void picks_free(Picks *picks);

#endif

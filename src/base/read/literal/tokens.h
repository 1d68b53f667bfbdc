/* The tokens of a literal, across its lines and past its comments. */
#ifndef BASE_READ_LITERAL_TOKENS_H
#define BASE_READ_LITERAL_TOKENS_H

#include "base/read/format.h"

#define OPENERS "[({"
#define CLOSERS "])}"
#define QUOTES "\"'`"

typedef struct {
    Reader *reader;
    Literal *literal;      /* for its flaw */
    const char *line, *at; /* NULL past the last line */
    uint64_t number, first_number;
    size_t bytes; /* of the lines passed */
    size_t tokens;
    bool is_result;       /* it begins as this product's results do */
    bool has_broken_line; /* set at each line break */
    Text token;           /* the last word, or the last string without its escapes */
    sam_status status;    /* once it is a failure, nothing more is read */
} Scanner;

static inline size_t scanner_column(const Scanner *scanner) {
    return (size_t)(scanner->at - scanner->line) + 1;
}

/* The first quotes that many bytes from here on, and goes on with the problem. */
void scanner_fail(Scanner *scanner, size_t length, const char *problem);
void scanner_fail_unclosed(Scanner *scanner);

/* Notes, unless `holds`, that this place breaks that rule of JSON. */
void json_requires(const Scanner *scanner, bool holds, const char *rule);

/* Moves to the next token. False if that fails. */
bool find_token(Scanner *scanner);

/* These read the token that begins here. The word may be empty. */
void read_string(Scanner *scanner);
void read_word(Scanner *scanner);

size_t word_length(const char *text);
bool is_json_word(const char *word);

/* Whether a comment begins here and runs to the end of the line. */
bool is_code_comment(const char *text);

/* How many more brackets the text opens than it closes. */
int64_t open_brackets(const char *text);

#endif

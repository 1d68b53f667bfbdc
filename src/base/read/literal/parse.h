/* From the lines of a literal to its tree. */
#ifndef BASE_READ_LITERAL_PARSE_H
#define BASE_READ_LITERAL_PARSE_H

#include "base/read/format.h"

/* Past the words that may stand before a value and do not change it, as "new int[][]". */
const char *skip_preamble(const char *text);

/* Whether a LaTeX matrix begins here. */
bool is_latex(const char *text);

/* Fills a zeroed literal, which begins at `start` in the next plain line, and takes its lines, also
 * after bad input. With `is_bare`, the rest of that line is a string without quotes. */
sam_status parse_literal(Reader *reader, const char *start, bool is_bare, Literal *literal);

#endif

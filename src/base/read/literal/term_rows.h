/* The rows that one term of a literal stands for. */
#ifndef BASE_READ_LITERAL_TERM_ROWS_H
#define BASE_READ_LITERAL_TERM_ROWS_H

#include "base/read/format.h"

/* Whether the call hands its list on as it is; any other function might transpose it. The second
 * is for those whose first numbers are the sides. */
bool is_constructor(const Term *call);
bool is_matrix_function(const Term *call);

/* Whether the string has several marks, in a family that draws with them. */
bool is_row_of_marks(const Reader *reader, Field string);

/* An innermost list gives a row, or several if it is parted as a matrix or holds strings that are
 * rows. A list of lists of rows gives layers. An empty list gives nothing. */
sam_status add_term_rows(Reader *reader, const Term *term, Record *record);

/* Fails at the term's place, and goes on with its key or its text, and then the problem. */
sam_status refuse_term(const Reader *reader, const Term *term, const char *problem);

#endif

/* Numbers as spreadsheets and programs write them, read without rounding. */
#ifndef BASE_READ_DECIMAL_H
#define BASE_READ_DECIMAL_H

#include "base/read/cells.h"

enum { MOST_ENTRY_DIGITS = 1000000 };

typedef enum { NO_NUMBER, WHOLE_NUMBER, FRACTION, OVERLONG_NUMBER } NumberKind;

/* A decimal number, read exactly. */
typedef struct {
    NumberKind kind;
    bool is_negative;
    Field digits;      /* from the first to the last that is not 0; a point may be among them */
    uint64_t zeros;    /* that follow those in a whole number */
    bool is_padded;    /* as 007, with zeros in front */
    bool is_cut_short; /* as 1.234e9, whose last digits are not written */
} Decimal;

/* Reads -3, +3.0 or 30e-1, and 3n as JavaScript writes it. */
Decimal decimal_of(Field cell);

static inline bool is_zero(Decimal number) {
    return number.digits.length == 0;
}

/* So many fit a word. */
enum { DIGITS_OF_A_WORD = 18 };

/* The number must be whole, and fit. */
int64_t decimal_word(Decimal number);

#endif

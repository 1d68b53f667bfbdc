/* The entries of a matrix as numbers: the one way in which every reader takes a weight. */
#ifndef ROOK_READ_ENTRIES_H
#define ROOK_READ_ENTRIES_H

#include "base/read/decimal.h"
#include "rook/weights.h"

static inline bool is_one(Decimal number) {
    return number.digits.length == 1 && *number.digits.text == '1' && number.zeros == 0 &&
           !number.is_negative;
}

/* Why the cell is no whole number, with a remedy, to follow it in a message. NULL if it is one, or
 * does not resemble a number. */
const char *number_fault(Field cell);

extern const char IS_A_FRACTION[];

/* The number must be whole. */
sam_status decimal_to_integer(sam_context *context, Decimal number, mpz_ptr integer);

/* As weight_list_add, for a whole number that is not 0. */
sam_status weight_list_add_decimal(sam_context *context, WeightList *list, uint32_t row,
                                   uint32_t column, Decimal number);

#endif

#include "rook/read/entries.h"

#include "base/budget.h"
#include "base/scan.h"
#include "rook/read/word_view.h"

enum { DECIMAL = 10 };

const char IS_A_FRACTION[] =
    "is a fraction, but weights are integers; multiply its row by a common "
    "denominator, and divide the permanent by that";

static bool is_digits_parted_by(Field cell, const char *marks) {
    bool has_digit = false;
    bool has_mark = false;
    for (size_t i = cell.length > 0 && *cell.text == '-'; i < cell.length; i++) {
        if (!is_digit(cell.text[i]) && !(has_digit && strchr(marks, cell.text[i])))
            return false;
        has_mark |= !is_digit(cell.text[i]);
        has_digit = true;
    }
    return has_mark && is_digit(cell.text[cell.length - 1]);
}

const char *number_fault(Field cell) {
    NumberKind kind = decimal_of(cell).kind;
    if (kind == OVERLONG_NUMBER)
        return "passes the limit of 1,000,000 digits; take a smaller number";
    if (kind == FRACTION && cell.length > strlen(".000") && *cell.text != '0' &&
        cell.text[cell.length - strlen(".000")] == '.')
        return "is a fraction, but weights are integers; if its point parts thousands, remove it, "
               "and otherwise multiply its row by 1000";
    if (kind == FRACTION || is_digits_parted_by(cell, "/") || starts_with(cell.text, "\\frac"))
        return IS_A_FRACTION;
    return kind == NO_NUMBER && is_digits_parted_by(cell, ",.'_ ")
               ? "is not a cell; write an integer, with no decimal comma and nothing between its "
                 "thousands"
               : NULL;
}

sam_status decimal_to_integer(sam_context *context, Decimal number, mpz_ptr integer) {
    Text plain = {0};
    text_add(&plain, number.is_negative ? "-0" : "0");
    for (size_t i = 0; i < number.digits.length + number.zeros; i++) {
        const char *digit = i < number.digits.length ? number.digits.text + i : "0";
        text_add_bytes(&plain, digit, *digit != '.');
    }
    sam_status status =
        plain.failed ? context_out_of_memory(context) : budget_confirm(context, plain.length);
    if (status == SAM_OK)
        mpz_set_str(integer, plain.data, DECIMAL);
    text_free(&plain);
    return status == SAM_OK ? budget_check(context) : status;
}

sam_status weight_list_add_decimal(sam_context *context, WeightList *list, uint32_t row,
                                   uint32_t column, Decimal number) {
    if (number.digits.length + number.zeros <= DIGITS_OF_A_WORD)
        return weight_list_add(context, list, row, column,
                               view_word(&(WordView){0}, decimal_word(number)));
    mpz_t weight;
    mpz_init(weight);
    sam_status status = decimal_to_integer(context, number, weight);
    if (status == SAM_OK)
        status = weight_list_add(context, list, row, column, weight);
    mpz_clear(weight);
    return status;
}

#include "base/read/decimal.h"

#include "base/bits.h"
#include "base/scan.h"

#include <string.h>

enum { DECIMAL = 10 };

/* What follows the digits: nothing, an exponent, or a suffix. */
static bool read_exponent(const char *at, const char *end, int64_t *exponent) {
    *exponent = 0;
    if (at == end || (at + 1 == end && *at == 'n'))
        return true;
    uint64_t size = 0;
    if (!scan_word(&at, "e"))
        return false;
    bool is_negative = *at == '-';
    at += is_negative || *at == '+';
    bool is_read = scan_number(&at, &size) && at == end;
    *exponent = (is_negative ? -1 : 1) * (int64_t)min_u64(size, INT32_MAX);
    return is_read;
}

Decimal decimal_of(Field cell) {
    const char *end = cell.text + cell.length;
    const char *start = cell.text + (cell.length > 0 && (*cell.text == '-' || *cell.text == '+'));
    const char *at = start;
    const char *point = NULL;
    Decimal number = {.digits = {start, 0, false}};
    for (; at < end && (is_digit(*at) || (*at == '.' && !point)); at++) {
        point = *at == '.' ? at : point;
        number.digits.text = *at > '0' && is_zero(number) ? at : number.digits.text;
        if (*at > '0')
            number.digits.length = (size_t)(at + 1 - number.digits.text);
    }
    int64_t exponent;
    if (at == start + (point != NULL) || !read_exponent(at, end, &exponent))
        return number;
    const char *units = point ? point : at;
    const char *past_digits = number.digits.text + number.digits.length;
    int64_t zeros = is_zero(number) ? 0 : exponent + (units - past_digits) + (past_digits > units);
    number.zeros = zeros > 0 ? (uint64_t)zeros : 0;
    number.is_negative = *cell.text == '-';
    number.is_padded = *start == '0' && start + 1 < units;
    number.is_cut_short =
        past_digits > units && exponent >= at - units && number.digits.length > strlen("1.23");
    number.kind = zeros < 0                                                 ? FRACTION
                  : number.digits.length + number.zeros > MOST_ENTRY_DIGITS ? OVERLONG_NUMBER
                                                                            : WHOLE_NUMBER;
    return number;
}

int64_t decimal_word(Decimal number) {
    int64_t word = 0;
    for (const char *at = number.digits.text; at < number.digits.text + number.digits.length; at++)
        word = *at == '.' ? word : word * DECIMAL + (*at - '0');
    for (uint64_t i = 0; i < number.zeros; i++)
        word *= DECIMAL;
    return number.is_negative ? -word : word;
}

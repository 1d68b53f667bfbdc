#include "base/scan.h"

bool scan_number(const char **cursor, uint64_t *number) {
    if (!is_digit(**cursor))
        return false;
    for (*number = 0; is_digit(**cursor); ++*cursor) {
        uint64_t digit = (uint64_t)(**cursor - '0');
        *number = *number > (UINT64_MAX - digit) / 10 ? UINT64_MAX : *number * 10 + digit;
    }
    return true;
}

bool scan_word(const char **cursor, const char *word) {
    const char *at = *cursor;
    for (; *word; word++, at++)
        if (to_lower(*at) != to_lower(*word))
            return false;
    *cursor = at;
    return true;
}

bool is_word(const char *string, const char *word) {
    return scan_word(&string, word) && !*string;
}

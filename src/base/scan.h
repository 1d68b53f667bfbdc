/* Reading numbers and words. Each scan_ function moves the cursor past what it read, and leaves
 * it alone when it returns false. */
#ifndef BASE_SCAN_H
#define BASE_SCAN_H

#include <stdbool.h>
#include <stdint.h>

/* Unlike <ctype.h>, these ignore the locale and accept any char. */
static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static inline char to_lower(char character) {
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

static inline bool is_letter(char character) {
    return to_lower(character) >= 'a' && to_lower(character) <= 'z';
}

/* Decimal digits without a sign. A number too large for 64 bits reads as UINT64_MAX. */
bool scan_number(const char **cursor, uint64_t *number);

/* What may stand between the moves of any puzzle. */
#define MOVE_SEPARATORS " \t\r\n,;"

/* The word, in any letter case. */
bool scan_word(const char **cursor, const char *word);

/* Whether the whole string is the word, in any letter case. */
bool is_word(const char *string, const char *word);

#endif

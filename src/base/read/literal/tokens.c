#include "base/read/literal/tokens.h"

#include "base/bits.h"
#include "base/budget.h"
#include "base/read/comments.h"
#include "base/scan.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum { TOKENS_A_CHECK = 1 << 16 };

void scanner_fail(Scanner *scanner, size_t length, const char *problem) {
    if (scanner->status == SAM_OK)
        scanner->status =
            context_refuse(scanner->reader->context,
                           (Location){.line = scanner->number, .column = scanner_column(scanner)},
                           "%s %s", quoted_bytes(scanner->at, length).text, problem);
}

void scanner_fail_unclosed(Scanner *scanner) {
    scanner->status = reader_fail(scanner->reader, scanner->first_number,
                                  "a bracket or a quote is never closed; is the file complete?");
}

void json_requires(const Scanner *scanner, bool holds, const char *rule) {
    Literal *literal = scanner->literal;
    if (holds || literal->flaw)
        return;
    literal->flaw = rule;
    literal->flaw_line = scanner->number;
    literal->flaw_column = scanner_column(scanner);
}

static void next_line(Scanner *scanner) {
    Reader *reader = scanner->reader;
    scanner->bytes += strlen(scanner->line) + 1;
    lines_take_through(reader->lines, scanner->number);
    scanner->at = scanner->line = reader_source(reader, ++scanner->number);
    /* A result that is cut short must not swallow the results below it. */
    if (!scanner->line || (scanner->is_result && *scanner->line == '{'))
        scanner_fail_unclosed(scanner);
    else if (budget_require(reader->context, 3 * (uint64_t)scanner->literal->text.length) != SAM_OK)
        scanner->status = context_failure(reader->context);
    else if (scanner->bytes > reader->rules->most_bytes)
        scanner_fail(scanner, strlen(scanner->at),
                     "passes the limit of size; is each bracket closed?");
}

int64_t open_brackets(const char *text) {
    int64_t open = 0;
    for (; (text = strpbrk(text, OPENERS CLOSERS)) != NULL; text++)
        open += strchr(OPENERS, *text) ? 1 : -1;
    return open;
}

/* A # that is a mark has a comma after it, or the end of its row. */
bool is_code_comment(const char *at) {
    return *at == '%' || (at[0] == '/' && at[1] == '/') ||
           (*at == '#' && at[1] != ',' && open_brackets(at) >= 0);
}

/* Three dots join MATLAB's lines. */
bool find_token(Scanner *scanner) {
    for (bool is_in_block = false; scanner->status == SAM_OK;) {
        const char *end = is_in_block ? strstr(scanner->at, "*/") : NULL;
        scanner->at = end ? end + 2 : scanner->at;
        is_in_block &= !end;
        scanner->at += strspn(scanner->at, " \t");
        if (++scanner->tokens % TOKENS_A_CHECK == 0 &&
            (scanner->status = budget_check(scanner->reader->context)) != SAM_OK)
            return false;
        bool joins = strcmp(scanner->at, "...") == 0;
        bool is_blank = scanner->has_broken_line && strspn(scanner->line, ",;") > 1 &&
                        is_empty_row(scanner->line);
        if (is_in_block || !*scanner->at || joins || is_blank || is_code_comment(scanner->at)) {
            json_requires(scanner, !*scanner->at, "has no comments");
            scanner->has_broken_line |= !joins;
            next_line(scanner);
        } else if (!(is_in_block = scan_word(&scanner->at, "/*"))) {
            return true;
        }
        json_requires(scanner, !is_in_block, "has no comments");
    }
    return false;
}

static bool scan_hexadecimal(const char **cursor, size_t digits, uint32_t *code) {
    char number[5] = {0};
    if (strspn(*cursor, DIGITS "abcdefABCDEF") < digits)
        return false;
    *code = (uint32_t)strtoul(memcpy(number, *cursor, digits), NULL, 16);
    *cursor += digits;
    return true;
}

/* A character past U+FFFF is written as two surrogates. */
static void read_escape(Scanner *scanner) {
    enum { HIGH = 0xd800, LOW = 0xdc00, SURROGATES = 0x400 };
    static const char letters[] = "\"\\/bfnrt'";
    const char *at = scanner->at + 2;
    const char *letter = strchr(letters, at[-1]);
    uint32_t code = letter ? (uint32_t) "\"\\/\b\f\n\r\t'"[letter - letters] : 0;
    uint32_t low = 0;
    json_requires(scanner, !strchr("'x", at[-1]), "has no such escape");
    if (strchr("ux", at[-1]))
        scan_hexadecimal(&at, at[-1] == 'u' ? 4 : 2, &code);
    if (code >= HIGH && code < LOW && at[0] == '\\' && at[1] == 'u') {
        at += 2;
        if (scan_hexadecimal(&at, 4, &low) && low >= LOW && low < LOW + SURROGATES)
            code = 0x10000 + (code - HIGH) * SURROGATES + (low - LOW);
    }
    if (code == 0 || (code >= HIGH && code < LOW + SURROGATES))
        scanner_fail(scanner, (size_t)(at - scanner->at),
                     "stands for no character; write \\\\ for a backslash");
    text_add_character(&scanner->token, code);
    scanner->at = at;
}

/* Python's triple quotes and JavaScript's backticks may span lines. */
void read_string(Scanner *scanner) {
    Text *text = &scanner->token;
    text_truncate(text, 0);
    char quote[4] = {*scanner->at};
    if (scanner->at[1] == *quote && scanner->at[2] == *quote)
        memset(quote, *quote, 3);
    json_requires(scanner, strcmp(quote, "\"") == 0, "puts a string in double quotes");
    scanner->at += strlen(quote);
    while (scanner->status == SAM_OK && !scan_word(&scanner->at, quote)) {
        if (strcmp(scanner->at, "\\") == 0 || (!*scanner->at && (quote[1] || *quote == '`'))) {
            json_requires(scanner, false, "ends a string on its line");
            text_add(text, *scanner->at ? "" : "\n");
            next_line(scanner);
        } else if (!*scanner->at) {
            scanner_fail_unclosed(scanner);
        } else if (*scanner->at == '\\') {
            read_escape(scanner);
        } else {
            json_requires(scanner, (unsigned char)*scanner->at >= ' ',
                          "escapes a control character");
            text_add_char(text, *scanner->at++);
        }
    }
}

static bool scan_digits(const char **cursor) {
    size_t digits = strspn(*cursor, DIGITS);
    *cursor += digits;
    return digits > 0;
}

bool is_json_word(const char *word) {
    if (is_letter(*word))
        return strcmp(word, "true") == 0 || strcmp(word, "false") == 0 || strcmp(word, "null") == 0;
    const char *at = word + (*word == '-');
    if (!(scan_word(&at, "0") || scan_digits(&at)) || (scan_word(&at, ".") && !scan_digits(&at)))
        return false;
    bool has_exponent = scan_word(&at, "e+") || scan_word(&at, "e-") || scan_word(&at, "e");
    return (!has_exponent || scan_digits(&at)) && !*at;
}

size_t word_length(const char *text) {
    return strcspn(text, " \t,;:=" OPENERS CLOSERS QUOTES);
}

void read_word(Scanner *scanner) {
    size_t length = word_length(scanner->at);
    text_truncate(&scanner->token, 0);
    text_add_bytes(&scanner->token, scanner->at, length);
    scanner->at += length;
}

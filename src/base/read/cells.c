#include "base/read/cells.h"

#include "base/bits.h"
#include "base/read/decimal.h"
#include "base/scan.h"

#include <string.h>

const char *skip_separators(const char *text) {
    return text + strspn(text, CELL_SEPARATORS);
}

bool starts_with(const char *line, const char *words) {
    return line && scan_word(&(const char *){skip_separators(line)}, words);
}

/* The closing quote of a cell that starts here with one, or NULL. */
static const char *closing_quote(const char *start) {
    if (*start != '"' && *start != '\'')
        return NULL;
    const char *end = strchr(start + 1, *start);
    while (end && end[1] == *start)
        end = strchr(end + 2, *start);
    return end && (!end[1] || strchr(CELL_SEPARATORS "|", end[1])) ? end : NULL;
}

bool ends_in_quotes(const char *row) {
    for (const char *at = row; at; at = strpbrk(at, ",;\t")) {
        at = skip_separators(at);
        for (; *at == '"'; at++)
            if (!(at = strchr(at + 1, '"')))
                return true;
    }
    return false;
}

/* The strongest separator that stands outside quotes. One at the very end counts only if the row
 * has no other. A bar counts only if it has a space or the row's start before it. */
static char separator_of(const char *row) {
    static const char by_strength[] = "|\t;,";
    size_t best = sizeof by_strength - 1;
    for (const char *at = row; (at = strpbrk(at, "|\t;,\"'")) != NULL; at++) {
        bool starts_cell = at == row || strchr(CELL_SEPARATORS "|", at[-1]);
        const char *kind = strchr(by_strength, *at);
        const char *quote = !kind && starts_cell ? closing_quote(at) : NULL;
        if (quote)
            at = quote;
        else if (kind && (*at != '|' || starts_cell) && (at[1] || !by_strength[best]))
            best = min_size(best, (size_t)(kind - by_strength));
    }
    return (char)(by_strength[best] ? by_strength[best] : ' ');
}

Cells cells_of(const char *row) {
    return cells_parted_by(row, separator_of(row));
}

Cells cells_parted_by(const char *row, char separator) {
    const char *first = row + strspn(row, " \t");
    const char *last = strrchr(row, '|');
    bool is_boxed =
        separator == '|' && *first == '|' && last > first && !*skip_separators(last + 1);
    return (Cells){
        is_boxed ? first + 1 : row, separator, separator != ' ', is_boxed, false, SIZE_MAX};
}

/* A comma beside a stronger separator is part of its cell: it may be a decimal comma. One that
 * ends the row is not, except in a name. */
static Field take_unquoted(Cells *cells) {
    char separator = cells->separator;
    bool keeps_spaces = cells->keeps_spaces && separator != ' ';
    Field cell = {cells->at, 0, false};
    for (; *cells->at && *cells->at != separator; cells->at++) {
        bool is_space = *cells->at == ' ' || *cells->at == '\t';
        bool is_last =
            !cells->at[1] && strchr(",;", *cells->at) && (!keeps_spaces || cell.length <= 1);
        if (is_space && !keeps_spaces)
            break;
        cell.length = is_space || is_last ? cell.length : (size_t)(cells->at + 1 - cell.text);
    }
    return cell;
}

bool next_cell(Cells *cells, Field *cell) {
    for (; *cells->at == ' ' || *cells->at == '\t' || *cells->at == cells->separator; cells->at++) {
        if (*cells->at != cells->separator || cells->separator == ' ')
            continue;
        if (cells->awaits_cell)
            break;
        cells->awaits_cell = true;
    }
    /* A bar at the end closes a box, and opens no cell. */
    if (cells->cells_left == 0 || (!*cells->at && (!cells->awaits_cell || cells->is_boxed)))
        return false;
    cells->cells_left--;
    cells->awaits_cell = false;
    const char *end = closing_quote(cells->at);
    if (!end) {
        *cell = take_unquoted(cells);
        return true;
    }
    const char *start = cells->at + 1 + strspn(cells->at + 1, " ");
    cells->at = end + 1;
    while (end > start && end[-1] == ' ')
        end--;
    *cell = (Field){start, (size_t)(end - start), true};
    return true;
}

size_t count_cells(Cells cells) {
    size_t count = 0;
    for (Field cell; next_cell(&cells, &cell);)
        count++;
    return count;
}

size_t count_filled_cells(Cells cells) {
    size_t count = 0;
    for (Field cell; next_cell(&cells, &cell);)
        count += cell.length > 0;
    return count;
}

bool field_is_word(Field cell, const char *word) {
    return strlen(word) == cell.length && scan_word(&cell.text, word);
}

size_t field_among(Field cell, const char *const *words) {
    for (size_t i = 0; words[i]; i++)
        if (field_is_word(cell, words[i]))
            return i + 1;
    return 0;
}

Field field_unbracketed(Field cell) {
    for (; cell.length > 1 && strchr("[({'\"", *cell.text); cell.length--)
        cell.text++;
    while (cell.length > 1 && strchr("])}'\"", cell.text[cell.length - 1]))
        cell.length--;
    return cell;
}

size_t cells_in_row(const char *row) {
    Cells cells = cells_of(row);
    size_t count = count_cells(cells);
    Field word;
    if (count_filled_cells(cells) != 1 || !next_cell(&cells, &word) || word.length == 0)
        return count;
    size_t characters = 0;
    for (size_t at = 0; at < word.length; at++)
        characters += (word.text[at] & 0xc0) != 0x80;
    return characters;
}

bool field_integer(Field cell, int64_t *integer) {
    static const int64_t limit = 1000000000000000;
    Decimal number = decimal_of(cell);
    if (number.kind != WHOLE_NUMBER || number.digits.length + number.zeros > DIGITS_OF_A_WORD ||
        cell.text[cell.length - 1] == 'n')
        return false;
    *integer = decimal_word(number);
    return -limit < *integer && *integer < limit;
}

bool field_number(Field cell, uint64_t *number) {
    int64_t integer;
    const char *exponent = cell.length > 2 ? memchr(cell.text, 'e', cell.length - 1) : NULL;
    exponent = exponent || cell.length <= 2 ? exponent : memchr(cell.text, 'E', cell.length - 1);
    if (cell.length == 0 || !is_digit(*cell.text) || !field_integer(cell, &integer) ||
        (exponent && !strchr("+-0", exponent[1])))
        return false;
    *number = (uint64_t)integer;
    return true;
}

void field_add(Field cell, Text *text) {
    for (size_t at = 0; at < cell.length; at++) {
        text_add_char(text, cell.text[at]);
        at += cell.is_quoted && at + 1 < cell.length && cell.text[at] == '"' &&
              cell.text[at + 1] == '"';
    }
}

/* Letters of other scripts count too, but not the symbols from U+2000 to U+2FFF, nor emoji. */
static uint32_t letter_at(const char *text, size_t size) {
    unsigned char lead = (unsigned char)text[0];
    if (size == 1)
        return is_letter(text[0]) ? (uint32_t)to_lower(text[0]) : 0;
    uint32_t letter = 0;
    memcpy(&letter, text, size);
    return lead == 0xc2 || lead == 0xe2 || size == 4 ? 0 : letter;
}

bool has_word(const char *text, size_t length) {
    uint32_t seen[2] = {0};
    for (size_t at = 0, size; at < length; at += size) {
        size = (unsigned char)text[at] > INT8_MAX ? utf8_length(text + at, length - at) : 1;
        size += size == 0;
        uint32_t letter = letter_at(text + at, size);
        if (letter == 0)
            seen[0] = seen[1] = 0;
        else if (letter != seen[0] && letter != seen[1] && seen[1])
            return true;
        else if (letter != seen[0])
            seen[seen[0] != 0] = letter;
    }
    return false;
}

bool has_even_rows(const char *text) {
    size_t width = 0;
    for (const char *at = text; *at; at += strspn(at, "/")) {
        size_t cells = 1;
        for (; *at && *at != '/'; at++)
            cells += *at == ' ';
        if (width > 0 && cells != width)
            return false;
        width = cells;
    }
    return strchr(text, '/') && !strpbrk(text, "\"',;\t") && !strstr(text, " /") &&
           !strstr(text, "/ ");
}

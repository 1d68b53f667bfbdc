#include "base/read/heading.h"

#include "base/bits.h"
#include "base/read/cells.h"
#include "base/read/comments.h"
#include "base/read/literal/tokens.h"
#include "base/scan.h"

#include <string.h>

/* A word comes before any that it begins with. */
static const struct {
    Naming naming;
    const char *words[24];
} VOCABULARY[] = {
    {NAMES_GOAL, {"goal", "target"}},
    {NAMES_END,
     {"final", "finish", "ending", "end", "solved", "desired", "destination", "dest", "dst"}},
    {NAMES_POSITION,
     {"starting", "start", "initial", "init", "scrambled", "scramble", "position", "board",
      "puzzle", "state", "tile", "grid", "matrix", "cell", "layout", "configuration", "config",
      "arrangement", "pattern"}},
    {NAMES_NOTHING,
     {"the", "my", "self", "this", "node", "array", "arr", "list", "mat", "string", "str", "make",
      "create", "is", "s", "x"}},
};

/* False if none comes next. */
static bool scan_known_word(const char **cursor, Naming *naming) {
    for (size_t i = 0; i < COUNT_OF(VOCABULARY); i++)
        for (const char *const *word = VOCABULARY[i].words; *word; word++)
            if (scan_word(cursor, *word)) {
                *naming = VOCABULARY[i].naming > *naming ? VOCABULARY[i].naming : *naming;
                return true;
            }
    return false;
}

static Naming naming_of_known_words(const char *name, const char *end) {
    Naming naming = NAMES_NOTHING;
    for (const char *at = name; (at += strspn(at, " _.-#*[]0123456789")) < end;)
        if (!scan_known_word(&at, &naming))
            return NAMES_NOTHING;
    return naming;
}

/* Other words before "goal" say which goal it is, unless they set something against it, as in
 * near_goal and "moves to the goal". */
Naming naming_of(const char *name, size_t length) {
    enum { LONGEST_NAME = 24 }; /* a longer one is a sentence */
    Naming naming = naming_of_known_words(name, name + length);
    for (const char *at = name; !naming && length <= LONGEST_NAME && at < name + length;) {
        Field word = {at++, 1, false};
        for (; is_letter(at[-1]) && is_letter(*at) && (*at >= 'a' || at[-1] < 'a'); at++)
            word.length++;
        if (FIELD_IS_ANY(word, "to", "from", "near", "almost", "not", "non", "no"))
            return length == 2 && field_is_word(word, "to") ? NAMES_END : NAMES_NOTHING;
        if (FIELD_IS_ANY(word, "goal", "target") && naming_of_known_words(word.text, name + length))
            return NAMES_END;
    }
    return naming;
}

/* Of the variable that is declared just before the mark, with its sides. */
static Naming naming_before(const char *line, const char *mark, uint64_t sides[2]) {
    const char *end = mark;
    for (int depth = 0; end > line && (depth > 0 || strchr(" \t:]", end[-1])); end--)
        depth += (end[-1] == ']') - (end[-1] == '[');
    const char *name = end;
    while (name > line && (is_letter(name[-1]) || is_digit(name[-1]) || name[-1] == '_'))
        name--;
    const char *at = end;
    if (!(scan_word(&at, "[") && scan_number(&at, &sides[0]) && scan_word(&at, "][") &&
          scan_number(&at, &sides[1]) && at[0] == ']' && at[1] != '['))
        sides[0] = sides[1] = 0;
    return naming_of(name, (size_t)(end - name));
}

/* C++ needs no equals sign before a brace. */
static bool assigns(const char *line, const char *at) {
    if (*at != '{')
        return *at == '=' || strncmp(at, "<-", 2) == 0;
    const char *name_end = at - (at > line + 1 && at[-1] == ' ');
    return is_letter(name_end[-1]) &&
           (at[1] == '{' || at[1 + strspn(at + 1, " 0123456789")] == ',');
}

/* As the titles of drawings that stand side by side. */
static bool is_spread(const char *line) {
    const char *gap = strstr(line, "  ");
    return gap && is_letter(gap[-1]) && is_letter(*skip_separators(gap));
}

/* Colons may end a prompt or begin a type, so the last mark outside brackets counts. Returns it or
 * NULL, and sets the first. */
static const char *find_mark(const char *line, const char **first) {
    const char *mark = *first = NULL;
    int64_t depth = 0;
    for (const char *at = line; *at && !strchr(depth > 0 ? "\"'" : "\"',;/", *at); at++) {
        if (depth == 0 && at > line &&
            (assigns(line, at) || (*at == ':' && (!mark || at[1] == ' ')))) {
            *first = *first ? *first : at;
            mark = at;
        }
        if (mark == at && *at != ':')
            break;
        depth += (strchr("[({<", *at) != NULL) - (depth > 0 && strchr("])}>", *at));
    }
    return mark;
}

Heading heading_of(const char *line) {
    line = skip_words(skip_separators(line), NULL, 0);
    const char *first;
    const char *mark = find_mark(line, &first);
    size_t length = first ? (size_t)(first - line) : strcspn(line, ",;\t");
    Heading heading = {.naming = mark ? naming_of(line, length)
                                      : naming_of_known_words(line, line + length)};
    if (!mark)
        return *skip_separators(line + length) || is_spread(line) ? (Heading){0} : heading;
    if (*mark == ':' && !is_letter(*line) && !heading.naming)
        return (Heading){0};
    mark += *mark == ':' ? strspn(mark + 1, "*") : 0; /* Markdown's bold ends */
    heading.value = skip_separators(mark + (*mark != '{') + (*mark == '<'));
    if (!strchr(":*", *mark)) {
        Naming typed = naming_before(line, first, heading.sides);
        heading.naming = naming_before(line, mark, heading.sides);
        heading.naming = heading.naming ? heading.naming : typed;
    }
    return heading;
}

bool heads_plain_cells(const char *line) {
    Heading heading = heading_of(line);
    return heading.naming && heading.value && *heading.value && !strpbrk(heading.value, OPENERS) &&
           !has_word(heading.value, strlen(heading.value));
}

#include "base/read/literal/parse.h"

#include "base/bits.h"
#include "base/budget.h"
#include "base/read/comments.h"
#include "base/read/heading.h"
#include "base/read/literal/tokens.h"
#include "base/scan.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DEPTH = 32, LONGEST_TYPE = 64 };

/* Until the end, the literal's text has each term's key and its text in turn, and a term's `key`
 * only tells whether it has one. */
typedef struct {
    Scanner in;
    uint32_t depth; /* of the brackets that are open */
    uint32_t lists; /* of those, the ones that are no call */
    Text key;
} Parser;

/* The items of a list so far. */
typedef struct {
    char closer;
    size_t last;   /* the index of the last one, or 0 */
    size_t origin; /* if that is words: where column 0 would be in the text */
    Term next;     /* as far as what stands before it tells */
} Items;

/* Gives the term that text, and the parser's key. Returns its index. */
static size_t add_term(Parser *parser, Term term, const char *text) {
    Literal *literal = parser->in.literal;
    sam_context *context = parser->in.reader->context;
    if (literal->count == literal->capacity && parser->in.status == SAM_OK) {
        size_t capacity = 2 * literal->capacity + 16;
        literal->bytes_parsed = parser->in.bytes + term.column;
        uint64_t bytes =
            capacity * sizeof term + 2 * literal->text.length + parser->in.reader->lines->bytes;
        sam_status status = budget_require(context, bytes);
        Term *terms = status == SAM_OK ? realloc(literal->terms, capacity * sizeof term) : NULL;
        parser->in.status = terms || status != SAM_OK ? status : context_out_of_memory(context);
        literal->terms = terms ? terms : literal->terms;
        literal->capacity = terms ? capacity : literal->capacity;
    }
    if (parser->in.status != SAM_OK)
        return 0;
    text_printf(&literal->text, "%c%s%c%s", 0, term.key ? text_string(&parser->key) : "", 0, text);
    literal->terms[literal->count] = term;
    return literal->count++;
}

static void end_term(Parser *parser, size_t index) {
    Literal *literal = parser->in.literal;
    if (parser->in.status == SAM_OK)
        literal->terms[index].span = literal->count - index;
}

static Term placed(const Parser *parser, Term term, TermKind kind) {
    term.kind = kind;
    term.span = 1;
    term.line = parser->in.number;
    term.column = scanner_column(&parser->in);
    return term;
}

/* A word joins those before it on its line and in its row, and keeps its column among them. */
static void add_word(Parser *parser, Items *items, Term term, const char *word) {
    Literal *literal = parser->in.literal;
    const Term *last = items->last ? &literal->terms[items->last] : NULL;
    if (!last || last->kind != TERM_WORDS || last->key || term.key || term.begins_row ||
        last->line != term.line) {
        items->last = add_term(parser, term, word);
        items->origin = literal->text.length - strlen(word) - term.column;
        return;
    }
    text_add_char(&literal->text, ',');
    while (literal->text.length - items->origin < term.column && !literal->text.failed)
        text_add_char(&literal->text, ' ');
    text_add(&literal->text, word);
}

/* Past an array's type, as int[][], int[3,3] or [3][3]int, if a brace follows it. */
static const char *skip_type(const char *text) {
    const char *at = text;
    size_t letters = 0;
    for (; at - text < LONGEST_TYPE; at++) {
        size_t sides = *at == '[' ? 1 + strspn(at + 1, "0123456789,") : 0;
        if (!is_letter(*at) && (sides == 0 || at[sides] != ']'))
            break;
        letters += sides == 0;
        at += sides;
    }
    const char *brace = at + strspn(at, " ");
    return *brace == '{' && letters > 0 && text + letters < at ? brace : text;
}

const char *skip_preamble(const char *text) {
    static const char *const words[] = {"$", "return ", "export default ", "vec!", "new "};
    return skip_type(skip_words(text, words, COUNT_OF(words)));
}

bool is_latex(const char *text) {
    const char *name = text;
    if (!scan_word(&name, "\\begin{"))
        return false;
    const char *matrix = strstr(name, "matrix");
    return (matrix && matrix < name + strcspn(name, "}")) || scan_word(&name, "array}") ||
           scan_word(&name, "tabular}");
}

/* Moves past a group that comes next, if it ends on this line. */
static void skip_group(Scanner *in, char opener, char closer) {
    if (*in->at == opener && strchr(in->at, closer))
        in->at = strchr(in->at, closer) + 1;
}

/* & parts cells, and \\ rows. An array has a further group, which aligns its columns. */
static void parse_latex(Parser *parser) {
    Scanner *in = &parser->in;
    size_t index = add_term(parser, placed(parser, (Term){0}, TERM_LIST), "[");
    json_requires(in, false, "is not LaTeX");
    in->at = strchr(in->at, '{');
    skip_group(in, '{', '}');
    skip_group(in, '[', ']');
    skip_group(in, '{', '}');
    for (bool begins_row = true; find_token(in) && !scan_word(&in->at, "\\end");) {
        if (scan_word(&in->at, "\\\\")) {
            skip_group(in, '[', ']');
            begins_row = true;
        } else if (!scan_word(&in->at, "\\hline") && !scan_word(&in->at, "$")) {
            if (begins_row)
                add_term(parser, placed(parser, (Term){.begins_row = true}, TERM_WORDS), "");
            size_t length = 1 + (*in->at == '&' ? 0 : strcspn(in->at + 1, " \t&\\$%"));
            text_printf(&in->literal->text, "%.*s ", (int)length, *in->at == '&' ? "," : in->at);
            in->at += length;
            begins_row = false;
        }
    }
    if (in->status == SAM_OK)
        skip_group(in, '{', '}');
    end_term(parser, index);
}

// NOLINTBEGIN(misc-no-recursion): at most MOST_DEPTH deep
static void parse_item(Parser *parser, Items *items);

/* Two commas enclose an empty cell. */
static void take_separator(Parser *parser, Items *items) {
    bool is_comma = *parser->in.at == ',';
    bool lacks_item = !items->last || items->next.follows_comma;
    json_requires(&parser->in, is_comma && !lacks_item, "has one comma between two items");
    bool follows_list = items->last && parser->in.literal->terms[items->last].kind >= TERM_LIST;
    if (is_comma && lacks_item && !follows_list)
        add_word(parser, items, placed(parser, items->next, TERM_WORDS), "");
    items->next.follows_comma = is_comma;
    items->next.begins_row |= !is_comma;
    parser->in.at++;
}

/* In a list that no other holds, a line break without a comma ends a row. */
static void parse_items(Parser *parser, char closer) {
    Scanner *in = &parser->in;
    Items items = {.closer = closer};
    for (in->at++; find_token(in) && !strchr(CLOSERS, *in->at);) {
        if (strchr(",;", *in->at)) {
            take_separator(parser, &items);
            continue;
        }
        bool lacks_comma = items.last && !items.next.follows_comma;
        if (lacks_comma && in->literal->terms[items.last].key && *in->at == '{' &&
            in->at == in->line)
            scanner_fail_unclosed(in);
        else if (lacks_comma && in->literal->terms[items.last].key && !items.next.begins_row)
            scanner_fail(in, strlen(in->at),
                         "follows a field with no comma; add one, or a bracket");
        json_requires(in, !lacks_comma, "has one comma between two items");
        items.next.begins_row |= lacks_comma && in->has_broken_line && parser->lists == 1;
        if (in->status == SAM_OK)
            parse_item(parser, &items);
        items.next = (Term){0};
    }
    if (in->status != SAM_OK)
        return;
    json_requires(in, !items.next.follows_comma, "has no comma after the last item");
    if (*in->at != closer)
        scanner_fail(in, 1, "does not match its opening bracket; correct one");
    in->at++;
    in->has_broken_line = false;
    parser->depth--;
}

/* The token is the name of the function that it follows, or empty. Some functions only make a list.
 */
static size_t parse_list(Parser *parser, Term term) {
    Scanner *in = &parser->in;
    const char *name = text_string(&in->token);
    bool is_call = *name && !FIELD_IS_ANY(field_of(name), "list.of", "arrays.aslist", "listof",
                                          "arrayof", "intarrayof");
    json_requires(in, !*name && *in->at != '(', "has only [ ] and { }");
    term.kind = is_call ? TERM_CALL : TERM_LIST;
    size_t index = add_term(parser, term, is_call ? name : "[...]");
    if (parser->depth++ == MOST_DEPTH)
        scanner_fail(in, 1, "passes the limit of 32 levels of brackets; give a list of rows");
    parser->lists += !is_call;
    parse_items(parser, CLOSERS[strchr(OPENERS, *in->at) - OPENERS]);
    parser->lists -= !is_call;
    end_term(parser, index);
    return index;
}

/* Reads a string, or a word that may be empty. */
static Term read_token(Parser *parser, Term term) {
    Scanner *in = &parser->in;
    const char *start = skip_preamble(in->at);
    json_requires(in, start == in->at, "has no code");
    in->at = start;
    bool is_string = *start && strchr(QUOTES, *start);
    term = placed(parser, term, is_string ? TERM_STRING : TERM_WORDS);
    (is_string ? read_string : read_word)(in);
    in->has_broken_line = false;
    return term;
}

/* If a colon or an equals sign comes next, makes the token the key, and moves to its value. */
static bool take_key(Parser *parser, TermKind kind) {
    Scanner *in = &parser->in;
    if (in->status != SAM_OK || parser->depth == 0 || (kind == TERM_STRING && !find_token(in)))
        return false;
    const char *mark = in->at + strspn(in->at, " \t");
    if (!*mark || !strchr(":=", *mark) || (kind != TERM_STRING && in->token.length == 0))
        return false;
    json_requires(in, kind == TERM_STRING && *mark == ':', "writes a field as \"key\": value");
    text_truncate(&parser->key, 0);
    text_add(&parser->key, text_string(&in->token));
    in->at = mark + 1;
    return find_token(in);
}

static void parse_item(Parser *parser, Items *items) {
    Scanner *in = &parser->in;
    Term term = read_token(parser, items->next);
    bool is_keyed = take_key(parser, term.kind);
    if (is_keyed)
        term = read_token(parser, (Term){.key = ""});
    if (in->status != SAM_OK)
        return;
    const char *token = text_string(&in->token);
    json_requires(in, is_keyed == (items->closer == '}'), "has keys in { }, and only there");
    if (term.kind == TERM_STRING) {
        items->last = add_term(parser, term, token);
    } else if (*in->at && strchr(OPENERS, *in->at) && (!*token || is_letter(*token))) {
        items->last = parse_list(parser, term);
    } else if (!*token) {
        scanner_fail(in, 1, "stands where a value belongs; give a plain list of rows");
    } else {
        json_requires(in, is_json_word(token), "has no such number or word");
        add_word(parser, items, term, token);
    }
}
// NOLINTEND(misc-no-recursion)

/* Another declaration may follow on the same line, and is left for the next call. */
static void take_rest_of_line(Scanner *in) {
    static const char *const endings[] = {";", ",", "$", "as const"};
    in->at = skip_words(in->at, endings, COUNT_OF(endings));
    if (*in->at == '.' && !*skip_words(in->at + 1, endings, COUNT_OF(endings)))
        in->at += strlen(in->at); /* a sentence ends */
    json_requires(in, !is_letter(*in->at), "has nothing after the value");
    bool is_done = !*in->at || is_code_comment(in->at) || strncmp(in->at, "/*", 2) == 0;
    if (is_done)
        lines_take_through(in->reader->lines, in->number);
    else if (is_letter(*in->at) && heading_of(in->at).value)
        lines_take_bytes(in->reader->lines, (size_t)(in->at - in->line));
    else
        scanner_fail(in, strlen(in->at),
                     strchr(OPENERS, *in->at) ? "follows the list; give each puzzle its own line"
                     : strchr("-=", *in->at)
                         ? "follows the list; give a goal as `goal`"
                         : "follows the list; remove it, and apply what it does");
}

/* Takes lines until the brackets are closed, or something else seems to begin. */
static void recover(const Parser *parser) {
    const Scanner *in = &parser->in;
    bool begins_another = in->at == in->line && in->number > in->first_number;
    if (!in->line || (begins_another && *in->line == '{'))
        return;
    int64_t open = parser->depth + open_brackets(in->at);
    lines_take_through(in->reader->lines, in->number);
    for (const char *line;
         open > 0 && (line = reader_peek(in->reader, 0)) && *line && strncmp(line, "{\"", 2) != 0;
         reader_take(in->reader))
        open += open_brackets(line);
}

static void point_to_text(Literal *literal) {
    const char *text = literal->text.data;
    for (Term *term = literal->terms; term < literal->terms + literal->count; term++) {
        text += strlen(text) + 1;
        term->key = term->key ? text : NULL;
        term->text = text += strlen(text) + 1;
    }
}

sam_status parse_literal(Reader *reader, const char *start, bool is_bare, Literal *literal) {
    uint64_t number = reader_line(reader);
    size_t offset = (size_t)(start - reader_peek(reader, 0));
    lines_take_through(reader->lines, number - 1);
    const char *line = reader_source(reader, number);
    if (!line)
        return reader->fault;
    Parser parser = {.in = {reader, literal, line, line + offset, number, number, .bytes = 0}};
    Scanner *in = &parser.in;
    in->is_result = strncmp(line, "{\"format\"", strlen("{\"format\"")) == 0;
    json_requires(in, offset == strspn(line, " \t") && !is_bare, "has no code");
    if (is_bare) {
        add_term(&parser, placed(&parser, (Term){0}, TERM_STRING), start);
        in->at += strlen(in->at);
    } else if (is_latex(start)) {
        parse_latex(&parser);
    } else {
        parse_item(&parser, &(Items){0});
    }
    if (in->status == SAM_OK)
        take_rest_of_line(in);
    if (in->status == SAM_BAD_INPUT)
        recover(&parser);
    if (literal->text.failed || in->token.failed || parser.key.failed)
        in->status = context_out_of_memory(reader->context);
    if (in->status == SAM_OK)
        point_to_text(literal);
    text_free(&in->token);
    text_free(&parser.key);
    return in->status;
}

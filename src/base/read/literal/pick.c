#include "base/read/literal/pick.h"

#include "base/bits.h"
#include "base/read/heading.h"
#include "base/read/literal/parse.h"
#include "base/read/literal/term_rows.h"
#include "base/read/literal/tokens.h"
#include "base/scan.h"

#include <string.h>

/* ---- Recognising a literal ---- */

static const char *past_function(const char *value) {
    return is_letter(*value) ? value + word_length(value) : value;
}

/* A bracket may also be a tile, in rows that slashes part. In code, a slash is in a string or
 * begins a comment. */
static bool has_row_slash(const char *opener, bool has_heading) {
    const char *slash = strchr(opener, '/');
    const char *quote = strpbrk(opener, QUOTES);
    if (!slash || (quote && quote < slash && strchr(" \t,:=" OPENERS, quote[-1])))
        return false;
    return !((slash[1] == '/' || slash[1] == '*') && (has_heading || slash[-1] == ' '));
}

/* Whether the items are strings that are rows, where short ones would be cells. */
static bool lists_rows(const Reader *reader, const char *items) {
    for (const char *at = items; *at && strchr(QUOTES, *at);) {
        Field string = {at + 1, strcspn(at + 1, QUOTES), true};
        if ((at == items && string.length > 2) || is_row_of_marks(reader, string))
            return true;
        at = string.text + string.length;
        at = skip_separators(at + (*at != '\0'));
    }
    return false;
}

/* A list that is closed on its line and has no parts is a row in brackets, and left to the grid. */
static bool begins_list(const Reader *reader, const char *value, bool has_heading) {
    const char *opener = past_function(value);
    if (!*opener || !strchr(OPENERS, *opener) ||
        (has_row_slash(opener, has_heading) &&
         !(reader->rules->has_numbers && has_fraction(opener))))
        return false;
    const char *first = opener + 1 + strspn(opener + 1, " \t");
    const char *next = first + strcspn(first, OPENERS CLOSERS ";");
    bool is_object = *opener == '{' && strchr(first, ':');
    bool is_remark = has_word(first, (size_t)(next - first)) && !strpbrk(first, QUOTES ",([");
    bool is_closed = *next && strchr(CLOSERS, *next);
    bool is_row =
        is_closed && !has_heading && opener == value && next > first && !lists_rows(reader, first);
    return is_object || (!is_remark && !is_row);
}

/* A value without brackets must show that it is a whole puzzle. */
static bool is_whole_text(Reader *reader, Heading heading, const char *value) {
    bool is_string = *value && strchr(QUOTES, *value);
    bool spans_lines = (value[0] == '`' && heading.value) ||
                       (is_string && value[1] == *value && value[2] == *value);
    if (spans_lines || (is_string && strstr(value, "\\n")))
        return heading.value || count_cells(cells_of(value)) == 1 || !strchr(value, ',');
    bool has_cells =
        ((is_string && strlen(value) > strlen("'123'")) || row_separator_of(value) == '/') &&
        !has_word(value, strlen(value));
    bool (*stands_alone)(Reader *, const char *) = reader->rules->stands_alone;
    return heading.value && *value &&
           ((heading.naming && has_cells) ||
            (stands_alone &&
             (stands_alone(reader, value) || (is_string && stands_alone(reader, value + 1)))));
}

static const char *value_of(const char *line, Heading heading) {
    return skip_preamble(heading.value ? heading.value : line + strspn(line, " \t>"));
}

/* Tiles may have names such as = and [, so a row of them may look like code. */
static bool is_all_tiles(const char *line) {
    return strchr(line, ' ') && has_even_rows(line) && !heads_plain_cells(line);
}

static bool is_literal(Reader *reader, uint32_t ahead) {
    const char *line = reader_peek(reader, ahead);
    if (is_all_tiles(line))
        return false;
    Heading heading = heading_of(line);
    const char *value = value_of(line, heading);
    return is_latex(value) || begins_list(reader, value, heading.value) ||
           is_whole_text(reader, heading, value) ||
           (!strpbrk(line, "/\"") &&
            (strstr(line, "[[") || strstr(line, "{{") || strstr(line, "([")));
}

/* ---- Finding its puzzles ---- */

static bool has_keys(const Term *term) {
    FOR_EACH_TERM (item, term)
        if (item->key)
            return true;
    return false;
}

static sam_status are_puzzles(Reader *reader, const Term *list, bool *are) {
    const Term *first = list + 1;
    const Term *second =
        list->span > 1 && first->span + 1 < list->span ? first + first->span : NULL;
    *are = list->span > 1 && first->kind == TERM_LIST && has_keys(first);
    if (*are || list->span == 1 || first->kind == TERM_WORDS ||
        (!second && first->kind != TERM_STRING))
        return SAM_OK;
    Record items[2] = {{.most_bytes = reader->rules->most_bytes},
                       {.most_bytes = reader->rules->most_bytes}};
    sam_status status = add_term_rows(reader, first, &items[0]);
    if (status == SAM_OK)
        status = add_term_rows(reader, second ? second : first, &items[1]);
    if (status == SAM_OK && items[0].row_count > 0 && items[1].row_count > 0)
        *are = (first->kind == TERM_STRING &&
                (items[0].row_count > 1 || is_name_line(reader, first->text))) ||
               (reader->rules->are_puzzles ? reader->rules->are_puzzles(reader, items)
                                           : items[0].row_count > 1);
    record_free(&items[0]);
    record_free(&items[1]);
    return status == SAM_BAD_INPUT ? SAM_OK : status;
}

static void note_side(const Term *field, uint64_t sides[2]) {
    Field key = field_of(field->key);
    bool is_width = FIELD_IS_ANY(key, "columns", "ncols", "cols", "width");
    if (field->kind == TERM_WORDS && (is_width || FIELD_IS_ANY(key, "rows", "nrows", "height")))
        field_number(field_of(field->text), &sides[is_width]);
}

/* As in matrix(ZZ, 3, 4, [...]). */
static void note_leading_sides(const Term *call, uint64_t sides[2]) {
    size_t count = 0;
    FOR_EACH_TERM (item, call) {
        if (item->kind == TERM_LIST || item->key)
            return;
        Cells arguments = cells_of(item->kind == TERM_WORDS ? item->text : "");
        uint64_t side;
        for (Field argument; count < 2 && next_cell(&arguments, &argument);)
            if (field_number(argument, &side))
                sides[count++] = side;
    }
}

/* The grounds for taking an item for the puzzle, weakest first. */
typedef enum {
    NO_GROUNDS,
    NAMES_BOARD,
    IS_LIST,
    IS_LONE_STRING,
    IS_LONE_CALL,
    IS_NAMED_TEXT,
    IS_NAMED_LIST,
    IS_LONE_LIST,
    IS_POSITION
} Grounds;

/* Unlike a flag or a small number, as in "solved": true. */
static bool may_be_puzzle(const Term *item) {
    return item->kind != TERM_WORDS || strlen(item->text) > strlen("false");
}

static Grounds grounds_for(const Reader *reader, const Term *item, bool is_result) {
    bool is_list = item->kind == TERM_LIST || (item->kind == TERM_CALL && is_constructor(item));
    if (!item->key && is_list)
        return item->kind == TERM_LIST ? IS_LONE_LIST : IS_LONE_CALL;
    if (!item->key)
        return item->kind == TERM_STRING ? IS_LONE_STRING : NO_GROUNDS;
    if (item->kind == TERM_STRING && strcmp(item->key, "position") == 0)
        return IS_POSITION;
    if (strcmp(item->key, "name") == 0 && is_name_line(reader, item->text))
        return NAMES_BOARD;
    Naming naming = is_result ? NAMES_END : naming_of(item->key, strlen(item->key));
    if (naming == NAMES_POSITION && may_be_puzzle(item))
        return is_list ? IS_NAMED_LIST : IS_NAMED_TEXT;
    return is_list && naming < NAMES_END && item->span > 1 ? IS_LIST : NO_GROUNDS;
}

static Naming naming_as_goal(const Term *item, bool is_result) {
    bool may_be =
        item->key && may_be_puzzle(item) && (!is_result || strcmp(item->key, "goal") == 0);
    return may_be ? naming_of(item->key, strlen(item->key)) : NAMES_NOTHING;
}

static bool is_result(const Term *object) {
    const Term *position = term_field(object, "position");
    return term_field(object, "family") || (position && position->kind == TERM_STRING);
}

static sam_status add_pick(Reader *reader, Pick pick) {
    Picks *picks = &reader->progress->picks;
    text_add_bytes(&picks->list, (const char *)&pick, sizeof pick);
    picks->count += !picks->list.failed;
    return picks->list.failed ? context_out_of_memory(reader->context) : SAM_OK;
}

// NOLINTBEGIN(misc-no-recursion): as deep as the tree
static sam_status collect(Reader *reader, const Term *term, Pick pick);

/* The same for any order of the cells. */
static uint64_t sum_of_cells(const Term *term) {
    uint64_t sum = 0;
    for (const Term *part = term; part < term + term->span; part++)
        for (const char *at = part->kind < TERM_LIST ? part->text : ""; *at; at++)
            sum += is_digit(*at) || is_letter(*at) ? (uint64_t)(*at * *at * *at) : 0;
    return sum;
}

/* A list with the position's own cells may be its goal, under a name that is not known. */
static const Term *find_rearrangement(const Term *object, const Term *position) {
    uint64_t sum = sum_of_cells(position);
    FOR_EACH_TERM (item, object)
        if (item != position && item->kind == TERM_LIST && item->span == position->span &&
            sum_of_cells(item) == sum)
            return item;
    return NULL;
}

/* Notes what the fields of an object or a call say of their puzzle, and returns the best grounds.
 */
static Grounds survey_fields(const Reader *reader, const Term *object, Pick *pick) {
    enum { LONG_RUN = 1000 };
    bool is_own = is_result(object);
    bool has_settings = false;
    Grounds best = NAMES_BOARD;
    Naming surest = NAMES_END;
    const Term *rival = NULL;
    FOR_EACH_TERM (item, object) {
        Grounds grounds = grounds_for(reader, item, is_own);
        if (grounds >= best)
            rival = grounds == best && best > IS_LIST ? item : NULL;
        best = grounds > best ? grounds : best;
        has_settings |= grounds != IS_LIST;
        if (item->key)
            note_side(item, pick->sides);
        Naming naming = reader->rules->has_goals ? naming_as_goal(item, is_own) : NAMES_NOTHING;
        pick->goal = naming >= surest ? item : pick->goal;
        surest = naming > surest ? naming : surest;
    }
    pick->rival = rival ? rival : pick->rival;
    /* Each look for a setting would walk all of a long run of named puzzles. */
    if (has_keys(object) && (has_settings || object->span < LONG_RUN))
        pick->fields = object;
    return best;
}

/* Where no name tells which field is the puzzle, each list is one. */
static sam_status collect_fields(Reader *reader, const Term *object, Pick pick) {
    if (object->kind == TERM_CALL && is_matrix_function(object))
        note_leading_sides(object, pick.sides);
    Grounds best = survey_fields(reader, object, &pick);
    bool is_own = is_result(object);
    size_t before = reader->progress->picks.count;
    sam_status status = SAM_OK;
    FOR_EACH_TERM (item, object) {
        if (status != SAM_OK || grounds_for(reader, item, is_own) != best)
            continue;
        if (best == IS_NAMED_LIST && reader->rules->has_goals && !pick.goal && !pick.rival)
            pick.rival = find_rearrangement(object, item);
        status = collect(reader, item, pick);
        if (best > IS_LIST)
            break;
    }
    pick.position = object;
    return status == SAM_OK && reader->progress->picks.count == before ? add_pick(reader, pick)
                                                                       : status;
}

static sam_status collect(Reader *reader, const Term *term, Pick pick) {
    if (term->kind == TERM_CALL ? is_constructor(term) : has_keys(term))
        return collect_fields(reader, term, pick);
    bool is_several = false;
    sam_status status = term->kind == TERM_LIST ? are_puzzles(reader, term, &is_several) : SAM_OK;
    /* Among puzzles, a pair may be a start and its goal. */
    if (is_several && pick.position && reader->rules->has_goals && !pick.goal &&
        !has_keys(term + 1) && 2 * term[1].span + 1 == term->span) {
        pick.rival = term + 1 + term[1].span;
        is_several = false;
    }
    pick.position = term;
    if (!is_several)
        return status == SAM_OK ? add_pick(reader, pick) : status;
    FOR_EACH_TERM (item, term)
        status = status == SAM_OK ? collect(reader, item, pick) : status;
    return status;
}
// NOLINTEND(misc-no-recursion)

/* ---- Reading one ---- */

/* A flat list may come with one side alone. */
static void state_size(Record *record, const uint64_t given[2], const Term *size) {
    size_t cells = record->row_count == 1 ? count_cells(record_cells(record, 0)) : 0;
    uint64_t sides[] = {given[0], given[1]};
    for (size_t i = 0; i < 2 && cells > 0; i++)
        if (sides[i] == 0 && sides[1 - i] > 0)
            sides[i] = cells / sides[1 - i] + (cells < sides[1 - i]);
    if (sides[0] > 0 && sides[1] > 0)
        record_state_size(record, sides[0], sides[1]);
    else if (size && (size->kind != TERM_STRING || !(record->is_result || is_digit(*size->text))))
        record_state(record, "size");
}

static sam_status state_goal(Reader *reader, const Term *goal) {
    Record rows = {.most_bytes = reader->rules->most_bytes};
    sam_status status = add_term_rows(reader, goal, &rows);
    Text *text = record_state(reader->record, "goal");
    if (goal->kind == TERM_STRING)
        text_add(text, goal->text);
    else
        record_write(&rows, text);
    record_free(&rows);
    return status;
}

sam_status read_pick(Reader *reader) {
    Picks *picks = &reader->progress->picks;
    Record *record = reader->record;
    Pick pick;
    memcpy(&pick, picks->list.data + picks->next++ * sizeof pick, sizeof pick);
    record->fields = pick.fields;
    record->is_result = pick.fields && is_result(pick.fields);
    const Term *family = term_field(pick.fields, "family");
    if (family && reader->rules->family && strcmp(family->text, reader->rules->family) != 0)
        return refuse_term(reader, family, "is another family of puzzles; ask that one instead");
    if (pick.rival)
        return refuse_term(reader, pick.rival,
                           "might be the puzzle too; remove it, or call it goal if it is that");
    sam_status status = add_term_rows(reader, pick.position, record);
    if (status == SAM_OK && record->row_count == 0)
        status = record_add_row(reader->context, record, pick.position->line, pick.position->column,
                                "", 0);
    if (status != SAM_OK)
        return status;
    state_size(record, pick.sides, term_field(pick.fields, "size"));
    return pick.goal ? state_goal(reader, pick.goal) : SAM_OK;
}

/* A result must be JSON, unless it is written as Python or JavaScript would print it. */
static sam_status require_json(Reader *reader, const Literal *literal, bool looks_like_json) {
    if (!literal->flaw ||
        !(reader->forced == &JSON_FORMAT || (looks_like_json && is_result(literal->terms))))
        return SAM_OK;
    return context_refuse(reader->context,
                          (Location){.line = literal->flaw_line, .column = literal->flaw_column},
                          "this is not JSON, which %s; correct it", literal->flaw);
}

static sam_status read_literal(Reader *reader) {
    Picks *picks = &reader->progress->picks;
    const char *line = reader_peek(reader, 0);
    Heading heading = heading_of(line);
    const char *value = value_of(line, heading);
    const char *opener = past_function(value);
    bool is_code = (*opener && strchr(OPENERS QUOTES, *opener)) || is_latex(value);
    if (!is_code && (strpbrk(value, OPENERS) || !heading.value)) {
        sam_status status = reader_fail(
            reader, reader_line(reader), "%s %s", quoted(line).text,
            strpbrk(value, OPENERS) ? "computes something; give the list of rows that it makes"
                                    : "has no bracket; leave `format` out");
        reader_take(reader);
        return reader_recover(reader, status);
    }
    bool looks_like_json =
        *value == '{' && !heading.value && value[1 + strspn(value + 1, " \t")] != '\'';
    picks_free(picks);
    sam_status status = parse_literal(reader, value, !is_code, &picks->literal);
    if (status == SAM_OK)
        status = require_json(reader, &picks->literal, looks_like_json);
    if (status == SAM_OK)
        status = collect(reader, picks->literal.terms,
                         (Pick){.sides = {heading.sides[0], heading.sides[1]}});
    return status == SAM_OK ? read_pick(reader) : status;
}

const Format JSON_FORMAT = {"json", is_literal, .read = read_literal};
const Format NESTED_FORMAT = {"nested", is_literal, .read = read_literal,
                              .may_follow_heading = true};

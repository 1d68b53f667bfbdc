/* The choice of form: a board, nested lists, a literal, or an organiser's text. */
#include "rook/gift/read.h"

#include "base/budget.h"
#include "base/read/comments.h"
#include "base/read/input.h"
#include "base/read/literal/parse.h"
#include "base/scan.h"
#include "rook/gift/sheet.h"
#include "rook/read/named.h"

enum { MOST_LINES_A_FIELD = 8 };

static const ReadingRules GIFT_RULES = {.family = "rook", .most_bytes = INPUT_MAX_BYTES};

/* ---- Boards ---- */

/* A board without names has its people numbered. */
static sam_status read_board(sam_context *context, sam_input *input,
                             const sam_rook_read_options *options, sam_rook_board **board) {
    sam_status status = sam_rook_read(context, input, options, board);
    sam_rook_board *read = *board;
    if (status != SAM_OK)
        return status;
    text_free(&read->name);
    bool is_numbered = read->row_names.count == 0 && read->column_names.count == 0;
    for (uint32_t row = 0; is_numbered && row < read->rows; row++) {
        text_add_number(text_list_begin(&read->row_names), row + 1);
        text_add_number(text_list_begin(&read->column_names), row + 1);
    }
    if (read->row_names.text.failed || read->column_names.text.failed)
        return context_out_of_memory(context);
    bool is_fit = read->rows > 0 && read->rows == read->columns && !read->weights &&
                  read->row_names.count == read->column_names.count;
    for (uint32_t row = 0; is_fit && row < read->rows; row++)
        is_fit = strcmp(text_list_at(&read->row_names, row),
                        text_list_at(&read->column_names, row)) == 0;
    return is_fit ? SAM_OK
                  : context_fail(context, SAM_BAD_INPUT,
                                 "this board is no square of 0 and 1 with the same people on both "
                                 "sides; give one, or give names as text");
}

/* A name such as 8x8, a result, or nothing but zeros and ones. */
static bool is_board(Reader *reader, uint64_t first) {
    const char *line = reader_source(reader, first);
    const char *start = skip_separators(line);
    if (names_rook_board(start) && !strchr(start, ' ') && strpbrk(start, "0123456789") &&
        (!is_digit(*start) || !strchr(start, ',')))
        return true;
    bool is_object = *start == '{';
    for (uint64_t number = first; (line = reader_source(reader, number)) != NULL; number++)
        if (is_object ? strstr(line, "\"position\"") != NULL : line[strspn(line, "01[](),;/ \t")])
            return is_object;
    return !is_object;
}

/* ---- Lists and objects ---- */

static sam_status read_array(Roster *roster, const Array *array) {
    if (array->dimensions > 2)
        return array_require_rows(roster->context, array);
    sam_status status = SAM_OK;
    for (size_t row = 0; row < array->rows && status == SAM_OK; row++) {
        uint32_t household = 0;
        for (size_t i = 0; i < array_row_length(array, row) && status == SAM_OK; i++) {
            sam_value name = array_cell(array, row, i);
            household = array->dimensions > 1 ? household : 0;
            Location at = {.row = array->dimensions > 1 ? row + 1 : 0, .column = i + 1};
            status = name.kind == SAM_VALUE_STRING
                         ? roster_add_member(roster, field_of(name.text), at, &household)
                         : array_refuse_cell(roster->context, array, row, i,
                                             "is no name; give a list of strings, or a list of "
                                             "households that are each such a list");
        }
    }
    return status;
}

/* Where the names of a term go: to a giver's exclusions, or else to a household or each its own. */
typedef struct {
    uint32_t giver, household;
    bool are_apart;
} Destination;

static sam_status take_name(Roster *roster, Field name, Location at, Destination *to) {
    to->household = to->are_apart ? 0 : to->household;
    return to->giver != NO_RANK ? roster_exclude(roster, to->giver, name, at)
                                : roster_add_member(roster, name, at, &to->household);
}

// NOLINTNEXTLINE(misc-no-recursion): the parser bounds the depth
static sam_status read_term(Roster *roster, const Term *term, Destination *to) {
    Location at = {.line = term->line, .column = term->column};
    if (term->kind == TERM_STRING)
        return take_name(roster, field_of(term->text), at, to);
    sam_status status = SAM_OK;
    Cells words = names_parted_by(term->kind == TERM_WORDS ? term->text : "", ',');
    for (Field name; status == SAM_OK && next_cell(&words, &name);) {
        if (to->giver == NO_RANK && FIELD_IS_ANY(name, "null", "none", "nan", "true", "false"))
            return context_refuse(roster->context, at,
                                  "%s is no name; remove it, or put it in quotes",
                                  field_quoted(name).text);
        status = name.length > 0 ? take_name(roster, name, at, to) : SAM_OK;
    }
    FOR_EACH_TERM (item, term) {
        Destination inner = {.giver = NO_RANK};
        at = (Location){.line = item->line, .column = item->column};
        if (status == SAM_OK && (term->kind == TERM_CALL || (item->key && !to->are_apart)))
            return context_refuse(roster->context, at,
                                  "this is no name; give a list of names, a list of households, or "
                                  "an object with whom each name may not draw");
        if (status == SAM_OK && item->key)
            status = roster_add(roster, field_of(item->key), AS_GIVER, at, &inner.giver);
        bool is_inner = to->are_apart && (item->key || item->kind == TERM_LIST);
        status = status == SAM_OK ? read_term(roster, item, is_inner ? &inner : to) : status;
    }
    return status;
}

/* A line may also begin with a box to tick, or a tag in brackets. */
static bool begins_literal(const char *line) {
    const char *closer = strchr(line, ']');
    return *line == '{' || (*line == '[' && (!closer || strchr("[\"'", line[1]) ||
                                             !*skip_separators(strrchr(line, ']') + 1)));
}

static sam_status read_literal(Reader *reader, Roster *roster) {
    const char *start = reader_peek(reader, 0);
    if (!start)
        return reader->fault;
    Picks picks = {0};
    sam_status status = parse_literal(reader, start + strspn(start, " \t"), false, &picks.literal);
    if (status == SAM_OK && picks.literal.count > 0)
        status = read_term(roster, picks.literal.terms, &(Destination){NO_RANK, .are_apart = true});
    picks_free(&picks);
    return status;
}

/* ---- An organiser's text ---- */

/* A name may begin with # or %, so a comment must have a space after its sign. */
static bool is_comment(const char *line) {
    line += strspn(line, " ");
    size_t signs = strspn(line, *line == '/' ? "/" : "#");
    return (signs > 0 && (line[signs] == ' ' || !line[signs])) ||
           (strlen(line) == strlen("sep=;") && scan_word(&line, "sep="));
}

/* Adds the line, with the next ones if they close its quotes, as in CSV. Returns the last. */
static uint64_t add_record(Reader *reader, uint64_t first, Text *text) {
    size_t start = text->length;
    text_add(text, reader_source(reader, first));
    size_t length = text->length;
    uint64_t last = first;
    while (!text->failed && ends_in_quotes(text->data + start)) {
        const char *next = last - first < MOST_LINES_A_FIELD ? reader_source(reader, ++last) : NULL;
        if (!next) {
            text_truncate(text, length);
            return first;
        }
        text_printf(text, " %s", next);
    }
    return last;
}

/* Takes all the lines that are left. `lines` gets a SheetLine for each of the texts. */
static sam_status load_lines(Reader *reader, TextList *texts, Text *lines) {
    bool follows_gap = false;
    sam_status status = SAM_OK;
    for (const char *line;
         status == SAM_OK && (line = reader_source(reader, reader->lines->taken + 1)) != NULL;) {
        uint64_t number = reader->lines->taken + 1;
        follows_gap |= is_empty_row(line);
        if (!is_empty_row(line) && !is_comment(line) && !is_box_rule(line, false)) {
            text_add_bytes(lines, (const char *)&(SheetLine){NULL, number, follows_gap},
                           sizeof(SheetLine));
            number = add_record(reader, number, text_list_begin(texts));
            follows_gap = false;
        }
        lines_take_through(reader->lines, number);
        status = texts->text.failed || lines->failed
                     ? context_out_of_memory(reader->context)
                     : budget_require(reader->context, text_list_bytes(texts) + lines->length);
    }
    return status == SAM_OK ? reader->fault : status;
}

static sam_status read_sheet(Reader *reader, Roster *roster, bool marks_forbid,
                             sam_rook_board **board) {
    TextList texts = {0};
    Text lines = {0};
    sam_status status = load_lines(reader, &texts, &lines);
    SheetLine *all = (void *)lines.data;
    for (size_t i = 0; status == SAM_OK && i < texts.count; i++)
        all[i].text = text_list_at(&texts, i);
    Sheet sheet = {roster, all, texts.count, 0};
    if (status == SAM_OK && sheet.count > 0 && !has_known_columns(&sheet))
        status = read_gift_table(&sheet, marks_forbid, board);
    if (status == SAM_OK && sheet.count > 0 && !*board)
        status = read_gift_lists(&sheet);
    text_list_free(&texts);
    text_free(&lines);
    return status;
}

/* ---- The choice ---- */

/* Takes the lines before it. NULL at the end. */
static const char *first_line(Reader *reader) {
    const char *line;
    while ((line = reader_source(reader, reader->lines->taken + 1)) != NULL &&
           (is_empty_row(line) || is_comment(line)))
        lines_take_through(reader->lines, reader->lines->taken + 1);
    return line;
}

/* `line` is the first, or NULL for an array. */
static sam_status read_people(Reader *reader, const char *line,
                              const sam_rook_read_options *options, sam_rook_board **board) {
    sam_context *context = reader->context;
    if (options->where)
        return context_refuse(context, in_option("where"),
                              "this is for a board such as 8x8, and not for names; leave it out");
    Roster *roster = budget_take(context, 1, sizeof *roster);
    if (!roster)
        return context_failure(context);
    roster->context = context;
    sam_status status = !line ? read_array(roster, input_array(reader->input))
                        : begins_literal(line + strspn(line, " \t"))
                            ? read_literal(reader, roster)
                            : read_sheet(reader, roster, options->forbidden, board);
    if (status == SAM_OK && !*board)
        status = roster_board(roster, board);
    roster_free(roster);
    budget_release(context, roster);
    return status;
}

static sam_status read_any(Reader *reader, const sam_rook_read_options *options,
                           sam_rook_board **board) {
    const Array *array = input_array(reader->input);
    if (reader->lines->stream.is_abandoned)
        return SAM_END;
    const char *line = array ? NULL : first_line(reader);
    bool is_plain_board = array ? array_cell(array, 0, 0).kind != SAM_VALUE_STRING
                                : line && is_board(reader, reader->lines->taken + 1);
    if (reader->fault != SAM_OK || (!array && !line))
        return reader->fault != SAM_OK ? reader->fault : SAM_END;
    if (is_plain_board)
        return read_board(reader->context, reader->input, options, board);
    sam_status status = read_people(reader, line, options, board);
    if (array || status != SAM_OK)
        input_abandon(reader->input, status);
    return status;
}

sam_status gift_read(sam_context *context, sam_input *input, const sam_rook_read_options *options,
                     sam_rook_board **board) {
    budget_begin(context);
    *board = NULL;
    Reader reader = {context, input, .rules = &GIFT_RULES};
    input_lend(input, &reader);
    sam_status status = read_any(&reader, options, board);
    if (status != SAM_OK) {
        sam_rook_board_free(*board);
        *board = NULL;
    }
    for (uint32_t row = 0; *board && row < (*board)->rows; row++)
        row_to_edit(*board, row)[row / WORD_BITS] &= ~bit(row % WORD_BITS);
    return status;
}

void warn_of_self_draws(sam_context *context, const sam_rook_board *board) {
    Names columns = {0};
    Rank places[ROOK_MAX_SIDE];
    for (size_t column = 0; column < board->column_names.count; column++) {
        Field name = field_of(text_list_at(&board->column_names, column));
        if (name.length > 0 && names_find(&columns, name) == NO_RANK)
            places[names_add(&columns, name)] = (Rank)column;
    }
    for (uint32_t row = 0; row < board->row_names.count; row++) {
        const char *name = text_list_at(&board->row_names, row);
        uint32_t found = names_find(&columns, field_of(name));
        if (found != NO_RANK && bitset_has(row_cells(board, row), places[found])) {
            context_warn(context,
                         "this table lets %s draw themselves; for a gift draw, use rook draw",
                         quoted(name).text);
            break;
        }
    }
    names_free(&columns);
}

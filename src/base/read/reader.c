#include "base/read/reader.h"

#include "base/bits.h"
#include "base/budget.h"
#include "base/read/captions.h"
#include "base/read/grid.h"
#include "base/read/heading.h"
#include "base/read/literal/pick.h"
#include "base/read/prose.h"
#include "base/read/sized.h"
#include "base/scan.h"

#include <inttypes.h>
#include <string.h>

/* Lists the family's formats and then the common ones, and finds the one that is forced. */
static sam_status list_formats(Reader *reader) {
    static const Format *const common[] = {&NESTED_FORMAT, &JSON_FORMAT, &GRID_FORMAT};
    size_t count = 0;
    for (; reader->rules->formats[count]; count++)
        reader->formats[count] = reader->rules->formats[count];
    for (size_t i = 0; i < COUNT_OF(common); i++)
        reader->formats[count++] = common[i];
    if (!reader->format_name || is_word(reader->format_name, "auto"))
        return SAM_OK;
    Text names = {0};
    for (size_t i = 0; i < count && !reader->forced; i++) {
        text_printf(&names, ", %s", reader->formats[i]->name);
        if (is_word(reader->format_name, reader->formats[i]->name))
            reader->forced = reader->formats[i];
    }
    if (!reader->forced)
        context_refuse(reader->context, in_option("format"),
                       "%s is not a format of this family; take one of auto%s",
                       quoted(reader->format_name).text, text_string(&names));
    text_free(&names);
    return reader->forced ? SAM_OK : SAM_BAD_INPUT;
}

/* Files that people have, and that no format of this family has recognised. */
static const char *foreign_form(const char *line) {
    static const struct {
        const char *starts[6], *form;
    } forms[] = {
        {{"(define"}, "a PDDL file, which only peg reads; give the position as rows"},
        {{"%%matrixmarket"},
         "a Matrix Market file, which only rook reads; give the position as rows"},
        {{"<?xml", "<!doctype", "<html", "<table", "<svg"},
         "HTML, SVG or XML; copy the cells as text, or save them as CSV"},
        {{"{\\rtf"}, "an RTF document; save it as plain text"},
        {{"- ["}, "YAML; give it as JSON, or as plain rows"},
        {{"savefile:"}, "a saved game; copy its game ID instead, under Game, Specific"},
        {{"\\begin{tikz"}, "a TikZ picture; give the rows, or a LaTeX matrix"},
        {{"p edge ", "p cnf ", "digraph ", "graph {"},
         "a graph or a formula; give the rows of the board"},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        for (const char *const *start = forms[i].starts; *start; start++)
            if (starts_with(line, *start))
                return forms[i].form;
    return NULL;
}

static bool is_own_format(Reader *reader) {
    for (const Format *const *format = reader->rules->formats; *format; format++)
        if ((*format)->recognises(reader, 0))
            return true;
    return false;
}

/* A goal may have a name that is not known, or have it in a comment. */
static void doubt_second_puzzle(Reader *reader, const char *line) {
    Progress *progress = reader->progress;
    Heading heading = heading_of(line);
    uint64_t above = reader_line(reader) - 1;
    const char *comment = above > reader->lines->taken ? reader_source(reader, above) : NULL;
    if (progress->puzzles == 1 && progress->has_had_no_goal && reader->rules->has_goals &&
        ((progress->has_named_first && heading.value && !heading.naming) ||
         (comment && heading_of(comment + strspn(comment, "#/% ")).naming >= NAMES_END)))
        reader_warn(reader, line,
                    "is read as another puzzle; if it is the goal, write \"Goal:\" before it");
    progress->has_named_first = heading.naming == NAMES_POSITION;
}

/* Returns SAM_END if there is none. Text that is all the input holds is left for a format's reader,
 * which will say what is wrong. */
static sam_status find_puzzle(Reader *reader) {
    for (const char *line; (line = reader_peek(reader, 0)) != NULL;) {
        bool is_blank = !*line || (is_rule_line(reader, line) && !strchr(line, '['));
        if (foreign_form(line) && !is_own_format(reader))
            return input_abandon(reader->input, reader_fail(reader, reader_line(reader),
                                                            "this is %s", foreign_form(line)));
        if (heads_goal(reader, 0)) {
            if (reader->progress->goal_line)
                reader_warn(reader, line, "replaces the goal above, which no position has had");
            reader->progress->has_goals_above = true;
            sam_status status = take_goal(reader);
            if (status != SAM_OK)
                return input_abandon(reader->input, status);
            continue;
        }
        if (!is_blank && (!reader_is_text(reader, 0) ||
                          (reader->progress->puzzles == 0 && !reader->progress->goal_line &&
                           !reader_peek(reader, reader_skip_blanks(reader, 1)))))
            return SAM_OK;
        Heading heading = heading_of(line);
        if (!is_blank && !(heading.naming == NAMES_POSITION && (!heading.value || !*heading.value)))
            reader_warn(reader, line, "is passed over as text");
        reader_take(reader);
    }
    return SAM_END;
}

static sam_status end_of_input(Reader *reader) {
    Progress *progress = reader->progress;
    uint64_t goal_line = progress->goal_line;
    uint64_t missing = progress->announced;
    progress->goal_line = progress->announced = 0;
    if (progress->goal.failed)
        return context_out_of_memory(reader->context);
    if (goal_line && progress->is_goal_in_doubt && progress->puzzles++ == 0)
        return record_add_rows(reader->context, reader->record, goal_line,
                               text_string(&progress->goal), '\n');
    if (goal_line)
        return reader_fail(reader, goal_line,
                           "the input has a goal, but no position for it; add one, or remove the "
                           "word before the goal");
    if (missing == 0)
        return reader->fault == SAM_OK ? SAM_END : reader->fault;
    return reader_fail(reader, progress->announced_at,
                       "%" PRIu64
                       " of the puzzles that this line announces %s missing; correct the number",
                       missing, missing == 1 ? "is" : "are");
}

static sam_status take_goal_below(Reader *reader) {
    if (reader_gap(reader))
        reader_take(reader);
    if (reader->progress->has_had_no_goal)
        reader_warn(reader, reader_peek(reader, 0),
                    "is the goal of only the puzzle above it; put it first to give it to all");
    return take_goal(reader);
}

/* The puzzle is whole, so a fault of the input after it is left for the next call. */
static sam_status take_captions(Reader *reader) {
    Progress *progress = reader->progress;
    bool has_captions = false;
    for (sam_status status = SAM_OK;; has_captions = true) {
        if (take_caption(reader))
            continue;
        if (progress->goal.data || record_stated(reader->record, "goal") ||
            !heads_goal(reader, reader_gap(reader) != NULL))
            break;
        if ((status = take_goal_below(reader)) != SAM_OK)
            return status;
    }
    if (reader->fault != SAM_OK && !has_captions) {
        progress->late_fault = reader->context->failure;
        reader->fault = SAM_OK;
    }
    return SAM_OK;
}

/* A bad puzzle still takes its captions, so that they do not go to the next one. */
static sam_status read_format(Reader *reader) {
    if (reader->progress->puzzles < 2)
        doubt_second_puzzle(reader, reader_peek(reader, 0));
    const Format *format = reader_recognise(reader, 0);
    if (reader->forced == &GRID_FORMAT && reader->rules->draws_with_marks &&
        SIZED_FORMAT.recognises(reader, 0))
        format = &SIZED_FORMAT;
    sam_status status = reader->fault == SAM_OK ? format->read(reader) : reader->fault;
    reader->progress->last_format = format;
    if (status == SAM_OK && reader->fault == SAM_OK)
        return take_captions(reader);
    Failure failure = reader->context->failure;
    if (status == SAM_BAD_INPUT && reader->fault == SAM_OK && take_captions(reader) == SAM_OK)
        reader->context->failure = failure;
    return status;
}

static sam_status read_next(Reader *reader) {
    Progress *progress = reader->progress;
    bool has_pick = progress->picks.next < progress->picks.count;
    if (list_formats(reader) != SAM_OK)
        return input_abandon(reader->input, SAM_BAD_INPUT);
    if (!has_pick && !progress->has_goals_above)
        text_free(&progress->goal);
    sam_status status = has_pick ? SAM_OK : find_puzzle(reader);
    if (status != SAM_OK)
        return status == SAM_END ? end_of_input(reader) : status;
    status = has_pick ? read_pick(reader) : read_format(reader);
    progress->puzzles++;
    progress->announced -= progress->announced > 0;
    progress->goal_line = 0;
    if (progress->goal.data && !record_stated(reader->record, "goal"))
        text_add(record_state(reader->record, "goal"), progress->goal.data);
    progress->has_had_no_goal |= !record_stated(reader->record, "goal");
    if (progress->goal.failed || reader->record->settings.text.failed)
        status = context_out_of_memory(reader->context);
    else
        progress->last_instance = record_instance(reader->record);
    status = reader->fault != SAM_OK ? reader->fault : status;
    if (status != SAM_OK && status != SAM_BAD_INPUT)
        input_abandon(reader->input, status);
    return status;
}

/* A puzzle's size shows only as it is read, so a lack of memory is restated for all that the input
 * might be: as it is read, held, parsed and recorded, and as terms at the rate met so far. */
static void ask_for_all(Reader *reader) {
    enum { COPIES = 5 };
    const Literal *literal = &reader->progress->picks.literal;
    uint64_t bytes = min_u64(reader->lines->stream.size, reader->rules->most_bytes);
    uint64_t terms = literal->count * (bytes / (literal->bytes_parsed + 1) + 1);
    budget_require(reader->context, COPIES * bytes + 3 * terms * sizeof(Term));
}

sam_status read_record(Reader *reader) {
    input_lend(reader->input, reader);
    reader->progress->last_instance = (Instance){0};
    if (reader->progress->late_fault.status != SAM_OK) {
        reader->context->failure = reader->progress->late_fault;
        reader->progress->late_fault.status = SAM_OK;
        return context_failure(reader->context);
    }
    reader->record->most_bytes = reader->rules->most_bytes;
    reader->record->doubts = &reader->progress->doubts;
    sam_status status = reader->lines->stream.is_abandoned ? SAM_END : read_next(reader);
    if (status == SAM_STOPPED && !budget_exhausted(reader->context))
        ask_for_all(reader);
    return status;
}

#include "base/read/captions.h"

#include "base/read/heading.h"
#include "base/read/literal/pick.h"
#include "base/scan.h"

#include <string.h>

/* A word such as End may also close a file, or be followed by a time or a year. */
bool heads_goal(Reader *reader, uint32_t ahead) {
    const char *line = reader->rules->has_goals ? reader_peek_now(reader, ahead) : NULL;
    if (!line)
        return false;
    Heading heading = heading_of(line);
    if (heading.naming != NAMES_END)
        return heading.naming == NAMES_GOAL;
    if (heading.value && *heading.value)
        return NESTED_FORMAT.recognises(reader, ahead);
    if (!heading.value && strpbrk(line, "0123456789"))
        return false;
    const char *next =
        reader_peek(reader, heading.value ? reader_skip_blanks(reader, ahead + 1) : ahead + 1);
    return next && *next && heading_of(next).naming == NAMES_NOTHING;
}

/* It is read as any puzzle is, with a record and a progress of its own, but a gap ends it. */
static sam_status read_goal(Reader *outer, Text *text) {
    Record record = {.most_bytes = outer->rules->most_bytes};
    Progress progress = {.puzzles = 1, .warnings = outer->progress->warnings};
    ReadingRules rules = *outer->rules;
    rules.spans_gap = NULL;
    Reader reader = *outer;
    reader.rules = &rules;
    reader.record = &record;
    reader.progress = &progress;
    reader.forced = NULL;
    reader.gaps = 0;
    uint64_t line = reader_line(&reader);
    sam_status status = reader_read_below_heading(&reader);
    if (status == SAM_OK && progress.picks.count > 1)
        status = reader_fail(&reader, line, "these are several goals; give each beside its puzzle");
    record_write(&record, text);
    record_free(&record);
    progress_free(&progress);
    outer->fault = reader.fault;
    return status;
}

sam_status take_goal(Reader *reader) {
    Progress *progress = reader->progress;
    Heading heading = heading_of(reader_peek(reader, 0));
    progress->goal_line = reader_line(reader);
    progress->is_goal_in_doubt = heading.naming == NAMES_END;
    text_free(&progress->goal);
    bool is_below = !heading.value || !*heading.value;
    if (!is_below && NESTED_FORMAT.recognises(reader, 0))
        return read_goal(reader, &progress->goal);
    text_add(&progress->goal, is_below ? "" : heading.value);
    reader_take(reader);
    if (is_below)
        reader_take_blanks(reader);
    return is_below && reader_peek(reader, 0) ? read_goal(reader, &progress->goal) : SAM_OK;
}

bool take_caption(Reader *reader) {
    const Caption *captions = reader->rules->captions;
    uint32_t ahead = reader_gap(reader) != NULL;
    const char *line = reader_peek_now(reader, ahead);
    for (size_t i = 0; line && i < MOST_CAPTIONS && captions[i].words; i++) {
        const char *value = line;
        const char *key = captions[i].key;
        if (!scan_word(&value, captions[i].words))
            continue;
        if (key && record_stated(reader->record, key))
            return false;
        if (key)
            text_add(record_state(reader->record, key),
                     captions[i].value ? captions[i].value : skip_separators(value));
        lines_take_through(reader->lines, lines_at(reader->lines, ahead)->last);
        return true;
    }
    return reader->rules->takes_caption && reader->rules->takes_caption(reader);
}

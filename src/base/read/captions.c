/* The lines beside a puzzle that state its goal, and those that the product prints under a drawing.
 */
#include "base/bits.h"
#include "base/read/reader.h"
#include "base/scan.h"

#include <string.h>

/* Those without a setting only repeat the drawing. */
static const struct {
    const char *key;
    Setting setting;
} CAPTIONS[] = {
    {"lattice:", SETTING_LATTICE},        {"aim: one peg, in any hole", SETTING_COUNT},
    {"aim: one peg, in", SETTING_FINISH}, {"board: ", SETTING_COUNT},
    {"position: ", SETTING_COUNT},
};

/* What follows "Goal:", "goal_state =" or "Target", or NULL. */
static const char *stated_goal(const char *line) {
    line = skip_separators(line);
    if (!scan_word(&line, "goal") && !scan_word(&line, "target"))
        return NULL;
    const char *after = line + strspn(line, " _");
    line = scan_word(&after, "state") || scan_word(&after, "position") ? after : line;
    line = skip_separators(line);
    return !*line ? line : *line == ':' || *line == '=' ? skip_separators(line + 1) : NULL;
}

static int64_t open_brackets(const char *text) {
    int64_t open = 0;
    for (; *text; text++)
        open += (strchr("[({", *text) != NULL) - (strchr("])}", *text) != NULL);
    return open;
}

/* The goal may be drawn on the lines below, or be a list that goes on there. */
static void take_goal(Reader *reader, const char *value) {
    Text *goal = &reader->record->settings[SETTING_GOAL];
    bool is_below = !*value;
    int64_t open = strchr(value, '/') ? 0 : open_brackets(value);
    text_printf(goal, open > 0 ? "%s\n" : "%s", value);
    reader_take(reader);
    for (uint32_t blanks = is_below ? reader_skip_blanks(reader, 0) : 0; blanks > 0; blanks--)
        reader_take(reader);
    for (const char *line; (is_below || open > 0) && goal->length < reader->rules->most_bytes &&
                           (line = reader_peek(reader, 0)) && *line &&
                           (goal->length == 0 || !reader_is_text(reader, 0));
         reader_take(reader)) {
        text_printf(goal, "%s\n", line);
        open += open_brackets(line);
    }
}

bool take_stated_goal(Reader *reader) {
    const char *value = reader->rules->has_goals ? stated_goal(reader_peek(reader, 0)) : NULL;
    if (!value || reader->record->settings[SETTING_GOAL].data)
        return false;
    take_goal(reader, value);
    return true;
}

bool take_caption(Reader *reader) {
    uint32_t ahead = reader_gap(reader) != NULL;
    const char *line = reader_peek_now(reader, ahead);
    if (line && stated_goal(line) && ahead > 0)
        reader_take(reader);
    if (!line || stated_goal(line))
        return line && take_stated_goal(reader);
    for (size_t i = 0; i < COUNT_OF(CAPTIONS); i++) {
        const char *value = line;
        Setting setting = CAPTIONS[i].setting;
        if (!scan_word(&value, CAPTIONS[i].key))
            continue;
        if (setting < SETTING_COUNT && reader->record->settings[setting].data)
            return false;
        if (setting < SETTING_COUNT)
            text_add(&reader->record->settings[setting], skip_separators(value));
        for (uint32_t taken = 0; taken <= ahead; taken++)
            reader_take(reader);
        return true;
    }
    return false;
}

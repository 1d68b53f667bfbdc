#include "base/mention.h"

#include <stdio.h>
#include <string.h>

/* A stretch of a marked message: plain words, and the mention that follows them. */
typedef struct {
    const char *words;
    int length;
    char option[MENTION_BYTES], value[MENTION_BYTES]; /* each may be empty */
} Stretch;

/* The next mention, or else the end. */
static const char *find_mention(const char *marked) {
    while (*(marked += strcspn(marked, "`")) && mention_length(marked, strlen(marked)) == 0)
        marked++;
    return marked;
}

/* Reads the next stretch, and moves the cursor past it. False at the end of the message. */
static bool next_stretch(const char **cursor, Stretch *stretch) {
    const char *mark = find_mention(*cursor);
    size_t length = mention_length(mark, strlen(mark));
    *stretch = (Stretch){*cursor, (int)(mark - *cursor), "", ""};
    if (length > 0) {
        size_t name = strcspn(mark + 1, "=`");
        snprintf(stretch->option, MENTION_BYTES, "%.*s", (int)name, mark + 1);
        if (mark[1 + name] == '=')
            snprintf(stretch->value, MENTION_BYTES, "%.*s", (int)(length - name - 3),
                     mark + name + 2);
    }
    *cursor = mark + length;
    return *cursor > stretch->words;
}

static Phrase word_for(Speller speller, const Stretch *stretch) {
    Phrase word = {""};
    const char *value = *stretch->value ? stretch->value : NULL;
    if (*stretch->option && speller.spell)
        speller.spell(speller.user, stretch->option, value, word.text, sizeof word.text);
    else if (*stretch->option)
        snprintf(word.text, sizeof word.text, "`%s%s%s`", stretch->option, value ? "=" : "",
                 stretch->value);
    return word;
}

void spell_into_text(Speller speller, const char *marked, Text *text) {
    for (Stretch stretch; next_stretch(&marked, &stretch);) {
        text_add_bytes(text, stretch.words, (size_t)stretch.length);
        text_add(text, word_for(speller, &stretch).text);
    }
}

void spell_into_buffer(Speller speller, const char *marked, char *buffer, size_t capacity) {
    *buffer = '\0';
    size_t used = 0;
    for (Stretch stretch; used < capacity && next_stretch(&marked, &stretch);)
        used += (size_t)snprintf(buffer + used, capacity - used, "%.*s%s", stretch.length,
                                 stretch.words, word_for(speller, &stretch).text);
}

/* How a message names an option. The library does not know its caller's word for one, so it writes
 * the option's name in backticks, as in "give a `goal` position" or "try `goal=first`". A message
 * is spelt out in the caller's words only as it leaves. quoted() keeps such marks out of the user's
 * text. */
#ifndef BASE_MENTION_H
#define BASE_MENTION_H

#include "base/text.h"
#include "samotnik/common.h"

enum { MENTION_BYTES = 64 };

typedef struct {
    sam_speller spell; /* NULL leaves the marks as they are */
    void *user;
} Speller;

/* These spell out a marked message. The second needs no memory, and cuts what does not fit. */
void spell_into_text(Speller speller, const char *marked, Text *text);
void spell_into_buffer(Speller speller, const char *marked, char *buffer, size_t capacity);

#endif

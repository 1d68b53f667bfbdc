/* From the bytes of a file to plain UTF-8. */
#ifndef BASE_READ_DECODE_H
#define BASE_READ_DECODE_H

#include "base/context.h"
#include "host/encoding.h"

/* Starts as {0}. */
typedef struct {
    bool has_begun;
    const HostEncoding *wide; /* NULL unless the file is UTF-16 */
    Text pending;             /* bytes that make no character yet */
} Decoder;

/* Adds the next bytes to the text. A count of 0 is the end of the file. */
sam_status decode_bytes(sam_context *context, Decoder *decoder, const char *bytes, size_t count,
                        Text *text);

/* Replaces the text with the line as plain UTF-8, unless the line is all ASCII. */
sam_status decode_line(sam_context *context, const char *line, size_t length, Text *text,
                       bool *is_ascii);

#endif

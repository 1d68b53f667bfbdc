/* The inside of sam_input: text as a stream of numbered lines. */
#ifndef BASE_INPUT_H
#define BASE_INPUT_H

#include "base/context.h"

/* The most text that one puzzle, and so one line, may take. */
enum { INPUT_MAX_BYTES = 256 << 20 };

typedef struct {
    const char *text; /* without its line ending; valid until another line is read */
    size_t length;
    uint64_t number; /* from 1 */
} Line;

/* Returns SAM_END after the last line. Lines end with LF, CRLF or CR, and a UTF-8 byte-order mark
 * is dropped. After any failure the input is at its end. */
sam_status input_next_line(sam_context *context, sam_input *input, Line *line);

/* Makes the next input_next_line give the last line again. */
void input_unread_line(sam_input *input);

/* Ends the input here, after a fault that leaves no safe place to go on from. Returns the fault's
 * status the first time and SAM_END after that, so a loop that skips bad input still ends. */
sam_status input_abandon(sam_input *input, sam_status fault);

#endif

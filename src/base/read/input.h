/* The inside of sam_input: a handle on one array, or on text and how far it has been read. */
#ifndef BASE_READ_INPUT_H
#define BASE_READ_INPUT_H

#include "base/read/array.h"
#include "base/read/instance.h"
#include "base/read/stream.h"

/* Like a file with those bytes, which it copies. */
sam_status input_from_bytes(sam_context *context, const char *bytes, size_t count,
                            sam_input **input);

/* The PATH of {"file": PATH}; NULL for any other value. */
const char *path_of_value(const sam_value *value);

/* A string is text, which is copied, and {"file": PATH} is that file. Nested lists are an array,
 * which is borrowed: they must outlive the input. Its cells are judged when the puzzle is read. */
sam_status input_from_value(sam_context *context, const sam_value *puzzle, sam_input **input);

/* Adds a holder, and returns the input, which may be NULL. sam_input_free frees it with the last.
 */
sam_input *input_hold(sam_input *input);

/* The file's name. NULL for standard input, text and arrays. */
const char *input_path(const sam_input *input);

/* Adds all that the input holds, as a checkpoint's identity, and leaves it still to be read. Stored
 * checkpoints depend on these bytes: text as it was given, and of a file each decoded line and LF.
 * Fails if any of the input has been read. */
sam_status input_fingerprint(sam_context *context, sam_input *input, Text *text);

/* Likewise, for a file that it opens and closes. */
sam_status file_fingerprint(sam_context *context, const char *path, Text *text);

/* Sets the array, or NULL if the input is text. An array is one puzzle, so it gives SAM_END the
 * second time. `format` is the option of that name, which an array refuses. */
sam_status input_take_array(sam_context *context, sam_input *input, const char *format,
                            const Array **array);

/* The array, without taking it; NULL if the input is text. */
const Array *input_array(const sam_input *input);

/* Lets the reader go on where the last one stopped. */
struct Reader;
void input_lend(sam_input *input, struct Reader *reader);

/* Of the puzzle that was read last. */
Instance input_instance(const sam_input *input);

/* The bytes of all the input; 0 for a pipe. */
uint64_t input_size(const sam_input *input);

/* As in stream.h. The second makes the first give the last line again. */
sam_status input_next_line(sam_context *context, sam_input *input, Line *line);
void input_unread_line(sam_input *input);
sam_status input_drop_line(sam_context *context, sam_input *input);
sam_status input_abandon(sam_input *input, sam_status fault);

#endif

#include "base/read/input.h"

#include "base/budget.h"
#include "base/read/format.h"
#include "base/scan.h"

#include <stdlib.h>
#include <string.h>

struct sam_input {
    atomic_size_t other_holders;
    Text path;
    Array array; /* has no dimensions if the input is text */
    bool is_array_taken;
    Text original; /* text that was given as UTF-16 */
    Lines lines;
    Progress progress;
};

/* Takes the input back unless the status is SAM_OK. */
static sam_status deliver(sam_status status, sam_input **input) {
    if (status != SAM_OK) {
        sam_input_free(*input);
        *input = NULL;
    }
    return status;
}

sam_status input_from_bytes(sam_context *context, const char *bytes, size_t count,
                            sam_input **input) {
    sam_input *made = *input = calloc(1, sizeof *made);
    if (!made)
        return context_out_of_memory(context);
    sam_status status = stream_from_bytes(context, bytes, count, &made->lines.stream);
    if (made->lines.stream.decoder.wide)
        text_add_bytes(&made->original, bytes, count);
    return deliver(made->original.failed ? context_out_of_memory(context) : status, input);
}

sam_status sam_input_from_text(sam_context *context, const char *text, sam_input **input) {
    return input_from_bytes(context, text, strlen(text), input);
}

sam_status sam_input_from_file(sam_context *context, const char *path, sam_input **input) {
    sam_input *made = *input = calloc(1, sizeof *made);
    if (!made)
        return context_out_of_memory(context);
    if (path)
        text_add(&made->path, path);
    return deliver(made->path.failed ? context_out_of_memory(context)
                                     : stream_from_file(context, path, &made->lines.stream),
                   input);
}

sam_status sam_input_from_array(sam_context *context, const int64_t *cells, const size_t *shape,
                                size_t dimensions, sam_input **input) {
    if (input_from_bytes(context, "", 0, input) != SAM_OK)
        return context_failure(context);
    return deliver(array_from_numbers(context, cells, shape, dimensions, &(*input)->array), input);
}

const char *path_of_value(const sam_value *value) {
    const sam_value *path = sam_value_field(value, "file");
    return path && path->kind == SAM_VALUE_STRING ? path->text : NULL;
}

sam_status input_from_value(sam_context *context, const sam_value *puzzle, sam_input **input) {
    *input = NULL;
    if (puzzle && puzzle->kind == SAM_VALUE_STRING)
        return sam_input_from_text(context, puzzle->text, input);
    if (path_of_value(puzzle))
        return sam_input_from_file(context, path_of_value(puzzle), input);
    if (!puzzle || puzzle->kind != SAM_VALUE_LIST)
        return context_fail(
            context, SAM_BAD_INPUT,
            "the puzzle is neither text nor a list; give a string, or a list of rows");
    if (input_from_bytes(context, "", 0, input) != SAM_OK)
        return context_failure(context);
    return deliver(array_from_lists(context, puzzle, &(*input)->array), input);
}

sam_input *input_hold(sam_input *input) {
    if (input)
        atomic_fetch_add(&input->other_holders, 1);
    return input;
}

void sam_input_free(sam_input *input) {
    if (!input || atomic_fetch_sub(&input->other_holders, 1) > 0)
        return;
    text_free(&input->path);
    text_free(&input->original);
    array_free(&input->array);
    lines_free(&input->lines);
    progress_free(&input->progress);
    free(input);
}

const char *input_path(const sam_input *input) {
    return input->path.data;
}

bool sam_input_is_ready(const sam_input *input) {
    return input->progress.picks.next < input->progress.picks.count ||
           lines_are_ready(&input->lines, 0);
}

sam_status input_fingerprint(sam_context *context, sam_input *input, Text *text) {
    Stream *stream = &input->lines.stream;
    if (stream->last.number > 0 || stream->is_abandoned || input->is_array_taken)
        return context_fail(
            context, SAM_BAD_INPUT,
            "some of the input has been read, but `checkpoint` needs all; give a new one");
    if (stream->has_file) {
        budget_begin(context);
        if (stream_load(context, stream) != SAM_OK)
            return context_failure(context);
    }
    const Text *whole = input->original.data ? &input->original : &stream->buffer;
    if (input->array.dimensions > 0)
        array_fingerprint(&input->array, text);
    else
        text_add_bytes(text, text_string(whole), whole->length);
    return text->failed ? context_out_of_memory(context) : SAM_OK;
}

sam_status file_fingerprint(sam_context *context, const char *path, Text *text) {
    sam_input *input;
    sam_status status = sam_input_from_file(context, path, &input);
    if (status == SAM_OK)
        status = input_fingerprint(context, input, text);
    sam_input_free(input);
    return status;
}

const Array *input_array(const sam_input *input) {
    return input->array.dimensions > 0 ? &input->array : NULL;
}

sam_status input_take_array(sam_context *context, sam_input *input, const char *format,
                            const Array **array) {
    *array = input_array(input);
    if (!*array)
        return SAM_OK;
    if (input->is_array_taken || input->lines.stream.is_abandoned)
        return SAM_END;
    input->is_array_taken = true;
    if (format && !is_word(format, "auto"))
        return context_refuse(context, in_option("format"),
                              "only text has a format, and this is an array; leave it out");
    return SAM_OK;
}

void input_lend(sam_input *input, Reader *reader) {
    reader->lines = &input->lines;
    reader->progress = &input->progress;
}

Instance input_instance(const sam_input *input) {
    return input->progress.last_instance;
}

sam_status input_next_line(sam_context *context, sam_input *input, Line *line) {
    return stream_next_line(context, &input->lines.stream, INPUT_MAX_BYTES, line);
}

void input_unread_line(sam_input *input) {
    input->lines.stream.repeat_last = true;
}

sam_status input_drop_line(sam_context *context, sam_input *input) {
    stream_drop_line(&input->lines.stream);
    return input->lines.stream.buffer.failed ? input_abandon(input, context_out_of_memory(context))
                                             : SAM_OK;
}

uint64_t input_size(const sam_input *input) {
    return input->lines.stream.size;
}

sam_status input_abandon(sam_input *input, sam_status fault) {
    return stream_abandon(&input->lines.stream, fault);
}

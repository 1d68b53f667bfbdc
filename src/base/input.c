#include "base/input.h"

#include "base/budget.h"
#include "host/files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { READ_BYTES = 1 << 16, WAIT_MILLISECONDS = 50 };

struct sam_input {
    HostFile file;
    bool has_file, file_is_spent, is_abandoned;
    Text buffer;
    size_t start;      /* of the text not yet given out */
    bool after_return; /* the last line ended with CR, so an LF now belongs to it */
    Line last;
    bool repeat_last;
    char chunk[]; /* READ_BYTES when there is a file */
};

sam_status sam_input_from_text(sam_context *context, const char *text, sam_input **input) {
    *input = calloc(1, sizeof **input);
    if (!*input)
        return context_out_of_memory(context);
    (*input)->file_is_spent = true;
    text_add(&(*input)->buffer, text);
    if (!(*input)->buffer.failed)
        return SAM_OK;
    sam_input_free(*input);
    *input = NULL;
    return context_out_of_memory(context);
}

sam_status sam_input_from_file(sam_context *context, const char *path, sam_input **input) {
    *input = NULL;
    if (path && host_path_kind(path) == HOST_FOLDER)
        return context_fail(context, SAM_BAD_INPUT, "%s is a folder; name a file in it",
                            quoted(path).text);
    HostFile file;
    HostError error = host_open(path, &file);
    if (error)
        return context_fail(context,
                            host_error_is_absence(error) ? SAM_BAD_INPUT : SAM_SYSTEM_ERROR,
                            "cannot open %s (%s); check its name and permissions",
                            path ? quoted(path).text : "standard input", host_error_text(error));
    *input = calloc(1, sizeof **input + READ_BYTES);
    if (!*input) {
        host_close(file);
        return context_out_of_memory(context);
    }
    (*input)->file = file;
    (*input)->has_file = true;
    return SAM_OK;
}

void sam_input_free(sam_input *input) {
    if (!input)
        return;
    if (input->has_file)
        host_close(input->file);
    text_free(&input->buffer);
    free(input);
}

bool sam_input_is_ready(const sam_input *input) {
    if (input->file_is_spent || (input->repeat_last && input->last.length > 0))
        return true;
    const char *unread = text_string(&input->buffer) + input->start;
    return strpbrk(unread + strspn(unread, " \t\r\n"), "\r\n") || host_is_readable(input->file, 0);
}

sam_status input_abandon(sam_input *input, sam_status fault) {
    sam_status status = input->is_abandoned ? SAM_END : fault;
    input->is_abandoned = true;
    input->file_is_spent = true;
    input->repeat_last = false;
    input->start = input->buffer.length;
    return status;
}

void input_unread_line(sam_input *input) {
    input->repeat_last = true;
}

/* Drops the text already given out, and appends the file's next chunk. */
static sam_status read_more(sam_context *context, sam_input *input) {
    Text *buffer = &input->buffer;
    if (input->start > 0) {
        memmove(buffer->data, buffer->data + input->start, buffer->length - input->start);
        text_truncate(buffer, buffer->length - input->start);
        input->start = 0;
    }
    while (!host_is_readable(input->file, WAIT_MILLISECONDS))
        if (budget_check(context) != SAM_OK)
            return SAM_STOPPED;
    size_t count;
    HostError error = host_read(input->file, input->chunk, READ_BYTES, &count);
    if (error)
        return context_fail(context, SAM_SYSTEM_ERROR, "cannot read line %" PRIu64 " (%s)",
                            input->last.number + 1, host_error_text(error));
    input->file_is_spent = count == 0;
    /* A limit lets the first chunk and the end of the file through: neither prolongs the run. */
    if (count > 0 && buffer->data && budget_check(context) != SAM_OK)
        return SAM_STOPPED;
    text_add_bytes(buffer, input->chunk, count);
    return buffer->failed ? context_out_of_memory(context) : SAM_OK;
}

/* Reads until the buffer holds a whole line at `start`, and measures it. */
static sam_status buffer_line(sam_context *context, sam_input *input, size_t *length) {
    for (*length = 0;;) {
        const char *line = text_string(&input->buffer) + input->start;
        size_t available = input->buffer.length - input->start;
        if (input->after_return && available > 0) {
            input->after_return = false;
            input->start += line[0] == '\n';
            continue;
        }
        *length += strcspn(line + *length, "\r\n");
        if (*length < available && line[*length] == '\0')
            return context_fail(context, SAM_BAD_INPUT,
                                "line %" PRIu64 ": a zero byte, so this is binary data or UTF-16; "
                                "save it as UTF-8 text",
                                input->last.number + 1);
        if (*length > INPUT_MAX_BYTES)
            return context_fail(context, SAM_BAD_INPUT,
                                "line %" PRIu64 ": longer than the limit of %s; is it a puzzle?",
                                input->last.number + 1, byte_size(INPUT_MAX_BYTES).text);
        if (*length < available || input->file_is_spent)
            return available > 0 ? SAM_OK : SAM_END;
        sam_status status = read_more(context, input);
        if (status != SAM_OK)
            return status;
    }
}

/* Ends the buffered line with a terminator and makes it the last one given out. */
static void cut_line(sam_input *input, size_t length) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    char *text = input->buffer.data + input->start;
    input->after_return = text[length] == '\r';
    input->start += length + (text[length] != '\0');
    text[length] = '\0';
    size_t mark = sizeof byte_order_mark - 1;
    size_t skipped = strncmp(text, byte_order_mark, mark) == 0 ? mark : 0;
    input->last = (Line){text + skipped, length - skipped, input->last.number + 1};
}

sam_status input_next_line(sam_context *context, sam_input *input, Line *line) {
    if (!input->repeat_last) {
        size_t length;
        sam_status status = buffer_line(context, input, &length);
        if (status != SAM_OK)
            return status == SAM_END ? status : input_abandon(input, status);
        cut_line(input, length);
    }
    input->repeat_last = false;
    *line = input->last;
    return SAM_OK;
}

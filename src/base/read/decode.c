#include "base/read/decode.h"

#include "base/bits.h"
#include "base/budget.h"

#include <stdlib.h>
#include <string.h>

static const HostEncoding LITTLE_UTF16 = {"UTF-16LE", 2}, BIG_UTF16 = {"UTF-16BE", 2},
                          WINDOWS = {"WINDOWS-1252", 1};

/* Leaves in `count` the bytes that make no character yet. */
static sam_status convert(sam_context *context, HostEncoding encoding, const char *bytes,
                          size_t *count, Text *text) {
    char *output = budget_take(context, *count + 1, HOST_DECODED_GROWTH);
    if (!output)
        return context_failure(context);
    const char *end = host_decode(encoding, bytes, count, output);
    if (end)
        text_add_bytes(text, output, (size_t)(end - output));
    budget_release(context, output);
    if (!end)
        return context_fail(context, SAM_SYSTEM_ERROR,
                            "the system cannot decode %s; save the file as UTF-8", encoding.name);
    return SAM_OK;
}

/* By its byte-order mark, or else by the zero byte in its first character. */
static const HostEncoding *wide_encoding(const char *start) {
    if (memcmp(start, "\xff\xfe", 2) == 0 || (start[0] && !start[1]))
        return &LITTLE_UTF16;
    return memcmp(start, "\xfe\xff", 2) == 0 || (!start[0] && start[1]) ? &BIG_UTF16 : NULL;
}

sam_status decode_bytes(sam_context *context, Decoder *decoder, const char *bytes, size_t count,
                        Text *text) {
    Text *pending = &decoder->pending;
    text_add_bytes(pending, bytes, count);
    if (pending->failed)
        return context_out_of_memory(context);
    if (!decoder->has_begun && pending->length < 2 && count > 0)
        return SAM_OK;
    if (!decoder->has_begun && pending->length >= 2)
        decoder->wide = wide_encoding(pending->data);
    decoder->has_begun = true;
    size_t left = decoder->wide ? pending->length : 0;
    if (!decoder->wide)
        text_add_bytes(text, pending->data, pending->length);
    else if (convert(context, *decoder->wide, pending->data, &left, text) != SAM_OK)
        return context_failure(context);
    memmove(pending->data, pending->data + pending->length - left, left);
    text_truncate(pending, left);
    if (count == 0 && left > 0)
        text_add(text, "\xef\xbf\xbd"); /* the file is cut off in a character */
    return text->failed ? context_out_of_memory(context) : SAM_OK;
}

static bool is_utf8(const char *line, size_t length) {
    for (size_t at = 0, size; at < length; at += size)
        if ((size = utf8_length(line + at, length - at)) == 0)
            return false;
    return true;
}

/* Some programs colour their output even into a pipe. */
static size_t colour_code_length(const char *text) {
    size_t length = text[0] == '\x1b' && text[1] == '[' ? 2 + strspn(text + 2, "0123456789;") : 0;
    return length > 0 && text[length] == 'm' ? length + 1 : 0;
}

/* What word processors and web pages put in place of plain characters. */
static void simplify(Text *text) {
    static const struct {
        const char *fancy, *plain;
    } spellings[] = {
        {u8"\u00a0", " "}, {u8"\u2002", " "}, {u8"\u2003", " "}, {u8"\u2007", " "},
        {u8"\u2009", " "}, {u8"\u202f", " "}, {u8"\u3000", " "}, {u8"\u2212", "-"},
        {u8"\ufeff", ""},  {u8"\u200b", ""},  {u8"\u200e", ""},  {u8"\ufe0f", ""},
    };
    size_t kept = 0;
    for (size_t at = 0; at < text->length;) {
        size_t code = colour_code_length(text->data + at);
        at += code;
        if (code > 0)
            continue;
        /* U+FF10 to U+FF19 are the digits of East Asian keyboards. */
        const unsigned char *bytes = (const unsigned char *)text->data + at;
        if (bytes[0] == 0xef && bytes[1] == 0xbc && bytes[2] >= 0x90 && bytes[2] <= 0x99) {
            text->data[kept++] = (char)('0' + bytes[2] - 0x90);
            at += 3;
            continue;
        }
        size_t i = bytes[0] > INT8_MAX ? 0 : COUNT_OF(spellings);
        while (i < COUNT_OF(spellings) &&
               strncmp(text->data + at, spellings[i].fancy, strlen(spellings[i].fancy)) != 0)
            i++;
        if (i == COUNT_OF(spellings)) {
            text->data[kept++] = text->data[at++];
            continue;
        }
        at += strlen(spellings[i].fancy);
        text->data[kept] = *spellings[i].plain;
        kept += strlen(spellings[i].plain);
    }
    text_truncate(text, kept);
}

sam_status decode_line(sam_context *context, const char *line, size_t length, Text *text,
                       bool *is_ascii) {
    unsigned char bits = 0;
    for (size_t at = 0; at < length; at++)
        bits |= (unsigned char)line[at];
    *is_ascii = bits <= INT8_MAX && !memchr(line, '\x1b', length);
    if (*is_ascii)
        return SAM_OK;
    text_truncate(text, 0);
    if (is_utf8(line, length))
        text_add_bytes(text, line, length);
    else if (convert(context, WINDOWS, line, &length, text) != SAM_OK)
        return context_failure(context);
    if (text->failed)
        return context_out_of_memory(context);
    simplify(text);
    return SAM_OK;
}

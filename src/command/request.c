#include "command/request.h"

#include "base/scan.h"
#include "host/files.h"

#include <string.h>

static Source source_of(const Arguments *arguments) {
    const sam_value *verb = arguments->menu.verb;
    const char *operand = arguments->operands[0];
    if (!text_at(verb, "input"))
        return FROM_NOWHERE;
    if (!operand || strcmp(operand, "-") == 0)
        return FROM_STANDARD_INPUT;
    if (!flag_at(verb, "takes_inline"))
        return FROM_FILE;
    HostPathKind kind = host_path_kind(operand);
    bool is_peg_picture = !operand[strspn(operand, "./")]; /* ../.. is a folder only by chance */
    return kind == HOST_FILE || (kind == HOST_FOLDER && !is_peg_picture) ? FROM_FILE : FROM_OPERAND;
}

/* A named goal, or moves that are just letters, mean the same in every folder. */
static bool names_file(const sam_value *option, const char *text) {
    if (!text_at_is(option, "kind", "long_text"))
        return false;
    FOR_EACH_ITEM (choice, sam_value_field(option, "choices"))
        if (is_word(text, choice->text))
            return false;
    const char *letters = text_at(option, "letters");
    return text[letters ? strspn(text, letters) : 0] && host_path_kind(text) == HOST_FILE;
}

static void add_argument(Request *request, const char *key, const char *text) {
    request->arguments[request->question.argument_count++] =
        (sam_value){SAM_VALUE_STRING, .key = key, .text = text};
}

static void add_options(const Arguments *arguments, Request *request) {
    for (size_t i = 0; i < arguments->option_count; i++) {
        const sam_value *given = &arguments->options[i];
        if (is_own_option(given->key) || strcmp(given->key, "figure") == 0)
            continue;
        request->paths[i] = (sam_value){SAM_VALUE_STRING, .key = "file", .text = given->text};
        bool is_file =
            names_file(item_named(arguments->menu.verb, "options", given->key), given->text);
        request->arguments[request->question.argument_count++] =
            is_file ? (sam_value){SAM_VALUE_OBJECT, 1, given->key, .items = &request->paths[i]}
                    : *given;
    }
}

sam_status request_make(sam_context *context, const Arguments *arguments, const char *figure,
                        Request *request) {
    sam_question *question = &request->question;
    *question = (sam_question){sizeof *question, name_of(arguments->menu.family),
                               name_of(arguments->menu.verb), .arguments = request->arguments};
    request->source = source_of(arguments);
    for (size_t i = 0; i < arguments->operand_count; i++)
        if (request->source == FROM_NOWHERE || request->source == FROM_OPERAND)
            add_argument(request, NULL, arguments->operands[i]);
    add_options(arguments, request);
    if (figure)
        add_argument(request, "figure", figure);
    if (request->source == FROM_NOWHERE || request->source == FROM_OPERAND)
        return SAM_OK;
    return sam_input_from_file(
        context, request->source == FROM_FILE ? arguments->operands[0] : NULL, &question->input);
}

bool request_reads_file(const Request *request, const Arguments *arguments, const char *path) {
    bool is_read = request->source == FROM_FILE ? host_same_file(path, arguments->operands[0])
                                                : request->source == FROM_STANDARD_INPUT &&
                                                      host_is_open_as(path, HOST_STANDARD_INPUT);
    for (size_t i = 0; i < request->question.argument_count; i++) {
        const char *file = text_at(&request->arguments[i], "file");
        is_read |= file && host_same_file(path, file);
    }
    return is_read;
}

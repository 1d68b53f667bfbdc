/* The rows of verb.h as a value tree. */
#include "ask/result.h"
#include "samotnik/ask.h"

#include <stdlib.h>

enum { CATALOGUE_FORMAT = 1 };

typedef struct {
    Tree *tree;
    Speller speller;
} Writer;

static void add_words(Writer writer, const char *key, const char *marked) {
    if (marked)
        tree_add_spelt(writer.tree, key, writer.speller, marked);
}

static void add_option(Writer writer, const Option *option, bool is_required) {
    static const char *const kinds[] = {
        [OPTION_FLAG] = "flag",     [OPTION_TEXT] = "text",       [OPTION_LONG_TEXT] = "long_text",
        [OPTION_CHOICE] = "choice", [OPTION_WHOLE] = "whole",     [OPTION_SECONDS] = "seconds",
        [OPTION_BYTES] = "bytes",   [OPTION_FORMULA] = "formula", [OPTION_PATH] = "path",
        [OPTION_RANGE] = "range"};
    Tree *tree = writer.tree;
    tree_begin_object(tree, NULL);
    tree_add_string(tree, "name", option->name);
    tree_add_string(tree, "kind", kinds[option->kind]);
    tree_add_string(tree, "placeholder",
                    option->kind == OPTION_FLAG ? NULL : placeholder_of(option).text);
    add_words(writer, "help", option->help);
    tree_add_boolean(tree, "required", is_required);
    tree_add_boolean(tree, "takes_list", option->between != NULL);
    tree_add_boolean(tree, "repeats", option == &HOW_MANY);
    tree_add_string(tree, "letters", option->letters);
    if (option->kind == OPTION_WHOLE) {
        tree_add_number(tree, "least", option->least);
        tree_add_number(tree, "most", option->most);
    }
    if (option->choices) {
        tree_begin_list(tree, "choices");
        for (const char *const *choice = option->choices; *choice; choice++)
            tree_add_string(tree, NULL, *choice);
        tree_end(tree);
    }
    tree_end(tree);
}

static void add_options(Writer writer, const char *key, const Option *const *options,
                        const Option *const *required) {
    tree_begin_list(writer.tree, key);
    FOR_EACH_OPTION (option, options)
        add_option(writer, *option, lists_option(required, *option));
    tree_end(writer.tree);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the rows
static void add_fields(Writer writer, const Field *const *groups) {
    static const char *const kinds[] = {
        [FIELD_FLAG] = "boolean", [FIELD_WHOLE] = "integer", [FIELD_COUNT] = "big_integer",
        [FIELD_REAL] = "real",    [FIELD_TEXT] = "string",   [FIELD_OBJECT] = "object",
        [FIELD_MAP] = "map"};
    Tree *tree = writer.tree;
    tree_begin_list(tree, "fields");
    for (; groups && *groups; groups++)
        for (const Field *field = *groups; field->name; field++) {
            tree_begin_object(tree, NULL);
            tree_add_string(tree, "name", field->name);
            tree_add_string(tree, "kind", kinds[field->kind]);
            tree_add_number(tree, "lists", field->lists);
            add_words(writer, "help", field->help);
            if (field->fields)
                add_fields(writer, GROUPS(field->fields));
            tree_end(tree);
        }
    tree_end(tree);
}

static void begin_entry(Writer writer, const char *name, const char *summary, const char *notes) {
    tree_begin_object(writer.tree, NULL);
    tree_add_string(writer.tree, "name", name);
    add_words(writer, "summary", summary);
    add_words(writer, "notes", notes);
}

static void add_verbs(Writer writer, const Family *family) {
    tree_begin_list(writer.tree, "verbs");
    const Verb *verb;
    for (size_t i = 0; (verb = verb_at(family, i)) != NULL; i++) {
        begin_entry(writer, verb->name, verb->summary, verb->notes);
        tree_add_string(writer.tree, "input", verb->puzzles ? verb->puzzles->placeholder : NULL);
        tree_add_boolean(writer.tree, "takes_inline",
                         verb->puzzles && !verb->puzzles->is_never_inline);
        add_options(writer, "operands", verb->operands, verb->required);
        add_options(writer, "options", verb->options, verb->required);
        add_fields(writer, verb->fields);
        tree_add_boolean(writer.tree, "streams", verb->streams);
        tree_add_boolean(writer.tree, "resumes", verb->resumes);
        tree_end(writer.tree);
    }
    tree_end(writer.tree);
}

static void free_catalogue(sam_context *context, void *tree) {
    (void)context;
    tree_free(tree);
    free(tree);
}

static const SlotType CATALOGUE = {.free = free_catalogue};

sam_status sam_catalogue(sam_context *context, const sam_value **catalogue) {
    *catalogue = NULL;
    context_drop(context, &CATALOGUE);
    Writer writer = {calloc(1, sizeof(Tree)), context->speller};
    if (!writer.tree)
        return context_out_of_memory(context);
    context_keep(context, &CATALOGUE, writer.tree);
    tree_begin_object(writer.tree, NULL);
    tree_add_number(writer.tree, "format", CATALOGUE_FORMAT);
    add_options(writer, "options", COMMON_OPTIONS, NULL);
    add_fields(writer, GROUPS(COMMON_FIELDS));
    tree_begin_list(writer.tree, "families");
    const Family *family;
    for (size_t i = 0; (family = family_at(context, i)) != NULL; i++) {
        begin_entry(writer, family->name, family->summary, family->notes);
        add_verbs(writer, family);
        tree_end(writer.tree);
    }
    *catalogue = tree_finish(writer.tree);
    return *catalogue ? SAM_OK : context_out_of_memory(context);
}

#include "ask/question.h"

#include "base/budget.h"
#include "base/json.h"
#include "base/random.h"
#include "base/read/input.h"
#include "host/clock.h"

#include <stdio.h>
#include <string.h>

enum { DEEPEST_ARGUMENT = 8 };

const Argument *argument(const Question *question, const Option *option) {
    static const Argument absent = {0};
    for (size_t i = 0; i < question->argument_count; i++)
        if (question->arguments[i].option == option)
            return &question->arguments[i];
    return &absent;
}

void question_charge(Question *question, uint64_t bytes) {
    question->charged += bytes;
    budget_charge(question->context, bytes);
}

sam_status prepare_to_scramble(Question *question) {
    return argument(question, &IMPOSSIBLE)->number <= count_asked(question)
               ? SAM_OK
               : context_refuse(question->context, in_option("impossible"),
                                "this is more than all of the positions; raise `count`");
}

const sam_value *array_argument(const Question *question, const Option *option) {
    const sam_value *value = argument(question, option)->value;
    return value && value->kind == SAM_VALUE_LIST ? value : NULL;
}

/* As "slide solve". */
static Phrase name_of(const Question *question) {
    Phrase name;
    snprintf(name.text, sizeof name.text, "%s%s%s", question->family->name,
             *question->verb->name ? " " : "", question->verb->name);
    return name;
}

static sam_status find_verb(Question *question, const char *family, const char *verb) {
    sam_context *context = question->context;
    for (size_t i = 0; (question->family = family_at(context, i)) != NULL; i++)
        if (strcmp(question->family->name, family) == 0)
            break;
    if (!question->family)
        return context_fail(context, SAM_BAD_INPUT, "%s is not a family; the catalogue lists them",
                            quoted(family).text);
    for (size_t i = 0; (question->verb = verb_at(question->family, i)) != NULL; i++)
        if (strcmp(question->verb->name, verb) == 0)
            return SAM_OK;
    return context_fail(context, SAM_BAD_INPUT, "%s is not a verb of %s; the catalogue lists them",
                        quoted(verb).text, family);
}

// NOLINTNEXTLINE(misc-no-recursion): to a bounded depth
static bool is_well_formed(const sam_value *value, uint32_t depth) {
    if (value->kind == SAM_VALUE_STRING || value->kind == SAM_VALUE_BIG_INTEGER)
        return value->text != NULL;
    if (value->kind != SAM_VALUE_LIST && value->kind != SAM_VALUE_OBJECT)
        return (uint32_t)value->kind < SAM_VALUE_LIST;
    bool is_sound = depth < DEEPEST_ARGUMENT && (value->size == 0 || value->items);
    for (uint32_t i = 0; is_sound && i < value->size; i++)
        is_sound = is_well_formed(&value->items[i], depth + 1);
    return is_sound;
}

static sam_status copy_arguments(Question *question, const sam_question *asked) {
    sam_value all = {SAM_VALUE_LIST, (uint32_t)asked->argument_count, .items = asked->arguments};
    if (all.size != asked->argument_count || !is_well_formed(&all, 0))
        return context_fail(question->context, SAM_BAD_INPUT,
                            "an argument is no sound value, or has lists over %d deep; check it",
                            DEEPEST_ARGUMENT - 1);
    tree_add_copy(&question->given, NULL, &all);
    question->all = tree_finish(&question->given);
    return question->all ? SAM_OK : context_out_of_memory(question->context);
}

static const Option *option_named(const Option *const *list, const char *name) {
    FOR_EACH_OPTION (option, list)
        if (strcmp((*option)->name, name) == 0)
            return *option;
    return NULL;
}

static sam_status take_argument(Question *question, const Option *option, const sam_value *value) {
    if (value->kind == SAM_VALUE_NULL)
        return SAM_OK;
    if (argument(question, option)->option)
        return context_refuse(question->context, in_option(option->name), "given twice; keep one");
    return argument_read(question->context, option, value, &question->given,
                         &question->arguments[question->argument_count++]);
}

static sam_status take_option(Question *question, const sam_value *value) {
    const Option *option = option_named(question->verb->options, value->key);
    option = option ? option : option_named(question->verb->operands, value->key);
    option = option ? option : option_named(COMMON_OPTIONS, value->key);
    if (option)
        return take_argument(question, option, value);
    size_t length = strspn(value->key, "abcdefghijklmnopqrstuvwxyz_");
    bool is_name = length > 0 && length < MENTION_BYTES && !value->key[length];
    return context_fail(question->context, SAM_BAD_INPUT,
                        is_name ? "`%s` does not go with %s; leave it out"
                                : "%s is not an option of %s; leave it out",
                        is_name ? value->key : quoted(value->key).text, name_of(question).text);
}

/* Goes to the first operand that was not given by name. */
static sam_status take_operand(Question *question, const sam_value *value) {
    FOR_EACH_OPTION (operand, question->verb->operands)
        if (!argument(question, *operand)->option)
            return take_argument(question, *operand, value);
    return context_fail(question->context, SAM_BAD_INPUT,
                        "%s has an operand too many; leave it out", name_of(question).text);
}

/* After a null, the next would take its place. */
static sam_status take_operands(Question *question) {
    bool has_gap = false;
    FOR_EACH_ITEM (value, question->all) {
        if (value->key)
            continue;
        if (value->kind == SAM_VALUE_NULL)
            has_gap = true;
        else if (has_gap)
            return context_fail(question->context, SAM_BAD_INPUT,
                                "an operand is null, and another follows it; give it a value");
        else if (take_operand(question, value) != SAM_OK)
            return context_failure(question->context);
    }
    return SAM_OK;
}

static sam_status take_arguments(Question *question) {
    sam_status status = SAM_OK;
    FOR_EACH_ITEM (value, question->all)
        if (!value->key)
            question->sources += question->verb->puzzles != NULL;
        else if (status == SAM_OK)
            status = take_option(question, value);
    return status == SAM_OK && !question->verb->puzzles ? take_operands(question) : status;
}

/* Skips to the next argument that is a puzzle. False if there is none. */
static bool find_unread_puzzle(Question *question) {
    while (question->next < question->all->size && question->all->items[question->next].key)
        question->next++;
    return question->next < question->all->size;
}

static sam_status check_complete(Question *question) {
    const Verb *verb = question->verb;
    FOR_EACH_OPTION (option, verb->required)
        if (!is_given(question, *option))
            return context_fail(question->context, SAM_BAD_INPUT, "%s needs `%s=%s`; add it",
                                name_of(question).text, (*option)->name,
                                placeholder_of(*option).text);
    if (verb->puzzles ? question->sources == 0 : question->input != NULL)
        return context_fail(question->context, SAM_BAD_INPUT,
                            verb->puzzles ? "%s has no input; give one"
                                          : "%s reads no input; leave it out",
                            name_of(question).text);
    return SAM_OK;
}

sam_status question_init(sam_context *context, const sam_question *asked, Question *question) {
    question->context = context;
    question->input = asked->input ? input_hold(asked->input) : NULL;
    question->input_is_empty = true;
    question->sources = asked->input != NULL;
    if (find_verb(question, asked->family ? asked->family : "", asked->verb ? asked->verb : "") !=
            SAM_OK ||
        copy_arguments(question, asked) != SAM_OK || take_arguments(question) != SAM_OK)
        return context_failure(context);
    const Argument *seed = argument(question, &SEED);
    question->seed = random_mix(seed->text ? seed->number : host_entropy());
    return check_complete(question);
}

void question_free(Question *question) {
    sam_input_free(question->input);
    tree_free(&question->given);
    tree_free(&question->result);
}

static bool is_list_of_strings(const sam_value *value) {
    bool is_one = value->kind == SAM_VALUE_LIST && value->size > 0;
    for (uint32_t i = 0; is_one && i < value->size; i++)
        is_one = value->items[i].kind == SAM_VALUE_STRING;
    return is_one;
}

/* Strings in a list may be rows, tiles or whole puzzles, which the reader of literals tells apart.
 */
static sam_status open_as_literal(sam_context *context, const sam_value *list, sam_input **input) {
    Text literal = {0};
    json_write(&literal, list);
    sam_status status = literal.failed ? context_out_of_memory(context)
                                       : sam_input_from_text(context, literal.data, input);
    text_free(&literal);
    return status;
}

/* As a file is read only so far after a limit, so no further argument is begun. */
static sam_status open_next_argument(Question *question) {
    if (question->has_opened && budget_check(question->context) != SAM_OK)
        return SAM_STOPPED;
    const sam_value *puzzle = &question->all->items[question->next++];
    return (is_list_of_strings(puzzle) ? open_as_literal : input_from_value)(
        question->context, puzzle, &question->input);
}

Source question_source(const Question *question) {
    return (Source){question->sources > 1 ? question->next : 0, question->instance};
}

sam_status question_read(Question *question, void **puzzle) {
    sam_context *context = question->context;
    if (question->postponed.status != SAM_OK) {
        context->failure = question->postponed;
        question->postponed.status = SAM_OK;
        return context_failure(context);
    }
    while (question->input || find_unread_puzzle(question)) {
        question->instance = (Instance){0};
        sam_status status = question->input ? SAM_OK : open_next_argument(question);
        question->has_opened = true;
        if (status != SAM_OK)
            return status;
        status = question->verb->puzzles->read(question, question->input, puzzle);
        question->instance = input_instance(question->input);
        bool was_empty = question->input_is_empty;
        question->input_is_empty = status == SAM_END;
        if (status != SAM_END)
            return status;
        sam_input_free(question->input);
        question->input = NULL;
        if (was_empty)
            return context_fail(context, SAM_BAD_INPUT,
                                "the input is empty; give something to answer");
    }
    return SAM_END;
}

sam_status question_read_ahead(Question *question, void **puzzle) {
    if (question->input && !sam_input_is_ready(question->input))
        return SAM_END;
    sam_status status = question_read(question, puzzle);
    if (status != SAM_OK && status != SAM_END)
        question->postponed = question->context->failure;
    return status;
}

static sam_status identify_puzzle(sam_context *context, const sam_value *puzzle, Text *identity) {
    if (path_of_value(puzzle))
        return file_fingerprint(context, path_of_value(puzzle), identity);
    if (puzzle->kind == SAM_VALUE_STRING)
        text_add(identity, puzzle->text);
    else
        json_write(identity, puzzle);
    return SAM_OK;
}

/* Stored checkpoints hold a hash of this, so it stays as it is: much like a command line. */
sam_status question_identify(Question *question, Text *identity) {
    text_printf(identity, "samotnik %s\n", name_of(question).text);
    FOR_EACH_OPTION (option, question->verb->options) {
        const char *name = (*option)->name;
        const char *dashes = name[1] ? "--" : "-";
        if (is_given(question, *option) && (*option)->kind == OPTION_FLAG)
            text_printf(identity, "--%s=--%s\n", name, name);
        else if (is_given(question, *option))
            text_printf(identity, "%s%s=%s\n", dashes, name, argument(question, *option)->text);
    }
    FOR_EACH_OPTION (operand, question->verb->operands)
        text_add(identity, is_given(question, *operand) ? argument(question, *operand)->text : "");
    sam_status status =
        question->input ? input_fingerprint(question->context, question->input, identity) : SAM_OK;
    size_t puzzles = 0;
    FOR_EACH_ITEM (value, question->all) {
        if (value->key || !question->verb->puzzles)
            continue;
        text_add(identity, puzzles++ > 0 ? "\n" : "");
        status = status == SAM_OK ? identify_puzzle(question->context, value, identity) : status;
    }
    return status == SAM_OK && identity->failed ? context_out_of_memory(question->context) : status;
}

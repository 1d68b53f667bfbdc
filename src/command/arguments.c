#include "command/arguments.h"

#include "base/bits.h"
#include "base/scan.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BITS_A_UNIT = 10 };

typedef struct {
    Arguments *arguments;
    Text *error;
} Parser;

PRINTF_LIKE(2) static void fault(const Parser *parser, const char *format, ...) {
    char message[2 * sizeof(Phrase)];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    if (parser->error->length == 0)
        text_add(parser->error, message);
}

Phrase command_name(const Arguments *arguments) {
    const char *verb = arguments->command ? arguments->command->verb : NULL;
    Phrase name;
    snprintf(name.text, sizeof name.text, "samotnik%s%s%s%s", arguments->family ? " " : "",
             arguments->family ? arguments->family->name : "", verb ? " " : "", verb ? verb : "");
    return name;
}

/* Digits with at most one point. Unlike strtod, it takes no sign, exponent, "inf" or "0x". */
static bool scan_decimal(const char **cursor, double *number) {
    char *end;
    size_t length = strspn(*cursor, "0123456789.");
    *number = strtod(*cursor, &end);
    bool is_decimal = length > 0 && end == *cursor + length;
    *cursor = end;
    return is_decimal;
}

static bool parse_bytes(const char *text, uint64_t *bytes) {
    static const char units[] = "kmgt";
    double amount;
    if (!scan_decimal(&text, &amount))
        return false;
    const char *unit = *text ? strchr(units, to_lower(*text)) : NULL;
    if (unit) {
        amount *= (double)bit(BITS_A_UNIT * (uint32_t)(unit - units + 1));
        text++;
    }
    *bytes = amount < (double)INT64_MAX ? (uint64_t)amount : UINT64_MAX;
    return *bytes > 0 && (!*text || is_word(text, "b") || (unit && is_word(text, "ib")));
}

static bool parse_choice(const char *choices, const char *text, uint64_t *index) {
    for (*index = 0; *choices; ++*index) {
        char choice[sizeof(Phrase)];
        size_t length = strcspn(choices, "|");
        snprintf(choice, sizeof choice, "%.*s", (int)length, choices);
        if (is_word(text, choice))
            return true;
        choices += length + (choices[length] == '|');
    }
    return false;
}

static void parse_value(const Parser *parser, const Option *option, Value *value) {
    const char *text = value->text;
    if (option->kind == VALUE_WHOLE &&
        !(scan_number(&text, &value->number) && !*text && value->number >= option->least &&
          value->number <= option->most))
        fault(parser, "%s: %s is not a whole number within the limits, %" PRIu64 " to %" PRIu64,
              option->name, quoted(value->text).text, option->least, option->most);
    if (option->kind == VALUE_SECONDS &&
        !(scan_decimal(&text, &value->seconds) && !*text && value->seconds > 0))
        fault(parser, "%s: %s is not a time; give seconds above 0, as 30 or 0.5", option->name,
              quoted(value->text).text);
    if (option->kind == VALUE_CHOICE && !parse_choice(option->value_name, text, &value->number))
        fault(parser, "%s: %s is not a choice; take one of %s", option->name, quoted(text).text,
              option->value_name);
    if (option->kind == VALUE_BYTES && !parse_bytes(text, &value->number))
        fault(parser, "%s: %s is not a size; write it as 500M or 4G", option->name,
              quoted(value->text).text);
}

static OptionId option_named(const char *word, size_t length) {
    if (strcmp(word, "-h") == 0)
        return OPTION_HELP;
    OptionId id = 0;
    while (id < OPTION_COUNT &&
           (strlen(OPTIONS[id].name) != length || strncmp(OPTIONS[id].name, word, length) != 0))
        id++;
    return id;
}

/* `next` is the word that follows, or NULL. Returns whether that was taken as the value. */
static bool take_option(const Parser *parser, const char *word, const char *next) {
    size_t length = strcspn(word, "=");
    OptionId id = option_named(word, length);
    if (id == OPTION_COUNT) {
        fault(parser, "%s is not an option; see %s --help", quoted_bytes(word, length).text,
              command_name(parser->arguments).text);
        return false;
    }
    const Option *option = &OPTIONS[id];
    Value *value = &parser->arguments->values[id];
    bool is_flag = option->kind == VALUE_NONE;
    const char *text = is_flag ? option->name : word[length] ? word + length + 1 : next;
    if (is_flag && word[length])
        fault(parser, "%s takes no value; leave out the =", option->name);
    else if (!text)
        fault(parser, "%s lacks its value; write %s %s", option->name, option->name,
              option->value_name);
    else if (value->text && strcmp(value->text, text) != 0)
        fault(parser, "%s is given twice; keep one", option->name);
    value->text = text;
    if (text)
        parse_value(parser, option, value);
    return !is_flag && !word[length];
}

static void take_name(const Parser *parser, const char *word) {
    Arguments *arguments = parser->arguments;
    for (const Command *command = COMMANDS; command->family; command++) {
        if (!arguments->family && strcmp(word, command->family->name) == 0) {
            arguments->family = command->family;
            arguments->command = command->verb ? NULL : command;
            return;
        }
        if (arguments->family == command->family && strcmp(word, command->verb) == 0) {
            arguments->command = command;
            return;
        }
    }
    fault(parser, "%s is not a command of %s; see %s --help", quoted(word).text,
          command_name(arguments).text, command_name(arguments).text);
}

static void take_word(const Parser *parser, const char *word) {
    Arguments *arguments = parser->arguments;
    if (!arguments->command && strcmp(word, "help") == 0)
        arguments->values[OPTION_HELP].text = word;
    else if (!arguments->command)
        take_name(parser, word);
    else if (!arguments->operand)
        arguments->operand = word;
    else if (!arguments->second_operand && strchr(arguments->command->operand, ' '))
        arguments->second_operand = word;
    else
        fault(parser, "%s follows the input %s; give one input, in quotes if it has spaces",
              quoted(word).text,
              quoted(arguments->second_operand ? arguments->second_operand : arguments->operand)
                  .text);
}

/* An option was read as the first of its name. The command may take a later one. */
static void move_to_namesakes(Arguments *arguments) {
    for (OptionId id = 0; arguments->command && id < FIRST_COMMON_OPTION; id++) {
        OptionId first = option_named(OPTIONS[id].name, strlen(OPTIONS[id].name));
        if (first != id && has_bit(arguments->command->options, id)) {
            arguments->values[id] = arguments->values[first];
            arguments->values[first] = (Value){0};
        }
    }
}

static void check_options_apply(const Parser *parser) {
    const Arguments *arguments = parser->arguments;
    for (OptionId id = 0; arguments->command && id < FIRST_COMMON_OPTION; id++)
        if (arguments->values[id].text && !has_bit(arguments->command->options, id))
            fault(parser, "%s does not go with %s; leave it out", OPTIONS[id].name,
                  command_name(arguments).text);
        else if (!arguments->values[id].text && has_bit(arguments->command->required, id))
            fault(parser, "%s needs %s %s; add it", command_name(arguments).text, OPTIONS[id].name,
                  OPTIONS[id].value_name);
}

static void check_operands_given(const Parser *parser) {
    const Arguments *arguments = parser->arguments;
    const char *names = arguments->command ? arguments->command->operand : "[]";
    const char *second = strchr(names, ' ');
    if ((!arguments->operand && *names != '[') ||
        (!arguments->second_operand && second && second[1] != '['))
        fault(parser, "%s needs %s; --help shows examples", command_name(arguments).text, names);
}

void parse_arguments(int count, const char *const *words, Arguments *arguments, Text *error) {
    Parser parser = {arguments, error};
    bool options_ended = false;
    for (int i = 0; i < count; i++) {
        if (options_ended || words[i][0] != '-' || !words[i][1] || is_digit(words[i][1]))
            take_word(&parser, words[i]);
        else if (strcmp(words[i], "--") == 0)
            options_ended = true;
        else
            i += take_option(&parser, words[i], i + 1 < count ? words[i + 1] : NULL);
    }
    move_to_namesakes(arguments);
    check_options_apply(&parser);
    check_operands_given(&parser);
}

#include "command/help.h"

#include "base/bits.h"

#include <stdio.h>
#include <string.h>

enum { ITEM_INDENT = 2, MEANING_INDENT = 24 };

/* One entry of a list in two columns. A long name has a line of its own. */
static void write_item(Text *out, const char *first, const char *second, const char *meaning) {
    Phrase name;
    size_t length = (size_t)snprintf(name.text, sizeof name.text, "%*s%s%s%s", ITEM_INDENT, "",
                                     first, second ? " " : "", second ? second : "");
    if (length >= MEANING_INDENT)
        text_printf(out, "%s\n", name.text);
    size_t start = out->length;
    text_add_paragraph(out, meaning, MEANING_INDENT);
    if (!out->failed && length < MEANING_INDENT)
        memcpy(out->data + start, name.text, length);
}

static void write_notes(Text *out, const char *notes) {
    Text paragraph = {0};
    for (size_t length; notes && *notes; notes += length + (notes[length] == '\n')) {
        length = strcspn(notes, "\n");
        text_truncate(&paragraph, 0);
        text_add_bytes(&paragraph, notes, length);
        text_add_char(out, '\n');
        text_add_paragraph(out, text_string(&paragraph), 0);
    }
    out->failed |= paragraph.failed;
    text_free(&paragraph);
}

static void write_commands(Text *out, const Family *family) {
    text_add(out, "\nCommands:\n");
    for (const Command *command = COMMANDS; command->family; command++)
        if (!family || command->family == family)
            write_item(out, command->family->name, command->verb, command->summary);
}

static void write_options(Text *out, const Command *command) {
    text_add(out, "\nOptions:\n");
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (takes_option(command, id))
            write_item(out, OPTIONS[id].name, OPTIONS[id].value_name, OPTIONS[id].help);
}

static void write_examples(Text *out, const Command *command, size_t most) {
    Arguments named = {.family = command->family, .command = command};
    const char *line = command->examples;
    for (size_t length; line && *line && most-- > 0; line += length + (line[length] == '\n')) {
        length = strcspn(line, "\n");
        text_printf(out, "  %s %.*s\n", command_name(&named).text, (int)length, line);
    }
}

static void write_command_help(const Arguments *arguments, Text *out) {
    const Command *command = arguments->command;
    text_printf(out, "%s: %s\n\nUsage: %s %s", command_name(arguments).text, command->summary,
                command_name(arguments).text, command->operand);
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (has_bit(command->required, id))
            text_printf(out, " %s", option_usage(id).text);
    text_add(out, " [options]\n");
    write_notes(out, command->notes);
    if (strstr(command->operand, "INPUT"))
        write_notes(out,
                    "INPUT is the puzzle itself, a file, or - (the default) for standard input.");
    if (strstr(command->operand, "INPUT") || strstr(command->operand, "SIZE"))
        write_notes(out, command->family->notes);
    write_options(out, command);
    text_add(out, command->examples ? "\nExamples:\n" : "");
    write_examples(out, command, SIZE_MAX);
}

static void write_family_help(const Family *family, Text *out) {
    text_printf(out, "samotnik %s: %s\n", family->name, family->summary);
    write_commands(out, family);
    write_notes(out, family->notes);
    text_add(out, "\nExamples:\n");
    for (const Command *command = COMMANDS; command->family; command++)
        if (command->family == family)
            write_examples(out, command, 1);
    text_printf(out, "\nFor a command's options: samotnik %s VERB --help\n", family->name);
}

static void write_program_help(Text *out) {
    text_add(out, "samotnik: solve, count and prove one-player board puzzles\n\n"
                  "Usage: samotnik FAMILY VERB [INPUT] [options]\n");
    write_commands(out, NULL);
    write_options(out, NULL);
    text_add(out, "\nExamples:\n");
    for (const Command *command = COMMANDS; command->family; command++)
        if (is_first_of_family(command))
            write_examples(out, command, 1);
    write_notes(out, "Exit codes: 0 answered, 1 proved impossible, 2 bad input, 3 unknown because "
                     "a limit was met, 4 the system failed.\n"
                     "For more: samotnik FAMILY --help, samotnik FAMILY VERB --help");
}

void write_help(const Arguments *arguments, Text *out) {
    if (arguments->command)
        write_command_help(arguments, out);
    else if (arguments->family)
        write_family_help(arguments->family, out);
    else
        write_program_help(out);
}

#include "command/help.h"

#include "render/text/text.h"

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

static void write_commands(Text *out, const Menu *menu) {
    text_add(out, "\nCommands:\n");
    for (Menu any = {.catalogue = menu->catalogue}; menu_next_verb(&any);)
        if (!menu->family || any.family == menu->family)
            write_item(out, name_of(any.family), name_of(any.verb), text_at(any.verb, "summary"));
}

static void write_options(Text *out, const Menu *menu) {
    text_add(out, "\nOptions:\n");
    const sam_value *option;
    for (size_t i = 0; (option = menu_option(menu, i)) != NULL; i++)
        write_item(out, option_usage(option).text, NULL, text_at(option, "help"));
}

static void write_examples(Text *out, const Menu *menu, size_t most) {
    const char *line = examples_of(name_of(menu->family), name_of(menu->verb));
    for (size_t length; line && *line && most-- > 0; line += length + (line[length] == '\n')) {
        length = strcspn(line, "\n");
        text_printf(out, "  %s %.*s\n", command_name(menu).text, (int)length, line);
    }
}

static void write_command_help(const Menu *menu, Text *out) {
    Phrase operands = operand_usage(menu);
    text_printf(out, "%s: %s\n\nUsage: %s%s%s", command_name(menu).text,
                text_at(menu->verb, "summary"), command_name(menu).text, *operands.text ? " " : "",
                operands.text);
    FOR_EACH_ITEM (option, sam_value_field(menu->verb, "options"))
        if (flag_at(option, "required"))
            text_printf(out, " %s", option_usage(option).text);
    text_add(out, " [options]\n");
    write_notes(out, text_at(menu->verb, "notes"));
    const char *input = text_at(menu->verb, "input");
    if (input)
        text_printf(out, "\n%s is %sa file, or - (the default) for standard input.\n", input,
                    flag_at(menu->verb, "takes_inline") ? "the text itself, " : "");
    if (strstr(operands.text, "INPUT") || strstr(operands.text, "SIZE"))
        write_notes(out, text_at(menu->family, "notes"));
    write_options(out, menu);
    text_add(out, examples_of(name_of(menu->family), name_of(menu->verb)) ? "\nExamples:\n" : "");
    write_examples(out, menu, SIZE_MAX);
}

static void write_family_help(const Menu *menu, Text *out) {
    text_printf(out, "%s: %s\n", command_name(menu).text, text_at(menu->family, "summary"));
    write_commands(out, menu);
    write_notes(out, text_at(menu->family, "notes"));
    text_add(out, "\nExamples:\n");
    FOR_EACH_ITEM (verb, sam_value_field(menu->family, "verbs"))
        write_examples(out, &(Menu){menu->catalogue, menu->family, verb}, 1);
    text_printf(out, "\nFor a command's options: %s VERB --help\n", command_name(menu).text);
}

static void write_program_help(const Menu *menu, Text *out) {
    text_add(out, "samotnik: solve, count and prove one-player board puzzles\n\n"
                  "Usage: samotnik FAMILY VERB [INPUT] [options]\n");
    write_commands(out, menu);
    write_options(out, menu);
    text_add(out, "\nExamples:\n");
    for (Menu any = *menu; menu_next_verb(&any);)
        if (is_first_of_family(&any))
            write_examples(out, &any, 1);
    write_notes(
        out,
        "Exit codes: 0 answered, 1 proved impossible, 2 bad input, 3 unknown because "
        "a limit was met, 4 the system failed. verify exits with 1 if it rejects a result, else "
        "with 0 if it accepts one, and with 3 if nothing can be checked.\n"
        "For more: samotnik FAMILY --help, samotnik FAMILY VERB --help");
}

void write_help(const Menu *menu, Text *out) {
    if (menu->verb)
        write_command_help(menu, out);
    else if (menu->family)
        write_family_help(menu, out);
    else
        write_program_help(menu, out);
}

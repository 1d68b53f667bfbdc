#include "base/bits.h"
#include "command/table.h"
#include "reference/reference.h"

#include <string.h>

/* Adds text with each of some characters replaced. */
static void add_replacing(Text *out, const char *text, const char *characters, const char *with) {
    for (; *text; text++)
        text_add(out, strchr(characters, *text) ? with : (char[]){*text, '\0'});
}

static void add_choices(Text *out, OptionId id) {
    add_replacing(out, OPTIONS[id].value_name, "|", " ");
}

/* The words that name it, as a pattern for `case`. */
static void add_pattern(Text *out, const Command *command) {
    text_printf(out, "    '%s %s'%s)", command->family->name, command->verb ? command->verb : "",
                command->verb ? "" : "*");
}

static void add_bash_names(Text *out) {
    text_add(out, "    case \"$COMP_CWORD ${COMP_WORDS[1]}\" in\n    '1 '*) words='");
    for (const Command *command = COMMANDS; command->family; command++)
        if (is_first_of_family(command))
            text_printf(out, "%s ", command->family->name);
    for (const Command *command = COMMANDS; command->family; command++) {
        if (is_first_of_family(command) && command->verb)
            text_printf(out, "' ;;\n    '2 %s') words='", command->family->name);
        if (command->verb)
            text_printf(out, "%s ", command->verb);
    }
    text_add(out, "' ;;\n    esac\n");
}

static void add_bash_options(Text *out) {
    text_add(out, "    [[ $current == -* ]] && case \"${COMP_WORDS[1]} ${COMP_WORDS[2]}\" in\n");
    for (const Command *command = COMMANDS; command->family; command++) {
        add_pattern(out, command);
        text_add(out, " words='");
        for (OptionId id = 0; id < OPTION_COUNT; id++)
            if (takes_option(command, id))
                text_printf(out, "%s ", OPTIONS[id].name);
        text_add(out, "' ;;\n");
    }
    text_add(out, "    *) words='--help --version' ;;\n    esac\n    case ${COMP_WORDS[COMP_CWORD "
                  "- 1]} in\n");
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (OPTIONS[id].kind != VALUE_CHOICE)
            continue;
        text_printf(out, "    %s) words='", OPTIONS[id].name);
        add_choices(out, id);
        text_add(out, "' ;;\n");
    }
    text_add(out, "    esac\n");
}

void write_bash_completion(Text *out) {
    text_add(out, "_samotnik() {\n    local current=${COMP_WORDS[COMP_CWORD]} words=\n");
    add_bash_names(out);
    add_bash_options(out);
    text_add(out, "    COMPREPLY=($(compgen -W \"$words\" -- \"$current\"))\n}\n"
                  "complete -o default -F _samotnik samotnik\n");
}

static void add_zsh_option(Text *out, OptionId id) {
    const Option *option = &OPTIONS[id];
    text_printf(out, " \\\n        '%s[", option->name);
    add_replacing(out, option->help, "'", "'\\''");
    text_add(out, option->kind == VALUE_NONE ? "]" : "]:value:");
    if (option->kind == VALUE_CHOICE) {
        text_add_char(out, '(');
        add_choices(out, id);
        text_add_char(out, ')');
    }
    text_add(out,
             option->kind == VALUE_TEXT || option->kind == VALUE_TEXT_OR_FILE ? "_files'" : "'");
}

static void add_zsh_name(Text *out, const char *name, const char *summary) {
    text_printf(out, " '%s:", name);
    add_replacing(out, summary, "'", "'\\''");
    text_add_char(out, '\'');
}

void write_zsh_completion(Text *out) {
    text_add(
        out,
        "#compdef samotnik\nlocal -a names\ncase \"$CURRENT $words[2]\" in\n    '2 '*) names=(");
    for (const Command *command = COMMANDS; command->family; command++)
        if (is_first_of_family(command))
            add_zsh_name(out, command->family->name, command->family->summary);
    for (const Command *command = COMMANDS; command->family; command++) {
        if (is_first_of_family(command) && command->verb)
            text_printf(out, ") ;;\n    '3 %s') names=(", command->family->name);
        if (command->verb)
            add_zsh_name(out, command->verb, command->summary);
    }
    text_add(out, ") ;;\nesac\n(( $#names )) && { _describe command names; return }\n"
                  "case \"$words[2] $words[3]\" in\n");
    for (const Command *command = COMMANDS; command->family; command++) {
        add_pattern(out, command);
        text_add(out, " _arguments '*:input:_files'");
        for (OptionId id = 0; id < OPTION_COUNT; id++)
            if (takes_option(command, id))
                add_zsh_option(out, id);
        text_add(out, " ;;\n");
    }
    text_add(out, "esac\n");
}

static void add_fish_meaning(Text *out, const char *meaning) {
    text_add(out, " -d '");
    add_replacing(out, meaning, "'", "\\'");
    text_add(out, "'\n");
}

static void add_fish_option(Text *out, const Command *command, OptionId id) {
    const Option *option = &OPTIONS[id];
    bool is_long = option->name[1] == '-';
    text_printf(out, "complete -c samotnik -n '__samotnik_starts %s %s' %s %s",
                command->family->name, command->verb ? command->verb : "", is_long ? "-l" : "-s",
                option->name + 1 + is_long);
    text_add(out, option->kind == VALUE_CHOICE ? " -x -a '"
                  : option->kind == VALUE_NONE ? ""
                                               : " -r");
    if (option->kind == VALUE_CHOICE) {
        add_choices(out, id);
        text_add_char(out, '\'');
    }
    add_fish_meaning(out, option->help);
}

void write_fish_completion(Text *out) {
    text_add(out, "function __samotnik_is\n"
                  "    set -l words (commandline -opc)\n"
                  "    test \"$words[2..]\" = \"$argv\"\nend\n"
                  "function __samotnik_starts\n"
                  "    set -l words (commandline -opc)\n"
                  "    string match -q -- \"$argv *\" \"$words[2..] \"\nend\n");
    for (const Command *command = COMMANDS; command->family; command++) {
        const Family *family = command->family;
        if (is_first_of_family(command)) {
            text_printf(out, "complete -c samotnik -f -n __samotnik_is -a %s", family->name);
            add_fish_meaning(out, family->summary);
        }
        if (command->verb) {
            text_printf(out, "complete -c samotnik -f -n '__samotnik_is %s' -a %s", family->name,
                        command->verb);
            add_fish_meaning(out, command->summary);
        }
        for (OptionId id = 0; id < OPTION_COUNT; id++)
            if (takes_option(command, id))
                add_fish_option(out, command, id);
    }
}

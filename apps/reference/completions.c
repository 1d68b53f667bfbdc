#include "reference/reference.h"

#include <stdio.h>
#include <string.h>

/* Adds text with each of some characters replaced. */
static void add_replacing(Text *out, const char *text, const char *characters, const char *with) {
    for (; *text; text++)
        text_add(out, strchr(characters, *text) ? with : (char[]){*text, '\0'});
}

static bool is_kind(const sam_value *option, const char *kind) {
    return text_at_is(option, "kind", kind);
}

static void add_choices(Text *out, const sam_value *option) {
    add_replacing(out, text_at(option, "placeholder"), "|", " ");
}

/* The words that name it, as a pattern for `case`. */
static void add_pattern(Text *out, Menu at) {
    text_printf(out, "    '%s %s'%s)", name_of(at.family), name_of(at.verb),
                *name_of(at.verb) ? "" : "*");
}

static void add_bash_names(Text *out, Menu menu) {
    text_add(out, "    case \"$COMP_CWORD ${COMP_WORDS[1]}\" in\n    '1 '*) words='");
    for (Menu at = menu; menu_next_verb(&at);)
        if (is_first_of_family(&at))
            text_printf(out, "%s ", name_of(at.family));
    for (Menu at = menu; menu_next_verb(&at);) {
        if (is_first_of_family(&at) && *name_of(at.verb))
            text_printf(out, "' ;;\n    '2 %s') words='", name_of(at.family));
        if (*name_of(at.verb))
            text_printf(out, "%s ", name_of(at.verb));
    }
    text_add(out, "' ;;\n    esac\n");
}

/* Several verbs may have the option, which needs only one case. */
static void add_bash_choices(Text *out, const sam_value *option) {
    Phrase pattern;
    snprintf(pattern.text, sizeof pattern.text, "    %.99s) words='",
             flag_of_option(name_of(option)).text);
    if (!is_kind(option, "choice") || strstr(text_string(out), pattern.text))
        return;
    text_add(out, pattern.text);
    add_choices(out, option);
    text_add(out, "' ;;\n");
}

static void add_bash_options(Text *out, Menu menu) {
    text_add(out, "    [[ $current == -* ]] && case \"${COMP_WORDS[1]} ${COMP_WORDS[2]}\" in\n");
    for (Menu at = menu; menu_next_verb(&at);) {
        add_pattern(out, at);
        text_add(out, " words='");
        for (size_t i = 0; menu_option(&at, i); i++)
            text_printf(out, "%s ", flag_of_option(name_of(menu_option(&at, i))).text);
        text_add(out, "' ;;\n");
    }
    text_add(out, "    *) words='--help --version' ;;\n    esac\n    case ${COMP_WORDS[COMP_CWORD "
                  "- 1]} in\n");
    for (Menu at = menu; menu_next_verb(&at);)
        for (size_t i = 0; menu_option(&at, i); i++)
            add_bash_choices(out, menu_option(&at, i));
    text_add(out, "    esac\n");
}

void write_bash_completion(Text *out, Menu menu) {
    text_add(out, "_samotnik() {\n    local current=${COMP_WORDS[COMP_CWORD]} words=\n");
    add_bash_names(out, menu);
    add_bash_options(out, menu);
    text_add(out, "    COMPREPLY=($(compgen -W \"$words\" -- \"$current\"))\n}\n"
                  "complete -o default -F _samotnik samotnik\n");
}

static void add_zsh_option(Text *out, const sam_value *option) {
    Phrase flag = flag_of_option(name_of(option));
    text_printf(out, " \\\n        '%s[", flag.text);
    add_replacing(out, text_at(option, "help"), "'", "'\\''");
    text_add(out, is_kind(option, "flag") ? "]" : "]:value:");
    if (is_kind(option, "choice")) {
        text_add_char(out, '(');
        add_choices(out, option);
        text_add_char(out, ')');
    }
    text_add(out, is_kind(option, "path") || is_kind(option, "long_text") ? "_files'" : "'");
}

static void add_zsh_name(Text *out, const char *name, const char *summary) {
    text_printf(out, " '%s:", name);
    add_replacing(out, summary, "'", "'\\''");
    text_add_char(out, '\'');
}

void write_zsh_completion(Text *out, Menu menu) {
    text_add(
        out,
        "#compdef samotnik\nlocal -a names\ncase \"$CURRENT $words[2]\" in\n    '2 '*) names=(");
    for (Menu at = menu; menu_next_verb(&at);)
        if (is_first_of_family(&at))
            add_zsh_name(out, name_of(at.family), text_at(at.family, "summary"));
    for (Menu at = menu; menu_next_verb(&at);) {
        if (is_first_of_family(&at) && *name_of(at.verb))
            text_printf(out, ") ;;\n    '3 %s') names=(", name_of(at.family));
        if (*name_of(at.verb))
            add_zsh_name(out, name_of(at.verb), text_at(at.verb, "summary"));
    }
    text_add(out, ") ;;\nesac\n(( $#names )) && { _describe command names; return }\n"
                  "case \"$words[2] $words[3]\" in\n");
    for (Menu at = menu; menu_next_verb(&at);) {
        add_pattern(out, at);
        text_add(out, " _arguments '*:input:_files'");
        for (size_t i = 0; menu_option(&at, i); i++)
            add_zsh_option(out, menu_option(&at, i));
        text_add(out, " ;;\n");
    }
    text_add(out, "esac\n");
}

static void add_fish_meaning(Text *out, const char *meaning) {
    text_add(out, " -d '");
    add_replacing(out, meaning, "'", "\\'");
    text_add(out, "'\n");
}

static void add_fish_option(Text *out, Menu at, const sam_value *option) {
    Phrase flag = flag_of_option(name_of(option));
    bool is_long = flag.text[1] == '-';
    text_printf(out, "complete -c samotnik -n '__samotnik_starts %s %s' %s %s", name_of(at.family),
                name_of(at.verb), is_long ? "-l" : "-s", flag.text + 1 + is_long);
    text_add(out, is_kind(option, "choice") ? " -x -a '" : is_kind(option, "flag") ? "" : " -r");
    if (is_kind(option, "choice")) {
        add_choices(out, option);
        text_add_char(out, '\'');
    }
    add_fish_meaning(out, text_at(option, "help"));
}

void write_fish_completion(Text *out, Menu menu) {
    text_add(out, "function __samotnik_is\n"
                  "    set -l words (commandline -opc)\n"
                  "    test \"$words[2..]\" = \"$argv\"\nend\n"
                  "function __samotnik_starts\n"
                  "    set -l words (commandline -opc)\n"
                  "    string match -q -- \"$argv *\" \"$words[2..] \"\nend\n");
    for (Menu at = menu; menu_next_verb(&at);) {
        if (is_first_of_family(&at)) {
            text_printf(out, "complete -c samotnik -f -n __samotnik_is -a %s", name_of(at.family));
            add_fish_meaning(out, text_at(at.family, "summary"));
        }
        if (*name_of(at.verb)) {
            text_printf(out, "complete -c samotnik -f -n '__samotnik_is %s' -a %s",
                        name_of(at.family), name_of(at.verb));
            add_fish_meaning(out, text_at(at.verb, "summary"));
        }
        for (size_t i = 0; menu_option(&at, i); i++)
            add_fish_option(out, at, menu_option(&at, i));
    }
}

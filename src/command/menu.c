#include "command/menu.h"

#include "base/bits.h"
#include "samotnik/ask.h"
#include "verify/verify.h"

#include <stdio.h>
#include <string.h>

#define STRING(name, words)                                                                        \
    { SAM_VALUE_STRING, .key = (name), .text = (words) }
#define OBJECT(...)                                                                                \
    {                                                                                              \
        SAM_VALUE_OBJECT, COUNT_OF(((const sam_value[]){__VA_ARGS__})),                            \
            .items = (const sam_value[]) {                                                         \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

/* The options that never reach the library, laid out as those of the catalogue. */
static const sam_value OWN_OPTIONS[] = {
    OBJECT(STRING("name", "json"), STRING("kind", "flag"),
           STRING("help", "print one JSON object a line")),
    OBJECT(STRING("name", "svg"), STRING("kind", "path"), STRING("placeholder", "FILE"),
           STRING("help", "also draw the position, solution, proof or census there")),
    OBJECT(STRING("name", "help"), STRING("kind", "flag"), STRING("help", "print this help")),
    OBJECT(STRING("name", "version"), STRING("kind", "flag"), STRING("help", "print the version")),
};

Phrase flag_of_option(const char *name) {
    Phrase flag;
    snprintf(flag.text, sizeof flag.text, "%s%s", name[1] ? "--" : "-", name);
    for (char *low = flag.text; (low = strchr(low, '_')) != NULL;)
        *low = '-';
    return flag;
}

/* An operand's word is its placeholder. */
static void spell(void *menu, const char *option, const char *value, char *word, size_t capacity) {
    const sam_value *operand = item_named(((const Menu *)menu)->verb, "operands", option);
    if (operand)
        snprintf(word, capacity, "%s", text_at(operand, "placeholder"));
    else
        snprintf(word, capacity, "%s%s%s", flag_of_option(option).text, value ? " " : "",
                 value ? value : "");
}

sam_status menu_open(sam_context *context, Menu *menu) {
    *menu = (Menu){0};
    add_verify(context);
    sam_context_set_speller(context, spell, menu);
    return sam_catalogue(context, &menu->catalogue);
}

bool menu_next_verb(Menu *menu) {
    const sam_value *families = sam_value_field(menu->catalogue, "families");
    if (menu->verb && ++menu->verb != past_last_item(sam_value_field(menu->family, "verbs")))
        return true;
    menu->family = menu->verb ? menu->family + 1 : families->items;
    if (menu->family == past_last_item(families))
        return false;
    menu->verb = sam_value_field(menu->family, "verbs")->items;
    return true;
}

const sam_value *item_named(const sam_value *entry, const char *list, const char *name) {
    FOR_EACH_ITEM (item, sam_value_field(entry, list))
        if (text_at_is(item, "name", name))
            return item;
    return NULL;
}

const sam_value *menu_option(const Menu *menu, size_t index) {
    const sam_value *entries[] = {menu->verb, menu->catalogue};
    for (size_t i = 0; i < COUNT_OF(entries); index -= size_at(entries[i++], "options"))
        if (index < size_at(entries[i], "options"))
            return &sam_value_field(entries[i], "options")->items[index];
    return index < COUNT_OF(OWN_OPTIONS) ? &OWN_OPTIONS[index] : NULL;
}

bool is_own_option(const char *name) {
    for (size_t i = 0; i < COUNT_OF(OWN_OPTIONS); i++)
        if (text_at_is(&OWN_OPTIONS[i], "name", name))
            return true;
    return false;
}

static void append_word(Phrase *phrase, const char *before, const char *word, const char *after) {
    size_t used = strlen(phrase->text);
    if (word && *word)
        snprintf(phrase->text + used, sizeof phrase->text - used, "%s%s%s%s", used ? " " : "",
                 before, word, after);
}

Phrase command_name(const Menu *menu) {
    Phrase name = {"samotnik"};
    append_word(&name, "", name_of(menu->family), "");
    append_word(&name, "", name_of(menu->verb), "");
    return name;
}

Phrase operand_usage(const Menu *menu) {
    Phrase usage = {""};
    append_word(&usage, "[", text_at(menu->verb, "input"), "]");
    FOR_EACH_ITEM (operand, sam_value_field(menu->verb, "operands")) {
        bool is_required = flag_at(operand, "required");
        append_word(&usage, is_required ? "" : "[", text_at(operand, "placeholder"),
                    is_required ? "" : "]");
    }
    return usage;
}

Phrase option_usage(const sam_value *option) {
    Phrase usage = flag_of_option(name_of(option));
    append_word(&usage, "", text_at(option, "placeholder"), "");
    return usage;
}

#include "support/declared.h"

#include "command/menu.h"
#include "support/harness.h"

static sam_context *context;
static Menu menu;

void declared_begin(void) {
    context = sam_context_new();
    assert_int_equal(menu_open(context, &menu), SAM_OK);
}

void declared_end(void) {
    sam_context_free(context);
}

static bool is_count(const json_t *value) {
    const char *digits = json_string_value(value);
    digits = digits && *digits == '-' ? digits + 1 : digits;
    return digits && *digits && !digits[strspn(digits, "0123456789")];
}

/* A real that is not finite is written as null. */
static const char *kind_of(const json_t *value) {
    static const char *const kinds[] = {
        [JSON_OBJECT] = "object",   [JSON_ARRAY] = "list", [JSON_STRING] = "string",
        [JSON_INTEGER] = "integer", [JSON_REAL] = "real",  [JSON_TRUE] = "boolean",
        [JSON_FALSE] = "boolean",   [JSON_NULL] = "real"};
    return kinds[json_typeof(value)];
}

// NOLINTBEGIN(misc-no-recursion): as deep as the declarations
static const char *misfit(json_t *object, const sam_value *entry, const sam_value *other);

static bool fits(json_t *value, const sam_value *field, uint64_t lists) {
    if (lists > 0) {
        bool all_fit = json_is_array(value);
        for (size_t i = 0; all_fit && i < json_array_size(value); i++)
            all_fit = fits(json_array_get(value, i), field, lists - 1);
        return all_fit;
    }
    if (sam_value_field(field, "fields"))
        return json_is_object(value) && !misfit(value, field, NULL);
    return text_at_is(field, "kind", kind_of(value)) ||
           (json_is_object(value) && text_at_is(field, "kind", "map")) ||
           (is_count(value) && text_at_is(field, "kind", "big_integer"));
}

static const char *misfit(json_t *object, const sam_value *entry, const sam_value *other) {
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        const sam_value *field = item_named(entry, "fields", key);
        field = field ? field : item_named(other, "fields", key);
        if (!field || !fits(json_object_iter_value(at), field, number_at(field, "lists")))
            return key;
    }
    return NULL;
}
// NOLINTEND(misc-no-recursion)

static const char *name_in(const json_t *result, const char *key) {
    const char *name = json_string_value(json_object_get(result, key));
    return name ? name : "";
}

const char *undeclared_field(json_t *result) {
    const sam_value *family = item_named(menu.catalogue, "families", name_in(result, "family"));
    return misfit(result, item_named(family, "verbs", name_in(result, "verb")), menu.catalogue);
}

void assert_declared(json_t *result) {
    const char *key = undeclared_field(result);
    if (key)
        fail_msg("the catalogue does not declare %s as in %.900s", key, json_dumps(result, 0));
}

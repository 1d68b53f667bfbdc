#include "json_value.h"

// NOLINTNEXTLINE(misc-no-recursion): as deep as Jansson parses
void tree_add_json(Tree *tree, const char *key, const json_t *json) {
    if (json_is_array(json)) {
        tree_begin_list(tree, key);
        for (size_t i = 0; i < json_array_size(json); i++)
            tree_add_json(tree, NULL, json_array_get(json, i));
        tree_end(tree);
    } else if (json_is_string(json)) {
        tree_add_string(tree, key, json_string_value(json));
    } else if (json_is_integer(json)) {
        tree_add_integer(tree, key, json_integer_value(json));
    } else if (json_is_real(json)) {
        tree_add_real(tree, key, json_real_value(json));
    } else if (json_is_boolean(json)) {
        tree_add_boolean(tree, key, json_is_true(json));
    } else {
        tree_add_shared(tree, key, &(sam_value){.kind = SAM_VALUE_NULL});
    }
}

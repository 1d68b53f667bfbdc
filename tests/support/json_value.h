#ifndef SUPPORT_JSON_VALUE_H
#define SUPPORT_JSON_VALUE_H

#include "base/value.h"

#include <jansson.h>

/* Adds Jansson's value as one of ours. An object becomes null, so that nothing names a file. */
void tree_add_json(Tree *tree, const char *key, const json_t *json);

#endif

#include "base/read/literal/literal.h"

#include "base/read/cells.h"

#include <stdlib.h>
#include <string.h>

const Term *term_field(const Term *object, const char *key) {
    if (object)
        FOR_EACH_TERM (item, object)
            if (item->key && strcmp(item->key, key) == 0 &&
                !(item->kind == TERM_WORDS && FIELD_IS_ANY(field_of(item->text), "null", "none")))
                return item;
    return NULL;
}

void picks_free(Picks *picks) {
    free(picks->literal.terms);
    text_free(&picks->literal.text);
    text_free(&picks->list);
    *picks = (Picks){0};
}

/* The value tree: what results are made of, and what a question's arguments are made of. */
#ifndef SAMOTNIK_VALUE_H
#define SAMOTNIK_VALUE_H

#include "samotnik/common.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum sam_value_kind {
    SAM_VALUE_NULL = 0,
    SAM_VALUE_BOOLEAN = 1,
    SAM_VALUE_INTEGER = 2,
    SAM_VALUE_BIG_INTEGER = 3, /* of any size and sign, in decimal; a string in JSON */
    SAM_VALUE_REAL = 4,
    SAM_VALUE_STRING = 5,
    SAM_VALUE_LIST = 6,
    SAM_VALUE_OBJECT = 7, /* a list whose items have keys */
} sam_value_kind;

/* Plain data, whose layout never changes. Read it directly, and write your own as a literal:
 *     {SAM_VALUE_STRING, .key = "goal", .text = "first"} */
typedef struct sam_value {
    sam_value_kind kind;
    uint32_t size;   /* of a list or an object: how many items it has */
    const char *key; /* its name in the object that holds it, else NULL */
    union {
        bool boolean;
        int64_t integer;
        double real;
        const char *text; /* of a string or a big integer */
        const struct sam_value *items;
    };
} sam_value;

/* The item with that key. NULL if there is none, or if `object` is NULL or no object. */
SAM_API const sam_value *sam_value_field(const sam_value *object, const char *key);

/* The value as one line of JSON, to be released with free(); "null" for NULL. Returns NULL when
 * memory runs out. */
SAM_API char *sam_value_json(const sam_value *value);

#ifdef __cplusplus
}
#endif

#endif

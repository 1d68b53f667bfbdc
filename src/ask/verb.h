/* How a family declares its verbs and their options. Checking arguments, the catalogue, and so
 * every front end's help all come from these rows. Their words may mention options; see
 * base/mention.h. */
#ifndef ASK_VERB_H
#define ASK_VERB_H

#include "base/checkpoint.h"

typedef enum {
    OPTION_FLAG,
    OPTION_TEXT,
    OPTION_LONG_TEXT, /* may come from a file */
    OPTION_PATH,
    OPTION_RANGE, /* FIRST..LAST */
    OPTION_CHOICE,
    OPTION_WHOLE,
    OPTION_FORMULA, /* a whole number, or a text that the verb evaluates */
    OPTION_SECONDS,
    OPTION_BYTES,
} OptionKind;

/* Families may each have an option of one name, if both are flags or neither is. */
typedef struct {
    const char *name;
    OptionKind kind;
    const char *placeholder; /* stands for the value in help, as "GOAL" */
    const char *help;
    uint64_t least, most;       /* of a whole number */
    const char *const *choices; /* ends with NULL. A long text may have these among its values */
    const char *letters;        /* a long text of these alone is never meant as a file's name */
    const char *between;        /* for a text that may be given as a list: what joins its items */
} Option;

#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define OPTIONS(...) ((const Option *const[]){__VA_ARGS__, NULL})

typedef enum {
    FIELD_FLAG,
    FIELD_WHOLE,
    FIELD_COUNT, /* a big integer */
    FIELD_REAL,
    FIELD_TEXT,
    FIELD_OBJECT,
    FIELD_MAP, /* whole numbers by name */
} FieldKind;

/* A field that a result may have. The packages' types are made from these. An array of them ends
 * with a row without a name. */
typedef struct Field {
    const char *name;
    FieldKind kind;
    const char *help;
    size_t lists;               /* how many levels of list hold the values */
    const struct Field *fields; /* of an object; NULL if they are left open */
} Field;

#define FIELDS(...) ((const Field[]){__VA_ARGS__, {0}})
#define GROUPS(...) ((const Field *const[]){__VA_ARGS__, NULL})

typedef struct Question Question; /* see question.h */

/* What a verb reads from its input. */
typedef struct {
    const char *placeholder;
    /* As sam_slide_read and its like, with the question's options. */
    sam_status (*read)(Question *question, sam_input *input, void **puzzle);
    void (*free)(void *puzzle);
    uint64_t (*bytes)(const void *puzzle); /* that it takes; NULL if they are always few */
    bool is_never_inline;                  /* so a word in its place is a file's name */
} PuzzleType;

typedef struct {
    const char *name; /* "" for the only verb of a family that goes by the family's name */
    const char *summary;
    /* Writes one result for the question's puzzle, or returns SAM_END if it has no more. On any
     * other status, what it wrote is replaced by a report of the failure. */
    sam_status (*answer)(Question *question);
    const PuzzleType *puzzles; /* NULL if it reads none */
    /* The rest may be left out. */
    const Option *const *options; /* their order is part of a checkpoint's identity */
    const Option *const *operands;
    const Option *const *required;                  /* among those two */
    const Field *const *fields;                     /* beside COMMON_FIELDS */
    const char *notes;                              /* paragraphs, between newlines */
    bool streams;                                   /* any number of results for one puzzle */
    bool resumes;                                   /* from a checkpoint */
    int variant;                                    /* for an `answer` that serves several verbs */
    sam_status (*prepare)(Question *question);      /* once, before any puzzle is read */
    bool (*has_progress)(const Question *question); /* if it resumes only some questions: which */
    void (*free_state)(void *state);
} Verb;

typedef struct {
    const char *name, *summary, *notes;
    const Verb *const *verbs; /* arrays, each of which ends with a row without a name; then NULL */
    /* Does a helping process's part of a job; see base/job.h. SAM_BAD_INPUT for another's tag. */
    sam_status (*assist)(sam_context *context, KeyTag tag, Packet key);
} Family;

#define VERBS(...) ((const Verb *const[]){__VA_ARGS__, NULL})

/* The library's own, then NULL. src/families.c lists them. */
extern const Family *const FAMILIES[];

/* Makes the context know one family that the library cannot hold. */
void add_family(sam_context *context, const Family *family);

/* Each is NULL past the last. */
const Family *family_at(const sam_context *context, size_t index);
const Verb *verb_at(const Family *family, size_t index);

/* The options that every verb takes. */
extern const Option THREADS, TIME_LIMIT, MEMORY, SEED, CHECKPOINT_FILE, FIGURE, TIMED;
extern const Option *const COMMON_OPTIONS[];

/* The fields that any result may have. */
extern const Field COMMON_FIELDS[];

/* For a verb that makes random things; see repeat_as_asked. */
extern const Option HOW_MANY, DISTINCT, IMPOSSIBLE;

/* The list may be NULL. */
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name to declare
#define FOR_EACH_OPTION(option, list)                                                              \
    for (const Option *const *option = (list); (option) && *(option); (option)++)
// NOLINTEND(bugprone-macro-parentheses)

bool lists_option(const Option *const *list, const Option *option);

#endif

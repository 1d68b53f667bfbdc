/* Every command and option, declared once. Parsing and help both come from here. */
#ifndef COMMAND_TABLE_H
#define COMMAND_TABLE_H

#include "base/text.h"

#include <stddef.h>
#include <stdint.h>

typedef enum {
    OPTION_FORMAT,
    OPTION_SIZE,
    OPTION_GOAL,
    OPTION_METRIC,
    OPTION_LETTERS,
    OPTION_OPTIMAL,
    OPTION_FAST,
    OPTION_ALL,
    OPTION_MOVES,
    OPTION_STEPS,
    OPTION_DISTANCE,
    OPTION_VACATE,
    OPTION_FINISH,
    OPTION_PEG_GOAL,
    OPTION_UNTIL,
    OPTION_MINIMIZE,
    OPTION_LATTICE,
    OPTION_ORIGIN,
    OPTION_SYMBOLS,
    OPTION_PEG_MOVES,
    OPTION_PEGS,
    OPTION_MOVE_COUNT,
    OPTION_UNIQUE,
    OPTION_HOW_MANY,
    OPTION_WHERE,
    OPTION_FORBIDDEN,
    OPTION_K,
    OPTION_METHOD,
    OPTION_EXPLAIN,
    OPTION_POLYNOMIAL,
    OPTION_RANGE,
    OPTION_TERM,
    OPTION_JSON, /* from here on, they go with every command */
    OPTION_THREADS,
    OPTION_TIME_LIMIT,
    OPTION_MEMORY,
    OPTION_SEED,
    OPTION_SVG,
    OPTION_CHECKPOINT, /* ignored by a command that does not list it */
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
    FIRST_COMMON_OPTION = OPTION_JSON,
} OptionId;

typedef enum {
    VALUE_NONE,
    VALUE_TEXT,
    VALUE_TEXT_OR_FILE, /* a file's name stands for its text */
    VALUE_CHOICE,       /* one of the words of its value_name, numbered from 0 */
    VALUE_WHOLE,
    VALUE_SECONDS,
    VALUE_BYTES,
} ValueKind;

typedef struct {
    const char *name, *value_name;
    ValueKind kind;
    const char *help;
    uint64_t least, most; /* for VALUE_WHOLE */
} Option;

typedef struct {
    const char *name, *summary;
    const char *notes; /* paragraphs of help, between newlines */
} Family;

typedef struct Run Run;

typedef struct {
    const Family *family;
    const char *verb;    /* NULL where the family's name is the whole command */
    const char *operand; /* one word or two, each in brackets if it may be left out */
    const char *summary, *notes;
    const char *examples; /* the arguments, a line each */
    uint64_t options;     /* a bit for each that it takes beside the common ones */
    uint64_t required;    /* those of them that it cannot do without */
    void (*handler)(Run *run);
} Command;

/* Families may each have an option of one name, if its value is of one kind. */
extern const Option OPTIONS[OPTION_COUNT];

/* Those of one family stand together. The last has no family. */
extern const Command COMMANDS[];

static inline bool is_first_of_family(const Command *command) {
    return command == COMMANDS || command->family != command[-1].family;
}

/* With a NULL command: whether every command does. */
bool takes_option(const Command *command, OptionId id);

/* As "--size SIZE". */
Phrase option_usage(OptionId id);

#endif

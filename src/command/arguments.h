/* From the words of a command line to a command and its checked options. */
#ifndef COMMAND_ARGUMENTS_H
#define COMMAND_ARGUMENTS_H

#include "base/text.h"
#include "command/table.h"

typedef struct {
    const char *text; /* NULL if the option was not given; a flag's is its name */
    uint64_t number;  /* of VALUE_CHOICE, VALUE_WHOLE and VALUE_BYTES */
    double seconds;
} Value;

typedef struct {
    const Family *family;   /* NULL if the words name none */
    const Command *command; /* likewise */
    const char *operand, *second_operand;
    Value values[OPTION_COUNT];
} Arguments;

/* Fills in as much as the words allow. If they are at fault, the first fault is written to
 * `error`. */
void parse_arguments(int count, const char *const *words, Arguments *arguments, Text *error);

/* As "samotnik slide solve": as much of it as the arguments name. */
Phrase command_name(const Arguments *arguments);

#endif

/* Help, written from the table of commands. */
#ifndef COMMAND_HELP_H
#define COMMAND_HELP_H

#include "command/arguments.h"

/* For the command, else the family, else the program: whichever the arguments name. */
void write_help(const Arguments *arguments, Text *out);

#endif

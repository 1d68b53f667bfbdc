/* The command on a POSIX system: streams, signals and the progress line. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "samotnik/common.h"

/* Takes main's arguments, and returns its exit code. The context may be NULL. */
int terminal_main(int argc, char **argv, sam_context *context);

#endif

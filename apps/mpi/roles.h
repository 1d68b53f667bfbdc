/* What each rank does. Both take main's arguments. */
#ifndef MPI_ROLES_H
#define MPI_ROLES_H

#include "samotnik/common.h"

/* Runs the command, and returns its exit code. */
int lead(int argc, char **argv, int ranks, sam_context *context);

/* Does units until it is dismissed. */
void help(int argc, char **argv, int rank, sam_context *context);

#endif

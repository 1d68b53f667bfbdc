/* Running a program and collecting what it did. Any failure of the system ends this process. */
#ifndef SUPPORT_PROCESS_H
#define SUPPORT_PROCESS_H

#include <stdio.h>
#include <sys/types.h>

typedef struct {
    double started;
    FILE *out_file, *error_file;
    pid_t id;
    /* Once it has finished: */
    int code; /* 128 and more for a signal, as in a shell */
    char *out, *error;
    double seconds, megabytes;
} Process;

/* `words` ends with NULL. Each stream is a descriptor, or -1 for the default: no input, and output
 * that is collected. */
Process process_start(const char *const *words, int in, int out, int error);
void process_finish(Process *process);
void process_free(Process *process);

/* Starts and finishes, with that text as standard input. */
Process process_run(const char *const *words, const char *input);

/* Makes a new temporary folder, which scratch_remove removes with all in it. */
const char *scratch_make(void);
void scratch_remove(void);

#endif

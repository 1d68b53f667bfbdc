#include "support/process.h"

#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { CANNOT_RUN = 127, SIGNALLED = 128, OPEN_FOLDERS = 8 };

static char scratch[PATH_MAX];

static void require(bool holds, const char *what) {
    if (holds)
        return;
    perror(what);
    exit(EXIT_FAILURE);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

Process process_start(const char *const *words, int in, int out, int error) {
    Process process = {.out_file = tmpfile(), .error_file = tmpfile(), .started = now()};
    require(process.out_file && process.error_file, "tmpfile");
    process.id = fork();
    require(process.id >= 0, "fork");
    if (process.id > 0)
        return process;
    dup2(in >= 0 ? in : open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(out >= 0 ? out : fileno(process.out_file), STDOUT_FILENO);
    dup2(error >= 0 ? error : fileno(process.error_file), STDERR_FILENO);
    signal(SIGINT, SIG_DFL); /* a background job inherits it ignored */
    execvp(words[0], (char *const *)words);
    _exit(CANNOT_RUN);
}

static char *read_and_close(FILE *file) {
    size_t size = (size_t)lseek(fileno(file), 0, SEEK_END);
    char *text = calloc(size + 1, 1);
    rewind(file);
    require(text && fread(text, 1, size, file) == size, "reading output");
    fclose(file);
    return text;
}

void process_finish(Process *process) {
    int status;
    struct rusage usage;
    require(wait4(process->id, &status, 0, &usage) == process->id, "wait4");
    process->seconds = now() - process->started;
    process->megabytes = (double)usage.ru_maxrss / 1024;
    process->code = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
    process->out = read_and_close(process->out_file);
    process->error = read_and_close(process->error_file);
}

void process_free(Process *process) {
    free(process->out);
    free(process->error);
}

Process process_run(const char *const *words, const char *input) {
    FILE *in = tmpfile();
    require(in && fputs(input, in) >= 0 && fflush(in) == 0, "writing input");
    rewind(in);
    Process process = process_start(words, fileno(in), -1, -1);
    process_finish(&process);
    fclose(in);
    return process;
}

const char *scratch_make(void) {
    const char *parent = getenv("TMPDIR");
    snprintf(scratch, sizeof scratch, "%s/samotnik-XXXXXX", parent && *parent ? parent : "/tmp");
    require(mkdtemp(scratch) != NULL, scratch);
    return scratch;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void scratch_remove(void) {
    require(nftw(scratch, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0, scratch);
}

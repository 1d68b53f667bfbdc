/* The page's way into the command; web/worker.js is the other side. */
#include "command/command.h"
#include "command/handlers.h"
#include "command/run.h"

#include <stdlib.h>
#include <string.h>

#if defined(__wasm__)
#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(name)))
#define TO_PAGE(name) __attribute__((export_name(name)))
#else
#define FROM_PAGE(name)
#define TO_PAGE(name)
#endif

enum { MOST_WORDS = 32 };

FROM_PAGE("write") void page_write(const char *bytes, size_t count);
FROM_PAGE("progress") void page_progress(const char *text, size_t length);

static bool write_output(void *user, const char *bytes, size_t count) {
    (void)user;
    page_write(bytes, count);
    return true;
}

/* The page asks for JSON, which holds the errors too. */
static void ignore_complaint(void *user, const char *message) {
    (void)user;
    (void)message;
}

/* The page cancels by replacing the worker. */
static bool show_progress(void *user, const char *text) {
    (void)user;
    page_progress(text, strlen(text));
    return true;
}

TO_PAGE("allocate") char *engine_allocate(size_t bytes) {
    return malloc(bytes);
}

/* Runs the words, each with its terminator, and frees them. */
TO_PAGE("run") ExitCode engine_run(char *text, size_t length) {
    static sam_context *context;
    context = context ? context : sam_context_new();
    const char *words[MOST_WORDS];
    int count = 0;
    for (size_t at = 0; at < length && count < MOST_WORDS; at += strlen(text + at) + 1)
        words[count++] = text + at;
    ExitCode code = command_main(
        count, words,
        &(Console){write_output, ignore_complaint, show_progress, NULL, false, context});
    free(text);
    return code;
}

#if defined(__wasm__)
void verify_results(Run *run) {
    report_failure(run, SAM_BAD_INPUT, "the page has no checker; run samotnik verify");
}

/* Debian's builtins for 128-bit division refer to these. */
uintptr_t __stack_chk_guard = 0x53414d4f;

_Noreturn void __stack_chk_fail(void) {
    __builtin_trap();
}
#endif

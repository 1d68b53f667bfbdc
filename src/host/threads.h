/* Running one function on several threads. */
#ifndef HOST_THREADS_H
#define HOST_THREADS_H

#include <stdint.h>

enum { HOST_MAX_THREADS = 1024 };

typedef struct {
    void (*body)(void *argument, uint32_t worker);
    void (*while_waiting)(void *argument);
    void *argument;
} HostTask;

/* Runs the body on up to `threads` threads and returns when all have finished. Worker 0 is the
 * caller, which afterwards calls while_waiting every few milliseconds. If the system refuses
 * threads, fewer run: the body must not count on any worker but 0. */
void host_run_threads(const HostTask *task, uint32_t threads);

/* Differs between any two threads that are running. */
uintptr_t host_thread_id(void);

#endif

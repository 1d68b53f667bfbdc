#include "host/clock.h"

#include <time.h>
#include <unistd.h>

double host_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void host_pause(void) {
    enum { PAUSE_NANOSECONDS = 100000 };
    nanosleep(&(struct timespec){.tv_nsec = PAUSE_NANOSECONDS}, NULL);
}

uint64_t host_entropy(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec << 30) + (uint64_t)now.tv_nsec + ((uint64_t)getpid() << 42);
}

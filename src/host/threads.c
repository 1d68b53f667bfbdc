#include "host/threads.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

enum { WAIT_NANOSECONDS = 20000000, NANOSECONDS_A_SECOND = 1000000000, STACK_BYTES = 1 << 20 };

typedef struct {
    const HostTask *task;
    pthread_mutex_t lock;
    pthread_cond_t one_finished;
    uint32_t finished;
} ThreadPool;

typedef struct {
    ThreadPool *pool;
    uint32_t worker;
    pthread_t thread;
} Member;

static void *run_member(void *argument) {
    const Member *member = argument;
    ThreadPool *pool = member->pool;
    pool->task->body(pool->task->argument, member->worker);
    pthread_mutex_lock(&pool->lock);
    pool->finished++;
    pthread_cond_signal(&pool->one_finished);
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static uint32_t start_members(ThreadPool *pool, Member *members, uint32_t wanted) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return 0;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    uint32_t started = 0;
    for (; started < wanted; started++) {
        Member *member = &members[started];
        *member = (Member){.pool = pool, .worker = started + 1};
        if (pthread_create(&member->thread, &attributes, run_member, member) != 0)
            break;
    }
    pthread_attr_destroy(&attributes);
    return started;
}

/* Waits a moment at most, and returns how many members have finished. */
static uint32_t wait_briefly(ThreadPool *pool, uint32_t started) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += WAIT_NANOSECONDS;
    until.tv_sec += until.tv_nsec / NANOSECONDS_A_SECOND;
    until.tv_nsec %= NANOSECONDS_A_SECOND;
    pthread_mutex_lock(&pool->lock);
    if (pool->finished < started)
        pthread_cond_timedwait(&pool->one_finished, &pool->lock, &until);
    uint32_t finished = pool->finished;
    pthread_mutex_unlock(&pool->lock);
    return finished;
}

void host_run_threads(const HostTask *task, uint32_t threads) {
    Member *members = threads > 1 ? calloc(threads - 1, sizeof *members) : NULL;
    if (!members) {
        task->body(task->argument, 0);
        return;
    }
    ThreadPool pool = {task, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0};
    uint32_t started = start_members(&pool, members, threads - 1);
    task->body(task->argument, 0);
    while (wait_briefly(&pool, started) < started)
        task->while_waiting(task->argument);
    for (uint32_t i = 0; i < started; i++)
        pthread_join(members[i].thread, NULL);
    pthread_cond_destroy(&pool.one_finished);
    pthread_mutex_destroy(&pool.lock);
    free(members);
}

uintptr_t host_thread_id(void) {
    return (uintptr_t)pthread_self();
}

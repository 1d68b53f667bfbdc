/* The one way to split long work: a numbered list of independent units. job.h builds on it. */
#ifndef BASE_WORK_H
#define BASE_WORK_H

#include "base/context.h"

typedef struct {
    size_t units;
    /* Does one unit. `worker` is below the number of threads and picks that thread's scratch
     * memory. Short of a budget_share, a unit allocates nothing and records no error: it leaves
     * its outcome in the job, for the caller to merge. Returning false means that later units need
     * not start. */
    bool (*run)(void *job, size_t unit, uint32_t worker);
    void *job;
} WorkList;

/* Starts the units in order, on up to `threads` threads, until the budget is exhausted. A unit
 * may run a list of its own with threads = 1. */
void work_run(sam_context *context, const WorkList *list, uint32_t threads);

/* For fresh memory of budget_take that is about to be filled. Getting its pages from the system
 * takes longer than filling them, and this has the threads share that. */
void work_touch(sam_context *context, void *memory);

#endif

#include "base/work.h"

#include "base/bits.h"
#include "base/budget.h"
#include "host/pages.h"
#include "host/threads.h"

typedef struct {
    sam_context *context;
    const WorkList *list;
    atomic_size_t next;
    atomic_bool closed;
} WorkQueue;

static void take_units(void *argument, uint32_t worker) {
    WorkQueue *queue = argument;
    const WorkList *list = queue->list;
    while (!queue->closed && !budget_exhausted(queue->context)) {
        size_t unit = queue->next++;
        if (unit >= list->units || !list->run(list->job, unit, worker))
            queue->closed = true;
    }
}

static void keep_observer_informed(void *argument) {
    const WorkQueue *queue = argument;
    budget_exhausted(queue->context);
}

void work_run(sam_context *context, const WorkList *list, uint32_t threads) {
    WorkQueue queue = {.context = context, .list = list};
    HostTask task = {take_units, keep_observer_informed, &queue};
    host_run_threads(&task, (uint32_t)min_size(threads, list->units));
}

enum { TOUCHED_AT_ONCE = 1 << 22 };

static bool touch_pages(void *memory, size_t unit, uint32_t worker) {
    (void)worker;
    size_t first = unit * TOUCHED_AT_ONCE;
    host_pages_touch((char *)memory + first,
                     min_size(TOUCHED_AT_ONCE, host_pages_size(memory) - first));
    return true;
}

void work_touch(sam_context *context, void *memory) {
    WorkList list = {host_pages_size(memory) / TOUCHED_AT_ONCE + 1, touch_pages, memory};
    if (context->threads > 1)
        work_run(context, &list, context->threads);
}

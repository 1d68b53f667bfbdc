/* The inside of sam_context: its settings, and how a call reports failures and warnings. */
#ifndef BASE_CONTEXT_H
#define BASE_CONTEXT_H

#include "base/text.h"
#include "host/machine.h"
#include "samotnik/common.h"

#include <stdatomic.h>

enum { MESSAGE_BYTES = 1024, ACTIVITY_BYTES = 160 };

typedef enum { STOP_NONE, STOP_TIME, STOP_CANCELLED } StopCause;

typedef struct Checkpoint Checkpoint; /* see checkpoint.h */
typedef struct Cluster Cluster;       /* see job.h */

/* Done whenever the calling thread looks at the budget, which it must not do itself. */
typedef struct {
    void (*run)(void *argument, double now);
    void *argument;
} Chore;

/* The state of the call in progress; see budget.h. */
typedef struct {
    uintptr_t caller; /* the only thread that may run the observer or touch `activity` */
    double deadline, next_report;
    _Atomic StopCause stop;
    char activity[ACTIVITY_BYTES];
    Chore chore;
} Budget;

/* Tables that a solver keeps between calls. */
typedef struct {
    void *tables;
    void (*free)(sam_context *context, void *tables);
} Kept;

typedef enum { KEPT_SLIDE_TUNED, KEPT_SLIDE_GENERAL, KEPT_SLOTS } KeptSlot;

struct sam_context {
    uint32_t threads;
    double time_limit;
    uint64_t memory_limit, memory_used;
    SimdLevel simd;
    bool simd_setting_is_unknown;
    Text cache; /* empty when there is no cache folder */
    bool warned_about_cache;
    sam_observer observer;
    void *observer_user;
    Checkpoint *checkpoint; /* these two may be NULL */
    const Cluster *cluster;
    Budget budget;
    sam_status failure;
    char error[MESSAGE_BYTES];
    Kept kept[KEPT_SLOTS];
};

/* Frees what the slot keeps. Returns whether there was anything. */
bool context_drop_kept(sam_context *context, KeptSlot slot);

/* Records why the call fails, and returns the status. Only on the calling thread. */
PRINTF_LIKE(3)
sam_status context_fail(sam_context *context, sam_status status, const char *format, ...);

/* The status of the failure recorded last, which is never SAM_OK. */
static inline sam_status context_failure(const sam_context *context) {
    return context->failure != SAM_OK ? context->failure : SAM_SYSTEM_ERROR;
}

/* Records that an allocation failed. */
static inline sam_status context_out_of_memory(sam_context *context) {
    context_fail(context, SAM_SYSTEM_ERROR,
                 "the system is out of memory; free some, or set a lower --memory");
    return SAM_SYSTEM_ERROR;
}

/* Says of the last failure that it lies in that option, and returns its status. */
sam_status context_blame(sam_context *context, const char *option);

/* Tells the observer. Only on the calling thread. */
PRINTF_LIKE(2) void context_warn(sam_context *context, const char *format, ...);

/* Copies a caller's options struct, which may be NULL or come from another version, over one that
 * holds the defaults. Fails if it sets a field that this version lacks. */
sam_status context_copy_options(sam_context *context, void *options, size_t size,
                                const void *given);

#endif

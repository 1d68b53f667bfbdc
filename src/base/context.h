/* The inside of sam_context: its settings, what it keeps between calls, and how a call reports
 * failures and warnings. The budget, the checkpoint and jobs build on it, in that order. */
#ifndef BASE_CONTEXT_H
#define BASE_CONTEXT_H

#include "base/mention.h"
#include "host/machine.h"

#include <stdatomic.h>

enum { MESSAGE_BYTES = 1024, ACTIVITY_BYTES = 160, MOST_KEPT = 8 };

/* Where bad input lies. Any part may be missing. */
typedef struct {
    const char *option; /* a name that outlives the context */
    /* From 1, and in the option's value if there is one. Text has lines; an array has rows. */
    uint64_t line, column, layer, row;
} Location;

/* The parts of a location in the order of a message: 0 for those that it lacks. */
typedef struct {
    const char *name;
    uint64_t number;
} Coordinate;
enum { COORDINATES = 4 };

static inline Coordinate coordinate_of(Location at, size_t index) {
    return (Coordinate[]){
        {"line", at.line}, {"layer", at.layer}, {"row", at.row}, {"column", at.column}}[index];
}

/* Why a call failed. Assign one to the context's to report it again. */
typedef struct {
    sam_status status;
    Location at;
    char cause[MESSAGE_BYTES];   /* with its remedy; marked, as in mention.h */
    char message[MESSAGE_BYTES]; /* the place and the cause, spelt out */
} Failure;

typedef enum { STOP_NONE, STOP_TIME, STOP_CANCELLED } StopCause;

/* Done whenever the calling thread looks at the budget, which it must not do itself. */
typedef struct {
    void (*run)(void *argument, double now);
    void *argument;
} Callback;

/* The state of the call in progress; see budget.h. */
typedef struct {
    uintptr_t caller; /* the only thread that may run the observer or touch `activity` */
    double deadline, next_report;
    double grace_ends; /* 0 until the grace has begun */
    bool is_shared;    /* by all the calls that answer one question */
    _Atomic StopCause stop;
    char activity[ACTIVITY_BYTES];
    uint64_t done, total; /* of that activity; both 0 if it has no known end */
    Callback periodic;
} Budget;

/* A kind of thing that a context keeps between calls, such as a solver's tables. Its owner defines
 * one of these, whose address is the key. Any function may be NULL. */
typedef struct {
    void (*free)(sam_context *context, void *kept);
    void (*tend)(sam_context *context); /* called periodically, for as long as one is kept */
    uint64_t (*bytes)(
        const void *kept); /* what it takes of the memory limit, but was not charged */
} SlotType;

struct sam_context {
    uint32_t threads;
    double time_limit;
    uint64_t memory_limit, memory_used;
    uint64_t memory_usable; /* on this system, whatever the limit */
    uint64_t memory_idle;   /* at most so much is freed and still resident */
    SimdLevel simd;
    bool simd_setting_is_unknown;
    Text cache; /* empty when there is no cache folder */
    bool cache_is_private, warned_about_cache;
    sam_observer observer;
    void *observer_user;
    Speller speller;
    const struct Cluster *cluster; /* other processes that share the work, or NULL */
    Budget budget;
    Failure failure;
    struct {
        const SlotType *type;
        void *thing;
    } kept[MOST_KEPT];
};

/* NULL if there is none. */
void *context_kept(const sam_context *context, const SlotType *type);

/* Keeps the thing, which may be NULL, and hands back the one that it replaces. */
void *context_keep(sam_context *context, const SlotType *type, void *thing);

/* Frees what is kept. Returns whether there was anything. */
bool context_drop(sam_context *context, const SlotType *type);

/* These record why the call fails, and return the status. Only on the calling thread. */
PRINTF_LIKE(3)
sam_status context_fail(sam_context *context, sam_status status, const char *format, ...);

/* For bad input that has a place. */
PRINTF_LIKE(3)
sam_status context_refuse(sam_context *context, Location at, const char *format, ...);

static inline Location in_option(const char *option) {
    return (Location){.option = option};
}

static inline Location in_line(uint64_t line) {
    return (Location){.line = line};
}

/* The status of the failure recorded last, which is never SAM_OK. */
static inline sam_status context_failure(const sam_context *context) {
    return context->failure.status != SAM_OK ? context->failure.status : SAM_SYSTEM_ERROR;
}

/* Records that an allocation failed. */
static inline sam_status context_out_of_memory(sam_context *context) {
    context_fail(context, SAM_SYSTEM_ERROR,
                 "the system is out of memory; free some, or set a lower `memory`");
    return SAM_SYSTEM_ERROR;
}

/* Says of the last failure that it lies in that option, unless it names one. Returns its status. */
sam_status context_blame(sam_context *context, const char *option);

/* Puts words before the cause of the last failure, and returns its status. */
PRINTF_LIKE(2) sam_status context_preface(sam_context *context, const char *format, ...);

/* These tell the observer. Only on the calling thread. */
void context_tell(sam_context *context, sam_event event, const char *marked);
PRINTF_LIKE(2) void context_warn(sam_context *context, const char *format, ...);

/* Copies a caller's options struct, which may be NULL or come from another version, over one that
 * holds the defaults. Fails if it sets a field that this version lacks. */
sam_status context_copy_options(sam_context *context, void *options, size_t size,
                                const void *given);

#endif

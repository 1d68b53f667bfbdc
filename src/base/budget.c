#include "base/budget.h"

#include "base/bits.h"
#include "host/clock.h"
#include "host/pages.h"
#include "host/threads.h"

#include <math.h>
#include <stdio.h>

static const double REPORT_INTERVAL = 0.05, GRACE_SECONDS = 0.2;

enum {
    IDLE_BYTES_TOLERATED = 1 << 20,
    MOST_MARGIN = 8 << 20,
    BYTES_WORTH_ASKING_FOR = 16 << 20, /* less is not what exhausts a machine */
    /* To multiply, divide or write a number, GMP 6.2 was measured to take up to 13 times its size.
     * No number of a count passes 200 KB, but for long products, which allow for their own. */
    SCRATCH_FACTOR = 16,
    LEAST_SCRATCH = 64 << 10,
    MOST_SCRATCH = 4 << 20,
};

void budget_begin(sam_context *context) {
    Budget *budget = &context->budget;
    budget->caller = host_thread_id();
    if (!budget->is_shared) {
        budget->deadline =
            context->time_limit > 0 ? host_seconds() + context->time_limit : HUGE_VAL;
        budget->next_report = budget->grace_ends = 0;
    }
    if (!budget->is_shared || budget->stop != STOP_CANCELLED)
        budget->stop = STOP_NONE;
    budget->activity[0] = '\0';
    budget->done = budget->total = 0;
    if (context->simd_setting_is_unknown)
        context_warn(context, "SAMOTNIK_SIMD is ignored; set it to portable, avx2 or avx512");
    context->simd_setting_is_unknown = false;
}

static bool observer_cancels(sam_context *context, double now) {
    Budget *budget = &context->budget;
    if (!context->observer || now < budget->next_report)
        return false;
    budget->next_report = now + REPORT_INTERVAL;
    return !context->observer(context->observer_user, SAM_EVENT_PROGRESS, budget->activity);
}

bool budget_exhausted(sam_context *context) {
    Budget *budget = &context->budget;
    if (budget->stop != STOP_NONE)
        return true;
    double now = host_seconds();
    bool is_caller = host_thread_id() == budget->caller;
    if (is_caller && budget->periodic.run)
        budget->periodic.run(budget->periodic.argument, now);
    for (size_t slot = 0; is_caller && slot < MOST_KEPT; slot++)
        if (context->kept[slot].thing && context->kept[slot].type->tend)
            context->kept[slot].type->tend(context);
    if (is_caller && observer_cancels(context, now))
        budget->stop = STOP_CANCELLED;
    else if (now >= budget->deadline)
        budget->stop = STOP_TIME;
    return budget->stop != STOP_NONE;
}

sam_status budget_check(sam_context *context) {
    if (!budget_exhausted(context))
        return SAM_OK;
    return context_fail(context, SAM_STOPPED, "%s",
                        context->budget.stop == STOP_TIME
                            ? "the time limit was reached; raise `time_limit` to go further"
                            : "the run was interrupted");
}

static double end_of_grace(Budget *budget) {
    if (budget->grace_ends == 0)
        budget->grace_ends = host_seconds() + GRACE_SECONDS;
    return budget->grace_ends;
}

sam_status budget_check_grace(sam_context *context) {
    bool is_over = budget_exhausted(context) && end_of_grace(&context->budget) <= host_seconds();
    return is_over ? budget_check(context) : SAM_OK;
}

OuterDeadline budget_nest_deadline(sam_context *context, double seconds) {
    Budget *budget = &context->budget;
    bool is_grace = budget_exhausted(context);
    OuterDeadline outer = {budget->deadline, budget->next_report, budget->stop};
    budget->deadline =
        fmin(is_grace ? end_of_grace(budget) : budget->deadline, host_seconds() + seconds);
    budget->next_report = is_grace ? HUGE_VAL : budget->next_report;
    budget->stop = STOP_NONE;
    return outer;
}

void budget_restore_deadline(sam_context *context, OuterDeadline outer) {
    Budget *budget = &context->budget;
    budget->deadline = outer.deadline;
    budget->next_report = outer.next_report;
    if (budget->stop != STOP_CANCELLED)
        budget->stop = outer.stop;
}

void budget_describe(sam_context *context, const char *format, ...) {
    Budget *budget = &context->budget;
    if (!context->observer || host_thread_id() != budget->caller)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(budget->activity, sizeof budget->activity, format, arguments);
    va_end(arguments);
    budget->done = budget->total = 0;
}

void budget_measure(sam_context *context, uint64_t done, uint64_t total) {
    Budget *budget = &context->budget;
    if (host_thread_id() != budget->caller)
        return;
    budget->done = min_u64(done, total);
    budget->total = total;
}

void sam_context_progress(const sam_context *context, uint64_t *done, uint64_t *total) {
    *done = context->budget.done;
    *total = context->budget.total;
}

static bool whole_goes_on(void *whole, sam_event event, const char *text) {
    (void)event;
    (void)text;
    return !budget_exhausted(whole);
}

sam_context budget_share(sam_context *whole, uint32_t shares) {
    return (sam_context){
        .threads = 1,
        .memory_limit = budget_room(whole) / shares,
        .memory_usable = whole->memory_usable,
        .simd = whole->simd,
        .observer = whole_goes_on,
        .observer_user = whole,
        .budget = {.caller = host_thread_id(), .deadline = whole->budget.deadline}};
}

uint64_t budget_used(const sam_context *context) {
    uint64_t bytes = context->memory_used;
    for (size_t slot = 0; slot < MOST_KEPT; slot++)
        if (context->kept[slot].thing && context->kept[slot].type->bytes)
            bytes += context->kept[slot].type->bytes(context->kept[slot].thing);
    return bytes;
}

uint64_t budget_room(const sam_context *context) {
    uint64_t most = min_u64(min_u64(context->memory_limit, context->memory_usable), SIZE_MAX / 2);
    return most - min_u64(most, budget_used(context));
}

static sam_status refuse_for_system(sam_context *context, uint64_t bytes) {
    return context_fail(context, SAM_SYSTEM_ERROR,
                        "this needs at least %s of memory, and the system has less to give; free "
                        "some, raise its limit, or take a larger machine",
                        byte_size_above(saturating_sum(bytes, budget_used(context))).text);
}

/* Work asks for its large memory first. The figure for it allows for the small things to follow. */
static uint64_t with_margin(uint64_t bytes) {
    return saturating_sum(bytes, min_u64(bytes / 8, MOST_MARGIN));
}

static sam_status refuse(sam_context *context, uint64_t bytes) {
    uint64_t total = saturating_sum(bytes, budget_used(context));
    if (total == UINT64_MAX)
        return context_fail(context, SAM_STOPPED, "this needs more memory than any machine has");
    if (total <= context->memory_limit)
        return refuse_for_system(context, bytes);
    return context_fail(
        context, SAM_STOPPED,
        "this needs at least %s of memory and the limit is %s; raise `memory` to go further",
        byte_size_above(with_margin(total)).text, byte_size_below(context->memory_limit).text);
}

/* Freed memory is quicker to use again than new, so it goes back only when it is in the way. */
sam_status budget_require(sam_context *context, uint64_t bytes) {
    uint64_t room = budget_room(context);
    if (bytes > room)
        return refuse(context, bytes);
    if (context->memory_idle > room - bytes + IDLE_BYTES_TOLERATED) {
        host_pages_trim();
        context->memory_idle = 0;
    }
    return SAM_OK;
}

sam_status budget_confirm(sam_context *context, uint64_t bytes) {
    uint64_t scratch = min_u64(saturating_product(bytes, SCRATCH_FACTOR), MOST_SCRATCH);
    uint64_t total = saturating_sum(bytes, LEAST_SCRATCH + scratch);
    bool is_there =
        total <= SIZE_MAX / 2 && host_can_allocate((size_t)total) &&
        (total < BYTES_WORTH_ASKING_FOR || total <= host_unused_memory(context->memory_usable));
    return is_there ? SAM_OK : refuse_for_system(context, total);
}

sam_status budget_foresee(sam_context *context, uint64_t bytes) {
    sam_status status = budget_require(context, bytes);
    return status == SAM_OK ? budget_confirm(context, bytes) : status;
}

void budget_charge(sam_context *context, uint64_t bytes) {
    context->memory_used += bytes;
}

void budget_refund(sam_context *context, uint64_t bytes) {
    context->memory_used -= bytes;
    budget_note_freed(context, bytes);
}

void budget_note_freed(sam_context *context, uint64_t bytes) {
    context->memory_idle += bytes;
}

void *budget_take(sam_context *context, uint64_t count, size_t size) {
    uint64_t bytes = saturating_product(count, size);
    if (budget_require(context, bytes) != SAM_OK)
        return NULL;
    void *memory = host_pages_new((size_t)bytes);
    if (memory)
        context->memory_used += bytes;
    else
        context_out_of_memory(context);
    return memory;
}

void budget_release(sam_context *context, void *memory) {
    if (!memory)
        return;
    context->memory_used -= host_pages_size(memory);
    budget_note_freed(context, host_pages_free(memory));
}

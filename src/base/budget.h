/* The time and memory that a call may spend, and its progress reports. */
#ifndef BASE_BUDGET_H
#define BASE_BUDGET_H

#include "base/context.h"

/* Every public function that can take long calls this first. It starts the clock, unless the budget
 * is shared: then the deadline stays, and so does a cancellation. */
void budget_begin(sam_context *context);

/* Whether the call must end; once true, it stays true. Any thread may ask, and long loops should,
 * every millisecond or so. On the calling thread this is also what runs the observer and
 * the periodic callbacks. */
bool budget_exhausted(sam_context *context);

/* SAM_STOPPED, with the cause as the error, if the budget is exhausted. Calling thread only. */
sam_status budget_check(sam_context *context);

/* How the call was to end before a nearer deadline was nested in its own. */
typedef struct {
    double deadline, next_report;
    StopCause stop;
} OuterDeadline;

/* Lets the work go on for these seconds at most. If the budget is exhausted already, they come
 * out of the grace: one short time for a whole question, in which to salvage results. Calling
 * thread only. */
OuterDeadline budget_nest_deadline(sam_context *context, double seconds);

/* As budget_check, but it begins the grace and fails only once that is over. */
sam_status budget_check_grace(sam_context *context);

/* Restores the call's own deadline. A cancellation stays. */
void budget_restore_deadline(sam_context *context, OuterDeadline outer);

/* Sets the text of the progress reports. Does nothing on other threads than the calling one. */
PRINTF_LIKE(2) void budget_describe(sam_context *context, const char *format, ...);

/* Likewise, tells how far the work just described has come. */
void budget_measure(sam_context *context, uint64_t done, uint64_t total);

/* A context with which one of that many threads can allocate and fail on its own. It has its part
 * of the room, stops when the whole does, and needs no freeing. For the thread that asks. */
sam_context budget_share(sam_context *whole, uint32_t shares);

/* Bytes that count against the memory limit. */
uint64_t budget_used(const sam_context *context);

/* Bytes left under the memory limit, or of the system's memory if that is less. */
uint64_t budget_room(const sam_context *context);

/* Fails unless that many more bytes fit: with SAM_STOPPED past the limit, and with SAM_SYSTEM_ERROR
 * past all that the system has. The error's figure is a limit under which they would. */
sam_status budget_require(sam_context *context, uint64_t bytes);

/* SAM_SYSTEM_ERROR unless the system would give that many bytes now, and scratch memory to work on
 * them. GMP aborts where an allocation fails, so this comes right before its numbers grow. */
sam_status budget_confirm(sam_context *context, uint64_t bytes);

/* Both of those: for all that some work will take, before it starts. */
sam_status budget_foresee(sam_context *context, uint64_t bytes);

/* These count memory from elsewhere against the limit, and stop counting it. They never fail. */
void budget_charge(sam_context *context, uint64_t bytes);
void budget_refund(sam_context *context, uint64_t bytes);

/* Tells of freed memory that was never charged, so that it too goes back to the system in time. */
void budget_note_freed(sam_context *context, uint64_t bytes);

/* Zeroed memory that counts against the limit. On NULL, context_failure tells whether the limit
 * (SAM_STOPPED) or the system refused. Calling thread only. */
void *budget_take(sam_context *context, uint64_t count, size_t size);

/* Accepts NULL. */
void budget_release(sam_context *context, void *memory);

#endif

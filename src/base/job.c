#include "base/job.h"

#include "base/bits.h"
#include "base/budget.h"
#include "base/lock.h"
#include "base/work.h"

enum { CACHE_LINE = 64, UNITS_TO_ESTIMATE = 8 };

static const double REPORT_INTERVAL = 0.1;

typedef struct Ledger {
    sam_context *context;
    const Job *job;
    char *outcomes; /* one for each thread */
    size_t outcome_stride;
    double started, next_report;
    size_t resumed, saved; /* units that were done at the start, and at the last save */

    Lock lock;
    uint64_t *done; /* a bitset */
    size_t done_count, next, first_undone;
    atomic_size_t needed; /* no unit from here on is */
} Ledger;

bool job_needs(const Job *job, size_t unit) {
    return unit < job->ledger->needed && !budget_exhausted(job->ledger->context);
}

size_t job_take_unit(const Job *job) {
    Ledger *ledger = job->ledger;
    lock_take(&ledger->lock);
    while (ledger->next < ledger->needed && bitset_has(ledger->done, ledger->next))
        ledger->next++;
    size_t unit = ledger->next < ledger->needed ? ledger->next++ : NO_UNIT;
    lock_release(&ledger->lock);
    return unit;
}

void job_finish_unit(const Job *job, size_t unit, const void *outcome) {
    Ledger *ledger = job->ledger;
    lock_take(&ledger->lock);
    if (!job->merge(job, unit, outcome))
        ledger->needed = min_size(ledger->needed, unit + 1);
    bitset_add(ledger->done, unit);
    ledger->done_count++;
    lock_release(&ledger->lock);
}

static bool is_complete(Ledger *ledger) {
    lock_take(&ledger->lock);
    while (ledger->first_undone < ledger->needed && bitset_has(ledger->done, ledger->first_undone))
        ledger->first_undone++;
    bool has_all = ledger->first_undone >= ledger->needed;
    lock_release(&ledger->lock);
    return has_all;
}

static size_t bitset_bytes(const Job *job) {
    return words_for_bits(job->units) * sizeof(uint64_t);
}

static bool is_resumable(const Ledger *ledger) {
    return checkpoint_is_open(ledger->context) && ledger->job->key && ledger->job->total_bytes > 0;
}

/* Does nothing unless a unit was finished since the last time. The other threads go on meanwhile,
 * so it saves a copy. */
static void save_ledger(Ledger *ledger) {
    const Job *job = ledger->job;
    Text step = {0};
    lock_take(&ledger->lock);
    if (ledger->done_count > ledger->saved) {
        pack_number(&step, ledger->needed);
        pack_bytes(&step, ledger->done, bitset_bytes(job));
        pack_bytes(&step, job->total, job->total_bytes);
    }
    ledger->saved = ledger->done_count;
    lock_release(&ledger->lock);
    if (step.length > 0 && !step.failed)
        checkpoint_save_step(ledger->context, job->key, &(HostChunk){step.data, step.length}, 1);
    text_free(&step);
}

static void resume_ledger(Ledger *ledger) {
    const Job *job = ledger->job;
    Packet step = checkpoint_step(ledger->context, job->key);
    if (step.bytes != sizeof(uint64_t) + bitset_bytes(job) + job->total_bytes)
        return;
    ledger->needed = (size_t)min_u64(unpack_number(&step), job->units);
    unpack_bytes(&step, ledger->done, bitset_bytes(job));
    unpack_bytes(&step, job->total, job->total_bytes);
    for (size_t w = 0; w < words_for_bits(job->units); w++)
        ledger->done_count += count_bits(ledger->done[w]);
    ledger->resumed = ledger->saved = ledger->done_count;
}

static void report_progress(Ledger *ledger, double now) {
    const Job *job = ledger->job;
    lock_take(&ledger->lock);
    size_t done = ledger->done_count;
    size_t done_here = done - ledger->resumed;
    double seconds = now - ledger->started;
    double each = done_here < UNITS_TO_ESTIMATE ? 0 : seconds / (double)done_here;
    job->describe(job, (Pace){(double)done / (double)job->units, seconds,
                              each * (double)(job->units - done), ledger->resumed > 0});
    lock_release(&ledger->lock);
    ledger->next_report = now + REPORT_INTERVAL;
}

static const Cluster *cluster_of(const Ledger *ledger) {
    return ledger->job->key ? ledger->context->cluster : NULL;
}

/* What the calling thread does whenever it looks at the budget. */
static void tend_ledger(void *argument, double now) {
    Ledger *ledger = argument;
    const Cluster *cluster = cluster_of(ledger);
    if (cluster)
        cluster->serve(cluster->user, ledger->job);
    if (is_resumable(ledger) && checkpoint_is_due(ledger->context))
        save_ledger(ledger);
    if (ledger->job->describe && now >= ledger->next_report)
        report_progress(ledger, now);
}

static size_t exchange(const Ledger *ledger, size_t unit, const void *outcome) {
    const Cluster *cluster = cluster_of(ledger);
    if (cluster && cluster->exchange)
        return cluster->exchange(cluster->user, ledger->job, unit, outcome);
    if (unit != NO_UNIT)
        job_finish_unit(ledger->job, unit, outcome);
    return job_take_unit(ledger->job);
}

static bool do_units(void *argument, size_t lane, uint32_t worker) {
    (void)lane;
    const Ledger *ledger = argument;
    const Job *job = ledger->job;
    char *outcome = ledger->outcomes + worker * ledger->outcome_stride;
    for (size_t unit = exchange(ledger, NO_UNIT, outcome); unit != NO_UNIT && job_needs(job, unit);
         unit = exchange(ledger, unit, outcome)) {
        memset(outcome, 0, job->outcome_bytes);
        if (!job->run(job, unit, worker, outcome))
            break;
    }
    return true;
}

static bool is_worth_waiting(Ledger *ledger) {
    return !is_complete(ledger) && !budget_exhausted(ledger->context);
}

static sam_status lead(Ledger *ledger, const WorkList *lanes) {
    sam_context *context = ledger->context;
    const Cluster *cluster = cluster_of(ledger);
    if (is_resumable(ledger))
        resume_ledger(ledger);
    if (cluster)
        cluster->offer(cluster->user, ledger->job);
    context->budget.periodic = (Callback){tend_ledger, ledger};
    while (cluster && cluster->delegates(cluster->user) && is_worth_waiting(ledger))
        host_pause();
    work_run(context, lanes, (uint32_t)lanes->units);
    while (is_worth_waiting(ledger))
        host_pause();
    context->budget.periodic = (Callback){0};
    if (cluster)
        cluster->withdraw(cluster->user);
    if (is_complete(ledger))
        return SAM_OK;
    if (is_resumable(ledger))
        save_ledger(ledger);
    return budget_check(context);
}

static sam_status help(Ledger *ledger, const WorkList *lanes) {
    work_run(ledger->context, lanes, (uint32_t)lanes->units);
    return SAM_END;
}

sam_status job_run(sam_context *context, Job *job, uint32_t threads) {
    Ledger ledger = {.context = context,
                     .job = job,
                     .outcome_stride = (job->outcome_bytes / CACHE_LINE + 1) * CACHE_LINE,
                     .started = host_seconds(),
                     .needed = job->units};
    if (job->key && job->key->failed)
        return context_out_of_memory(context);
    WorkList lanes = {min_size(threads, job->units), do_units, &ledger};
    size_t outcome_bytes = lanes.units * ledger.outcome_stride;
    ledger.outcomes = budget_take(context, outcome_bytes + bitset_bytes(job), 1);
    if (!ledger.outcomes)
        return context_failure(context);
    ledger.done = (void *)(ledger.outcomes + outcome_bytes);
    job->ledger = &ledger;
    const Cluster *cluster = cluster_of(&ledger);
    sam_status status = (cluster && cluster->exchange ? help : lead)(&ledger, &lanes);
    job->ledger = NULL;
    budget_release(context, ledger.outcomes);
    return status;
}

bool job_run_here(sam_context *context, Job *job, void *outcome) {
    Ledger ledger = {.context = context, .needed = job->units};
    job->ledger = &ledger;
    bool is_whole = true;
    for (size_t unit = 0; is_whole && unit < job->units; unit++) {
        memset(outcome, 0, job->outcome_bytes);
        is_whole = job->run(job, unit, 0, outcome);
        if (is_whole && !job->merge(job, unit, outcome))
            break;
    }
    job->ledger = NULL;
    return is_whole;
}

#include "base/context.h"

#include "base/bits.h"
#include "base/checkpoint.h"
#include "base/scan.h"
#include "host/threads.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *sam_version(void) {
    return SAMOTNIK_VERSION;
}

static void choose_default_cache(Text *cache) {
    const char *folder;
    if ((folder = host_setting("SAMOTNIK_CACHE")) != NULL)
        text_add(cache, folder);
    else if ((folder = host_setting("XDG_CACHE_HOME")) != NULL)
        text_printf(cache, "%s/samotnik", folder);
    else if ((folder = host_setting("HOME")) != NULL)
        text_printf(cache, "%s/.cache/samotnik", folder);
}

static void choose_simd_level(sam_context *context) {
    static const char *const names[] = {"portable", "avx2", "avx512"};
    const char *cap = host_setting("SAMOTNIK_SIMD");
    context->simd = host_simd_level();
    if (!cap)
        return;
    uint32_t level = 0;
    while (level < COUNT_OF(names) && !is_word(cap, names[level]))
        level++;
    context->simd_setting_is_unknown = level == COUNT_OF(names);
    context->simd = (SimdLevel)min_u32(context->simd, level);
}

sam_context *sam_context_new(void) {
    sam_context *context = calloc(1, sizeof *context);
    if (!context)
        return NULL;
    sam_context_set_threads(context, 0);
    sam_context_set_memory_limit(context, 0);
    choose_simd_level(context);
    choose_default_cache(&context->cache);
    if (context->cache.failed) {
        sam_context_free(context);
        return NULL;
    }
    return context;
}

bool context_drop_kept(sam_context *context, KeptSlot slot) {
    Kept kept = context->kept[slot];
    context->kept[slot] = (Kept){0};
    if (kept.tables)
        kept.free(context, kept.tables);
    return kept.tables != NULL;
}

void sam_context_free(sam_context *context) {
    if (!context)
        return;
    checkpoint_close(context);
    for (KeptSlot slot = 0; slot < KEPT_SLOTS; slot++)
        context_drop_kept(context, slot);
    text_free(&context->cache);
    free(context);
}

const char *sam_context_error(const sam_context *context) {
    return context->error;
}

void sam_context_set_threads(sam_context *context, uint32_t threads) {
    context->threads = min_u32(threads ? threads : host_usable_cores(), HOST_MAX_THREADS);
}

void sam_context_set_time_limit(sam_context *context, double seconds) {
    context->time_limit = seconds;
}

void sam_context_set_memory_limit(sam_context *context, uint64_t bytes) {
    context->memory_limit = bytes ? bytes : host_usable_memory() / 2;
}

sam_status sam_context_set_cache(sam_context *context, const char *folder) {
    Text cache = {0};
    text_add(&cache, folder ? folder : "");
    if (cache.failed)
        return context_out_of_memory(context);
    text_free(&context->cache);
    context->cache = cache;
    context->warned_about_cache = !folder; /* whoever asks for no cache needs no warning */
    return SAM_OK;
}

void sam_context_set_observer(sam_context *context, sam_observer observer, void *user) {
    context->observer = observer;
    context->observer_user = user;
}

sam_status context_fail(sam_context *context, sam_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context->error, sizeof context->error, format, arguments);
    va_end(arguments);
    return context->failure = status;
}

sam_status context_blame(sam_context *context, const char *option) {
    char error[MESSAGE_BYTES];
    memcpy(error, context->error, sizeof error);
    return context_fail(context, context_failure(context), "in %s, %s", option, error);
}

void context_warn(sam_context *context, const char *format, ...) {
    char warning[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning, sizeof warning, format, arguments);
    va_end(arguments);
    if (context->observer && !context->observer(context->observer_user, SAM_EVENT_WARNING, warning))
        context->budget.stop = STOP_CANCELLED;
}

sam_status context_copy_options(sam_context *context, void *options, size_t size,
                                const void *given) {
    if (!given)
        return SAM_OK;
    size_t given_size;
    memcpy(&given_size, given, sizeof given_size);
    if (given_size < sizeof given_size)
        return context_fail(context, SAM_BAD_INPUT,
                            "the options have no size; set struct_size to their sizeof");
    for (size_t i = size; i < given_size; i++)
        if (((const char *)given)[i])
            return context_fail(context, SAM_BAD_INPUT,
                                "an option is newer than this library (%s); upgrade the library",
                                sam_version());
    memcpy(options, given, min_size(size, given_size));
    return SAM_OK;
}

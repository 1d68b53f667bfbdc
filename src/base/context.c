#include "base/context.h"

#include "base/bits.h"
#include "base/scan.h"
#include "host/threads.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *sam_version(void) {
    return SAMOTNIK_VERSION;
}

/* The XDG Base Directory Specification ignores a relative path, and makes its folders private. One
 * that the user names may be meant for sharing. */
static void choose_default_cache(sam_context *context) {
    const char *named = host_setting("SAMOTNIK_CACHE");
    const char *caches = host_setting("XDG_CACHE_HOME");
    const char *home = host_setting("HOME");
    context->cache_is_private = !named;
    if (named)
        text_add(&context->cache, named);
    else if (caches && *caches == '/')
        text_printf(&context->cache, "%s/samotnik", caches);
    else if (home)
        text_printf(&context->cache, "%s/.cache/samotnik", home);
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
    choose_default_cache(context);
    if (context->cache.failed) {
        sam_context_free(context);
        return NULL;
    }
    return context;
}

/* The type's slot, or else the first that is unused. MOST_KEPT leaves room for every type. */
static size_t slot_of(const sam_context *context, const SlotType *type) {
    size_t slot = 0;
    while (context->kept[slot].type && context->kept[slot].type != type)
        slot++;
    return slot;
}

void *context_kept(const sam_context *context, const SlotType *type) {
    return context->kept[slot_of(context, type)].thing;
}

void *context_keep(sam_context *context, const SlotType *type, void *thing) {
    size_t slot = slot_of(context, type);
    void *replaced = context->kept[slot].thing;
    context->kept[slot].type = type;
    context->kept[slot].thing = thing;
    return replaced;
}

bool context_drop(sam_context *context, const SlotType *type) {
    void *thing = context_keep(context, type, NULL);
    if (thing && type->free)
        type->free(context, thing);
    return thing != NULL;
}

void sam_context_free(sam_context *context) {
    if (!context)
        return;
    for (size_t slot = 0; slot < MOST_KEPT && context->kept[slot].type; slot++)
        context_drop(context, context->kept[slot].type);
    text_free(&context->cache);
    free(context);
}

const char *sam_context_error(const sam_context *context) {
    return context->failure.message;
}

void sam_context_set_threads(sam_context *context, uint32_t threads) {
    context->threads = min_u32(threads ? threads : host_usable_cores(), HOST_MAX_THREADS);
}

void sam_context_set_time_limit(sam_context *context, double seconds) {
    context->time_limit = seconds;
}

void sam_context_set_memory_limit(sam_context *context, uint64_t bytes) {
    context->memory_usable = host_usable_memory();
    context->memory_limit = bytes ? bytes : context->memory_usable / 2;
}

sam_status sam_context_set_cache(sam_context *context, const char *folder) {
    Text cache = {0};
    text_add(&cache, folder ? folder : "");
    if (cache.failed)
        return context_out_of_memory(context);
    text_free(&context->cache);
    context->cache = cache;
    context->cache_is_private = false;
    context->warned_about_cache = !folder; /* whoever asks for no cache needs no warning */
    return SAM_OK;
}

void sam_context_set_observer(sam_context *context, sam_observer observer, void *user) {
    context->observer = observer;
    context->observer_user = user;
}

void sam_context_set_speller(sam_context *context, sam_speller speller, void *user) {
    context->speller = (Speller){speller, user};
}

/* As "in `goal`, line 2, column 5: the cause". */
static sam_status write_message(sam_context *context) {
    Failure *failure = &context->failure;
    Location at = failure->at;
    char marked[2 * MESSAGE_BYTES];
    bool has_coordinate = at.line || at.column || at.layer || at.row;
    int used = at.option ? sprintf(marked, "%s`%s`", has_coordinate ? "in " : "", at.option) : 0;
    for (size_t i = 0; i < COORDINATES; i++)
        if (coordinate_of(at, i).number)
            used += sprintf(marked + used, "%s%s %" PRIu64, used ? ", " : "",
                            coordinate_of(at, i).name, coordinate_of(at, i).number);
    sprintf(marked + used, "%s%s", used ? ": " : "", failure->cause);
    spell_into_buffer(context->speller, marked, failure->message, sizeof failure->message);
    return context_failure(context);
}

/* The values may point into the failure that this replaces. */
static sam_status record(sam_context *context, sam_status status, Location at, const char *format,
                         va_list values) {
    Failure failure = {status, at, "", ""};
    vsnprintf(failure.cause, sizeof failure.cause, format, values);
    context->failure = failure;
    write_message(context);
    return status;
}

sam_status context_fail(sam_context *context, sam_status status, const char *format, ...) {
    va_list values;
    va_start(values, format);
    record(context, status, (Location){0}, format, values);
    va_end(values);
    return status;
}

sam_status context_refuse(sam_context *context, Location at, const char *format, ...) {
    va_list values;
    va_start(values, format);
    record(context, SAM_BAD_INPUT, at, format, values);
    va_end(values);
    return SAM_BAD_INPUT;
}

sam_status context_blame(sam_context *context, const char *option) {
    if (!context->failure.at.option)
        context->failure.at.option = option;
    return write_message(context);
}

sam_status context_preface(sam_context *context, const char *format, ...) {
    Phrase preface;
    va_list values;
    va_start(values, format);
    vsnprintf(preface.text, sizeof preface.text, format, values);
    va_end(values);
    Location at = context->failure.at;
    context_fail(context, context_failure(context), "%s%s", preface.text, context->failure.cause);
    context->failure.at = at;
    return write_message(context);
}

void context_tell(sam_context *context, sam_event event, const char *marked) {
    char words[MESSAGE_BYTES];
    spell_into_buffer(context->speller, marked, words, sizeof words);
    if (context->observer && !context->observer(context->observer_user, event, words))
        context->budget.stop = STOP_CANCELLED;
}

void context_warn(sam_context *context, const char *format, ...) {
    char warning[MESSAGE_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf(warning, sizeof warning, format, values);
    va_end(values);
    context_tell(context, SAM_EVENT_WARNING, warning);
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

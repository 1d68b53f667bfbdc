/* What the puzzle families share: statuses, the context and sources of input.
 *
 * Conventions of the whole API:
 *  - A handle is opaque and has one _free function, which accepts NULL. Handles are independent
 *    of each other and may be freed in any order.
 *  - A returned const string belongs to the handle it came from and lives as long as that handle.
 *  - An output handle is set to NULL unless the call returns SAM_OK.
 *  - An options struct starts with its own size; zero in any other field means the default, and
 *    NULL in place of the struct means all defaults.
 *  - A context serves one call at a time. Calls on different contexts may run at once.
 *  - Later versions may add values to any enum. */
#ifndef SAMOTNIK_COMMON_H
#define SAMOTNIK_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define SAM_API __attribute__((visibility("default")))
#else
#define SAM_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* How a call went. After anything but SAM_OK and SAM_END, sam_context_error says more. */
typedef enum sam_status {
    SAM_OK = 0,
    SAM_END = 1,          /* there is no further puzzle, or no further result */
    SAM_BAD_INPUT = 2,    /* a puzzle or an argument is at fault */
    SAM_STOPPED = 3,      /* a limit or the observer ended a call that has no partial result */
    SAM_SYSTEM_ERROR = 4, /* a file, the disk or an allocation failed */
} sam_status;

/* What a successful call found out about a puzzle. */
typedef enum sam_verdict {
    SAM_SOLVED = 0,     /* a solution, or a complete count */
    SAM_IMPOSSIBLE = 1, /* proved to have no solution */
    SAM_UNKNOWN = 2,    /* a limit or the observer ended the work first */
} sam_verdict;

/* The library's version, as "MAJOR.MINOR.PATCH". */
SAM_API const char *sam_version(void);

/* Limits, the cache folder, the observer, the last error, and tables kept between calls. */
typedef struct sam_context sam_context;

/* Returns NULL when memory runs out. */
SAM_API sam_context *sam_context_new(void);
SAM_API void sam_context_free(sam_context *context);

/* Why the last call failed: the place, the cause and the remedy. Valid until the next call. */
SAM_API const char *sam_context_error(const sam_context *context);

/* 0, the default, is every usable core. */
SAM_API void sam_context_set_threads(sam_context *context, uint32_t threads);

/* Wall-clock seconds allowed to each later call. 0, the default, is no limit. */
SAM_API void sam_context_set_time_limit(sam_context *context, double seconds);

/* Bytes of tables, working memory and results. 0, the default, is half of the usable memory. */
SAM_API void sam_context_set_memory_limit(sam_context *context, uint64_t bytes);

/* The folder for tables. The default is $SAMOTNIK_CACHE, else $XDG_CACHE_HOME/samotnik, else
 * ~/.cache/samotnik. With NULL, tables are kept in memory only. */
SAM_API sam_status sam_context_set_cache(sam_context *context, const char *folder);

/* Later calls save their progress in that file, and resume from it. `problem` is any text that
 * tells this work from other work. A file that is damaged, or was made for another text, gives
 * SAM_BAD_INPUT and is left as it is. A NULL path saves and ends this, as freeing the context does.
 */
SAM_API sam_status sam_context_set_checkpoint(sam_context *context, const char *path,
                                              const char *problem);

typedef enum sam_event {
    SAM_EVENT_PROGRESS = 0, /* about 20 times a second: what is being done; empty while idle */
    SAM_EVENT_WARNING = 1,  /* a loss of speed, or text in the input that was passed over */
    SAM_EVENT_PLAN = 2,     /* the method and its cost, for a question with the option explain */
} sam_event;

/* Runs on the thread that made the call, and may use the context only for sam_context_progress.
 * Returning false cancels that call, which then ends as it would at its time limit. */
typedef bool (*sam_observer)(void *user, sam_event event, const char *text);
SAM_API void sam_context_set_observer(sam_context *context, sam_observer observer, void *user);

/* How far the stage of work in a report of progress has come: `done` of `total` steps. Each stage
 * has its own steps. Both are 0 if its end is not known, as in most searches. */
SAM_API void sam_context_progress(const sam_context *context, uint64_t *done, uint64_t *total);

/* Messages name options, as in "raise `time_limit` to go further". A speller gives the caller's own
 * word in place of that, such as --time-limit. It writes a string of up to `capacity` bytes, with
 * its terminator. `value` is NULL unless the message suggests one. It runs on the thread that made
 * the call, and must not use the context. */
typedef void (*sam_speller)(void *user, const char *option, const char *value, char *word,
                            size_t capacity);
SAM_API void sam_context_set_speller(sam_context *context, sam_speller speller, void *user);

/* Text or an array that holds puzzles, read as it is needed by sam_slide_read and its like. */
typedef struct sam_input sam_input;

/* Copies the text. */
SAM_API sam_status sam_input_from_text(sam_context *context, const char *text, sam_input **input);

/* A NULL path is standard input. */
SAM_API sam_status sam_input_from_file(sam_context *context, const char *path, sam_input **input);

/* One puzzle as an array in C order, with the last index running fastest, which it copies. `shape`
 * has a side for each of 1 to 3 dimensions. Each family's _read function says what the cells mean.
 */
SAM_API sam_status sam_input_from_array(sam_context *context, const int64_t *cells,
                                        const size_t *shape, size_t dimensions, sam_input **input);

/* False when a read would have to wait for a terminal or a pipe: the moment to answer the
 * puzzles gathered so far. */
SAM_API bool sam_input_is_ready(const sam_input *input);

SAM_API void sam_input_free(sam_input *input);

#ifdef __cplusplus
}
#endif

#endif

/* One way to ask any verb of any family: start a question with sam_ask, and take its results from
 * sam_answers_next. docs/json.md lists their fields, and examples/ask.c is a whole program.
 * The command's `verify` is not part of the library. */
#ifndef SAMOTNIK_ASK_H
#define SAMOTNIK_ASK_H

#include "samotnik/value.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sam_question {
    size_t struct_size;
    const char *family, *verb; /* as "slide" and "solve" */

    /* One with a key is an option. Its value may have the option's own kind, or be a string as a
     * person would type it; null leaves it out. For a long text, {"file": PATH} stands for the
     * text.
     *
     * Those without a key are the verb's operands, in order; only the last ones may be null. For a
     * verb that reads puzzles they are its puzzles, as many as you like: each a string in any
     * format, an array of nested lists, or {"file": PATH}. */
    const sam_value *arguments;
    size_t argument_count;

    /* Puzzles to answer before any among the arguments, or NULL. The answers share the input and
     * read it to its end. You still free it, and may do so at once; do not read it yourself. */
    sam_input *input;
} sam_question;

/* The results of one question. Each is worked out when it is asked for, one call at a time. */
typedef struct sam_answers sam_answers;

/* Copies the question, and starts its clock. The options threads, memory, time_limit and checkpoint
 * replace the context's settings for this question alone; a time limit is for all of its results.
 * Later changes to the context's threads, memory or time do not reach the question.
 * Anything wrong with the verb, an option or a puzzle is reported as a result with a `fault`. */
SAM_API sam_status sam_ask(sam_context *context, const sam_question *question,
                           sam_answers **answers);

/* Gives the next result, an object that is valid until the next call with these answers. Returns
 * SAM_END after the last, and SAM_SYSTEM_ERROR if there is no memory even to report a fault. The
 * context must be the one that sam_ask was given.
 *
 * The context's observer watches the work. If it cancels, the question goes on as it would after
 * its time limit. The context may serve other calls between two of these. */
SAM_API sam_status sam_answers_next(sam_context *context, sam_answers *answers,
                                    const sam_value **result);

/* May be called before the last result. It saves the checkpoint, if the question has one, but
 * cannot report a failure to. */
SAM_API void sam_answers_free(sam_answers *answers);

/* Every family, verb and option with its help, as docs/library.md describes: enough to write a
 * front end that knows no verb. It is valid until the context is freed or asked for it again. */
SAM_API sam_status sam_catalogue(sam_context *context, const sam_value **catalogue);

#ifdef __cplusplus
}
#endif

#endif

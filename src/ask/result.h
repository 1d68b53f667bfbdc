/* How a verb writes a result: it begins one, and adds the fields of docs/json.md to the tree. */
#ifndef ASK_RESULT_H
#define ASK_RESULT_H

#include "ask/envelope.h"
#include "ask/question.h"
#include "base/answer.h"

/* Limits a tree to the memory that is left. A small one fits under any limit. */
void tree_limit(Tree *tree, const sam_context *context);

/* What is left of that memory. */
uint64_t tree_room(const Tree *tree);

/* Records why a tree with such a limit has failed, and returns the status. */
sam_status tree_failure(const Tree *tree, sam_context *context);

/* These return the open object, which has that limit. In the second, `answered` is the status for
 * SAM_SOLVED. */
Tree *result_open(Question *question, const char *status);
Tree *result_open_verdict(Question *question, sam_verdict verdict, const char *answered);

/* Adds a message, spelt out. */
void result_add_message(Question *question, const char *key, const char *marked);

/* Adds the answer's `reason`, and its `certificate` if it has one. */
void result_add_grounds(Question *question, const Answer *answer);

/* If the question asks for a `figure`, opens it and returns true. The verb must end it. */
bool result_begin_figure(Question *question);
bool wants_figure_steps(const Question *question);

/* Replaces the result with a report of the context's last failure. */
void result_report_failure(Question *question);

/* Adds a census's `by_distance`, `gods_number`, `positions` and `mean`. `count_at` gives 0 beyond
 * the greatest distance. */
void tree_add_distances(Tree *tree, uint64_t (*count_at)(const void *census, uint64_t distance),
                        const void *census);

void tree_add_spelt(Tree *tree, const char *key, Speller speller, const char *marked);

#endif

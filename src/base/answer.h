/* What every family's result starts with: the verdict, and the grounds for it. */
#ifndef BASE_ANSWER_H
#define BASE_ANSWER_H

#include "base/context.h"

typedef struct {
    sam_verdict verdict;
    Text reason;
    Text certificate;
} Answer;

/* Makes the verdict SAM_IMPOSSIBLE and opens its certificate, a JSON object. The caller adds the
 * evidence and ends the object. */
Text *answer_begin_proof(Answer *answer, const char *kind);

/* Makes the verdict SAM_UNKNOWN, and adds the limit that was met to the reason. To be called
 * after something returned SAM_STOPPED. */
void answer_give_up(Answer *answer, const sam_context *context);

/* NULL if there is none. */
const char *answer_certificate(const Answer *answer);

/* SAM_OK unless memory ran out while the answer was written. */
sam_status answer_check(sam_context *context, const Answer *answer);

void answer_free(Answer *answer);

#endif

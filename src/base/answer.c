#include "base/answer.h"

#include "base/json.h"

Text *answer_begin_proof(Answer *answer, const char *kind) {
    answer->verdict = SAM_IMPOSSIBLE;
    json_begin_object(&answer->certificate, NULL);
    json_add_string(&answer->certificate, "kind", kind);
    return &answer->certificate;
}

void answer_give_up(Answer *answer, const sam_context *context) {
    answer->verdict = SAM_UNKNOWN;
    text_printf(&answer->reason, "%sStopped early: %s.", answer->reason.length ? " " : "",
                context->error);
}

const char *answer_certificate(const Answer *answer) {
    return answer->certificate.data;
}

sam_status answer_check(sam_context *context, const Answer *answer) {
    bool failed = answer->reason.failed || answer->certificate.failed;
    return failed ? context_out_of_memory(context) : SAM_OK;
}

void answer_free(Answer *answer) {
    text_free(&answer->reason);
    text_free(&answer->certificate);
}

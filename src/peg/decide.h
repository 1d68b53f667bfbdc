/* Whether a problem can be solved: a solution, or the simplest proof that there is none. */
#ifndef PEG_DECIDE_H
#define PEG_DECIDE_H

#include "peg/proof/colouring.h"
#include "peg/proof/pagoda.h"
#include "peg/result.h"

typedef enum { SOLVABLE, BY_COLOURING, BY_PAGODA, BY_EXHAUSTION } Outcome;

typedef struct {
    Outcome outcome;
    Path path;
    Colouring colouring;
    Text pagodas; /* an array of Pagoda */
    uint64_t positions;
} Decision;

/* Adds to `nodes`. The decision must be freed whatever the status. */
sam_status decide(sam_context *context, const Problem *problem, Decision *decision,
                  uint64_t *nodes);
void decision_free(Decision *decision);

/* The same with the complete search of peg/search/pruned.h, for a position that may be only just
 * lost. It may give an exhaustion where there are pagodas, which prefer_pagodas then puts in its
 * place. */
sam_status decide_by_pruning(sam_context *context, const Problem *problem, Decision *decision,
                             uint64_t *nodes);
sam_status prefer_pagodas(sam_context *context, const Problem *problem, Decision *decision);

/* As decide, by the colours and narrow beams alone. SAM_END if those fail. */
sam_status decide_if_easy(sam_context *context, const Problem *problem, Decision *decision,
                          uint64_t *nodes);

/* As decide, for a caller that wants no proof. */
sam_status find_solution(sam_context *context, const Problem *problem, bool *is_solvable,
                         Path *path, uint64_t *nodes);

/* The problem without the goals that the colours rule out. False if none is left. */
bool narrow_by_colours(Problem *problem, Colouring *colouring);

/* Writes a proof of impossibility into the result. */
void write_proof(const Problem *problem, const Decision *decision, sam_peg_result *result);

#endif

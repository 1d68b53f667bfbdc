/* Streams of placements: all of them in order, or random ones. */
#include "rook/placements.h"

#include "base/budget.h"
#include "rook/matching.h"
#include "rook/sample/sampler.h"
#include "rook/weights.h"

#include <stdlib.h>

typedef struct {
    uint32_t row, column;
} Rook;

struct sam_rook_placements {
    Answer answer;
    sam_rook_board *board;
    uint32_t rooks;
    Sampler *sampler; /* NULL for a list */
    bool is_uniform, is_finished;
    /* A list is a depth-first search. The matching shows that the rooks after those placed fit, so
     * the search enters no dead end. The rook at `placed` is the next to try. */
    Matching matching;
    uint32_t placed;
    Rook path[];
};

/* Whether the rooks not yet placed fit into the rows from this one on. */
static bool rest_fits(sam_rook_placements *list, uint32_t first_row) {
    Matching *matching = &list->matching;
    for (uint32_t row = matching->first_row; row < first_row; row++)
        matching_lift(matching, row);
    matching->first_row = first_row;
    while (list->placed + matching->size < list->rooks)
        if (!matching_grow(matching))
            return false;
    return true;
}

/* Takes back the last rook, so that it tries its next cell. */
static void retreat(sam_rook_placements *list) {
    list->is_finished = list->placed == 0;
    if (!list->is_finished)
        bitset_flip(list->matching.taken, list->path[--list->placed].column++);
}

static void take_step(sam_rook_placements *list) {
    Matching *matching = &list->matching;
    Rook *rook = &list->path[list->placed];
    rook->column = next_cell_outside(list->board, rook->row, rook->column, matching->taken);
    if (rook->column == list->board->columns) {
        *rook = (Rook){rook->row + 1, 0};
        if (!rest_fits(list, rook->row))
            retreat(list);
        return;
    }
    matching_lift(matching, matching->row_of[rook->column]);
    bitset_flip(matching->taken, rook->column);
    list->path[++list->placed] = (Rook){rook->row + 1, 0};
    if (!rest_fits(list, rook->row + 1))
        retreat(list);
}

static sam_status next_in_list(sam_context *context, sam_rook_placements *list, uint32_t *columns) {
    enum { STEPS_A_CHECK = 64 };
    for (uint32_t steps = 0; list->placed < list->rooks && !list->is_finished; steps++) {
        if (steps % STEPS_A_CHECK == 0 && budget_check(context) != SAM_OK)
            return SAM_STOPPED;
        take_step(list);
    }
    if (list->is_finished)
        return SAM_END;
    for (uint32_t i = 0; i < list->rooks; i++)
        columns[list->path[i].row] = list->path[i].column;
    retreat(list);
    return SAM_OK;
}

sam_status sam_rook_placements_next(sam_context *context, sam_rook_placements *placements,
                                    uint32_t *columns) {
    budget_begin(context);
    if (placements->is_finished)
        return SAM_END;
    for (uint32_t row = 0; row < placements->board->rows; row++)
        columns[row] = SAM_ROOK_NONE;
    return placements->sampler
               ? sampler_draw(context, placements->sampler, columns, &placements->is_uniform)
               : next_in_list(context, placements, columns);
}

static sam_status begin_stream(sam_context *context, const sam_rook_board *board,
                               const uint64_t *seed, sam_rook_placements *stream) {
    stream->board = board_copy(context, board);
    if (!stream->board ||
        matching_build(context, board, stream->rooks, &stream->matching) != SAM_OK)
        return context_failure(context);
    stream->is_finished = stream->matching.size < stream->rooks;
    if (stream->is_finished)
        matching_prove_shortage(&stream->matching, stream->rooks, &stream->answer);
    stream->matching.board = stream->board;
    if (seed && !stream->is_finished)
        return sampler_new(context, board, stream->rooks, *seed, &stream->sampler);
    return answer_finish(context, &stream->answer);
}

uint64_t placements_bytes(const sam_rook_board *board, bool is_sample) {
    return (is_sample ? 2 : 1) * (uint64_t)board_bytes(board);
}

/* A list has no seed. */
static sam_status make_stream(sam_context *context, const sam_rook_board *board, uint32_t rooks,
                              const uint64_t *seed, sam_rook_placements **placements) {
    budget_begin(context);
    *placements = NULL;
    if (refuse_weights(context, board, seed ? "a sample" : "a list of placements") != SAM_OK)
        return SAM_BAD_INPUT;
    if (budget_require(context, placements_bytes(board, seed) + (seed ? board_bytes(board) : 0)) !=
        SAM_OK)
        return context_failure(context);
    sam_rook_placements *stream = calloc(1, sizeof *stream + (board->rows + 1) * sizeof(Rook));
    if (!stream)
        return context_out_of_memory(context);
    stream->rooks = rooks;
    sam_status status = begin_stream(context, board, seed, stream);
    if (status == SAM_OK)
        *placements = stream;
    else
        sam_rook_placements_free(stream);
    return status;
}

sam_status sam_rook_list(sam_context *context, const sam_rook_board *board, uint32_t k,
                         sam_rook_placements **placements) {
    return make_stream(context, board, k, NULL, placements);
}

sam_status sam_rook_sample(sam_context *context, const sam_rook_board *board, uint32_t k,
                           uint64_t seed, sam_rook_placements **placements) {
    return make_stream(context, board, k, &seed, placements);
}

void sam_rook_placements_free(sam_rook_placements *placements) {
    if (!placements)
        return;
    answer_free(&placements->answer);
    sampler_free(placements->sampler);
    matching_release(&placements->matching);
    sam_rook_board_free(placements->board);
    free(placements);
}

const Answer *placements_shortage(const sam_rook_placements *placements) {
    return placements->answer.certificate ? &placements->answer : NULL;
}

const char *sam_rook_placements_certificate(const sam_rook_placements *placements) {
    return placements->answer.certificate_json.data;
}

const char *sam_rook_placements_reason(const sam_rook_placements *placements) {
    if (!placements->sampler)
        return text_string(&placements->answer.spelt_reason);
    return placements->is_uniform
               ? "Every placement had exactly the same chance."
               : "This draw is not exactly uniform, which is out of reach on this board. It comes "
                 "from a long random shuffle of the rooks, which tends to equal chances.";
}

bool sam_rook_placements_are_uniform(const sam_rook_placements *placements) {
    return placements->is_uniform;
}

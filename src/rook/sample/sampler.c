#include "rook/sample/sampler.h"

#include "base/budget.h"
#include "rook/parts.h"
#include "rook/sample/ways.h"

#include <math.h>
#include <stdlib.h>

/* These seconds are estimates, not readings of the clock, so a seed gives the same draws anywhere.
 */
static const double FIRST_TRY_SECONDS = 0.001, REJECTION_SECONDS = 2, COUNTING_SECONDS = 20;

/* A part that is slower than this to count is first searched, for this share of that time. */
static const double SLOW_SECONDS = 0.5, SEARCH_SHARE = 0.05;

typedef struct {
    sam_rook_board *board;
    uint32_t rooks;
    bool defies_search, defies_rejection;
    double counting_seconds; /* 0 until they are estimated */
} Part;

struct Sampler {
    Random random;
    bool is_transposed;
    Parts split;
    Part *parts;
    Rank columns[ROOK_MAX_SIDE];
};

/* The whole board as one part. */
static sam_status keep_whole(sam_context *context, const sam_rook_board *board, Parts *parts) {
    uint32_t side = max_u32(board->rows, board->columns);
    Selection *whole = malloc(sizeof *whole + side * sizeof(Rank));
    if (!whole)
        return context_out_of_memory(context);
    Rank *lines = (Rank *)(whole + 1);
    for (uint32_t line = 0; line < side; line++)
        lines[line] = (Rank)line;
    *whole = (Selection){lines, lines, board->rows, board->columns};
    *parts = (Parts){whole, 1};
    return SAM_OK;
}

/* Parts are independent only if the rooks in each are fixed, as they are when every row has one. */
static sam_status split(sam_context *context, const sam_rook_board *board,
                        const sam_rook_board *transposed, uint32_t rooks, Parts *parts) {
    if (rooks < board->rows)
        return keep_whole(context, board, parts);
    if (rooks < board->columns)
        return parts_connected(context, board, transposed, parts);
    Matching matching;
    sam_status status = matching_build(context, board, rooks, &matching);
    if (status == SAM_OK)
        status = parts_of_full_placements(context, &matching, transposed, parts);
    matching_release(&matching);
    return status;
}

static sam_status make_parts(sam_context *context, const sam_rook_board *board,
                             const sam_rook_board *transposed, uint32_t rooks, Sampler *sampler) {
    sam_status status = split(context, board, transposed, rooks, &sampler->split);
    if (status != SAM_OK)
        return status;
    sampler->parts = calloc(sampler->split.count + 1, sizeof *sampler->parts);
    if (!sampler->parts)
        return context_out_of_memory(context);
    for (uint32_t i = 0; i < sampler->split.count; i++) {
        const Selection *selection = &sampler->split.selections[i];
        sampler->parts[i].rooks = min_u32(rooks, selection->row_count);
        sampler->parts[i].board = board_select(context, board, selection);
        if (!sampler->parts[i].board)
            return context_failure(context);
    }
    return SAM_OK;
}

sam_status sampler_new(sam_context *context, const sam_rook_board *board, uint32_t rooks,
                       uint64_t seed, Sampler **sampler) {
    *sampler = calloc(1, sizeof **sampler);
    if (!*sampler)
        return context_out_of_memory(context);
    (*sampler)->random.state = seed;
    (*sampler)->is_transposed = board->rows > board->columns;
    if (rooks == 0)
        return SAM_OK;
    sam_rook_board *other = board_transposed(context, board);
    if (!other)
        return context_failure(context);
    const sam_rook_board *views[] = {board, other};
    bool wide = (*sampler)->is_transposed;
    sam_status status = make_parts(context, views[wide], views[!wide], rooks, *sampler);
    sam_rook_board_free(other);
    return status;
}

void sampler_free(Sampler *sampler) {
    if (!sampler)
        return;
    for (uint32_t i = 0; sampler->parts && i < sampler->split.count; i++)
        sam_rook_board_free(sampler->parts[i].board);
    free(sampler->parts);
    parts_free(&sampler->split);
    free(sampler);
}

/* A large part may have so few placements that all can be visited. A search that gives up leaves
 * the random numbers as they were. */
static sam_status try_search(const Draw *draw, Part *part, bool *has_drawn) {
    if (part->defies_search || part->counting_seconds < SLOW_SECONDS ||
        draw->rooks < draw->board->columns)
        return SAM_OK;
    Random before = *draw->random;
    SearchOutcome outcome;
    SearchAim aim = {.seconds = SEARCH_SHARE * fmin(part->counting_seconds, REJECTION_SECONDS)};
    sam_status status = draw_by_search(draw, aim, &outcome);
    *has_drawn = outcome.is_complete;
    part->defies_search = !outcome.is_complete;
    if (part->defies_search)
        *draw->random = before;
    return status;
}

/* Whichever exact way gives the draw, it is uniform. So rejection gets as long as counting would
 * take, and is dropped once it has failed. */
static sam_status draw_part(const Draw *draw, Part *part, bool *is_uniform) {
    bool has_drawn = false;
    sam_status status = part->counting_seconds > 0
                            ? SAM_OK
                            : draw_by_rejection(draw, &(double){FIRST_TRY_SECONDS}, &has_drawn);
    if (status == SAM_OK && !has_drawn && part->counting_seconds == 0)
        status = estimate_draw_by_counting(draw, &part->counting_seconds);
    if (status == SAM_OK && !has_drawn)
        status = try_search(draw, part, &has_drawn);
    double seconds = fmin(part->counting_seconds, REJECTION_SECONDS);
    if (status == SAM_OK && !has_drawn && !part->defies_rejection)
        status = draw_by_rejection(draw, &seconds, &has_drawn);
    if (status != SAM_OK || has_drawn)
        return status;
    part->defies_rejection = true;
    if (part->counting_seconds <= COUNTING_SECONDS)
        return draw_by_counting(draw);
    *is_uniform = false;
    return draw_by_shuffling(draw);
}

/* The same by rejection or counting alone, within those seconds. */
static sam_status try_part(const Draw *draw, Part *part, double *seconds, bool *has_drawn) {
    sam_status status = part->counting_seconds > 0
                            ? SAM_OK
                            : estimate_draw_by_counting(draw, &part->counting_seconds);
    double share = fmin(part->counting_seconds, *seconds);
    *seconds -= share;
    if (status == SAM_OK)
        status = draw_by_rejection(draw, &share, has_drawn);
    *seconds += share;
    if (status != SAM_OK || *has_drawn || *seconds < part->counting_seconds)
        return status;
    *seconds -= part->counting_seconds;
    *has_drawn = true;
    return draw_by_counting(draw);
}

static Draw draw_for_part(sam_context *context, Sampler *sampler, uint32_t index) {
    const Part *part = &sampler->parts[index];
    return (Draw){context, part->board, part->rooks, &sampler->random, sampler->columns};
}

static void copy_part(const Sampler *sampler, uint32_t index, uint32_t *columns) {
    const Selection *selection = &sampler->split.selections[index];
    for (uint32_t row = 0; row < selection->row_count; row++) {
        if (sampler->columns[row] == NO_RANK)
            continue;
        uint32_t cell[] = {selection->rows[row], selection->columns[sampler->columns[row]]};
        columns[cell[sampler->is_transposed]] = cell[!sampler->is_transposed];
    }
}

sam_status sampler_draw(sam_context *context, Sampler *sampler, uint32_t *columns,
                        bool *is_uniform) {
    budget_describe(context, "drawing a placement");
    *is_uniform = true;
    for (uint32_t i = 0; i < sampler->split.count; i++) {
        Draw draw = draw_for_part(context, sampler, i);
        sam_status status = draw_part(&draw, &sampler->parts[i], is_uniform);
        if (status != SAM_OK)
            return status;
        copy_part(sampler, i, columns);
    }
    return budget_check(context);
}

sam_status sampler_try(sam_context *context, Sampler *sampler, double *seconds, uint32_t *columns,
                       bool *has_drawn) {
    *has_drawn = true;
    for (uint32_t i = 0; i < sampler->split.count && *has_drawn; i++) {
        Draw draw = draw_for_part(context, sampler, i);
        sam_status status = try_part(&draw, &sampler->parts[i], seconds, has_drawn);
        if (status != SAM_OK)
            return status;
        if (*has_drawn)
            copy_part(sampler, i, columns);
    }
    return budget_check(context);
}

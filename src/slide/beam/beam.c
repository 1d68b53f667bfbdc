#include "slide/beam/beam.h"

#include "base/budget.h"
#include "base/work.h"

#include <string.h>

enum {
    GRADES = 2048,
    LEAST_WIDTH = 16,
    SLOTS_A_POSITION = 8,
    PATIENCE_A_SPOT = 2, /* levels that come no nearer */
    SLICES_A_THREAD = 2, /* fewer would not pay for starting it */
    LEVELS_A_LIKELY = 3, /* after which it gives up */
};

static uint32_t slices_for(uint32_t positions) {
    return (positions + SLICE_WIDTH - 1) / SLICE_WIDTH;
}

static uint32_t width_for(const Beam *beam, uint64_t wanted) {
    uint64_t bytes_each = 2 * beam->stride + (beam->score->most_moves + 1) * sizeof(Candidate) +
                          beam->most_levels * sizeof(Descent) +
                          2 * sizeof(uint32_t) * SLOTS_A_POSITION;
    uint64_t width = min_u64(wanted, budget_room(beam->context) / 2 / bytes_each);
    return max_u32(LEAST_WIDTH, (uint32_t)min_u64(width, MOST_WIDTH));
}

static bool take_memory(sam_context *context, Beam *beam) {
    uint32_t width = beam->width;
    return (beam->level = budget_take(context, width, beam->stride)) &&
           (beam->last_level = budget_take(context, width, beam->stride)) &&
           (beam->slices = budget_take(context, slices_for(width), sizeof(Slice))) &&
           (beam->candidates =
                budget_take(context, width, beam->score->most_moves * sizeof(Candidate))) &&
           (beam->survivors = budget_take(context, width + 1, sizeof(Candidate))) &&
           (beam->history = budget_take(context, width, beam->most_levels * sizeof(Descent))) &&
           (beam->seen = budget_take(context, beam->seen_mask + 1, sizeof(uint32_t)));
}

void beam_close(Beam *beam) {
    void *const parts[] = {beam->level,     beam->last_level, beam->slices, beam->candidates,
                           beam->survivors, beam->history,    beam->seen};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        budget_release(beam->context, parts[i]);
}

static Position *make_position(const Beam *beam, uint32_t index) {
    const Candidate *survivor = &beam->survivors[index];
    const Position *parent =
        (const Position *)(beam->last_level + survivor->descent.parent * beam->stride);
    Position *position = memcpy(beam_position(beam, index), parent, beam->stride);
    position->is = *survivor;
    beam->score->make_move(beam->score, position->contents, parent->is.blank, survivor->descent);
    beam->history[(size_t)(beam->depth - 1) * beam->width + index] = survivor->descent;
    return position;
}

/* Makes its positions, and lists their moves while they are in the cache. */
static bool expand_slice(void *job, size_t unit, uint32_t worker) {
    (void)worker;
    const Beam *beam = job;
    const Score *score = beam->score;
    uint32_t first = (uint32_t)unit * SLICE_WIDTH;
    Slice *slice = &beam->slices[unit];
    Candidate *next = slice->candidates = beam->candidates + (size_t)first * score->most_moves;
    slice->nearest.distance = INT32_MAX;
    for (uint32_t spot = 0; spot < score->spots; spot++)
        slice->lowest[spot] = INT32_MAX;
    for (uint32_t i = first; i < min_u32(first + SLICE_WIDTH, beam->count); i++) {
        Position *parent = beam->depth > 0 ? make_position(beam, i) : beam_position(beam, i);
        for (const Candidate *end = score->list_moves(score, parent, next); next < end; next++) {
            int32_t *lowest = &slice->lowest[next->blank];
            *lowest = next->score < *lowest ? next->score : *lowest;
            next->descent.parent = i % MOST_WIDTH;
            if (next->distance < slice->nearest.distance)
                slice->nearest = *next;
        }
    }
    slice->end = next;
    return true;
}

/* False if it was stopped. */
static bool expand_level(Beam *beam) {
    uint32_t slices = slices_for(beam->count);
    work_run(beam->context, &(WorkList){slices, expand_slice, beam},
             max_u32(1, min_u32(beam->context->threads, slices / SLICES_A_THREAD)));
    if (budget_exhausted(beam->context))
        return false;
    for (const Slice *slice = beam->slices; slice < beam->slices + slices; slice++) {
        beam->nodes += (uint64_t)(slice->end - slice->candidates);
        if (slice->nearest.distance < beam->nearest.distance) {
            beam->nearest = slice->nearest;
            beam->nearest_depth = beam->depth + 1;
        }
    }
    return true;
}

sam_status beam_open(sam_context *context, const Score *score, const Position *start,
                     uint32_t length, uint64_t work, Beam *beam) {
    size_t bytes = sizeof(Position) + score->content_bytes;
    *beam =
        (Beam){.context = context,
               .score = score,
               .stride = (bytes - 1) / _Alignof(Position) * _Alignof(Position) + _Alignof(Position),
               .most_levels = LEVELS_A_LIKELY * length,
               .count = 1,
               .nearest = start->is};
    beam->width = width_for(beam, work / length);
    beam->seen_mask = (size_t)bit(bit_length(SLOTS_A_POSITION * beam->width)) - 1;
    if (!take_memory(context, beam))
        return context_failure(context);
    memcpy(beam->level, start, bytes);
    return expand_level(beam) ? SAM_OK : budget_check(context);
}

/* The score from which a candidate is graded, by its blank. */
static void set_marks(const Beam *beam, int32_t *marks) {
    uint32_t spots = beam->score->spots;
    memcpy(marks, beam->slices->lowest, spots * sizeof *marks);
    for (const Slice *slice = beam->slices + slices_for(beam->count); --slice > beam->slices;)
        for (uint32_t spot = 0; spot < spots; spot++)
            marks[spot] = slice->lowest[spot] < marks[spot] ? slice->lowest[spot] : marks[spot];
    int64_t lowest = INT32_MAX;
    for (uint32_t spot = 0; spot < spots; spot++)
        lowest = marks[spot] < lowest ? marks[spot] : lowest;
    for (uint32_t spot = 0; spot < spots; spot++)
        marks[spot] = (int32_t)(lowest + (marks[spot] - lowest) * beam->score->spread / 16);
}

static void grade_all(const Beam *beam, uint32_t *tally) {
    int32_t marks[BEAM_MAX_SPOTS];
    set_marks(beam, marks);
    uint32_t shift = beam->score->grade_shift;
    for (const Slice *slice = beam->slices; slice < beam->slices + slices_for(beam->count); slice++)
        for (Candidate *next = slice->candidates; next < slice->end; next++) {
            uint32_t above = (uint32_t)(next->score - marks[next->blank]);
            tally[next->grade = (uint16_t)min_u32(above >> shift, GRADES - 1)]++;
        }
}

/* Makes the best `width` candidates the survivors, and returns their number. */
static uint32_t select_best(const Beam *beam) {
    uint32_t tally[GRADES] = {0};
    grade_all(beam, tally);
    uint32_t cut = 0;
    uint32_t quota = beam->width;
    for (; cut < GRADES - 1 && tally[cut] <= quota; cut++)
        quota -= tally[cut];
    Candidate *kept = beam->survivors;
    for (const Slice *slice = beam->slices; slice < beam->slices + slices_for(beam->count); slice++)
        for (const Candidate *next = slice->candidates; next < slice->end; next++) {
            uint32_t takes_quota = (next->grade == cut) & (quota > 0);
            quota -= takes_quota;
            *kept = *next;
            kept += (next->grade < cut) | takes_quota;
        }
    return (uint32_t)(kept - beam->survivors);
}

static uint32_t *slot_of(const Beam *beam, const Candidate *candidate) {
    return &beam->seen[candidate->hash >> 32 & beam->seen_mask];
}

/* Returns the number of survivors that are new. */
static uint32_t drop_seen(const Beam *beam, uint32_t count) {
    enum { LOOK_AHEAD = 24 };
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        __builtin_prefetch(slot_of(beam, &beam->survivors[min_u32(i + LOOK_AHEAD, count - 1)]));
        uint32_t *slot = slot_of(beam, &beam->survivors[i]);
        uint32_t fingerprint = (uint32_t)beam->survivors[i].hash | 1;
        beam->survivors[kept] = beam->survivors[i];
        kept += *slot != fingerprint;
        *slot = fingerprint;
    }
    return kept;
}

bool beam_advance(Beam *beam) {
    uint32_t patience = PATIENCE_A_SPOT * beam->score->spots;
    if (beam->nearest.distance == 0 ||
        beam->depth + 1 >= min_u32(beam->most_levels, beam->nearest_depth + patience))
        return false;
    uint32_t count = drop_seen(beam, select_best(beam));
    if (count == 0)
        return false;
    char *spent = beam->last_level;
    beam->last_level = beam->level;
    beam->level = spent;
    beam->count = count;
    beam->depth++;
    return expand_level(beam);
}

/* Gathers the path in the first entry of each level. */
static void add_moves_to_nearest(const Beam *beam, Route *route) {
    Descent descent = beam->nearest.descent;
    for (size_t depth = beam->nearest_depth; depth-- > 0;) {
        beam->history[depth * beam->width] = descent;
        if (depth > 0)
            descent = beam->history[(depth - 1) * beam->width + descent.parent];
    }
    for (size_t depth = 0; depth < beam->nearest_depth; depth++)
        for (uint32_t step = 0; step < beam->history[depth * beam->width].steps; step++)
            route_add(route, beam->history[depth * beam->width].side);
}

sam_status beam_search(sam_context *context, const Score *score, const Position *start,
                       uint32_t length, uint64_t work, Route *route, int32_t *distance,
                       uint64_t *nodes) {
    Beam beam;
    sam_status status = beam_open(context, score, start, length, work, &beam);
    while (status == SAM_OK && beam_advance(&beam))
        continue;
    status = status == SAM_OK ? budget_check(context) : status;
    if (status == SAM_OK)
        add_moves_to_nearest(&beam, route);
    *distance = beam.nearest.distance;
    *nodes += beam.nodes;
    beam_close(&beam);
    return status == SAM_OK && route->failed ? context_out_of_memory(context) : status;
}

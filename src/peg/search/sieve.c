#include "peg/search/sieve.h"

#include "peg/proof/pagoda.h"
#include "peg/search/trace.h"

#include <stdlib.h>

enum {
    SAMPLES = 256,
    MOST_MISSES = 32, /* samples of a layer that no pagoda rules out */
};

static bool fits_a_lane(const Pagoda *pagoda, uint32_t holes) {
    int64_t size = 0;
    for (uint32_t hole = 0; hole < holes; hole++)
        size += abs(pagoda->weights[hole]);
    return size <= INT16_MAX;
}

static int64_t heaviest_start(const Sieve *sieve, const Pagoda *pagoda) {
    const Symmetries *symmetries = &sieve->rules->symmetries;
    int64_t most = INT64_MIN;
    for (uint32_t i = 0; i < symmetries->order; i++) {
        Pegs start = pegs_image(symmetries, i, &sieve->problem->start);
        int64_t total = pagoda_total(pagoda, &start);
        most = total > most ? total : most;
    }
    return most;
}

static int64_t lightest_goal(const Sieve *sieve, const Pagoda *pagoda) {
    int64_t least = INT16_MAX;
    Pegs numbers = goal_numbers(sieve->problem);
    FOR_EACH_PEG (number, &numbers) {
        Pegs goal = goal_numbered(sieve->problem, number);
        int64_t total = pagoda_total(pagoda, &goal);
        least = total < least ? total : least;
    }
    return least;
}

/* Keeps the pagoda only if it rules the sample out, which it need not under every symmetry. */
static sam_status try_pagoda(sam_context *context, Sieve *sieve, const Pagoda *pagoda,
                             const Pegs *sample) {
    uint32_t holes = sieve->problem->board->hole_count;
    int64_t most = heaviest_start(sieve, pagoda);
    int64_t least = lightest_goal(sieve, pagoda);
    int64_t total = pagoda_total(pagoda, sample);
    if (!fits_a_lane(pagoda, holes) || (least <= total && total <= most))
        return SAM_OK;
    uint32_t block = sieve->count / SIEVE_LANES;
    uint32_t lane = sieve->count % SIEVE_LANES;
    if (lane == 0 && !(sieve->by_byte[block] = budget_take(
                           context, (uint64_t)sieve->rules->bytes * BYTE_VALUES, sizeof(Totals))))
        return context_failure(context);
    for (uint32_t hole = 0; hole < holes; hole++) {
        Totals *without = sieve->by_byte[block] + (size_t)(hole / BYTE_BITS) * BYTE_VALUES;
        size_t values = (size_t)bit(hole % BYTE_BITS);
        for (size_t value = 0; value < values; value++)
            without[values + value][lane] = (int16_t)(without[value][lane] + pagoda->weights[hole]);
    }
    sieve->most[block][lane] = (int16_t)most;
    sieve->least[block][lane] = (int16_t)least;
    sieve->count++;
    return SAM_OK;
}

/* The preferred records of the first shard. Returns their number. */
static uint32_t take_samples(sam_context *context, const Layer *layer, const uint64_t **samples) {
    Layer first = *layer;
    first.shard_count = 1;
    uint32_t count = 0;
    const uint64_t *record;
    FOR_EACH_RECORD_IN_TIME (record, &first, context) {
        if (count == SAMPLES && !is_preferred(layer->words, record, samples[SAMPLES - 1]))
            continue;
        count += count < SAMPLES;
        uint32_t at = count - 1;
        for (; at > 0 && is_preferred(layer->words, record, samples[at - 1]); at--)
            samples[at] = samples[at - 1];
        samples[at] = record;
    }
    return count;
}

static sam_status learn_from(sam_context *context, Sieve *sieve, const Pegs *sample,
                             bool backward) {
    const Problem *problem = sieve->problem;
    Pegs numbers = goal_numbers(problem);
    Pegs goal = goal_numbered(problem, next_peg(&numbers, 0));
    Pagoda pagoda;
    bool found = false;
    sam_status status = pagoda_guess(context, problem->board, backward ? &problem->start : sample,
                                     backward ? sample : &goal, &pagoda, &found);
    return status == SAM_OK && found ? try_pagoda(context, sieve, &pagoda, sample) : status;
}

/* A linear program costs about the cube of the holes, so small layers try few. A larger sieve tries
 * harder. */
sam_status sieve_learn(sam_context *context, Sieve *sieve, const Layer *layer, bool backward) {
    uint32_t most = sieve->blocks * SIEVE_LANES;
    uint64_t holes = sieve->problem->board->hole_count;
    uint64_t misses_left =
        min_u64(layer_count(layer) * most / 2 / (holes * holes * holes), MOST_MISSES);
    if (misses_left == 0 || sieve->count >= most)
        return SAM_OK;
    const uint64_t *samples[SAMPLES];
    uint32_t count = take_samples(context, layer, samples);
    sam_status status = SAM_OK;
    for (uint32_t i = 0; i < count && misses_left > 0 && sieve->count < most && status == SAM_OK;
         i++) {
        Pegs sample = load_pegs(layer->words, samples[i]);
        if (!sieve_passes(sieve, layer->words, samples[i]))
            continue;
        uint32_t before = sieve->count;
        status = learn_from(context, sieve, &sample, backward);
        misses_left -= sieve->count == before;
    }
    return status;
}

void sieve_release(sam_context *context, Sieve *sieve) {
    for (uint32_t block = 0; block < SIEVE_BLOCKS; block++)
        budget_release(context, sieve->by_byte[block]);
    *sieve = (Sieve){sieve->problem, sieve->rules, .blocks = sieve->blocks};
}

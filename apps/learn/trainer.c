#include "learn/trainer.h"

#include "base/budget.h"
#include "base/random.h"
#include "base/work.h"

#include <math.h>

/* Found by trial, in moves: the farthest that a weight goes in a step, and that it starts from 0.
 */
static const float FIRST_RATE = 0.0025F, FIRST_SPREAD = 0.06F;
static const float COST_RATE = 5; /* times that of the others */

/* How much of its running means a step keeps, and what is added to a slope's usual size. */
static const float MOMENTUM = 0.5F, MEMORY = 0.995F, CALM = 0.3F;

enum { WEIGHTS_A_TOKEN = WINDOW_CELLS * FILTERS };

static void round_weights(Trainer *trainer) {
    static const float LARGEST_COST = (float)INT16_MAX / ONE_MOVE;
    for (uint32_t i = 0; i < WEIGHT_COUNT; i++) {
        float largest = i < FIRST_COST ? (float)LARGEST_WEIGHT / ONE_MOVE : LARGEST_COST;
        trainer->exact[i] = fminf(largest, fmaxf(-largest, trainer->exact[i]));
        trainer->weights[i] = (int16_t)lrintf(trainer->exact[i] * ONE_MOVE);
    }
}

void trainer_init(uint64_t seed, uint32_t steps, Trainer *trainer) {
    enum { PARTS = 1000 };
    Random random = {seed};
    trainer->seed = random_word(&random);
    trainer->steps = steps;
    for (uint32_t i = 0; i < TOKEN_ROWS * FILTERS; i++)
        trainer->exact[i] = FIRST_SPREAD * ((float)random_below(&random, 2 * PARTS) / PARTS - 1);
    for (int32_t across = 1; across <= FARTHEST; across++)
        for (int32_t down = 0; down <= across; down++) {
            float far = (float)(across + down);
            trainer->exact[cost_index((Offset){across, down}, false)] =
                0.5F + 0.8F * far * sqrtf(sqrtf(far));
        }
    round_weights(trainer);
}

/* How far to move against the slope, at a rate of 1. */
static float stride_for(Moments *moments, float slope) {
    moments->mean = MOMENTUM * moments->mean + (1 - MOMENTUM) * slope;
    moments->square = fmaxf(MEMORY * moments->square + (1 - MEMORY) * slope * slope,
                            moments->mean * moments->mean);
    return moments->mean / (sqrtf(moments->square) + CALM);
}

/* The tokens with that leg along that axis. */
static void move_together(Trainer *trainer, const float *slopes, View view, Axis axis, uint32_t leg,
                          float rate) {
    for (uint32_t weight = 0; weight < WEIGHTS_A_TOKEN; weight++) {
        uint32_t indices[LEGS];
        float slope = 0;
        for (uint32_t other = 0; other < LEGS; other++) {
            uint32_t token = axis == ACROSS ? other * LEGS + leg : leg * LEGS + other;
            indices[other] = token_row(view, token, 0, 0) * FILTERS + weight;
            slope += slopes[indices[other]];
        }
        float stride = rate * stride_for(&trainer->by_leg[view][axis][leg][weight], slope);
        for (uint32_t other = 0; other < LEGS; other++)
            trainer->exact[indices[other]] -= stride;
    }
}

/* The rate falls steadily to nothing. */
static void descend(Trainer *trainer, const float *slopes) {
    float rate = FIRST_RATE * (float)(trainer->steps - trainer->step) / (float)trainer->steps;
    for (uint32_t i = 0; i < WEIGHT_COUNT; i++)
        trainer->exact[i] -=
            (i < FIRST_COST ? rate : COST_RATE * rate) * stride_for(&trainer->own[i], slopes[i]);
    for (View view = 0; view < VIEWS; view++)
        for (Axis axis = ACROSS; axis <= DOWN; axis++)
            for (uint32_t leg = 0; leg < LEGS; leg++)
                move_together(trainer, slopes, view, axis, leg, rate);
    round_weights(trainer);
}

typedef struct {
    sam_context *context;
    Trainer *trainer;
    atomic_bool has_failed;
} Round;

static bool play_unit(void *job, size_t unit, uint32_t worker) {
    (void)worker;
    Round *round = job;
    Trainer *trainer = round->trainer;
    sam_context share = budget_share(round->context, GAMES_A_STEP);
    uint64_t seed = random_mix(trainer->seed + (uint64_t)trainer->step * GAMES_A_STEP + unit);
    if (play_game(&share, trainer->weights, seed, &trainer->lessons[unit]) != SAM_OK)
        round->has_failed = true;
    return !round->has_failed;
}

sam_status trainer_step(sam_context *context, Trainer *trainer) {
    Round round = {context, trainer, false};
    work_run(context, &(WorkList){GAMES_A_STEP, play_unit, &round}, context->threads);
    if (budget_exhausted(context))
        return budget_check(context);
    if (round.has_failed)
        return context_out_of_memory(context);
    float slopes[WEIGHT_COUNT] = {0};
    for (const Lesson *lesson = trainer->lessons; lesson < trainer->lessons + GAMES_A_STEP;
         lesson++) {
        for (uint32_t i = 0; i < WEIGHT_COUNT; i++)
            slopes[i] += lesson->slopes[i];
        trainer->tally.games++;
        trainer->tally.unsolved += !lesson->is_solved;
        trainer->tally.moves += lesson->moves;
        trainer->tally.manhattan += lesson->manhattan;
    }
    descend(trainer, slopes);
    trainer->step++;
    for (uint32_t i = 0; i < WEIGHT_COUNT && trainer->step == EARLY_STEPS; i++)
        trainer->fingerprint = random_mix(trainer->fingerprint + (uint16_t)trainer->weights[i]);
    return SAM_OK;
}

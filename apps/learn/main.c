/* Usage: samotnik-learn > src/slide/beam/learned.c. It reports on standard error as it learns. */
#include "base/budget.h"
#include "learn/trainer.h"

#include <inttypes.h>
#include <stdio.h>

enum { REPORTS = 20 };

static void report(Trainer *trainer) {
    const Tally *tally = &trainer->tally;
    fprintf(stderr,
            "step %" PRIu32 " of %" PRIu32 ": %.3f times the Manhattan distance, and %" PRIu64
            " of %" PRIu64 " games unsolved\n",
            trainer->step, trainer->steps, (double)tally->moves / (double)tally->manhattan,
            tally->unsolved, tally->games);
    trainer->tally = (Tally){0};
}

static void print_source(const Trainer *trainer) {
    enum { A_LINE = 20 };
    printf("/* Written by `make weights`, from the seed %d in %d steps. */\n"
           "#include \"slide/beam/weights.h\"\n\n"
           "const uint64_t EARLY_FINGERPRINT = UINT64_C(0x%016" PRIx64 ");\n\n"
           "// clang-format off\n"
           "const int16_t LEARNED_WEIGHTS[WEIGHT_COUNT] = {",
           SEED, STEPS, trainer->fingerprint);
    for (uint32_t i = 0; i < WEIGHT_COUNT; i++)
        printf("%s%d,", i % A_LINE ? "" : "\n", trainer->weights[i]);
    puts("\n};");
}

int main(void) {
    static Trainer trainer;
    sam_context *context = sam_context_new();
    if (!context)
        return 1;
    budget_begin(context);
    trainer_init(SEED, STEPS, &trainer);
    sam_status status = SAM_OK;
    while (status == SAM_OK && trainer.step < STEPS) {
        status = trainer_step(context, &trainer);
        if (status == SAM_OK && trainer.step % (STEPS / REPORTS) == 0)
            report(&trainer);
    }
    if (status == SAM_OK)
        print_source(&trainer);
    else
        fprintf(stderr, "samotnik-learn: %s\n", sam_context_error(context));
    sam_context_free(context);
    return status != SAM_OK || fflush(stdout) != 0;
}

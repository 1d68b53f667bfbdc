/* What one core of this machine can do, to hold the kernels against. */
#include "bench.h"

#include "base/bits.h"
#include "host/clock.h"
#include "host/pages.h"

#include <stdlib.h>
#include <string.h>

enum { AT_ONCE = 64, READS = 1 << 23, CHAIN = 1 << 28, CYCLES_A_MULTIPLY = 3 };

static volatile uint64_t sink;

static void time_random_reads(uint32_t megabytes) {
    size_t words = (size_t)megabytes << 17;
    uint64_t *table = host_pages_new(words * sizeof *table);
    if (!table)
        exit(EXIT_FAILURE);
    memset(table, 1, words * sizeof *table);
    Random random = {1};
    uint64_t sum = 0;
    double started = host_seconds();
    for (uint32_t done = 0; done < READS; done += AT_ONCE) {
        const uint64_t *places[AT_ONCE];
        for (uint32_t i = 0; i < AT_ONCE; i++)
            __builtin_prefetch(places[i] = table + ((random_word(&random) >> 32) * words >> 32));
        for (uint32_t i = 0; i < AT_ONCE; i++)
            sum += *places[i];
    }
    sink = sum;
    printf("Prefetched random reads in %4u MB: %4.0f million a second\n", megabytes,
           READS / (host_seconds() - started) / 1e6);
    host_pages_free(table);
}

static void time_clock(void) {
    uint64_t product = sink | 1;
    double started = host_seconds();
    for (uint32_t i = 0; i < CHAIN; i++)
        product *= product;
    sink = product;
    printf("Clock, from a chain of multiplies: %.1f GHz\n",
           (double)CYCLES_A_MULTIPLY * CHAIN / (host_seconds() - started) / 1e9);
}

void bench_limits(void) {
    time_random_reads(64);
    time_random_reads(192);
    time_random_reads(1536);
    time_clock();
}

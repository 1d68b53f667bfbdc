/* Time, for limits and progress. */
#ifndef HOST_CLOCK_H
#define HOST_CLOCK_H

#include <stdint.h>

/* Seconds since some fixed moment; never runs backwards. */
double host_seconds(void);

/* Lets other work run for about a tenth of a millisecond. */
void host_pause(void);

/* A number that differs from run to run: a seed for when none is given. */
uint64_t host_entropy(void);

#endif

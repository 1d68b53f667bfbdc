/* Time, for limits and progress. */
#ifndef HOST_CLOCK_H
#define HOST_CLOCK_H

/* Seconds since some fixed moment; never runs backwards. */
double host_seconds(void);

#endif

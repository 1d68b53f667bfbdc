/* Zeroed memory, on huge pages when it is large and the system has them. */
#ifndef HOST_PAGES_H
#define HOST_PAGES_H

#include <stddef.h>

/* Aligned to a cache line. Returns NULL when the system has no memory. */
void *host_pages_new(size_t bytes);

/* For new memory of which much will never be written: it goes without huge pages. */
void host_pages_expect_gaps(void *pages);

/* Makes the system provide a range of new memory now. A page that is read before it is written
 * faults twice, and the second time interrupts every other thread. */
void host_pages_touch(void *start, size_t bytes);

/* The size that was asked for. */
size_t host_pages_size(const void *pages);

void host_pages_free(void *pages);

#endif

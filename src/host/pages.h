/* Zeroed memory, on huge pages when it is large and the system has them. */
#ifndef HOST_PAGES_H
#define HOST_PAGES_H

#include <stddef.h>

/* Aligned to a cache line. Returns NULL when the system has no memory. */
void *host_pages_new(size_t bytes);

/* The size that was asked for. */
size_t host_pages_size(const void *pages);

void host_pages_free(void *pages);

#endif

#include "host/pages.h"

#include <stdint.h>
#include <stdlib.h>

#if !defined(__wasm__)
#include <sys/mman.h>
#endif

enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20 };

/* Lies just before the memory handed out. */
typedef struct {
    void *allocation;
    size_t bytes;
} Header;

/* A random read in a large table misses the TLB on small pages, which doubles its cost. */
static void prefer_huge_pages(void *start, size_t bytes) {
#ifdef MADV_HUGEPAGE
    madvise(start, bytes, MADV_HUGEPAGE);
#else
    (void)start;
    (void)bytes;
#endif
}

void *host_pages_new(size_t bytes) {
    if (bytes > SIZE_MAX / 2)
        return NULL;
    size_t alignment = bytes >= HUGE_PAGE ? HUGE_PAGE : CACHE_LINE;
    char *allocation = calloc(1, sizeof(Header) + alignment + bytes);
    if (!allocation)
        return NULL;
    char *start = allocation + sizeof(Header);
    start += -(uintptr_t)start % alignment;
    if (alignment == HUGE_PAGE)
        prefer_huge_pages(start, bytes);
    ((Header *)start)[-1] = (Header){allocation, bytes};
    return start;
}

size_t host_pages_size(const void *pages) {
    return ((const Header *)pages)[-1].bytes;
}

void host_pages_free(void *pages) {
    free(((Header *)pages)[-1].allocation);
}

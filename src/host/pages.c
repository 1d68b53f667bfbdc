#include "host/pages.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#if !defined(__wasm__)
#include <sys/mman.h>
#endif

enum { CACHE_LINE = 64, SMALL_PAGE = 4 << 10, HUGE_PAGE = 2 << 20 };

/* Lies just before the memory handed out. */
typedef struct {
    void *allocation;
    size_t bytes;
} Header;

/* A random read in a large table misses the TLB on small pages, which doubles its cost. */
static void advise(void *start, size_t bytes, bool wants_huge_pages) {
#ifdef MADV_HUGEPAGE
    if (bytes >= HUGE_PAGE)
        madvise(start, bytes, wants_huge_pages ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
#else
    (void)start;
    (void)bytes;
    (void)wants_huge_pages;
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
    advise(start, bytes, true);
    ((Header *)start)[-1] = (Header){allocation, bytes};
    return start;
}

void host_pages_expect_gaps(void *pages) {
    advise(pages, host_pages_size(pages), false);
}

void host_pages_touch(void *start, size_t bytes) {
    for (size_t at = 0; at < bytes; at += SMALL_PAGE)
        ((volatile char *)start)[at] = 0;
}

size_t host_pages_size(const void *pages) {
    return ((const Header *)pages)[-1].bytes;
}

void host_pages_free(void *pages) {
    free(((Header *)pages)[-1].allocation);
}

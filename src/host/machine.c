#include "host/machine.h"

#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { PATH_BYTES = 1024 };

SimdLevel host_simd_level(void) {
#if defined(__x86_64__)
    bool has_avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
        __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("popcnt"))
        return has_avx512 ? SIMD_AVX512 : SIMD_AVX2;
#endif
    return SIMD_PORTABLE;
}

uint32_t host_usable_cores(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (uint32_t)CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (uint32_t)online : 1;
}

static uint64_t lesser(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

/* The resources have a type of their own in glibc, and are plain int elsewhere. */
static uint64_t resource_limit(uint8_t resource) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
        return UINT64_MAX;
    return limit.rlim_cur;
}

/* A missing file and the word "max" both mean no limit. */
static uint64_t limit_in_file(const char *path) {
    FILE *file = fopen(path, "re");
    if (!file)
        return UINT64_MAX;
    char line[32];
    uint64_t limit = fgets(line, sizeof line, file) ? strtoull(line, NULL, 10) : 0;
    fclose(file);
    return limit ? limit : UINT64_MAX;
}

/* The tightest limit of a version 2 group, named as "/a/b", and of the groups above it. */
static uint64_t limit_up_from(char *group) {
    uint64_t limit = limit_in_file("/sys/fs/cgroup/memory.max");
    for (char *slash; (slash = strrchr(group, '/')) != NULL; *slash = '\0') {
        char path[2 * PATH_BYTES];
        snprintf(path, sizeof path, "/sys/fs/cgroup%s/memory.max", group);
        limit = lesser(limit, limit_in_file(path));
    }
    return limit;
}

static uint64_t control_group_limit(void) {
    uint64_t limit = limit_in_file("/sys/fs/cgroup/memory/memory.limit_in_bytes");
    FILE *groups = fopen("/proc/self/cgroup", "re");
    if (!groups)
        return limit;
    for (char line[PATH_BYTES]; fgets(line, sizeof line, groups);) {
        line[strcspn(line, "\n")] = '\0';
        if (strncmp(line, "0::", 3) == 0)
            limit = lesser(limit, limit_up_from(line + 3));
    }
    fclose(groups);
    return limit;
}

uint64_t host_usable_memory(void) {
    long pages = sysconf(_SC_PHYS_PAGES);
    long page_size = sysconf(_SC_PAGESIZE);
    uint64_t usable = pages > 0 ? (uint64_t)pages * (uint64_t)page_size : SIZE_MAX;
    usable = lesser(usable, lesser(resource_limit(RLIMIT_AS), resource_limit(RLIMIT_DATA)));
    return lesser(lesser(usable, SIZE_MAX), control_group_limit());
}

const char *host_setting(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

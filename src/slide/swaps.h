/* Counting inversions. */
#ifndef SLIDE_SWAPS_H
#define SLIDE_SWAPS_H

#include "samotnik/slide.h"

/* The pairs that stand in falling order. The array has room for twice the count, and is spoilt. */
uint64_t count_inversions(int64_t *numbers, size_t count);

#endif

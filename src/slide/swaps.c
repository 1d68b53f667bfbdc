/* The sequence version: the inversions, and the swaps of an insertion sort. */
#include "base/budget.h"
#include "samotnik/slide.h"
#include "slide/permutation.h"

#include <stdlib.h>
#include <string.h>

static void list_swaps(int64_t *numbers, size_t count, size_t *swaps, size_t capacity) {
    for (size_t next = 1; next < count; next++)
        for (size_t at = next; capacity > 0 && at > 0 && numbers[at] < numbers[at - 1]; at--) {
            int64_t smaller = numbers[at];
            numbers[at] = numbers[at - 1];
            numbers[at - 1] = smaller;
            *swaps++ = at - 1;
            capacity--;
        }
}

sam_status sam_slide_swaps(sam_context *context, const int64_t *numbers, size_t count,
                           uint64_t *inversions, size_t *swaps, size_t capacity) {
    budget_begin(context);
    *inversions = 0;
    if (count == 0)
        return SAM_OK;
    if (count > UINT32_MAX) /* so that the count fits 64 bits */
        return context_fail(context, SAM_BAD_INPUT, "the list is past the limit of 2^32 numbers");
    int64_t *copy = budget_take(context, count, 2 * sizeof *copy);
    if (!copy)
        return context_failure(context);
    *inversions = count_inversions(memcpy(copy, numbers, count * sizeof *copy), count);
    list_swaps(memcpy(copy, numbers, count * sizeof *copy), count, swaps, capacity);
    budget_release(context, copy);
    return SAM_OK;
}

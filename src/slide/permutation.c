#include "slide/permutation.h"

#include "base/bits.h"

uint64_t falling_power(uint32_t n, uint32_t k) {
    uint64_t product = 1;
    for (; k > 0; k--)
        product = saturating_product(product, n--);
    return product;
}

uint64_t permutation_rank(const uint8_t *values, uint32_t count) {
    uint64_t rank = 0;
    for (uint32_t place = 0; place < count; place++) {
        uint32_t smaller_later = 0;
        for (uint32_t later = place + 1; later < count; later++)
            smaller_later += values[later] < values[place];
        rank = rank * (count - place) + smaller_later;
    }
    return rank;
}

void permutation_unrank(uint64_t rank, uint32_t count, uint8_t *values) {
    for (uint32_t place = count; place-- > 0; rank /= count - place) {
        values[place] = (uint8_t)(rank % (count - place));
        for (uint32_t later = place + 1; later < count; later++)
            values[later] = (uint8_t)(values[later] + (values[later] >= values[place]));
    }
}

static void exchange(uint16_t *a, uint16_t *b) {
    uint16_t kept = *a;
    *a = *b;
    *b = kept;
}

bool next_arrangement(uint16_t *values, uint32_t count) {
    uint32_t tail = count > 0 ? count - 1 : 0; /* from here on they never rise */
    while (tail > 0 && values[tail - 1] >= values[tail])
        tail--;
    if (tail == 0)
        return false;
    uint32_t higher = count - 1;
    while (values[higher] <= values[tail - 1])
        higher--;
    exchange(&values[tail - 1], &values[higher]);
    for (uint32_t last = count - 1; tail < last; tail++, last--)
        exchange(&values[tail], &values[last]);
    return true;
}

uint64_t rank_after_move(uint64_t rank, uint32_t count, uint32_t from, uint32_t to) {
    uint8_t values[PERMUTATION_MAX_TILES] = {0};
    permutation_unrank(rank, count, values);
    uint8_t moved = values[from];
    for (; from < to; from++)
        values[from] = values[from + 1];
    for (; from > to; from--)
        values[from] = values[from - 1];
    values[to] = moved;
    return permutation_rank(values, count);
}

static uint64_t merge(const int64_t *from, size_t middle, size_t end, int64_t *to) {
    uint64_t inversions = 0;
    for (size_t left = 0, right = middle; left < middle || right < end;) {
        bool takes_right = left == middle || (right < end && from[right] < from[left]);
        inversions += takes_right ? middle - left : 0;
        *to++ = from[takes_right ? right++ : left++];
    }
    return inversions;
}

uint64_t count_inversions(int64_t *numbers, size_t count) {
    uint64_t inversions = 0;
    int64_t *spare = numbers + count;
    for (size_t run = 1; run < count; run *= 2) {
        for (size_t first = 0; first < count; first += 2 * run)
            inversions += merge(numbers + first, min_size(run, count - first),
                                min_size(2 * run, count - first), spare + first);
        int64_t *merged = spare;
        spare = numbers;
        numbers = merged;
    }
    return inversions;
}

#include "slide/multiset_rank.h"

#include "base/budget.h"

#include <string.h>

/* By slot. The cells of equal tiles ascend. */
typedef Cell Position[MOST_PLACED + 1];

/* The position that was worked out last. Near numbers share their first digits. */
typedef struct {
    Position cells;
    uint64_t base[MOST_PLACED + 1];           /* by digit: the first number of its span */
    Cell taken[MOST_PLACED + 1][MOST_PLACED]; /* by digit: the earlier digits' cells, ascending */
    uint32_t known;                           /* the last digit whose base is set */
} Cursor;

static uint64_t combinations(uint64_t n, uint32_t k) {
    uint64_t count = 1;
    for (uint32_t i = 1; i <= k && count != UINT64_MAX; i++, n--) {
        uint64_t common = common_divisor(count, i);
        count = saturating_product(count / common, n / (i / common));
    }
    return count;
}

void placements_measure(const sam_slide_puzzle *task, Tile *stock, Placements *placements) {
    *placements = (Placements){.task = task, .filler = 1, .slots = 1, .positions = UINT64_MAX};
    uint32_t cells = task->frame.cells;
    memset(stock, 0, task->kinds * sizeof *stock);
    for (uint32_t cell = 0; cell < cells; cell++)
        stock[task->start[cell]]++;
    for (Tile kind = 1; kind < task->kinds; kind++)
        placements->filler = stock[kind] >= stock[placements->filler] ? kind : placements->filler;
    if (cells - 1 - stock[placements->filler] > MOST_PLACED)
        return;
    for (Tile kind = 1; kind < task->kinds; kind++) {
        if (kind == placements->filler || stock[kind] == 0)
            continue;
        placements->first[placements->digits++] = placements->slots;
        for (uint32_t i = 0; i < stock[kind]; i++)
            placements->kind_in[placements->slots++] = kind;
    }
    const uint32_t *first = placements->first;
    placements->first[placements->digits] = placements->slots;
    placements->span[placements->digits] = cells + 1 - placements->slots;
    for (uint32_t digit = placements->digits; digit-- > 0;)
        placements->span[digit] = saturating_product(
            placements->span[digit + 1],
            combinations(cells + 1 - first[digit], first[digit + 1] - first[digit]));
    placements->positions = placements->span[0];
}

sam_status placements_prepare(sam_context *context, Placements *placements) {
    size_t cells = placements->task->frame.cells;
    uint64_t *row = placements->binomials =
        budget_take(context, placements->slots * cells, sizeof *row);
    if (!row)
        return context_failure(context);
    for (uint32_t k = 0; k < placements->slots; k++, row += cells)
        for (size_t n = 1; n < cells; n++)
            row[n] = saturating_sum(row[n - 1], k > 0 ? (row - cells)[n - 1] : 1);
    return SAM_OK;
}

void placements_release(sam_context *context, Placements *placements) {
    budget_release(context, placements->binomials);
}

/* The cell's place among those that the slots from 1 to `end` leave. */
static inline uint32_t place_among_rest(const Position cells, uint32_t end, uint32_t cell) {
    uint32_t place = cell;
    for (uint32_t slot = 1; slot < end; slot++)
        place -= cells[slot] < cell;
    return place;
}

/* The inverse, for taken cells that ascend. */
static inline Cell cell_among_rest(const Cell *taken, uint32_t count, uint32_t place) {
    for (uint32_t i = 0; i < count; i++)
        place += taken[i] <= place;
    return (Cell)place;
}

/* The number of the placement's first position. */
static uint64_t base_of(const Placements *placements, const Position cells) {
    uint64_t base = 0;
    for (uint32_t digit = 0; digit < placements->digits; digit++) {
        const uint64_t *row = placements->binomials;
        uint32_t first = placements->first[digit];
        for (uint32_t slot = first; slot < placements->first[digit + 1]; slot++) {
            base += row[place_among_rest(cells, first, cells[slot])] * placements->span[digit + 1];
            row += placements->task->frame.cells;
        }
    }
    return base;
}

uint64_t placements_number(const Placements *placements, const Tile *tiles) {
    Position cells = {0};
    for (uint32_t slot = 0; slot < placements->slots; slot++) {
        Tile kind = placements->kind_in[slot];
        cells[slot] = slot > 0 && placements->kind_in[slot - 1] == kind ? cells[slot - 1] + 1 : 0;
        while (tiles[cells[slot]] != kind)
            cells[slot]++;
    }
    return base_of(placements, cells) + place_among_rest(cells, placements->slots, cells[0]);
}

/* Sets the digit's cells from its value, and the taken cells of the next digit. */
static void place_digit(const Placements *placements, uint32_t digit, uint64_t value,
                        Cursor *cursor) {
    uint32_t first = placements->first[digit];
    uint32_t cells = placements->task->frame.cells;
    uint32_t count = first - 1;
    Cell *taken = memcpy(cursor->taken[digit + 1], cursor->taken[digit], count * sizeof(Cell));
    uint32_t place = cells - first;
    for (uint32_t slot = placements->first[digit + 1]; slot-- > first;) {
        const uint64_t *row = placements->binomials + (size_t)(slot - first) * cells;
        place = slot == first ? (uint32_t)value : place;
        while (row[place] > value)
            place--;
        value -= row[place];
        Cell cell = cursor->cells[slot] = cell_among_rest(cursor->taken[digit], first - 1, place);
        uint32_t at = count++;
        for (; at > 0 && taken[at - 1] > cell; at--)
            taken[at] = taken[at - 1];
        taken[at] = cell;
    }
}

static void seek(const Placements *placements, uint64_t position, Cursor *cursor) {
    uint32_t digit = cursor->known;
    while (position - cursor->base[digit] >= placements->span[digit])
        digit--;
    for (; digit < placements->digits; digit++) {
        uint64_t value = (position - cursor->base[digit]) / placements->span[digit + 1];
        cursor->base[digit + 1] = cursor->base[digit] + value * placements->span[digit + 1];
        place_digit(placements, digit, value, cursor);
    }
    cursor->known = digit;
    cursor->cells[0] = cell_among_rest(cursor->taken[digit], placements->slots - 1,
                                       (uint32_t)(position - cursor->base[digit]));
}

void placements_tiles(const Placements *placements, uint64_t position, Tile *tiles) {
    Cursor cursor = {0};
    seek(placements, position, &cursor);
    for (uint32_t cell = 0; cell < placements->task->frame.cells; cell++)
        tiles[cell] = placements->filler;
    for (uint32_t slot = 0; slot < placements->slots; slot++)
        tiles[cursor.cells[slot]] = placements->kind_in[slot];
}

/* Most are set already, and a load is far cheaper than a locked write. */
static inline void mark(uint64_t *set, uint64_t position) {
    uint64_t *word = &set[position / WORD_BITS];
    if (!has_bit(__atomic_load_n(word, __ATOMIC_RELAXED), position % WORD_BITS))
        __atomic_fetch_or(word, bit(position % WORD_BITS), __ATOMIC_RELAXED);
}

static inline void spread_to_side(const Placements *placements, const Cursor *cursor, uint32_t side,
                                  uint64_t *next) {
    const Site *sites = placements->task->frame.sites;
    uint32_t slots = placements->slots;
    uint64_t base = cursor->base[placements->digits];
    const Cell *cells = cursor->cells;
    Position moved;
    for (uint32_t blank = cells[0], entered; (entered = sites[blank].neighbour[side]) != NOWHERE;
         blank = entered) {
        uint32_t pushed = 0;
        for (uint32_t slot = 1; slot < slots; slot++)
            pushed = cells[slot] == entered ? slot : pushed;
        if (pushed) {
            cells = memmove(moved, cells, sizeof moved);
            place_among_equals(moved, placements->kind_in, pushed, (Cell)blank);
            base = base_of(placements, moved);
        }
        mark(next, base + place_among_rest(cells, slots, entered));
        if (placements->task->metric == SAM_SLIDE_SINGLE)
            break;
    }
}

void placements_spread(const Placements *placements, const uint64_t *frontier, size_t first_word,
                       size_t end_word, uint64_t *next) {
    Cursor cursor = {0};
    for (size_t w = first_word; w < end_word; w++)
        for (uint64_t rest = frontier[w]; rest; rest &= rest - 1) {
            seek(placements, (uint64_t)w * WORD_BITS + lowest_bit(rest), &cursor);
            for (uint32_t side = 0; side < SIDES; side++)
                spread_to_side(placements, &cursor, side, next);
        }
}

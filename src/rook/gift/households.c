/* A draw is built by inserting one household after another. An arc from a giver to a receiver is a
 * clash while both are of one household. The newcomers form chains, each of which is spliced into
 * an arc of its own: that mends the arc if it was a clash, and each arc within a chain is a new
 * one. Every draw arises in just one way. So it is enough to count, for each household and number
 * of clashes before it, the ways to end with none, and to choose in proportion to those counts.
 *
 * A household of s makes j chains in order in s! C(s-1, j-1) ways. If the draw may have several
 * cycles, the rest of it may form cycles of its own, and the ways are s! C(s, j). The factor s! is
 * the same for all choices, and is left out. */
#include "rook/gift/households.h"

#include "base/budget.h"

#include <stdlib.h>

typedef struct {
    uint32_t first, size; /* among the members; so `first` people come before it */
    size_t first_count;   /* its place among the counts, for no clashes */
} Household;

struct Households {
    uint32_t people, count;
    bool is_one_cycle, is_counted;
    Rank *members, *homes; /* everyone by household, and each one's household */
    Rank *shuffled, *heads;
    mpz_t *ways;
    size_t way_count;
    uint64_t way_bytes;
    double seconds_to_count, seconds_to_draw;
    Household all[]; /* largest first, and then one of nobody */
};

/* How many chains go into clashes, and how many into other arcs. */
typedef struct {
    uint32_t mending, others;
} Insertion;

/* Each clash takes a later person to mend it. */
static uint32_t most_clashes(const Households *households, const Household *next) {
    return min_u32(next->first, households->people - next->first);
}

/* ---- Finding them ---- */

static int compare_households(const void *a, const void *b) {
    const Household *one = a;
    const Household *other = b;
    return one->size != other->size ? (int)other->size - (int)one->size
                                    : (int)one->first - (int)other->first;
}

static bool fits_household(const sam_rook_board *board, uint32_t person, const Rank *members,
                           uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (bitset_has(row_cells(board, members[i]), person) ||
            bitset_has(row_cells(board, person), members[i]))
            return false;
    return true;
}

/* Greedily, into `shuffled`. */
static void gather(Households *households, const sam_rook_board *board) {
    uint64_t housed[ROOK_MAX_WORDS] = {0};
    uint32_t count = 0;
    for (uint32_t founder = 0; founder < board->rows; founder++) {
        if (bitset_has(housed, founder))
            continue;
        uint32_t first = count;
        for (uint32_t person = founder; person < board->rows; person++)
            if (!bitset_has(housed, person) &&
                fits_household(board, person, households->shuffled + first, count - first)) {
                bitset_add(housed, person);
                households->shuffled[count++] = (Rank)person;
            }
        households->all[households->count++] = (Household){first, count - first, 0};
    }
}

static void estimate(Households *households, Household *household) {
    uint64_t states = most_clashes(households, household) + 1;
    uint64_t later = households->people - household->first;
    uint64_t words = later * bit_length(households->people) / WORD_BITS + 2;
    uint64_t chains = min_u32(household->size, household->first) + 1;
    uint64_t nanoseconds = chains * (chains + 1) / 2 * (30 + words * (1 + chains / 16));
    household->first_count = households->way_count;
    households->way_count += states;
    households->way_bytes += states * (sizeof(mpz_t) + (words + 2) * sizeof(uint64_t));
    households->seconds_to_count += (double)(states * nanoseconds) / 2e9;
    households->seconds_to_draw += (double)(nanoseconds + 8 * (uint64_t)household->first) / 1e9;
}

Households *households_find(sam_context *context, const sam_rook_board *board, bool is_one_cycle) {
    size_t people = board->rows;
    Households *households =
        calloc(1, sizeof *households + (people + 1) * (sizeof(Household) + 4 * sizeof(Rank)));
    if (!households) {
        context_out_of_memory(context);
        return NULL;
    }
    households->people = board->rows;
    households->is_one_cycle = is_one_cycle;
    households->members = (Rank *)(households->all + people + 1);
    households->homes = households->members + people;
    households->shuffled = households->homes + people;
    households->heads = households->shuffled + people;
    gather(households, board);
    qsort(households->all, households->count, sizeof(Household), compare_households);
    for (uint32_t home = 0, first = 0; home <= households->count; home++) {
        Household *household = &households->all[home];
        for (uint32_t i = 0; i < household->size; i++) {
            households->members[first + i] = households->shuffled[household->first + i];
            households->homes[households->members[first + i]] = (Rank)home;
        }
        household->first = first;
        first += household->size;
        estimate(households, household);
    }
    return households;
}

void households_free(Households *households) {
    for (size_t i = 0; households && households->ways && i < households->way_count; i++)
        mpz_clear(households->ways[i]);
    free(households ? households->ways : NULL);
    free(households);
}

double households_seconds_to_count(const Households *households) {
    return households->is_counted ? 0 : households->seconds_to_count;
}

double households_seconds_to_draw(const Households *households) {
    return households->seconds_to_draw;
}

uint64_t households_bytes(const Households *households) {
    return households->people * (sizeof(Household) + 4 * sizeof(Rank)) +
           (households->ways ? households->way_bytes : 0);
}

/* ---- Counting ---- */

static void multiply_by_binomial(mpz_ptr product, mpz_ptr scratch, uint32_t n, uint32_t k) {
    mpz_bin_uiui(scratch, n, k);
    mpz_mul(product, product, scratch);
}

/* Adds up the ways to finish from that many clashes, one insertion after another. With a number to
 * find, it stops at the insertion whose ways pass that, and returns it. */
static Insertion sum_ways(const Households *households, const Household *household,
                          uint32_t clashes, mpz_ptr sum, mpz_srcptr number) {
    uint32_t size = household->size;
    uint32_t sound = household->first - clashes;
    uint32_t fixed = households->is_one_cycle; /* cuts that are no choice */
    uint32_t most = most_clashes(households, household + 1);
    mpz_t choices;
    mpz_t scratch;
    mpz_init(choices);
    mpz_init(scratch);
    mpz_set_ui(sum, 0);
    Insertion found = {0};
    bool is_found = false;
    for (uint32_t mending = 0; mending <= min_u32(clashes, size) && !is_found; mending++) {
        uint32_t left = clashes + size - 2 * mending; /* with no other chains */
        uint32_t others = max_u32(left - min_u32(left, most), mending < fixed);
        uint32_t last = min_u32(sound, size - mending);
        if (others > last)
            continue;
        mpz_bin_uiui(choices, clashes, mending);
        multiply_by_binomial(choices, scratch, sound, others);
        multiply_by_binomial(choices, scratch, size - fixed, mending + others - fixed);
        for (; others <= last && !is_found; others++) {
            mpz_addmul(sum, choices, households->ways[household[1].first_count + left - others]);
            found = (Insertion){mending, others};
            is_found = number && mpz_cmp(sum, number) > 0;
            unsigned long chains = mending + others;
            mpz_mul_ui(choices, choices, (sound - others) * (size - chains));
            mpz_divexact_ui(choices, choices, (others + 1) * (chains + 1 - fixed));
        }
    }
    mpz_clear(choices);
    mpz_clear(scratch);
    return found;
}

/* The first household can only draw itself, so all its arcs are clashes. */
sam_status households_count(sam_context *context, Households *households, bool *has_draws) {
    if (!households->ways) {
        if (budget_foresee(context, households->way_bytes) != SAM_OK)
            return context_failure(context);
        households->ways = malloc(households->way_count * sizeof(mpz_t));
        if (!households->ways)
            return context_out_of_memory(context);
        for (size_t i = 0; i < households->way_count; i++)
            mpz_init_set_ui(households->ways[i], i + 1 == households->way_count);
    }
    const Household *second = &households->all[1];
    for (const Household *household = &households->all[households->count - 1];
         !households->is_counted && household >= second; household--)
        for (uint32_t clashes = household == second ? second->first : 0;
             clashes <= most_clashes(households, household); clashes++) {
            if (budget_check(context) != SAM_OK)
                return SAM_STOPPED;
            sum_ways(households, household, clashes,
                     households->ways[household->first_count + clashes], NULL);
        }
    households->is_counted = true;
    *has_draws = second->first <= most_clashes(households, second) &&
                 mpz_sgn(households->ways[second->first_count + second->first]) > 0;
    return SAM_OK;
}

/* ---- Drawing ---- */

/* Lets the household draw within itself, and cuts that many of its arcs. A chain starts at one of
 * the `heads`, and ends with a giver who has NO_RANK. */
static void form_chains(Households *households, const Household *household, uint32_t chains,
                        Random *random, Rank *receivers) {
    const Rank *members = households->members + household->first;
    Rank *shuffled = households->shuffled;
    uint32_t size = household->size;
    for (uint32_t i = 0; i < size; i++) {
        uint32_t place = random_below(random, i + 1);
        shuffled[i] = shuffled[place];
        shuffled[place] = members[i];
    }
    uint32_t fixed = households->is_one_cycle && chains > 0;
    uint64_t wanted = chains - fixed;
    uint64_t left = size - fixed;
    for (uint32_t i = 0, cut = 0; i < size; i++) {
        Rank giver = households->is_one_cycle ? shuffled[(i + size - 1) % size] : members[i];
        bool is_cut = i < fixed || random_selects(random, &wanted, &left);
        receivers[giver] = is_cut ? NO_RANK : shuffled[i];
        households->heads[cut] = shuffled[i];
        cut += is_cut;
    }
}

static void splice_chains(const Households *households, const Household *household,
                          uint32_t clashes, Insertion insertion, Random *random, Rank *receivers) {
    uint64_t wanted[] = {insertion.others, insertion.mending};
    uint64_t left[] = {household->first - clashes, clashes};
    const Rank *head = households->heads;
    for (const Rank *giver = households->members; wanted[0] + wanted[1] > 0; giver++) {
        bool is_clash = households->homes[*giver] == households->homes[receivers[*giver]];
        if (!random_selects(random, &wanted[is_clash], &left[is_clash]))
            continue;
        Rank tail = *head;
        while (receivers[tail] != NO_RANK)
            tail = receivers[tail];
        receivers[tail] = receivers[*giver];
        receivers[*giver] = *head++;
    }
}

void households_draw(Households *households, Random *random, Rank *receivers) {
    mpz_t number;
    mpz_t sum;
    mpz_init(number);
    mpz_init(sum);
    form_chains(households, households->all, 0, random, receivers);
    uint32_t clashes = households->all[0].size;
    for (const Household *household = households->all + 1; household->size > 0; household++) {
        draw_below(random, households->ways[household->first_count + clashes], number);
        Insertion insertion = sum_ways(households, household, clashes, sum, number);
        form_chains(households, household, insertion.mending + insertion.others, random, receivers);
        splice_chains(households, household, clashes, insertion, random, receivers);
        clashes += household->size - 2 * insertion.mending - insertion.others;
    }
    mpz_clear(number);
    mpz_clear(sum);
}

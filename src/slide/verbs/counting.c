/* slide census and swaps. */
#include "base/budget.h"
#include "slide/read/list.h"
#include "slide/verbs/verbs.h"

#include <stdlib.h>

enum { MOST_SWAPS_LISTED = 1000000, MOST_FIGURE_NUMBERS = 1000 };

static uint64_t count_at(const void *census, uint64_t distance) {
    return sam_slide_census_count(census, distance);
}

static sam_status take_census(Question *question) {
    sam_slide_census *census;
    if (sam_slide_take_census(question->context, question->puzzle, &census) != SAM_OK)
        return context_failure(question->context);
    Tree *tree = result_open(question, "ok");
    tree_add_string(tree, "goal", sam_slide_goal(question->puzzle));
    add_conventions(tree, question->puzzle);
    tree_add_distances(tree, count_at, census);
    tree_begin_list(tree, "farthest");
    for (size_t i = 0; sam_slide_census_farthest(census, i); i++)
        tree_add_string(tree, NULL, sam_slide_census_farthest(census, i));
    tree_end(tree);
    sam_slide_census_free(census);
    return SAM_OK;
}

/* A list is a Text that holds int64_t values. */
static void free_list(void *list) {
    text_free(list);
    free(list);
}

static sam_status read_list(Question *question, sam_input *input, void **list) {
    Text *numbers = calloc(1, sizeof *numbers);
    if (!numbers)
        return context_out_of_memory(question->context);
    sam_status status = list_read(question->context, input, numbers);
    if (status == SAM_OK)
        *list = numbers;
    else
        free_list(numbers);
    return status;
}

static uint64_t bytes_of_list(const void *list) {
    return ((const Text *)list)->length;
}

static const PuzzleType LISTS = {"LIST", read_list, free_list, .bytes = bytes_of_list};

/* A pair is two neighbours among the places, so all pairs share one list of those. */
static void add_pairs(Tree *tree, const size_t *swaps, size_t count, size_t places) {
    sam_value *pairs = tree_add_items(tree, "swaps", (uint32_t)count);
    sam_value *numbers = tree_take_room(tree, places * sizeof *numbers);
    for (size_t i = 0; numbers && i < places; i++)
        numbers[i] = (sam_value){SAM_VALUE_INTEGER, .integer = (int64_t)i + 1};
    for (size_t i = 0; pairs && numbers && i < count; i++)
        pairs[i] = (sam_value){SAM_VALUE_LIST, 2, .items = &numbers[swaps[i]]};
}

/* A question that asks for a figure does without swaps that have no room. */
static sam_status add_swaps(Question *question, const int64_t *numbers, size_t count,
                            uint64_t inversions) {
    sam_context *context = question->context;
    size_t places = inversions > 0 ? count : 0;
    uint64_t bytes = inversions * sizeof(size_t) + (inversions + places) * sizeof(sam_value);
    if (inversions > MOST_SWAPS_LISTED ||
        (is_given(question, &FIGURE) && bytes > budget_room(context)))
        return SAM_OK;
    size_t *swaps = budget_require(context, bytes) == SAM_OK
                        ? budget_take(context, inversions, sizeof *swaps)
                        : NULL;
    if (!swaps)
        return context_failure(context);
    sam_status status =
        sam_slide_swaps(context, numbers, places, &inversions, swaps, (size_t)inversions);
    if (status == SAM_OK)
        add_pairs(&question->result, swaps, (size_t)inversions, places);
    budget_release(context, swaps);
    return status;
}

static sam_status sort_by_swaps(Question *question) {
    const Text *list = question->puzzle;
    const int64_t *numbers = (const int64_t *)list->data;
    size_t count = list->length / sizeof *numbers;
    uint64_t inversions;
    if (sam_slide_swaps(question->context, numbers, count, &inversions, NULL, 0) != SAM_OK)
        return context_failure(question->context);
    Tree *tree = result_open(question, "ok");
    tree_add_count(tree, "inversions", inversions);
    tree_add_string(tree, "parity", inversions % 2 ? "odd" : "even");
    sam_status status = add_swaps(question, numbers, count, inversions);
    result_add_message(question, "reason",
                       "That is the number of inversions: pairs in which the larger number stands "
                       "first. Swapping two unequal neighbours changes it by exactly one, so no "
                       "fewer swaps can sort the list, and any that do have the same parity.");
    if (count <= MOST_FIGURE_NUMBERS && result_begin_figure(question)) {
        tree_begin_list(tree, "numbers");
        for (size_t i = 0; i < count; i++)
            tree_add_integer(tree, NULL, numbers[i]);
    }
    return status;
}

const Verb SLIDE_COUNTING_VERBS[] = {
    {"census", "count all positions by their distance from the goal", take_census, &SLIDE_PUZZLES,
     .options = OPTIONS(SLIDE_READING, &SLIDE_METRIC),
     .notes = "It gives God's number, the mean and the farthest positions. 12 cells take 180 MB.",
     .fields = GROUPS(SLIDE_CENSUS_FIELDS, SLIDE_CONVENTION_FIELDS)},
    {"swaps", "sort numbers with the fewest swaps of neighbours", sort_by_swaps, &LISTS,
     .notes = "LIST is whole numbers. A file may hold a list a line.",
     .fields = GROUPS(SLIDE_SWAPS_FIELDS)},
    {0}};

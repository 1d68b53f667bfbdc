/* The functions here recurse into parts and complements, at most MOST_DEPTH deep. */
// NOLINTBEGIN(misc-no-recursion)
#include "rook/strategy.h"

#include "base/budget.h"
#include "base/scan.h"
#include "rook/method/method.h"
#include "rook/parts.h"
#include "rook/product.h"
#include "rook/transform.h"
#include "rook/weights.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { MOST_DEPTH = 24, BOARDS_TO_PLAN = 4, BYTES_TO_PLAN_A_LINE = 256 };

/* What it takes to order the rows or to plan a complement, for each pair of lines and in all. */
static const double PLANNING_SECONDS_A_PAIR = 4e-9, LEAST_PLANNING_SECONDS = 20e-6;

/* A count is planned again with more care if it takes this many times as long as planning. Care has
 * not been seen to gain a factor of 1,000, so it cannot help a hopeless one. */
static const double WORTH_CARE = 500, HOPELESS_SECONDS = 1e7;

/* A complement that gains less than this is not worth explaining. */
static const double DETOUR_FACTOR = 1.5;

const Method MATCHING = {
    .name = "matching",
    .idea =
        "No placement has that many rooks: a largest one, found by augmenting paths, has fewer.",
};
const Method COMPONENTS = {
    .name = "components",
    .idea = "The board falls into parts whose rooks cannot meet, so their polynomials multiply.",
    .needs = "a board that falls into parts",
    .takes_weights = true,
};
const Method COMPLEMENT = {
    .name = "complement",
    .idea = "The counts follow by inclusion and exclusion from those of the cells that the board "
            "lacks.",
    .takes_weights = true,
};

static const Method *const METHODS[] = {&TUPLES, &RECURSION,  &RECURRENCE, &STIRLING, &DEGREES,
                                        &HALVES, &EQUAL_ROWS, &FRONTIER,   &GLYNN,    &MODULAR,
                                        &RYSER,  &COMPONENTS, &COMPLEMENT};

sam_status method_named(sam_context *context, const char *name, const Method **method) {
    *method = NULL;
    if (!name || is_word(name, "auto"))
        return SAM_OK;
    Text names = {0};
    for (size_t i = 0; i < COUNT_OF(METHODS); i++) {
        *method = is_word(name, METHODS[i]->name) ? METHODS[i] : *method;
        text_printf(&names, ", %s", METHODS[i]->name);
    }
    if (!*method)
        context_refuse(context, in_option("method"), "%s is not a method; take one of auto%s",
                       quoted(name).text, text_string(&names));
    text_free(&names);
    return *method ? SAM_OK : SAM_BAD_INPUT;
}

/* A strategy's own boards count against the limit. These accept NULL. */
static sam_rook_board *keep_board(sam_context *context, sam_rook_board *board) {
    budget_charge(context, board ? board_footprint(board) : 0);
    return board;
}

static void drop_board(sam_context *context, sam_rook_board *board) {
    budget_refund(context, board ? board_footprint(board) : 0);
    sam_rook_board_free(board);
}

static void free_parts(sam_context *context, Strategy *strategy) {
    for (uint32_t i = 0; i < strategy->part_count; i++)
        strategy_free(context, &strategy->parts[i]);
    free(strategy->parts);
    strategy->parts = NULL;
    strategy->part_count = 0;
}

void strategy_free(sam_context *context, Strategy *strategy) {
    free_parts(context, strategy);
    drop_board(context, strategy->own);
    drop_board(context, strategy->transposed);
    *strategy = (Strategy){0};
}

uint64_t strategy_number_bytes(const Strategy *strategy) {
    return polynomial_bytes(strategy->most + 1, strategy->bits);
}

uint64_t strategy_bytes(const Strategy *strategy) {
    return saturating_sum(strategy_number_bytes(strategy), strategy->cost.bytes);
}

/* Than the strategy's cost so far. */
static bool is_cheaper(const Strategy *strategy, Cost cost) {
    Cost other = strategy->cost;
    if (!cost.fits || !other.fits)
        return cost.fits;
    bool has_room = cost.bytes <= strategy->room;
    return has_room != (other.bytes <= strategy->room) ? has_room : cost.seconds < other.seconds;
}

/* Glynn's formula has a form of its own for weights. */
static const Method *form_for(const sam_rook_board *board, const Method *method) {
    return method == &GLYNN && board->weights ? &MODULAR : method;
}

static sam_status consider(sam_context *context, const Method *method, Strategy *strategy) {
    if (strategy->board->weights && !method->takes_weights)
        return SAM_OK;
    Task task = strategy_task(strategy);
    Cost cost = {0};
    sam_status status = method->estimate(context, &task, &cost);
    cost.bytes = saturating_sum(cost.bytes, bytes_of_keys(context, &task));
    if (is_cheaper(strategy, cost)) {
        strategy->method = method;
        strategy->cost = cost;
    }
    return status;
}

/* Where a board stands in the search for a strategy. */
typedef struct {
    uint32_t depth;
    bool is_complement; /* of the board above, which another complement would bring back */
    const Method *method;
    bool ignores_memory;
    uint64_t reserved;    /* bytes for the numbers of the boards above, and of their other parts */
    double rival_seconds; /* of the best way so far to count a board above; 0 in a first plan */
} Place;

static double seconds_to_beat(Place place, const Strategy *strategy) {
    bool is_rival = strategy->cost.fits && strategy->method != &COMPONENTS &&
                    strategy->cost.bytes <= strategy->room;
    return fmin(place.rival_seconds, is_rival ? strategy->cost.seconds : INFINITY);
}

static Place place_below(Place place, const Strategy *strategy, bool is_complement) {
    return (Place){place.depth + 1,
                   is_complement,
                   NULL,
                   place.ignores_memory,
                   place.reserved + strategy_number_bytes(strategy),
                   seconds_to_beat(place, strategy)};
}

static sam_status plan(sam_context *context, Place place, Strategy *strategy);

/* Plans a part, which takes over the board, and adds its cost but for the memory. */
static sam_status plan_part(sam_context *context, sam_rook_board *board, Place place,
                            Strategy *part, Cost *cost) {
    part->board = part->own = keep_board(context, board);
    sam_status status = board ? plan(context, place, part) : context_failure(context);
    cost->fits &= part->cost.fits;
    cost->seconds += part->cost.seconds;
    return status;
}

/* The numbers of each part stay while the later parts are counted, and then all are multiplied. */
static uint64_t bytes_of_components(const Strategy *strategy) {
    uint64_t held = 0;
    uint64_t peak = 0;
    uint64_t terms = 1;
    for (const Strategy *part = strategy->parts; part < strategy->parts + strategy->part_count;
         part++) {
        peak = max_u64(peak, saturating_sum(held, strategy_bytes(part)));
        held += strategy_number_bytes(part);
        terms += part->most - min_u32(part->least, part->most);
    }
    uint64_t bits = min_u64(bits_of_all_placements(strategy->board) + 1, 2 * strategy->top_bits);
    return max_u64(peak, held + product_bytes(strategy->most + 1, terms, bits));
}

static sam_status plan_components(sam_context *context, const Parts *parts, Place place,
                                  Strategy *strategy) {
    strategy->parts = calloc(parts->count, sizeof *strategy->parts);
    if (!strategy->parts)
        return context_out_of_memory(context);
    strategy->part_count = parts->count;
    strategy->method = &COMPONENTS;
    Task task = strategy_task(strategy);
    strategy->cost = (Cost){true, product_seconds(&task), 0};
    uint32_t room = 0;
    for (uint32_t i = 0; i < parts->count; i++)
        room += min_u32(parts->selections[i].row_count, parts->selections[i].column_count);
    Place below = place_below(place, strategy, false);
    sam_status status = SAM_OK;
    for (uint32_t i = 0; i < parts->count && status == SAM_OK; i++) {
        const Selection *selection = &parts->selections[i];
        uint32_t elsewhere = room - min_u32(selection->row_count, selection->column_count);
        Strategy *part = &strategy->parts[i];
        part->least = strategy->least > elsewhere ? strategy->least - elsewhere : 0;
        part->most = strategy->most;
        status = plan_part(context, board_select(context, strategy->board, selection), below, part,
                           &strategy->cost);
        below.reserved += strategy_number_bytes(part);
    }
    strategy->cost.bytes = bytes_of_components(strategy);
    return status;
}

/* Settles the strategy if the board has too little room, or falls into parts. */
static sam_status try_to_split(sam_context *context, Place place, Strategy *strategy) {
    const sam_rook_board *board = strategy->board;
    Matching matching;
    Parts parts = {0};
    sam_status status = matching_build(context, board, strategy->least, &matching);
    if (status == SAM_OK && matching.size < strategy->least) {
        strategy->method = &MATCHING;
        strategy->cost.fits = true;
    } else if (status == SAM_OK) {
        status = matching.size == max_u32(board->rows, board->columns)
                     ? parts_of_full_placements(context, &matching, strategy->transposed, &parts)
                     : parts_connected(context, board, strategy->transposed, &parts);
    }
    if (status == SAM_OK && parts.count > 1)
        status = plan_components(context, &parts, place, strategy);
    parts_free(&parts);
    matching_release(&matching);
    return status;
}

static sam_status consider_complement(sam_context *context, Place place, Strategy *strategy) {
    Task task = strategy_task(strategy);
    Cost cost = complement_cost(&task);
    if (!is_cheaper(strategy, cost))
        return SAM_OK;
    Strategy *part = calloc(1, sizeof *part);
    if (!part)
        return context_out_of_memory(context);
    *part = (Strategy){.most = strategy->most};
    strategy->parts = part;
    strategy->part_count = 1;
    sam_status status = plan_part(context, board_complement(context, strategy->board),
                                  place_below(place, strategy, true), part, &cost);
    cost.bytes = max_u64(strategy_bytes(part), strategy_number_bytes(part) + cost.bytes);
    Cost with_detour = {cost.fits, cost.seconds * DETOUR_FACTOR, cost.bytes};
    if (is_cheaper(strategy, with_detour)) {
        strategy->method = &COMPLEMENT;
        strategy->cost = cost;
    } else {
        free_parts(context, strategy);
    }
    return status;
}

static double planning_seconds(const sam_rook_board *board) {
    double side = max_u32(board->rows, board->columns);
    return LEAST_PLANNING_SECONDS + side * side * PLANNING_SECONDS_A_PAIR;
}

/* Whether looking further would take longer than it could save. */
static bool is_settled(const Strategy *strategy) {
    return strategy->cost.fits && strategy->cost.seconds < planning_seconds(strategy->board);
}

/* A cell stays in the complement unless its weight is 1. */
static bool may_gain_by_complement(const sam_rook_board *board) {
    return !board->weights || 2 * count_unit_cells(board) >= (uint64_t)board->rows * board->columns;
}

static sam_status plan_by_structure(sam_context *context, Place place, Strategy *strategy) {
    static const Method *const quick_to_plan[] = {&DEGREES, &GLYNN, &RYSER, &HALVES, &EQUAL_ROWS};
    sam_status status = place.depth < MOST_DEPTH ? try_to_split(context, place, strategy) : SAM_OK;
    if (strategy->method)
        return status;
    for (size_t i = 0; i < COUNT_OF(quick_to_plan) && status == SAM_OK; i++)
        status = consider(context, form_for(strategy->board, quick_to_plan[i]), strategy);
    strategy->rival_seconds = seconds_to_beat(place, strategy);
    if (status == SAM_OK && !is_settled(strategy))
        status = consider(context, &FRONTIER, strategy);
    if (status == SAM_OK && !is_settled(strategy) && !place.is_complement &&
        place.depth < MOST_DEPTH && may_gain_by_complement(strategy->board))
        status = consider_complement(context, place, strategy);
    return status;
}

/* Leaves the board without empty lines, and the place true of what is left. */
static sam_status trim(sam_context *context, Place *place, Strategy *strategy) {
    if (!board_has_empty_line(strategy->board))
        return budget_check(context);
    sam_rook_board *trimmed = keep_board(context, board_trimmed(context, strategy->board));
    if (!trimmed)
        return context_failure(context);
    drop_board(context, strategy->own);
    strategy->board = strategy->own = trimmed;
    place->is_complement = false;
    return budget_check(context);
}

static void find_room(const sam_context *context, Place place, Strategy *strategy) {
    uint64_t room = place.ignores_memory ? UINT64_MAX : budget_room(context);
    strategy->room = room - min_u64(room, place.reserved + strategy_number_bytes(strategy));
}

/* A Ferrers board needs no transposed copy, so it is planned in any memory that holds it. */
static sam_status choose_method(sam_context *context, Place place, Strategy *strategy) {
    sam_status status = place.method ? SAM_OK : consider(context, &RECURRENCE, strategy);
    if (status != SAM_OK || strategy->method)
        return status;
    strategy->transposed = keep_board(context, board_transposed(context, strategy->board));
    if (!strategy->transposed)
        return context_failure(context);
    find_room(context, place, strategy);
    return !place.method                 ? plan_by_structure(context, place, strategy)
           : place.method == &COMPONENTS ? try_to_split(context, place, strategy)
           : place.method == &COMPLEMENT ? consider_complement(context, place, strategy)
                                         : consider(context, place.method, strategy);
}

/* The strategy comes with its board, `least` and `most`. */
static sam_status plan(sam_context *context, Place place, Strategy *strategy) {
    if (trim(context, &place, strategy) != SAM_OK)
        return context_failure(context);
    const sam_rook_board *board = strategy->board;
    strategy->rival_seconds = place.rival_seconds;
    strategy->most = min_u32(strategy->most, shorter_side(board));
    strategy->top_bits = bits_of_counts(board, strategy->most);
    strategy->bits =
        bits_in_all(board_cell_count(board), strategy->top_bits, strategy->least, strategy->most);
    for (uint32_t k = strategy->least; k <= strategy->most; k++)
        strategy->bits += min_u64(k * bits_of_weights(board), strategy->top_bits);
    if (strategy->least <= strategy->most && strategy->most > 0)
        return choose_method(context, place, strategy);
    const Method *obvious = strategy->least > strategy->most ? &MATCHING : &DEGREES;
    strategy->method = place.method ? place.method : obvious;
    strategy->cost.fits = true;
    return SAM_OK;
}

/* A quick plan tells how much time a better one is worth. */
static sam_status plan_with_care(sam_context *context, Place place, Strategy *strategy) {
    const sam_rook_board *board = strategy->board;
    Strategy quick = *strategy;
    sam_status status = plan(context, place, &quick);
    if (status != SAM_OK || !quick.cost.fits || quick.method == &RECURRENCE ||
        quick.cost.seconds < WORTH_CARE * planning_seconds(board) ||
        quick.cost.seconds > HOPELESS_SECONDS) {
        *strategy = quick;
        return status;
    }
    place.rival_seconds = quick.cost.seconds;
    strategy_free(context, &quick);
    return plan(context, place, strategy);
}

/* What the count needs is not known yet, so this names what the plan is likely to. */
static sam_status refuse_to_plan(sam_context *context, const sam_rook_board *board) {
    budget_require(context, BOARDS_TO_PLAN * (uint64_t)board_bytes(board) +
                                BYTES_TO_PLAN_A_LINE * (board->rows + board->columns));
    return context_preface(context, "just to plan the count, ");
}

sam_status strategy_choose(sam_context *context, const sam_rook_board *board, CountRequest request,
                           Strategy *strategy) {
    const Method *method = form_for(board, request.method);
    *strategy = (Strategy){.board = board, .least = request.least, .most = request.most};
    if (method && board->weights && !method->takes_weights)
        return context_fail(context, SAM_BAD_INPUT,
                            "`method=%s` needs a board without weights; leave the option out",
                            method->name);
    budget_describe(context, "choosing a method");
    sam_status status = plan_with_care(
        context, (Place){.method = method, .ignores_memory = request.ignores_memory}, strategy);
    if (status == SAM_STOPPED && !budget_exhausted(context)) {
        strategy_free(context, strategy);
        return refuse_to_plan(context, board);
    }
    if (status == SAM_OK && method && method->needs && !strategy->method)
        return context_fail(context, SAM_BAD_INPUT, "`method=%s` needs %s; leave the option out",
                            method->name, method->needs);
    return status;
}

/* The two forms of Glynn's formula are one method. The plain searches are left out, as their
 * estimates may be far too low. */
static bool can_confirm(const Method *method, const Method *first) {
    return method->count && method != &TUPLES && method != &RECURSION &&
           (method == &MODULAR ? &GLYNN : method) != (first == &MODULAR ? &GLYNN : first);
}

static sam_status choose_second(sam_context *context, Strategy *strategy, Cost *cost) {
    if (!strategy->transposed &&
        !(strategy->transposed = keep_board(context, board_transposed(context, strategy->board))))
        return context_failure(context);
    Strategy other = *strategy;
    other.method = NULL;
    other.cost = (Cost){0};
    find_room(context, (Place){.reserved = strategy_number_bytes(strategy)}, &other);
    sam_status status = SAM_OK;
    for (size_t i = 0; i < COUNT_OF(METHODS) && status == SAM_OK; i++)
        if (can_confirm(METHODS[i], strategy->method) &&
            !(METHODS[i] == &FRONTIER && is_settled(&other)))
            status = consider(context, METHODS[i], &other);
    strategy->second = other.method;
    strategy->second_seconds = other.cost.seconds;
    *cost = other.cost;
    return status;
}

/* Sets `more_bytes` to the most that a second count takes beyond the first. */
static sam_status confirm(sam_context *context, Strategy *strategy, uint64_t *more_bytes) {
    sam_status status = SAM_OK;
    for (uint32_t i = 0; i < strategy->part_count && status == SAM_OK && strategy->cost.fits; i++) {
        status = confirm(context, &strategy->parts[i], more_bytes);
        strategy->cost.fits = strategy->parts[i].cost.fits;
    }
    if (status != SAM_OK || !strategy->cost.fits || !strategy_is_counted(strategy))
        return status;
    Cost cost = {0};
    status = choose_second(context, strategy, &cost);
    uint64_t bytes = saturating_sum(cost.bytes, strategy_number_bytes(strategy));
    *more_bytes = max_u64(*more_bytes, bytes - min_u64(bytes, strategy->cost.bytes));
    strategy->cost.fits = cost.fits;
    return status;
}

sam_status strategy_confirm(sam_context *context, Strategy *strategy) {
    uint64_t more_bytes = 0;
    sam_status status = confirm(context, strategy, &more_bytes);
    strategy->cost.bytes = saturating_sum(strategy->cost.bytes, more_bytes);
    return status;
}
// NOLINTEND(misc-no-recursion)

#include "slide/optimal/ida_rectangle/direction.h"

#include "base/budget.h"
#include "slide/optimal/ida_rectangle/pdb_cache.h"

#include <math.h>

enum {
    ROOM_FOR_BOTH = 400 << 20,
    SETTING_UP = 1 << 24, /* as many nodes take the time of a grid's state machine */
    PAST_EASY = 1 << 25,  /* nodes; more than the easy iterations take */
    TELLING = 1 << 20,    /* fewer nodes say little */
    LONGEST_RACE = 1 << 30,
    LAST_ITERATIONS = 2, /* which are never raced */
};

/* The nodes of the next iteration are seldom fewer times those of the last. */
static const double LEAST_GROWTH = 4;
static const double CLEAR_LEAD = 3;

/* About the nodes that it takes, at least, to rule out all below the bound. */
static double cost_up_to(const Attempt *attempt, uint32_t bound) {
    return (double)attempt->nodes *
           pow(LEAST_GROWTH, ((double)bound - attempt->lower_bound) / BOUND_STEP);
}

/* A grid that shares no patterns would add a whole set of tables for each cell of the blank. */
static bool is_worth_racing(const sam_context *context, const Course *courses) {
    const Grid *grid = &courses[BACKWARD].grid;
    const Attempt *forward = &courses[FORWARD].attempt;
    uint64_t price = grid_cache_entry_price(context, grid);
    if (price == 0 || courses[BACKWARD].attempt.nodes > 0)
        return true;
    return grid_is_five_square(grid) && budget_room(context) >= ROOM_FOR_BOTH &&
           cost_up_to(forward, min_u32(forward->ceiling + 1, MAX_BOUND)) >
               (double)(price + SETTING_UP);
}

/* The one that has ruled out less, or else that has cost less. */
static Direction next_to_run(const Course *courses) {
    const Attempt *forward = &courses[FORWARD].attempt;
    const Attempt *backward = &courses[BACKWARD].attempt;
    bool goes_back = backward->lower_bound == forward->lower_bound
                         ? backward->nodes < forward->nodes
                         : backward->lower_bound < forward->lower_bound;
    return goes_back ? BACKWARD : FORWARD;
}

static bool is_past_racing(const Attempt *attempt) {
    return attempt->nodes > LONGEST_RACE ||
           attempt->lower_bound + LAST_ITERATIONS * BOUND_STEP > attempt->ceiling;
}

static bool is_winner(const Attempt *next, const Attempt *other) {
    return next->lower_bound == other->lower_bound &&
           (is_past_racing(next) ||
            (double)other->nodes > CLEAR_LEAD * (double)max_u64(next->nodes, TELLING));
}

/* The other can be far ahead, or past the race, only by a checkpoint. That keeps a part of one
 * iteration, which running this one would replace. */
static bool is_loser(const Attempt *next, const Attempt *other) {
    uint32_t lag = other->lower_bound - next->lower_bound;
    if (other->nodes > PAST_EASY && (lag > BOUND_STEP || (lag > 0 && is_past_racing(next))))
        return true;
    return next->nodes > TELLING &&
           cost_up_to(next, other->lower_bound) > CLEAR_LEAD * (double)other->nodes;
}

static sam_status run_one_iteration(sam_context *context, Course *course) {
    uint32_t ceiling = course->attempt.ceiling;
    course->attempt.ceiling = course->attempt.lower_bound;
    sam_status status = solve_attempts(context, &course->grid, &course->attempt, 1);
    course->attempt.ceiling = ceiling;
    return status;
}

/* Runs them level with each other, until one is settled or is plainly the cheaper. */
static sam_status race(sam_context *context, Course *courses, Direction *winner) {
    for (;;) {
        Direction next = next_to_run(courses);
        const Attempt *own = &courses[next].attempt;
        const Attempt *other = &courses[!next].attempt;
        bool has_lost = !attempt_is_open(other) || is_loser(own, other);
        *winner = has_lost ? !next : next;
        if (has_lost || !attempt_is_open(own) || is_winner(own, other))
            return SAM_OK;
        if (run_one_iteration(context, &courses[next]) != SAM_OK)
            return context_failure(context);
    }
}

sam_status solve_either_way(sam_context *context, Course courses[DIRECTIONS]) {
    const Attempt *forward = &courses[FORWARD].attempt;
    while (attempt_is_open(forward) && forward->nodes < TELLING / 4)
        if (run_one_iteration(context, &courses[FORWARD]) != SAM_OK)
            return context_failure(context);
    attempt_recall(context, &courses[BACKWARD].grid, &courses[BACKWARD].attempt);
    Direction chosen = FORWARD;
    if (is_worth_racing(context, courses) && race(context, courses, &chosen) != SAM_OK)
        return context_failure(context);
    return solve_attempts(context, &courses[chosen].grid, &courses[chosen].attempt, 1);
}

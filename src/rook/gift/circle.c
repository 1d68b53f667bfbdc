/* Several exact ways take turns, with more time in each round. Whether one succeeds does not depend
 * on which draw it gives, so the draw is uniform whichever does. Times are estimates and not
 * readings of the clock, so a seed gives the same draw anywhere. */
#include "rook/gift/circle.h"

#include "base/budget.h"

#include <string.h>

enum { ROUNDS = 6, GROWTH_BITS = 2, ATTEMPTS_A_CHECK = 64 };

static const double FIRST_SECONDS = 0.001, SECONDS_A_PERSON = 15e-9, PATIENCE_SECONDS = 5;

/* The counts for households last for every draw, so they may take this many turns' time. */
static const double TURNS_TO_COUNT = 16;

typedef struct {
    Draw draw;
    Circle *circle;
    double seconds;
    bool is_settled;
    Outcome outcome;
} Turn;

static bool may_draw(const Turn *turn, uint32_t giver, uint32_t receiver) {
    return bitset_has(row_cells(turn->draw.board, giver), receiver);
}

static bool keeps_rules(const Turn *turn) {
    const Rank *receivers = turn->draw.columns;
    for (uint32_t giver = 0; giver < turn->draw.rooks; giver++)
        if (!may_draw(turn, giver, receivers[giver]) ||
            (turn->circle->rule == NO_SWAPS && receivers[receivers[giver]] == giver))
            return false;
    uint32_t length = 1;
    for (uint32_t person = receivers[0]; person != 0; person = receivers[person])
        length++;
    return turn->circle->rule != ONE_CYCLE || length == turn->draw.rooks;
}

/* Draws from the hat until a slip is excluded. For one cycle, whoever is drawn draws next, and the
 * first giver's slip stays in the hat to the end. Returns how many have drawn. */
static uint32_t pass_hat(const Turn *turn, Rank *hat) {
    uint32_t size = turn->draw.rooks;
    uint32_t kept = turn->circle->rule == ONE_CYCLE;
    for (uint32_t i = 0; i < size; i++) {
        uint32_t giver = !kept ? i : i > 0 ? hat[i - 1] : size - 1;
        uint32_t place = i + (i + 1 < size ? random_below(turn->draw.random, size - kept - i) : 0);
        Rank slip = hat[place];
        hat[place] = hat[i];
        hat[i] = turn->draw.columns[giver] = slip;
        if (!may_draw(turn, giver, slip))
            return i;
    }
    return size;
}

static sam_status draw_from_hat(Turn *turn) {
    Rank hat[ROOK_MAX_SIDE];
    for (uint32_t person = 0; person < turn->draw.rooks; person++)
        hat[person] = (Rank)person;
    for (uint64_t attempts = 1; turn->seconds > 0 && !turn->is_settled; attempts++) {
        if (attempts % ATTEMPTS_A_CHECK == 0 && budget_check(turn->draw.context) != SAM_OK)
            return SAM_STOPPED;
        uint32_t drawn = pass_hat(turn, hat);
        turn->is_settled = drawn == turn->draw.rooks && keeps_rules(turn);
        turn->seconds -= (drawn + 2) * SECONDS_A_PERSON;
    }
    return SAM_OK;
}

/* Draws among the households alone, until a draw keeps the other rules too. */
static sam_status draw_by_households(Turn *turn) {
    Circle *circle = turn->circle;
    sam_context *context = turn->draw.context;
    if (!circle->households)
        circle->households = households_find(context, circle->board, circle->rule == ONE_CYCLE);
    if (!circle->households)
        return context_failure(context);
    if (households_seconds_to_count(circle->households) > TURNS_TO_COUNT * turn->seconds)
        return SAM_OK;
    bool has_draws = false;
    sam_status status = households_count(context, circle->households, &has_draws);
    while (status == SAM_OK && has_draws && turn->seconds > 0 && !turn->is_settled) {
        households_draw(circle->households, turn->draw.random, turn->draw.columns);
        turn->is_settled = keeps_rules(turn);
        turn->seconds -= households_seconds_to_draw(circle->households);
        status = budget_check(context);
    }
    return status;
}

static sam_status draw_under_bound(Turn *turn) {
    /* It looks at every cell before its first attempt. */
    bool has_drawn = turn->seconds > SECONDS_A_PERSON * turn->draw.rooks * turn->draw.rooks;
    sam_status status = SAM_OK;
    while (status == SAM_OK && has_drawn && !turn->is_settled) {
        status = draw_by_huber(&turn->draw, &turn->seconds, &has_drawn);
        turn->is_settled = has_drawn && keeps_rules(turn);
    }
    return status;
}

static sam_status run_search(Turn *turn, double seconds, bool stops_at_first) {
    SearchOutcome outcome;
    sam_status status = draw_by_search(
        &turn->draw, (SearchAim){turn->circle->rule, seconds, stops_at_first}, &outcome);
    turn->is_settled = outcome.is_complete || (stops_at_first && outcome.placements > 0);
    if (turn->is_settled)
        turn->outcome = !outcome.is_complete     ? DRAWN_UNEVENLY
                        : outcome.placements > 0 ? DRAWN_EVENLY
                                                 : NONE_EXISTS;
    return status;
}

/* More time seldom lets a search visit every draw, so it gets only a part of its turn. */
static sam_status draw_among_all(Turn *turn) {
    return run_search(turn, turn->seconds / 4, false);
}

/* Draws placements until one keeps the rule. Without `is_exact`, the first is taken. */
static sam_status run_sampler(Turn *turn, bool is_exact) {
    Circle *circle = turn->circle;
    const Draw *draw = &turn->draw;
    sam_status status = circle->sampler ? SAM_OK
                                        : sampler_new(draw->context, circle->board, draw->rooks,
                                                      random_word(draw->random), &circle->sampler);
    uint32_t columns[ROOK_MAX_SIDE];
    for (bool has_drawn = true, is_uniform = true;
         status == SAM_OK && has_drawn && !turn->is_settled;) {
        status = is_exact ? sampler_try(draw->context, circle->sampler, &turn->seconds, columns,
                                        &has_drawn)
                          : sampler_draw(draw->context, circle->sampler, columns, &is_uniform);
        for (uint32_t giver = 0; status == SAM_OK && has_drawn && giver < draw->rooks; giver++)
            draw->columns[giver] = (Rank)columns[giver];
        turn->is_settled = status == SAM_OK && has_drawn && keeps_rules(turn);
        turn->outcome = is_uniform ? DRAWN_EVENLY : DRAWN_UNEVENLY;
        turn->seconds -= 4 * draw->rooks * SECONDS_A_PERSON;
    }
    return status;
}

static sam_status draw_as_placement(Turn *turn) {
    return run_sampler(turn, true);
}

/* A search that starts badly seldom recovers, so it starts again after times that follow the
 * sequence 1, 1, 2, 1, 1, 2, 4, ... of Luby, Sinclair and Zuckerman (1993). */
static sam_status find_any(Turn *turn) {
    sam_context *context = turn->draw.context;
    double shortest = FIRST_SECONDS + SECONDS_A_PERSON * turn->draw.rooks * turn->draw.rooks;
    double spent = 0;
    sam_status status = SAM_OK;
    budget_describe(context, "searching for a draw");
    for (uint64_t series = 1, length = 1; status == SAM_OK && !turn->is_settled;) {
        if (spent > PATIENCE_SECONDS && context->time_limit == 0)
            return context_fail(context, SAM_STOPPED,
                                "a search found neither a draw nor a proof that there is none; "
                                "give a `time_limit` to search for longer, or drop some rules");
        status = run_search(turn, shortest * (double)length, true);
        spent += shortest * (double)length;
        bool ends_series = (series & -series) == length;
        length = ends_series ? 1 : 2 * length;
        series += ends_series;
    }
    return status;
}

sam_status circle_draw(sam_context *context, Circle *circle, Random *random, Rank *receivers,
                       Outcome *outcome) {
    static sam_status (*const ways[])(Turn *) = {draw_from_hat, draw_by_households, draw_among_all,
                                                 draw_under_bound, draw_as_placement};
    Turn turn = {{context, circle->board, circle->board->rows, random, NULL}, .circle = circle};
    turn.draw.columns = receivers;
    /* The sampler has a long last round of its own. */
    uint32_t tries = (uint32_t)COUNT_OF(ways) * (circle->rule == ANY_CYCLES ? ROUNDS - 1 : ROUNDS);
    sam_status status = SAM_OK;
    uint32_t next = circle->first_try;
    for (; next < tries && status == SAM_OK && !turn.is_settled; next++) {
        turn.seconds = FIRST_SECONDS * (double)bit(next / COUNT_OF(ways) * GROWTH_BITS);
        status = ways[next % COUNT_OF(ways)](&turn);
    }
    /* One unlucky draw should not slow down all that follow. */
    if (!circle->has_drawn)
        circle->first_try = next - turn.is_settled;
    circle->has_drawn = true;
    if (status == SAM_OK && !turn.is_settled)
        status = circle->rule == ANY_CYCLES ? run_sampler(&turn, false) : find_any(&turn);
    *outcome = turn.outcome;
    return status;
}

uint64_t circle_bytes(const Circle *circle) {
    return (circle->sampler ? 2 : 1) * board_footprint(circle->board) +
           (circle->sampler ? ROOK_MAX_SIDE * sizeof(Rank) : 0) +
           (circle->households ? households_bytes(circle->households) : 0);
}

void circle_free(Circle *circle) {
    sam_rook_board_free(circle->board);
    households_free(circle->households);
    sampler_free(circle->sampler);
}

#include "slide/beam/network.h"

#include <stdlib.h>
#include <string.h>

enum { SILENCE = 0xc000 }; /* as a signed bias, too low for any weights to lift */

typedef int16_t SignedLanes __attribute__((vector_size(sizeof(Lanes))));

#define RECTIFIED(lanes) ((lanes) & ~(Lanes)((SignedLanes)(lanes) >> 15))

KERNEL_INLINE int32_t signed_total(const Lanes *lanes) {
    uint16_t total = 0;
    for (uint32_t lane = 0; lane < SYMMETRIES; lane++)
        total = (uint16_t)(total + (*lanes)[lane] - (*lanes)[SYMMETRIES + lane]);
    return (int16_t)total;
}

KERNEL_INLINE const Displacement *displacement(const Network *network, uint32_t tile,
                                               uint32_t spot) {
    const NetworkSpot *spots = network->spots;
    return &network->displacements[spots[network->score.spots - 1].key + spots[tile].key -
                                   spots[spot].key];
}

/* Adds what the rectified units of its five windows would gain if the place had another token. */
KERNEL_INLINE void add_change(const Network *network, View view, const uint8_t *tokens,
                              ptrdiff_t place, uint32_t token, Lanes *gain) {
#pragma GCC unroll 1 /* or the sums are put off, and spill */
    for (uint32_t cell = 0; cell < WINDOW_CELLS; cell++) {
        const Units *rows = network->by_token[view][cell];
        Units before;
        sum_window(network, view, tokens, place - network->steps[cell], &before);
        for (size_t i = 0; i < COUNT_OF(before.of); i++) {
            Lanes after = before.of[i] - rows[tokens[place]].of[i] + rows[token].of[i];
            *gain += RECTIFIED(after) - RECTIFIED(before.of[i]);
        }
    }
}

KERNEL_INLINE Candidate child_of(const Network *network, Position *parent, uint32_t side) {
    const NetworkSpot *spots = network->spots;
    uint8_t *tokens = parent->contents;
    uint32_t to = parent->is.blank;
    uint32_t from = spots[to].neighbour[side];
    uint32_t tile = tokens[network->places + from];
    const Displacement *was = displacement(network, tile, from);
    const Displacement *is = displacement(network, tile, to);

    Lanes gain = {0};
    uint32_t entered = spots[to].place[BY_CELL];
    uint8_t blank_token = tokens[entered];
    add_change(network, BY_HOME, tokens, spots[tile].place[BY_HOME], is->token, &gain);
    add_change(network, BY_CELL, tokens, entered, is->token, &gain);
    tokens[entered] = is->token;
    add_change(network, BY_CELL, tokens, spots[from].place[BY_CELL], BLANK_TOKEN + side, &gain);
    tokens[entered] = blank_token;

    int32_t cost = is->tile_cost - was->tile_cost +
                   displacement(network, network->home, from)->blank_cost -
                   displacement(network, network->home, to)->blank_cost;
    return (Candidate){.hash = parent->is.hash + tile_hash(tile, to) - tile_hash(tile, from),
                       .score = parent->is.score + signed_total(&gain) + cost,
                       .distance = parent->is.distance + is->steps - was->steps,
                       .descent = {0, side % 8, 1},
                       .blank = (uint8_t)from};
}

KERNEL_INLINE Candidate *list_moves(const Score *score, Position *parent, Candidate *children) {
    const Network *network = (const Network *)score;
    uint32_t sides = 0;
    for (uint32_t side = 0; side < FLAT_SIDES; side++)
        sides |= (uint32_t)(network->spots[parent->is.blank].neighbour[side] != NO_SPOT) << side;
    for (sides &= ~(uint32_t)bit(opposite(parent->is.descent.side)); sides; sides &= sides - 1)
        *children++ = child_of(network, parent, lowest_bit(sides));
    return children;
}

static Candidate *list_moves_portable(const Score *score, Position *parent, Candidate *children) {
    return list_moves(score, parent, children);
}

TARGET_AVX2 static Candidate *list_moves_avx2(const Score *score, Position *parent,
                                              Candidate *children) {
    return list_moves(score, parent, children);
}

static void put_tile(const Network *network, uint8_t *contents, uint32_t tile, uint32_t spot) {
    contents[network->places + spot] = (uint8_t)tile;
    contents[network->spots[spot].place[BY_CELL]] = contents[network->spots[tile].place[BY_HOME]] =
        displacement(network, tile, spot)->token;
}

static void put_blank(const Network *network, uint8_t *contents, uint32_t token, uint32_t spot) {
    contents[network->places + spot] = (uint8_t)network->home;
    contents[network->spots[spot].place[BY_CELL]] = (uint8_t)token;
}

static void make_move(const Score *score, uint8_t *contents, uint32_t blank, Descent move) {
    const Network *network = (const Network *)score;
    uint32_t from = network->spots[blank].neighbour[move.side];
    put_tile(network, contents, contents[network->places + from], blank);
    put_blank(network, contents, BLANK_TOKEN + move.side, from);
}

static int32_t window_total(const Network *network, View view, const uint8_t *tokens,
                            uint32_t spot) {
    Units sum;
    sum_window(network, view, tokens, network->spots[spot].place[view], &sum);
    Lanes rectified = {0};
    for (size_t i = 0; i < COUNT_OF(sum.of); i++)
        rectified += RECTIFIED(sum.of[i]);
    return signed_total(&rectified);
}

void network_position(const Network *network, const uint8_t *tiles, Position *position) {
    Candidate is = {.score = -network->goal_sum, .descent.side = SIDES};
    memset(position->contents, WALL_TOKEN, network->places);
    for (uint32_t spot = 0; spot < network->score.spots; spot++) {
        const Displacement *way = displacement(network, tiles[spot], spot);
        bool is_blank = tiles[spot] == network->home;
        put_tile(network, position->contents, tiles[spot], spot);
        is.blank = is_blank ? (uint8_t)spot : is.blank;
        is.score += is_blank ? way->blank_cost : way->tile_cost;
        is.distance += is_blank ? 0 : way->steps;
    }
    put_blank(network, position->contents, RESTING_BLANK, is.blank);
    position->contents[network->spots[network->home].place[BY_HOME]] = RESTING_BLANK;
    for (uint32_t spot = 0; spot < network->score.spots; spot++)
        for (View view = 0; view < VIEWS; view++)
            is.score += window_total(network, view, position->contents, spot);
    position->is = is;
}

void network_goal(const Network *network, Position *position) {
    uint8_t tiles[BEAM_MAX_SPOTS];
    for (uint32_t spot = 0; spot < BEAM_MAX_SPOTS; spot++)
        tiles[spot] = (uint8_t)spot;
    network_position(network, tiles, position);
}

Offset offset_between(const Network *network, uint32_t from, uint32_t to) {
    uint32_t columns = network->columns;
    return (Offset){(int32_t)(to % columns) - (int32_t)(from % columns),
                    (int32_t)(to / columns) - (int32_t)(from / columns)};
}

WindowSite window_site(const Network *network, uint32_t spot) {
    uint32_t row = spot / network->columns;
    uint32_t column = spot % network->columns;
    return (WindowSite){offset_between(network, network->home, spot),
                        {column, network->columns - 1 - column, row, network->rows - 1 - row}};
}

static void lay_out_spots(Network *network) {
    uint32_t columns = network->columns;
    for (uint32_t spot = 0; spot < network->score.spots; spot++) {
        NetworkSpot *own = &network->spots[spot];
        uint32_t row = spot / columns;
        for (View view = 0; view < VIEWS; view++)
            own->place[view] = (uint16_t)((view * (network->rows + 2) + row + 2) * network->pitch +
                                          spot % columns);
        own->key = (uint16_t)(spot + row * columns);
        const uint32_t beside[] = {spot - 1, spot + 1, spot - columns, spot + columns};
        WindowSite where = window_site(network, spot);
        for (uint32_t side = 0; side < FLAT_SIDES; side++)
            own->neighbour[side] = (uint8_t)(where.to_edge[side] > 0 ? beside[side] : NO_SPOT);
    }
}

/* Every way is one from some corner. */
static void set_displacements(const int16_t *weights, Network *network) {
    uint32_t spots = network->score.spots;
    const uint32_t corners[] = {0, network->columns - 1, spots - network->columns, spots - 1};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        for (uint32_t tile = 0; tile < spots; tile++) {
            Offset way = offset_between(network, corners[i], tile);
            *(Displacement *)displacement(network, tile, corners[i]) = (Displacement){
                weights[cost_index(way, false)] + ONE_MOVE * (int32_t)steps_past_farthest(way),
                weights[cost_index(way, true)], (uint8_t)token_for(way),
                (uint8_t)(abs(way.across) + abs(way.down))};
        }
}

static void add_row(const int16_t *weights, uint32_t row, uint32_t symmetry, Units *units) {
    for (uint32_t filter = 0; filter < FILTERS; filter++)
        units->of[filter / 2][filter % 2 * SYMMETRIES + symmetry] +=
            (uint16_t)weights[row * FILTERS + filter];
}

static void add_weights(const int16_t *weights, View view, uint32_t symmetry, Network *network) {
    for (uint32_t token = 0; token < TOKENS; token++)
        for (uint32_t cell = 0; cell < WINDOW_CELLS; cell++)
            add_row(weights, token_row(view, token, cell, symmetry), symmetry,
                    &network->by_token[view][cell][token]);
    for (uint32_t spot = 0; spot < network->score.spots; spot++) {
        uint32_t rows[BIAS_TERMS];
        bias_rows(view, window_site(network, spot), symmetry, rows);
        for (uint32_t term = 0; term < BIAS_TERMS; term++)
            add_row(weights, rows[term], symmetry,
                    &network->bias[network->spots[spot].place[view]]);
    }
}

static void set_units(const int16_t *weights, Network *network) {
    memset(network->by_token, 0, sizeof network->by_token);
    for (uint32_t place = 0; place < network->places; place++)
        for (size_t i = 0; i < UNITS / LANES; i++)
            network->bias[place].of[i] = (Lanes){0} + SILENCE;
    for (View view = 0; view < VIEWS; view++) {
        for (uint32_t spot = 0; spot < network->score.spots; spot++)
            network->bias[network->spots[spot].place[view]] = (Units){0};
        for (uint32_t symmetry = 0; symmetry < SYMMETRIES; symmetry++)
            add_weights(weights, view, symmetry, network);
    }
}

void network_for_rectangle(const int16_t *weights, const Rectangle *rectangle, SimdLevel simd,
                           Network *network) {
    enum { GRADE_SHIFT = 3, SPREAD = 5 };
    network->rows = rectangle->rows;
    network->columns = rectangle->columns;
    network->home = rectangle->home;
    network->pitch = rectangle->columns + 1;
    network->places = (VIEWS * (rectangle->rows + 2) + 2) * network->pitch;
    for (uint32_t cell = 0; cell < WINDOW_CELLS; cell++)
        network->steps[cell] = window_step(network, cell);
    uint32_t spots = rectangle_spots(rectangle);
    network->score =
        (Score){.spots = spots,
                .most_moves = FLAT_SIDES,
                .content_bytes = network->places + spots,
                .grade_shift = GRADE_SHIFT,
                .spread = SPREAD,
                .make_move = make_move,
                .list_moves = simd >= SIMD_AVX2 ? list_moves_avx2 : list_moves_portable};
    lay_out_spots(network);
    set_displacements(weights, network);
    set_units(weights, network);
    PositionRoom goal;
    network->goal_sum = 0;
    network_goal(network, &goal.position);
    network->goal_sum = goal.position.is.score;
}

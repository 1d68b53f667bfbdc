#include "slide/beam/weights.h"

#include <stdlib.h>

enum { FLIP_ACROSS = 1, FLIP_DOWN = 2, TRANSPOSE = 4 };

static Offset offset_under(uint32_t symmetry, Offset offset) {
    int32_t across = symmetry & FLIP_ACROSS ? -offset.across : offset.across;
    int32_t down = symmetry & FLIP_DOWN ? -offset.down : offset.down;
    return symmetry & TRANSPOSE ? (Offset){down, across} : (Offset){across, down};
}

/* FLAT_SIDES stays as it is. */
static uint32_t side_under(uint32_t symmetry, uint32_t side) {
    if (side == FLAT_SIDES)
        return side;
    return side ^ (symmetry >> side / 2 & 1) ^ (symmetry & TRANSPOSE ? 2 : 0);
}

/* From 0 to twice the reach. */
static uint32_t leg_within(int32_t leg, int32_t reach) {
    return (uint32_t)(reach + (leg < -reach ? -reach : leg > reach ? reach : leg));
}

uint32_t token_for(Offset to_home) {
    return leg_within(to_home.down, REACH) * LEGS + leg_within(to_home.across, REACH);
}

static uint32_t token_under(uint32_t symmetry, uint32_t token) {
    if (token >= BLANK_TOKEN)
        return token == WALL_TOKEN ? token
                                   : BLANK_TOKEN + side_under(symmetry, token - BLANK_TOKEN);
    Offset to_home = {(int32_t)(token % LEGS) - REACH, (int32_t)(token / LEGS) - REACH};
    return token_for(offset_under(symmetry, to_home));
}

uint32_t token_row(View view, uint32_t token, uint32_t cell, uint32_t symmetry) {
    return (view * TOKENS + token_under(symmetry, token)) * WINDOW_CELLS +
           side_under(symmetry, cell);
}

void bias_rows(View view, WindowSite window, uint32_t symmetry, uint32_t rows[BIAS_TERMS]) {
    enum { ROWS_A_LEG = 2 * FARTHEST + 1 };
    uint32_t first = TOKEN_ROWS + view * BIAS_ROWS_A_VIEW;
    Offset from_home = offset_under(symmetry, window.from_home);
    rows[FLAT_SIDES] = first + leg_within(from_home.across, FARTHEST);
    rows[FLAT_SIDES + 1] = first + ROWS_A_LEG + leg_within(from_home.down, FARTHEST);
    for (uint32_t side = 0; side < FLAT_SIDES; side++)
        rows[side] = first + 2 * ROWS_A_LEG + side_under(symmetry, side) * (FARTHEST_EDGE + 1) +
                     min_u32(window.to_edge[side], FARTHEST_EDGE);
}

static uint32_t near_part(int32_t leg) {
    return min_u32((uint32_t)abs(leg), FARTHEST);
}

uint32_t cost_index(Offset to_home, bool is_blank) {
    uint32_t longer = max_u32(near_part(to_home.across), near_part(to_home.down));
    uint32_t shorter = min_u32(near_part(to_home.across), near_part(to_home.down));
    return FIRST_COST + (is_blank ? COSTS : 0U) + longer * (longer + 1) / 2 + shorter;
}

uint32_t steps_past_farthest(Offset to_home) {
    return (uint32_t)(abs(to_home.across) + abs(to_home.down)) - near_part(to_home.across) -
           near_part(to_home.down);
}

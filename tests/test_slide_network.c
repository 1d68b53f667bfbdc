/* The learned score: its kernels against a plain sum of the weights, and its learning. */
#include "support/harness.h"

#include "base/budget.h"
#include "learn/gradient.h"
#include "learn/trainer.h"
#include "slide/beam/network.h"

static Network network;

static Rectangle random_rectangle(Random *random, uint32_t rows, uint32_t columns) {
    Rectangle rectangle = {rows, columns, random_below(random, rows * columns), {0}};
    uint32_t order[BEAM_MAX_SPOTS];
    for (uint32_t spot = 0; spot < rows * columns; spot++)
        order[spot] = spot;
    shuffle_numbers(random, order, rows * columns);
    for (uint32_t spot = 0; spot < rows * columns; spot++)
        rectangle.tiles[spot] = (uint8_t)order[spot];
    return rectangle;
}

static uint32_t plain_token(const Rectangle *board, View view, uint32_t came_by, uint32_t spot) {
    uint32_t cell = spot;
    for (uint32_t other = 0; other < rectangle_spots(board) && view == BY_HOME; other++)
        cell = board->tiles[other] == spot ? other : cell;
    if (board->tiles[cell] == board->home)
        return view == BY_CELL ? BLANK_TOKEN + came_by : RESTING_BLANK;
    return token_for(offset_between(&network, cell, board->tiles[cell]));
}

static int32_t plain_window(const Rectangle *board, View view, uint32_t came_by, uint32_t spot) {
    WindowSite where = window_site(&network, spot);
    const uint32_t cells[] = {spot - 1, spot + 1, spot - board->columns, spot + board->columns,
                              spot};
    uint32_t tokens[WINDOW_CELLS];
    for (uint32_t i = 0; i < WINDOW_CELLS; i++)
        tokens[i] = i < FLAT_SIDES && where.to_edge[i] == 0
                        ? WALL_TOKEN
                        : plain_token(board, view, came_by, cells[i]);
    int32_t total = 0;
    for (uint32_t unit = 0; unit < UNITS; unit++) {
        uint32_t rows[BIAS_TERMS + WINDOW_CELLS];
        bias_rows(view, where, unit / FILTERS, rows);
        for (uint32_t i = 0; i < WINDOW_CELLS; i++)
            rows[BIAS_TERMS + i] = token_row(view, tokens[i], i, unit / FILTERS);
        int32_t sum = 0;
        for (size_t i = 0; i < COUNT_OF(rows); i++)
            sum += LEARNED_WEIGHTS[rows[i] * FILTERS + unit % FILTERS];
        total += sum < 0 ? 0 : unit % 2 ? -sum : sum;
    }
    return total;
}

static int32_t plain_score(const Rectangle *board, uint32_t came_by) {
    int32_t score = -network.goal_sum;
    for (uint32_t spot = 0; spot < rectangle_spots(board); spot++) {
        Offset way = offset_between(&network, spot, board->tiles[spot]);
        bool is_blank = board->tiles[spot] == board->home;
        score += LEARNED_WEIGHTS[cost_index(way, is_blank)] +
                 (is_blank ? 0 : ONE_MOVE * (int32_t)steps_past_farthest(way)) +
                 plain_window(board, BY_CELL, came_by, spot) +
                 plain_window(board, BY_HOME, came_by, spot);
    }
    return score;
}

static void compare_on_a_walk(Random *random, Rectangle board, SimdLevel simd) {
    network_for_rectangle(LEARNED_WEIGHTS, &board, simd, &network);
    PositionRoom room;
    Position *position = &room.position;
    network_position(&network, board.tiles, position);
    assert_int_equal(position->is.score, plain_score(&board, FLAT_SIDES));
    for (uint32_t step = 0; step < 12; step++) {
        Candidate children[FLAT_SIDES];
        Candidate *end = network.score.list_moves(&network.score, position, children);
        Candidate child = children[random_below(random, (uint32_t)(end - children))];
        network.score.make_move(&network.score, position->contents, position->is.blank,
                                child.descent);
        board.tiles[position->is.blank] = board.tiles[child.blank];
        board.tiles[child.blank] = (uint8_t)board.home;
        position->is = child;
        assert_int_equal(child.score, plain_score(&board, child.descent.side));
    }
    int32_t distance = position->is.distance;
    network_position(&network, board.tiles, position);
    assert_int_equal(position->is.distance, distance);
}

TEST(the_kernels_agree_with_a_plain_sum) {
    const uint32_t frames[][2] = {{2, 2}, {2, 127}, {127, 2}, {15, 17}, {3, 4}, {5, 5}, {7, 6}};
    Random random = {1};
    for (size_t i = 0; i < 2 * COUNT_OF(frames); i++)
        compare_on_a_walk(&random, random_rectangle(&random, frames[i / 2][0], frames[i / 2][1]),
                          i % 2 ? SIMD_PORTABLE : host_simd_level());
}

static int32_t score_of(const int16_t *weights, const Rectangle *board, PositionRoom *room) {
    network_for_rectangle(weights, board, SIMD_PORTABLE, &network);
    network_position(&network, board->tiles, &room->position);
    return room->position.is.score;
}

static uint8_t turned_spot(const Rectangle *board, uint32_t spot) {
    return (uint8_t)(spot % board->columns * board->rows + board->rows - 1 - spot / board->columns);
}

TEST(a_turned_board_has_the_same_score) {
    PositionRoom room;
    Rectangle board = random_rectangle(&(Random){2}, 4, 9);
    Rectangle turned = {board.columns, board.rows, turned_spot(&board, board.home), {0}};
    for (uint32_t spot = 0; spot < rectangle_spots(&board); spot++)
        turned.tiles[turned_spot(&board, spot)] = turned_spot(&board, board.tiles[spot]);
    assert_int_equal(score_of(LEARNED_WEIGHTS, &turned, &room),
                     score_of(LEARNED_WEIGHTS, &board, &room));
}

/* They may differ where a unit is at the bend of its rectifier. */
TEST(slopes_tell_what_a_weight_changes) {
    static Gradient gradient;
    static float slopes[WEIGHT_COUNT];
    int16_t weights[WEIGHT_COUNT];
    PositionRoom room;
    Rectangle board = random_rectangle(&(Random){3}, 4, 5);
    int32_t score = score_of(memcpy(weights, LEARNED_WEIGHTS, sizeof weights), &board, &room);
    gradient_add(&network, host_simd_level(), &room.position, 3, &gradient);
    gradient_add(&network, SIMD_PORTABLE, &room.position, -2, &gradient);
    gradient_finish(&network, &gradient, slopes);
    uint32_t changes = 0;
    uint32_t misses = 0;
    for (uint32_t i = 0; i < WEIGHT_COUNT; i += 13) {
        weights[i]++;
        int32_t change = score_of(weights, &board, &room) - score;
        weights[i]--;
        changes += change != 0;
        misses += change != (int32_t)slopes[i];
    }
    assert_true(changes > 50 && misses < changes / 5);
}

/* If this fails, the beam or the learning has changed: run `make weights`. */
TEST(learning_begins_as_it_did_for_the_committed_weights) {
    static Trainer trainer;
    sam_context *context = sam_context_new();
    sam_context_set_threads(context, 3);
    budget_begin(context);
    trainer_init(SEED, STEPS, &trainer);
    while (trainer.step < EARLY_STEPS)
        assert_int_equal(trainer_step(context, &trainer), SAM_OK);
    assert_int_equal(trainer.fingerprint, EARLY_FINGERPRINT);
    sam_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kernels_agree_with_a_plain_sum),
        cmocka_unit_test(a_turned_board_has_the_same_score),
        cmocka_unit_test(slopes_tell_what_a_weight_changes),
        cmocka_unit_test(learning_begins_as_it_did_for_the_committed_weights),
    };
    return RUN_TESTS(tests);
}

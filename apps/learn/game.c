/* The score is read as a chance: within a level, a position that is a move lower is e times as
 * likely to be on the best way. Hindsight gives better chances. Each position gets those of its
 * children: what the next level learned of the ones that were kept, and their own score's for the
 * ones that were not. The loss is the cross-entropy of the two, on a few positions of each level.
 *
 * That cannot see what all positions of a level share. So a small second loss draws the score
 * towards the moves that were in fact still needed. */
#include "learn/game.h"

#include "base/budget.h"
#include "base/random.h"
#include "learn/gradient.h"

#include <math.h>
#include <string.h>

enum { WIDTH = 40, RIVALS = 4 };
enum { HOPELESS = 16 * ONE_MOVE }; /* so far above the lowest score, a chance is 0 */

typedef struct {
    float chance; /* by hindsight; until then, the share of its children that were dropped */
    uint32_t parent;
} Record;

typedef struct {
    uint32_t count;
    float dropped; /* the share of all its children */
} Level;

typedef struct {
    Network network;
    Random random;
    Gradient gradient;
    float odds[HOPELESS + 1]; /* by how far a score is above another */
    Beam beam;
    Level *levels;
    Record *records; /* [depth][position] */
    char *positions; /* likewise */
} Game;

/* Mostly the squares that people ask for; their goals mostly have the blank in a corner. */
static Rectangle choose_frame(Random *random) {
    static const uint8_t SIDES_OF_SQUARES[] = {5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 8};
    enum { ODD_ONE_IN = 5, LONGEST_SIDE = 14, NARROWEST = 2 };
    Rectangle frame = {0};
    frame.rows = frame.columns = SIDES_OF_SQUARES[random_below(random, COUNT_OF(SIDES_OF_SQUARES))];
    if (random_below(random, ODD_ONE_IN) == 0) {
        frame.columns = 4 + random_below(random, LONGEST_SIDE - 3);
        frame.rows = NARROWEST + random_below(random, frame.columns - 1);
    }
    frame.home = random_below(random, 2) ? 0 : random_below(random, rectangle_spots(&frame));
    return frame;
}

static void exchange(uint8_t *tiles, uint32_t a, uint32_t b) {
    uint8_t kept = tiles[a];
    tiles[a] = tiles[b];
    tiles[b] = kept;
}

/* Uniformly, among the positions that can be solved. */
static void scramble(Random *random, Rectangle *rectangle) {
    uint32_t spots = rectangle_spots(rectangle);
    uint32_t parity = 0;
    for (uint32_t spot = 0; spot < spots; spot++) {
        uint32_t other = random_below(random, spot + 1);
        rectangle->tiles[spot] = (uint8_t)spot;
        exchange(rectangle->tiles, spot, other);
        parity += other != spot;
    }
    uint32_t blank = rectangle_blank(rectangle);
    uint32_t columns = rectangle->columns;
    parity +=
        blank / columns + blank % columns + rectangle->home / columns + rectangle->home % columns;
    if (parity % 2)
        exchange(rectangle->tiles, (blank + 1) % spots, (blank + 2) % spots);
}

/* By products alone, which every machine rounds alike. */
static void tabulate_odds(float *odds) {
    static const double A_STEP_LOWER = 0.9961013694701175; /* e to the power of -1 / ONE_MOVE */
    double value = 1;
    for (uint32_t above = 0; above < HOPELESS; above++) {
        odds[above] = (float)value;
        value *= A_STEP_LOWER;
    }
}

static float odds_of(const Game *game, int32_t score, int32_t lowest) {
    return game->odds[min_u32((uint32_t)(score - lowest), HOPELESS)];
}

static Record *records_at(const Game *game, uint32_t depth) {
    return game->records + (size_t)depth * game->beam.width;
}

static Position *position_at(const Game *game, uint32_t depth, uint32_t index) {
    return (Position *)(game->positions +
                        ((size_t)depth * game->beam.width + index) * game->beam.stride);
}

/* Notes the present level, and which of its children the next one drops. False after the last. */
static bool record_level(Game *game) {
    Beam *beam = &game->beam;
    const Slice *slice = beam->slices;
    Record *records = records_at(game, beam->depth);
    Level *level = &game->levels[beam->depth];
    level->count = beam->count;
    memcpy(position_at(game, beam->depth, 0), beam->level, beam->count * beam->stride);
    int32_t lowest = INT32_MAX;
    for (const Candidate *child = slice->candidates; child < slice->end; child++)
        lowest = child->score < lowest ? child->score : lowest;
    float total = 0;
    for (const Candidate *child = slice->candidates; child < slice->end; child++) {
        records[child->descent.parent].chance += odds_of(game, child->score, lowest);
        total += odds_of(game, child->score, lowest);
    }
    if (!beam_advance(beam))
        return false;
    for (uint32_t i = 0; i < beam->count; i++) {
        const Candidate *kept = &beam_position(beam, i)->is;
        records_at(game, beam->depth)[i].parent = kept->descent.parent;
        records[kept->descent.parent].chance -= odds_of(game, kept->score, lowest);
    }
    for (uint32_t i = 0; i < level->count; i++) {
        records[i].chance = records[i].chance > 0 ? records[i].chance / total : 0;
        level->dropped += records[i].chance;
    }
    return true;
}

static void hand_chances_up(const Game *game, uint32_t depth) {
    const Record *records = records_at(game, depth);
    float kept = 1 - game->levels[depth - 1].dropped;
    for (uint32_t i = 0; i < game->levels[depth].count; i++)
        records_at(game, depth - 1)[records[i].parent].chance += kept * records[i].chance;
}

static uint32_t draw_by_chance(Game *game, uint32_t depth) {
    enum { PARTS = 1 << 20 };
    const Record *records = records_at(game, depth);
    float left = (float)random_below(&game->random, PARTS) / PARTS;
    uint32_t drawn = 0;
    for (uint32_t i = 0; i < game->levels[depth].count && left >= 0; i++) {
        drawn = records[i].chance > 0 ? i : drawn;
        left -= records[i].chance;
    }
    return drawn;
}

/* Errors grow with the way that is left. */
static float calibration_error(int32_t score, uint32_t moves_left) {
    static const float CALIBRATION = 0.003F;
    static const float LARGEST = 3;
    float error = ((float)score / ONE_MOVE - (float)moves_left) / sqrtf((float)moves_left + 10);
    return CALIBRATION * fminf(LARGEST, fmaxf(-LARGEST, error));
}

/* One position is drawn by its chance, and its rivals are spread evenly over the level. */
static void learn_from_level(Game *game, SimdLevel simd, uint32_t depth, uint32_t moves_left) {
    uint32_t count = game->levels[depth].count;
    uint32_t first = draw_by_chance(game, depth);
    uint32_t rivals[RIVALS];
    int32_t lowest = INT32_MAX;
    for (uint32_t i = 0; i < RIVALS; i++) {
        rivals[i] = (first + i * count / RIVALS) % count;
        int32_t score = position_at(game, depth, rivals[i])->is.score;
        lowest = score < lowest ? score : lowest;
    }
    float chances = 0;
    float odds = 0;
    for (uint32_t i = 0; i < RIVALS; i++) {
        chances += records_at(game, depth)[rivals[i]].chance;
        odds += odds_of(game, position_at(game, depth, rivals[i])->is.score, lowest);
    }
    for (uint32_t i = 0; i < RIVALS && chances > 0; i++) {
        const Position *rival = position_at(game, depth, rivals[i]);
        float slope = records_at(game, depth)[rivals[i]].chance / chances -
                      odds_of(game, rival->is.score, lowest) / odds;
        slope += i == 0 ? calibration_error(rival->is.score, moves_left) : 0;
        gradient_add(&game->network, simd, rival, slope, &game->gradient);
    }
}

/* A game that falls short is taken to end where it came nearest, with a guess for the rest. */
static void look_back(Game *game, SimdLevel simd, Lesson *lesson) {
    enum { MOVES_A_STEP = 2, MOVES_TO_MEND = 12 };
    const Beam *beam = &game->beam;
    uint32_t distance = (uint32_t)beam->nearest.distance;
    lesson->is_solved = distance == 0;
    lesson->moves = beam->nearest_depth + (distance ? MOVES_A_STEP * distance + MOVES_TO_MEND : 0);
    uint32_t last = max_u32(beam->nearest_depth, 1) - 1;
    for (uint32_t i = 0; i < game->levels[last].count; i++)
        records_at(game, last)[i].chance = i == beam->nearest.descent.parent ? 1 : 0;
    for (uint32_t depth = last; depth > 0; depth--) {
        if (game->levels[depth].count >= RIVALS)
            learn_from_level(game, simd, depth, lesson->moves - depth);
        hand_chances_up(game, depth);
    }
    gradient_finish(&game->network, &game->gradient, lesson->slopes);
}

static sam_status begin(sam_context *context, const int16_t *weights, Game *game, Lesson *lesson) {
    Rectangle rectangle = choose_frame(&game->random);
    scramble(&game->random, &rectangle);
    network_for_rectangle(weights, &rectangle, context->simd, &game->network);
    tabulate_odds(game->odds);
    PositionRoom start;
    network_position(&game->network, rectangle.tiles, &start.position);
    lesson->manhattan = (uint32_t)start.position.is.distance;
    uint32_t length = likely_length(lesson->manhattan, rectangle_spots(&rectangle));
    Beam *beam = &game->beam;
    if (beam_open(context, &game->network.score, &start.position, length, (uint64_t)WIDTH * length,
                  beam) != SAM_OK ||
        !(game->levels = budget_take(context, beam->most_levels, sizeof(Level))) ||
        !(game->records = budget_take(context, beam->most_levels, beam->width * sizeof(Record))) ||
        !(game->positions = budget_take(context, beam->most_levels, beam->width * beam->stride)))
        return context_failure(context);
    return SAM_OK;
}

sam_status play_game(sam_context *context, const int16_t *weights, uint64_t seed, Lesson *lesson) {
    Game *game = budget_take(context, 1, sizeof *game);
    if (!game)
        return context_failure(context);
    game->random.state = seed;
    sam_status status = begin(context, weights, game, lesson);
    while (status == SAM_OK && record_level(game))
        continue;
    if (status == SAM_OK)
        look_back(game, context->simd, lesson);
    beam_close(&game->beam);
    budget_release(context, game->levels);
    budget_release(context, game->records);
    budget_release(context, game->positions);
    budget_release(context, game);
    return status;
}

#include "peg/score.h"

#include <math.h>
#include <stdlib.h>

/* The remoteness of the farthest hole. */
enum { FARTHEST = 48 };

typedef struct {
    double row, column;
} Point;

static const int32_t BONDS[SCORE_STYLES] = {8, 16, 3};

/* The finish, or else the middle of the pegs. */
static Point gathering_point(const sam_peg_puzzle *puzzle) {
    const PegBoard *board = &puzzle->board;
    Point sum = {0};
    double count = 0;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        if (puzzle->finish == NO_HOLE ? bitset_has(puzzle->start.words, hole)
                                      : hole == puzzle->finish) {
            sum.row += board->places[hole].row;
            sum.column += board->places[hole].column;
            count++;
        }
    return (Point){sum.row / count, sum.column / count};
}

static double squared_distance(Point point, Place place) {
    double down = place.row - point.row;
    double across = place.column - point.column;
    return down * down + across * across;
}

static void make_neighbours(Scorer *scorer, uint32_t a, uint32_t b) {
    bitset_add(scorer->neighbours[a].words, b);
    bitset_add(scorer->neighbours[b].words, a);
}

void scorer_init(const sam_peg_puzzle *puzzle, uint32_t style, Scorer *scorer) {
    const PegBoard *board = &puzzle->board;
    *scorer = (Scorer){.bond = BONDS[style]};
    Point centre = gathering_point(puzzle);
    double farthest = 1;
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        farthest = fmax(farthest, squared_distance(centre, board->places[hole]));
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        scorer->remoteness[hole] =
            (int32_t)(FARTHEST * squared_distance(centre, board->places[hole]) / farthest);
    for (uint32_t i = 0; i < board->line_count; i++) {
        make_neighbours(scorer, board->lines[i].first, board->lines[i].middle);
        make_neighbours(scorer, board->lines[i].middle, board->lines[i].last);
    }
}

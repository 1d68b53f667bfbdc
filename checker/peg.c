/* Checks of peg solitaire results, made on the picture itself. */
#include "checker/claims.h"

#include <stdlib.h>
#include <string.h>

enum { COLOURS = 3, DIRECTIONS = 2, LETTERS = 26, DECIMAL = 10, FARTHEST = 1 << 20 };

typedef struct {
    long row, column;
} Hole;

typedef struct {
    char *marks; /* the canonical picture, slashes included */
    long rows, columns;
    bool has_finish;
    Hole finish;
} Picture;

/* NULL where there is no hole. */
static char *mark_at(const Picture *picture, Hole hole) {
    if (hole.row < 0 || hole.row >= picture->rows || hole.column < 0 ||
        hole.column >= picture->columns)
        return NULL;
    char *mark = &picture->marks[hole.row * (picture->columns + 1) + hole.column];
    return *mark == '_' ? NULL : mark;
}

static bool measure(Picture *picture) {
    picture->columns = (long)strcspn(picture->marks, "/");
    for (const char *row = picture->marks;; row += picture->columns + 1) {
        picture->rows++;
        if ((long)strspn(row, "o._") != picture->columns)
            return false;
        if (row[picture->columns] != '/')
            return row[picture->columns] == '\0' && picture->columns > 0;
    }
}

/* Reads a name such as "d4". Returns the text after it, or NULL if it names no hole. */
static const char *read_hole(const Picture *picture, const char *name, Hole *hole) {
    *hole = (Hole){0, 0};
    for (; *name >= 'a' && *name <= 'z' && hole->column < FARTHEST; name++)
        hole->column = hole->column * LETTERS + *name - 'a' + 1;
    for (; *name >= '0' && *name <= '9' && hole->row < FARTHEST; name++)
        hole->row = hole->row * DECIMAL + *name - '0';
    hole->row--;
    hole->column--;
    return mark_at(picture, *hole) ? name : NULL;
}

static bool jump(const Picture *picture, Hole from, Hole to) {
    long down = labs(to.row - from.row);
    long across = labs(to.column - from.column);
    if (down + across != 2 || down == 1)
        return false;
    char *over = mark_at(picture, (Hole){(from.row + to.row) / 2, (from.column + to.column) / 2});
    if (!over || *over != 'o' || *mark_at(picture, from) != 'o' || *mark_at(picture, to) != '.')
        return false;
    *mark_at(picture, from) = *over = '.';
    *mark_at(picture, to) = 'o';
    return true;
}

static bool play_move(const Picture *picture, const char *move) {
    Hole from;
    const char *rest = move ? read_hole(picture, move, &from) : NULL;
    if (!rest || !*rest)
        return false;
    for (Hole to; *rest; from = to)
        if (*rest != '-' || !(rest = read_hole(picture, rest + 1, &to)) || !jump(picture, from, to))
            return false;
    return true;
}

static Finding check_solution(const Picture *picture, const json_t *result) {
    const json_t *moves = json_object_get(result, "moves");
    size_t count = json_array_size(moves);
    if (!json_is_array(moves))
        return conclude(CHECK_REJECTED, "It has no list of moves.");
    for (size_t i = 0; i < count; i++)
        if (!play_move(picture, json_string_value(json_array_get(moves, i))))
            return conclude(CHECK_REJECTED, "Move %zu is illegal.", i + 1);
    size_t pegs = 0;
    for (const char *mark = picture->marks; *mark; mark++)
        pegs += *mark == 'o';
    if (pegs != 1)
        return conclude(CHECK_REJECTED, "The moves leave %zu pegs.", pegs);
    if (picture->has_finish && *mark_at(picture, picture->finish) != 'o')
        return conclude(CHECK_REJECTED, "The last peg is not in the finish.");
    if (!states_number(json_object_get(result, "move_count"), count) ||
        !states_number(json_object_get(result, "pegs_left"), pegs))
        return conclude(CHECK_REJECTED, "Its move_count or pegs_left does not match the moves.");
    Finding finding =
        conclude(CHECK_ACCEPTED, "The moves are legal, number %zu, and leave one peg%s.", count,
                 picture->has_finish ? " in the finish" : "");
    if (json_is_true(json_object_get(result, "optimal")))
        finding.unchecked = "that no solution has fewer moves";
    return finding;
}

static long colour_of(Hole hole, int direction) {
    long diagonal = direction == 0 ? hole.column + hole.row : hole.column - hole.row;
    return (diagonal % COLOURS + COLOURS) % COLOURS;
}

typedef struct {
    uint64_t of[DIRECTIONS][COLOURS];
} Counts;

static void count_peg(Counts *counts, Hole hole) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        counts->of[direction][colour_of(hole, direction)]++;
}

/* A jump changes each of three counts by one, so the parity of the sum of any two stays. */
static bool could_end_in(Counts counts, Hole hole) {
    count_peg(&counts, hole);
    for (int direction = 0; direction < DIRECTIONS; direction++)
        for (int colour = 1; colour < COLOURS; colour++)
            if ((counts.of[direction][0] + counts.of[direction][colour]) % 2 != 0)
                return false;
    return true;
}

static bool states_counts(const json_t *stated, const Counts *counts) {
    for (size_t direction = 0; direction < DIRECTIONS; direction++)
        for (size_t colour = 0; colour < COLOURS; colour++)
            if (!states_number(json_array_get(json_array_get(stated, direction), colour),
                               counts->of[direction][colour]))
                return false;
    return true;
}

static Finding check_colouring(const Picture *picture, const json_t *certificate) {
    Counts counts = {0};
    for (Hole hole = {0, 0}; hole.row < picture->rows; hole.row++)
        for (hole.column = 0; hole.column < picture->columns; hole.column++)
            if (mark_at(picture, hole) && *mark_at(picture, hole) == 'o')
                count_peg(&counts, hole);
    if (!states_counts(json_object_get(certificate, "colour_counts"), &counts))
        return conclude(CHECK_REJECTED, "Its colour_counts are not those of the position.");
    bool is_open = picture->has_finish && could_end_in(counts, picture->finish);
    for (Hole hole = {0, 0}; hole.row < picture->rows && !picture->has_finish; hole.row++)
        for (hole.column = 0; hole.column < picture->columns; hole.column++)
            is_open |= mark_at(picture, hole) && could_end_in(counts, hole);
    if (is_open)
        return conclude(CHECK_REJECTED, "The colours do not rule this puzzle out.");
    return conclude(CHECK_ACCEPTED,
                    "The colour counts are right, and prove that one peg cannot "
                    "remain%s.",
                    picture->has_finish ? " in the finish" : "");
}

static Finding check_on_picture(Picture *picture, const json_t *result) {
    if (!measure(picture) || !field_is(result, "lattice", "square"))
        return conclude(CHECK_REJECTED, "Its position is no picture on the square lattice.");
    picture->has_finish = json_object_get(result, "finish") != NULL;
    const char *rest = string_field(result, "finish");
    if (picture->has_finish &&
        (!rest || !(rest = read_hole(picture, rest, &picture->finish)) || *rest))
        return conclude(CHECK_REJECTED, "Its finish is no hole of the board.");
    if (!field_is(result, "status", "impossible"))
        return check_solution(picture, result);
    const json_t *certificate = json_object_get(result, "certificate");
    if (field_is(certificate, "kind", "colouring"))
        return check_colouring(picture, certificate);
    if (field_is(certificate, "kind", "exhaustion"))
        return conclude(CHECK_NOTHING_TO_CHECK,
                        "Its proof is a complete search, which the checker does not repeat.");
    return conclude(CHECK_REJECTED, "It has no certificate of a known kind.");
}

Finding check_peg(const json_t *result) {
    const char *position = string_field(result, "position");
    Picture picture = {.marks = strdup(position ? position : "")};
    if (!picture.marks)
        return conclude(CHECK_OUT_OF_MEMORY, "out of memory");
    Finding finding = check_on_picture(&picture, result);
    free(picture.marks);
    return finding;
}

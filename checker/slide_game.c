#include "checker/slide_game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *text;
    size_t length;
    long *slot; /* in Game.start or Game.goal */
    bool in_goal;
} Label;

static size_t count_labels(Check *check, const char *text) {
    size_t count = 1;
    for (; *text && check_goes_on(check, 1); text++)
        count += *text == ' ' || *text == '/';
    return count;
}

/* Lists the labels and measures the frame. False unless it is a full box in canonical form. */
static bool split(Game *game, const char *text, Label *labels, long *count) {
    long *extent = game->extent;
    long done[AXES] = {0}; /* cells in this row, rows in this layer, layers */
    for (*count = 0;;) {
        size_t length = strcspn(text, " /");
        labels[(*count)++] = (Label){.text = text, .length = length};
        text += length;
        size_t slashes = strspn(text, "/");
        bool is_padded =
            length > 1 && *(text - length) == '0' && strspn(text - length, "0123456789") >= length;
        if (length == 0 || is_padded || slashes >= AXES || !check_goes_on(game->check, length))
            return false;
        size_t axes_ended = *text ? slashes : AXES;
        done[0]++;
        for (size_t axis = 0; axis < axes_ended; axis++) {
            if (extent[axis] && extent[axis] != done[axis])
                return false;
            extent[axis] = done[axis];
            done[axis] = 0;
            if (axis + 1 < AXES)
                done[axis + 1]++;
        }
        if (!*text)
            return true;
        text += slashes ? slashes : 1;
    }
}

/* Shorter first, so that numbers sort as numbers. */
static int compare_labels(const Label *first, const Label *second) {
    if (first->length != second->length)
        return first->length < second->length ? -1 : 1;
    return memcmp(first->text, second->text, first->length);
}

/* A merge sort, which unlike qsort can be halted. */
// NOLINTNEXTLINE(misc-no-recursion): the count halves each time
static void sort_labels(Check *check, Label *labels, size_t count, Label *spare) {
    size_t half = count / 2;
    if (half == 0 || !check_goes_on(check, 1))
        return;
    sort_labels(check, labels, half, spare);
    sort_labels(check, labels + half, count - half, spare);
    for (size_t low = 0, high = half; low + high < count + half;) {
        if (!check_goes_on(check, 1))
            return;
        bool takes_low =
            high == count || (low < half && compare_labels(&labels[low], &labels[high]) <= 0);
        size_t merged = low + high - half;
        spare[merged] = labels[takes_low ? low++ : high++];
    }
    memcpy(labels, spare, count * sizeof *labels);
}

static bool has_mark(const Label *labels, long count, char mark) {
    bool is_there = false;
    for (long i = 0; i < count; i++)
        is_there |= labels[i].length == 1 && *labels[i].text == mark;
    return is_there;
}

/* A ? is a tile's name where the position has one and the goal has a blank. */
static bool has_partial_goal(const Game *game, const Label *labels) {
    const Label *goal = labels + game->places;
    return has_mark(goal, game->places, '?') &&
           !(has_mark(labels, game->places, '?') && has_mark(goal, game->places, '0'));
}

/* Gives equal labels one number. Returns how many more of them the start has than the goal. */
static long number_equals(Game *game, const Label *first, const Label *end) {
    const char *mark = first->length == 1 ? first->text : "";
    long number = *mark == '@' ? WALL : *mark == '0' ? EMPTY : ++game->labels;
    long surplus = 0;
    for (const Label *label = first; label < end; label++) {
        bool is_open = game->is_partial && *mark == '?' && label->in_goal;
        *label->slot = is_open ? ANY : number;
        surplus += is_open ? 0 : label->in_goal ? -1 : 1;
    }
    return surplus;
}

/* Numbers the labels, which have room for as many again. False unless each stands as often in the
 * start as in the goal, or in a partial goal no more often. */
static bool number_labels(Game *game, Label *labels) {
    size_t count = 2 * (size_t)game->places;
    for (long place = 0; place < game->places; place++) {
        labels[place].slot = &game->start[place];
        labels[game->places + place].slot = &game->goal[place];
        labels[game->places + place].in_goal = true;
    }
    game->is_partial = has_partial_goal(game, labels);
    sort_labels(game->check, labels, count, labels + count);
    for (size_t first = 0, end; first < count; first = end) {
        for (end = first; end < count && compare_labels(&labels[first], &labels[end]) == 0;)
            end++;
        long surplus = number_equals(game, labels + first, labels + end);
        if (surplus < 0 || (surplus > 0 && !game->is_partial) ||
            !check_goes_on(game->check, end - first))
            return false;
    }
    return true;
}

static Verdict read_both(const char *start, const char *goal, Label *labels, Game *game) {
    long goal_places;
    if (!split(game, start, labels, &game->places) ||
        !split(game, goal, labels + game->places, &goal_places))
        return conclude(CHECK_REJECTED, "Its position and goal do not fill one frame.");
    game->start = check_allocate(game->check, (size_t)game->places, sizeof *game->start);
    game->goal = check_allocate(game->check, (size_t)game->places, sizeof *game->goal);
    if (!game->start || !game->goal)
        return check_halted(game->check);
    bool alike = number_labels(game, labels);
    long blanks = 0;
    for (long place = 0; place < game->places; place++) {
        alike &= (game->start[place] == WALL) == (game->goal[place] == WALL);
        blanks += game->start[place] == EMPTY;
    }
    if (!alike || blanks != 1)
        return conclude(CHECK_REJECTED,
                        "Its position and goal do not have the same cells, tiles and one blank.");
    return (Verdict){.outcome = CHECK_ACCEPTED};
}

static bool states_size(const Game *game, const json_t *result) {
    char size[3 * sizeof "-9223372036854775808"];
    snprintf(size, sizeof size, "%ldx%ldx%ld", game->extent[1], game->extent[0], game->extent[2]);
    if (field_is(result, "size", size))
        return true;
    *strrchr(size, 'x') = '\0';
    return game->extent[2] == 1 && field_is(result, "size", size);
}

Verdict game_read(const json_t *result, Game *game) {
    const char *start = string_field(result, "position");
    const char *goal = string_field(result, "goal");
    if (!start || !goal)
        return conclude(CHECK_REJECTED, "It does not state a position and a goal.");
    size_t count = count_labels(game->check, start) + count_labels(game->check, goal);
    Label *labels = check_allocate(game->check, count, 2 * sizeof *labels);
    if (!labels)
        return check_halted(game->check);
    Verdict verdict = read_both(start, goal, labels, game);
    free(labels);
    if (verdict.outcome == CHECK_ACCEPTED && json_object_get(result, "size") &&
        !states_size(game, result))
        return conclude(CHECK_REJECTED, "Its size is not that of its position.");
    VOUCH(game->check, result, "position", "goal", "size");
    return verdict;
}

void game_free(Game *game) {
    free(game->start);
    free(game->goal);
}

long game_blank(const long *tiles) {
    long place = 0;
    while (tiles[place] != EMPTY)
        place++;
    return place;
}

static long stride(const Game *game, int axis) {
    return axis == 0 ? 1 : axis == 1 ? game->extent[0] : game->extent[0] * game->extent[1];
}

static long game_coordinate(const Game *game, long place, int axis) {
    return place / stride(game, axis) % game->extent[axis];
}

long game_step(const Game *game, long place, int axis, int sign) {
    long coordinate = game_coordinate(game, place, axis) + sign;
    long next = place + sign * stride(game, axis);
    return coordinate < 0 || coordinate >= game->extent[axis] || game->goal[next] == WALL ? WALL
                                                                                          : next;
}

uint64_t game_inversions(const Game *game, const long *tiles) {
    uint64_t count = 0;
    for (long early = 0; early < game->places && check_goes_on(game->check, (uint64_t)game->places);
         early++) {
        long number = tiles[early] == EMPTY ? game->labels + 1 : tiles[early];
        for (long late = early + 1; late < game->places && number != WALL; late++)
            count += tiles[late] > EMPTY && tiles[late] < number;
    }
    return count;
}

uint64_t game_blank_distance(const Game *game) {
    uint64_t distance = 0;
    for (int axis = 0; axis < AXES; axis++)
        distance += (uint64_t)labs(game_coordinate(game, game_blank(game->start), axis) -
                                   game_coordinate(game, game_blank(game->goal), axis));
    return distance;
}

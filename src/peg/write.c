#include "peg/write.h"

#include <stdio.h>
#include <string.h>

void write_holes(const PegBoard *board, const Pegs *holes, const char *between, Text *text) {
    FOR_EACH_PEG (hole, holes)
        text_printf(text, "%s%s", hole == next_peg(holes, 0) ? "" : between, board->names[hole]);
}

void tree_add_holes(Tree *tree, const char *key, const PegBoard *board, const Pegs *holes) {
    tree_begin_list(tree, key);
    FOR_EACH_PEG (hole, holes)
        tree_add_string(tree, NULL, board->names[hole]);
    tree_end(tree);
}

void tree_add_path(Tree *tree, const char *key, const PegBoard *board, const Path *path) {
    tree_begin_list(tree, key);
    for (uint32_t jump = 0; jump < path->count;) {
        Text move = {0};
        text_add(&move, board->names[path->jumps[jump].from]);
        do
            text_printf(&move, "-%s", board->names[path->jumps[jump++].to]);
        while (jump < path->count && !begins_move(path, jump));
        tree_take_text(tree, NULL, &move);
    }
    tree_end(tree);
}

void tree_add_moves(Tree *tree, const PegBoard *board, const Path *path) {
    tree_add_path(tree, "moves", board, path);
    tree_add_number(tree, "move_count", path_moves(path));
}

static void write_lines(const PegBoard *board, const Pegs *pegs, Text *text) {
    Pegs holes = all_holes(board);
    text_add(text, "holes ");
    write_holes(board, &holes, " ", text);
    for (const JumpLine *line = board->lines; line < board->lines + board->line_count; line++)
        text_printf(text, "/jump %s %s %s", board->names[line->first], board->names[line->middle],
                    board->names[line->last]);
    Pegs empty = pegs_flipped(holes, *pegs);
    text_add(text, count_pegs(&empty) > 0 ? "/empty " : "");
    write_holes(board, &empty, " ", text);
}

void write_position(const PegBoard *board, const Pegs *pegs, Text *text) {
    if (board->lattice == CUSTOM)
        write_lines(board, pegs, text);
    for (uint32_t row = 0; row < board->rows; row++) {
        text_add(text, row ? "/" : "");
        for (uint32_t column = 0; column < board->columns; column++) {
            uint32_t hole = board_hole_at(board, row, column);
            text_add(text, hole == NO_HOLE ? "_" : has_peg(pegs, hole) ? "o" : ".");
        }
    }
}

static void list_captions(const PegBoard *board, const Captions *captions, Text *text) {
    Text list = {0};
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        text_printf(&list, "%s=%s  ", board->names[hole], captions->of[hole]);
    text_truncate(&list, list.failed ? 0 : list.length - 2);
    text_add_paragraph(text, text_string(&list), 2);
    text->failed |= list.failed;
    text_free(&list);
}

static void draw_row(const PegBoard *board, const Captions *captions, uint32_t row, int width,
                     Text *text) {
    text_printf(text, "%3u ", board->counts_from_bottom ? board->rows - row : row + 1);
    for (uint32_t column = 0, drawn = 0; column < board->columns; column++) {
        uint32_t hole = board_hole_at(board, row, column);
        if (hole == NO_HOLE)
            continue;
        text_printf(text, "%*s", (int)(column + 1 - drawn) * (width + 1), captions->of[hole]);
        drawn = column + 1;
    }
    text_add_char(text, '\n');
}

void draw_captions(const PegBoard *board, const Captions *captions, Text *text) {
    if (board->lattice == CUSTOM) {
        list_captions(board, captions, text);
        return;
    }
    char name[HOLE_NAME_BYTES];
    column_name(board->columns - 1, name);
    size_t width = strlen(name);
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        width = strlen(captions->of[hole]) > width ? strlen(captions->of[hole]) : width;
    text_add(text, "    ");
    for (uint32_t column = 0; column < board->columns; column++) {
        column_name(column, name);
        text_printf(text, " %*s", (int)width, name);
    }
    text_add_char(text, '\n');
    for (uint32_t row = 0; row < board->rows; row++)
        draw_row(board, captions, row, (int)width, text);
}

void draw_set(const PegBoard *board, const Pegs *set, const char *inside, const char *outside,
              Text *text) {
    Captions captions = {0};
    for (uint32_t hole = 0; hole < board->hole_count; hole++)
        snprintf(captions.of[hole], HOLE_NAME_BYTES, "%s", has_peg(set, hole) ? inside : outside);
    draw_captions(board, &captions, text);
}

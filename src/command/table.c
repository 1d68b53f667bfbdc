#include "command/table.h"

#include "command/handlers.h"
#include "host/threads.h"

#define TAKES(option) (UINT64_C(1) << OPTION_##option)

const Option OPTIONS[OPTION_COUNT] = {
    [OPTION_SIZE] = {"--size", "RxC", VALUE_TEXT, "rows x columns, to shape a flat list", 0, 0},
    [OPTION_GOAL] = {"--goal", "GOAL", VALUE_TEXT,
                     "where the blank ends, the tiles being in order: last (the default) or first",
                     0, 0},
    [OPTION_VACATE] = {"--vacate", "HOLES", VALUE_TEXT,
                       "holes to empty first, as c1,d4 (default: a named board's centre)", 0, 0},
    [OPTION_FINISH] = {"--finish", "HOLE", VALUE_TEXT, "the hole for the last peg (default: any)",
                       0, 0},
    [OPTION_K] = {"-k", "K", VALUE_WHOLE, "count the placements of K rooks alone", 0, UINT32_MAX},
    [OPTION_JSON] = {"--json", NULL, VALUE_NONE, "print one JSON object a line", 0, 0},
    [OPTION_THREADS] = {"--threads", "N", VALUE_WHOLE, "threads to use (default: every core)", 1,
                        HOST_MAX_THREADS},
    [OPTION_TIME_LIMIT] = {"--time-limit", "SECONDS", VALUE_SECONDS,
                           "end the run then, with what is known (default: none)", 0, 0},
    [OPTION_MEMORY] = {"--memory", "SIZE", VALUE_BYTES,
                       "the most to use, as 500M or 4G (default: half of the usable memory)", 0, 0},
    [OPTION_HELP] = {"--help", NULL, VALUE_NONE, "print this help", 0, 0},
    [OPTION_VERSION] = {"--version", NULL, VALUE_NONE, "print the version", 0, 0},
};

static const Family SLIDE = {
    "slide", "sliding tiles, such as the 15-puzzle",
    "Write a position as its rows with / between them and 0 for the blank: \"1 2 3/4 5 6/7 0 8\". "
    "A file may hold a position a line, or a row a line with an empty line between positions."};

static const Family PEG = {
    "peg", "peg solitaire",
    "Name a board (english, french) or draw it, with o for a peg, . for an empty hole, _ for no "
    "hole and / between rows: \".o../oooo/...o/...o\". A hole's name is its column's letter and "
    "its row's number; a1 is at the top left."};

static const Family ROOK = {
    "rook", "rook placements",
    "Name a board (staircase:7, ferrers:1,2,2,4, 8x8) or write its rows, with 1 where a rook may "
    "stand: 110/011/101."};

static const Family VERIFY = {"verify", "check results independently", NULL};

static const Family TABLES = {
    "tables", "the cache of sliding-tile tables",
    "Tables make searches faster. They are built when the work justifies them, so nothing needs "
    "these commands run first. They live in $SAMOTNIK_CACHE, by default ~/.cache/samotnik."};

const Command COMMANDS[] = {
    {&SLIDE, "solve", "[INPUT]", "find a shortest solution, or prove that there is none",
     "Each letter of a solution is the way a tile goes: Up, Down, Left or Right. Frames of up to "
     "16 cells are solved; on larger ones it is decided only whether a solution exists.",
     "\"8 6 7/2 5 4/3 0 1\"\n"
     "\"1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0\"\n"
     "positions.txt --goal first --json",
     TAKES(SIZE) | TAKES(GOAL), slide_solve},
    {&SLIDE, "show", "[INPUT]", "print a position as it was read", NULL,
     "\"1 2 3 4 0 5\" --size 2x3", TAKES(SIZE) | TAKES(GOAL), slide_show},

    {&PEG, "solve", "[INPUT]", "jump down to one peg, or prove that it cannot be done",
     "A move such as f3-d3-d5 is one peg's run of jumps. A proof is the three-colour argument or a "
     "complete search; a search that meets a limit says unknown.",
     "english --finish d4\n"
     "french --vacate c1\n"
     "\".o../oooo/...o/...o\"",
     TAKES(VACATE) | TAKES(FINISH), peg_solve},
    {&PEG, "show", "[INPUT]", "print a board as it was read, with its holes' names", NULL,
     "french --vacate c1", TAKES(VACATE) | TAKES(FINISH), peg_show},

    {&ROOK, "count", "[INPUT]", "count the ways to place rooks, no two in a row or column", NULL,
     "staircase:7 -k 4\n"
     "0111/1011/1101/1110",
     TAKES(K), rook_count},
    {&ROOK, "show", "[INPUT]", "print a board as it was read", NULL, "ferrers:1,2,2,4", 0,
     rook_show},

    {&VERIFY, NULL, "[FILE]", "check results printed with --json",
     "The checker shares no code with the solvers. It replays solutions, repeats the arguments of "
     "proofs, and says what it could not check.\n"
     "It exits with 1 if it rejects a result, else with 0 if it accepts one, and with 3 if nothing "
     "can be checked.",
     "results.jsonl", 0, verify_results},

    {&TABLES, "build", "[SIZE]", "build a frame's tables now (default: 4x4)", NULL, "4x4", 0,
     tables_build},
    {&TABLES, "list", "[SIZE]", "list the tables in the cache", NULL, NULL, 0, tables_list},
    {&TABLES, "check", "[SIZE]", "compare each table with its checksum", NULL, NULL, 0,
     tables_check},
    {&TABLES, "clear", "[SIZE]", "remove the tables", NULL, NULL, 0, tables_clear},
    {0},
};

#include "command/table.h"

#include "base/bits.h"
#include "command/handlers.h"
#include "host/threads.h"

#include <stdio.h>

#define TAKES(option) (UINT64_C(1) << OPTION_##option)
#define SLIDE_INPUT (TAKES(FORMAT) | TAKES(SIZE) | TAKES(GOAL))
#define SLIDE_MOVES (SLIDE_INPUT | TAKES(METRIC) | TAKES(LETTERS))
#define PEG_BOARD (TAKES(FORMAT) | TAKES(SYMBOLS) | TAKES(LATTICE) | TAKES(ORIGIN))
#define PEG_AIM (PEG_BOARD | TAKES(FINISH) | TAKES(PEG_GOAL))
#define PEG_PROBLEM (PEG_AIM | TAKES(VACATE))
#define ROOK_BOARD (TAKES(FORMAT) | TAKES(WHERE) | TAKES(FORBIDDEN))
#define ROOK_COUNTING (ROOK_BOARD | TAKES(METHOD) | TAKES(EXPLAIN) | TAKES(CHECKPOINT))

const Option OPTIONS[OPTION_COUNT] = {
    [OPTION_FORMAT] =
        {"--format", "FORMAT", VALUE_TEXT,
         "read the input as grid, nested or json; for slide also sized, korf, ruml, tatham; for "
         "peg tatham, pddl; for rook table, matrixmarket (default: recognise it)",
         0, 0},
    [OPTION_SYMBOLS] = {"--symbols", "SYMBOLS", VALUE_TEXT,
                        "those for a peg, an empty hole and no hole, as \"XO#\" or 1,0,-1", 0, 0},
    [OPTION_SIZE] = {"--size", "SIZE", VALUE_TEXT,
                     "rows x columns (x layers), to shape a flat list", 0, 0},
    [OPTION_GOAL] = {"--goal", "GOAL", VALUE_TEXT_OR_FILE,
                     "last (the default), first or spiral for where the blank ends; or a position, "
                     "or a file with one",
                     0, 0},
    [OPTION_METRIC] = {"--metric", "single|multi", VALUE_CHOICE,
                       "multi counts a run of steps the same way as one move", 0, 0},
    [OPTION_LETTERS] = {"--letters", "tile|blank", VALUE_CHOICE,
                        "whose way a letter names (default: the tile's)", 0, 0},
    [OPTION_OPTIMAL] = {"--optimal", NULL, VALUE_NONE,
                        "prove the shortest solution, however long that takes", 0, 0},
    [OPTION_FAST] = {"--fast", NULL, VALUE_NONE, "give any solution, at once", 0, 0},
    [OPTION_ALL] = {"--all", NULL, VALUE_NONE, "list every shortest solution", 0, 0},
    [OPTION_MOVES] = {"--moves", "MOVES", VALUE_TEXT_OR_FILE,
                      "letters, as RRDLUUU or R2DLU3, or a file with them", 0, 0},
    [OPTION_STEPS] = {"--steps", NULL, VALUE_NONE, "draw each position on the way", 0, 0},
    [OPTION_HOW_MANY] = {"--count", "N", VALUE_WHOLE, "how many to give (default: 1)", 1,
                         INT64_MAX},
    [OPTION_DISTANCE] = {"--distance", "D", VALUE_WHOLE, "exactly D moves from the goal", 0,
                         INT32_MAX},
    [OPTION_VACATE] = {"--vacate", "HOLES", VALUE_TEXT,
                       "holes to empty first, as c1,d4 (default: a named board's centre)", 0, 0},
    [OPTION_FINISH] = {"--finish", "HOLE", VALUE_TEXT, "the hole for the last peg (default: any)",
                       0, 0},
    [OPTION_PEG_GOAL] = {"--goal", "GOAL", VALUE_TEXT_OR_FILE,
                         "the position to reach: a picture, a file with one, or its pegs, as c3,d4",
                         0, 0},
    [OPTION_UNTIL] = {"--until", "stuck|apart", VALUE_CHOICE,
                      "aim for no jump left, or for no two pegs side by side", 0, 0},
    [OPTION_MINIMIZE] = {"--minimize", "moves|pegs", VALUE_CHOICE,
                         "prove the fewest moves, or the fewest pegs left", 0, 0},
    [OPTION_LATTICE] =
        {"--lattice", "LATTICE", VALUE_TEXT,
         "the jumps: square (the default for a picture), diagonal, triangular or great13", 0, 0},
    [OPTION_ORIGIN] = {"--origin", "top|bottom", VALUE_CHOICE, "where row 1 is (default: top)", 0,
                       0},
    [OPTION_PEG_MOVES] = {"--moves", "MOVES", VALUE_TEXT_OR_FILE,
                          "as \"d2-d4, f3-d3-d5\", or a file with them", 0, 0},
    [OPTION_PEGS] = {"--pegs", "N", VALUE_WHOLE, "how many pegs it has", 1, UINT32_MAX},
    [OPTION_MOVE_COUNT] = {"--move-count", "N", VALUE_WHOLE, "the moves of its shortest solution",
                           1, UINT32_MAX},
    [OPTION_UNIQUE] = {"--unique", NULL, VALUE_NONE, "just one sequence of jumps solves it", 0, 0},
    [OPTION_WHERE] = {"--where", "TEST", VALUE_TEXT,
                      "keep the cells that pass a test in i, j and n, as \"gcd(i,j)==1\"", 0, 0},
    [OPTION_FORBIDDEN] = {"--forbidden", NULL, VALUE_NONE,
                          "the cells given are those that may not hold a rook", 0, 0},
    [OPTION_K] = {"-k", "K", VALUE_WHOLE, "the number of rooks", 0, UINT32_MAX},
    [OPTION_METHOD] = {"--method", "METHOD", VALUE_TEXT,
                       "auto (the default), tuples, recursion, recurrence, stirling, degrees, "
                       "halves, equal-rows, frontier, dense, ryser, components or complement",
                       0, 0},
    [OPTION_EXPLAIN] = {"--explain", NULL, VALUE_NONE,
                        "tell the method and its cost before the work starts", 0, 0},
    [OPTION_POLYNOMIAL] = {"--as", "text|latex|sage|pari", VALUE_CHOICE,
                           "print just the polynomial, in that notation", 0, 0},
    [OPTION_RANGE] = {"--range", "FIRST..LAST", VALUE_TEXT, "the values of n, as 1..20", 0, 0},
    [OPTION_TERM] =
        {"--term", "permanent|total|rooks|hits", VALUE_CHOICE,
         "what to count for each n (default: the permanent, or with -k that rook number)", 0, 0},
    [OPTION_JSON] = {"--json", NULL, VALUE_NONE, "print one JSON object a line", 0, 0},
    [OPTION_THREADS] = {"--threads", "N", VALUE_WHOLE, "threads to use (default: every core)", 1,
                        HOST_MAX_THREADS},
    [OPTION_TIME_LIMIT] = {"--time-limit", "SECONDS", VALUE_SECONDS,
                           "end the run then, with what is known (default: none)", 0, 0},
    [OPTION_MEMORY] = {"--memory", "SIZE", VALUE_BYTES,
                       "the most to use, as 500M or 4G (default: half of the usable memory)", 0, 0},
    [OPTION_SEED] = {"--seed", "N", VALUE_WHOLE, "makes random output repeatable", 0, INT64_MAX},
    [OPTION_SVG] = {"--svg", "FILE", VALUE_TEXT,
                    "also draw the position, solution, proof or census there", 0, 0},
    [OPTION_CHECKPOINT] = {"--checkpoint", "FILE", VALUE_TEXT,
                           "save a long search's or count's progress there, and resume from it", 0,
                           0},
    [OPTION_HELP] = {"--help", NULL, VALUE_NONE, "print this help", 0, 0},
    [OPTION_VERSION] = {"--version", NULL, VALUE_NONE, "print the version", 0, 0},
};

static const Family SLIDE = {
    "slide", "sliding tiles, such as the 15-puzzle",
    "Write a position as its rows with / between them and 0 for the blank: \"1 2 3/4 5 6/7 0 8\". "
    "Write @ where there is no cell, and // between layers. Tiles may be any words and may repeat; "
    "then give a --goal position. A size, as 3x4 or 2x2x3, stands for that frame's goal.\n"
    "A file may hold a position a line, or a row a line with an empty line between positions."};

static const Family PEG = {
    "peg", "peg solitaire",
    "Name a board: english, french, wiegleb, diamond41, draughts, great13, triangle:5, line:8, "
    "6x6. "
    "Or draw it, with o for a peg, . for an empty hole, _ for no hole and / between rows: "
    "\".o../oooo/...o/...o\". A hole's name is its column's letter and its row's number.\n"
    "Any other board is a list of its jump lines: \"jump A B C/jump C D E/empty C\"."};

static const Family ROOK = {
    "rook", "rook placements",
    "Name a board (staircase:7, ferrers:1,2,2,4, 8x8) or write its rows, with 1 where a rook may "
    "stand: 110/011/101. A file may also hold a table with names for its rows and columns.\n"
    "--where takes + - * / % ^, comparisons, && || !, abs, gcd, min, max and isprime. In it, i is "
    "the row and j the column, from 1, and n is the longer side."};

static const Family VERIFY = {"verify", "check results independently", NULL};

static const Family TABLES = {
    "tables", "the cache of sliding-tile tables",
    "Tables make searches faster. They are built when the work justifies them, so nothing needs "
    "these commands run first. They live in $SAMOTNIK_CACHE, by default ~/.cache/samotnik."};

// clang-format off
const Command COMMANDS[] = {
    {&SLIDE, "solve", "[INPUT]", "find a solution, or prove that there is none",
     "Each letter of a solution is the way a tile goes: Up, Down, Left, Right, or between layers "
     "Front and Back. On up to 16 cells the solution is proved shortest. Above, it is the best of "
     "about a second's work, or of all the --time-limit.",
     "\"8 6 7/2 5 4/3 0 1\"\n"
     "\"E L L/V E S/U P 0\" --goal \"L E V/E L S/U P 0\"\n"
     "positions.txt --goal first --metric multi --json",
     SLIDE_MOVES | TAKES(OPTIMAL) | TAKES(FAST) | TAKES(ALL) | TAKES(STEPS) | TAKES(CHECKPOINT), 0,
     slide_solve},
    {&SLIDE, "check", "[INPUT]", "decide without search whether it can be solved", NULL,
     "\"1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0\"", SLIDE_INPUT, 0, slide_check},
    {&SLIDE, "review", "[INPUT]", "tell which of a player's moves lost ground",
     "Above 16 cells the search for each distance is brief, unless --optimal is given.",
     "\"1 2 3/0 5 6/4 7 8\" --moves LRULL",
     SLIDE_MOVES | TAKES(MOVES) | TAKES(OPTIMAL) | TAKES(CHECKPOINT), TAKES(MOVES), slide_review},
    {&SLIDE, "apply", "[INPUT]", "make moves, and print the position that they reach", NULL,
     "\"1 2 3/0 5 6/4 7 8\" --moves UL2",
     SLIDE_MOVES | TAKES(MOVES) | TAKES(STEPS), TAKES(MOVES), slide_apply},
    {&SLIDE, "scramble", "[INPUT]", "make random positions that can be solved",
     "Without --distance, all solvable positions are equally likely.",
     "4x4 --count 10 --seed 1\n"
     "3x3 --distance 20",
     SLIDE_INPUT | TAKES(METRIC) | TAKES(HOW_MANY) | TAKES(DISTANCE), 0, slide_scramble},
    {&SLIDE, "census", "[INPUT]", "count all positions by their distance from the goal",
     "It gives God's number, the mean and the farthest positions. 12 cells take 180 MB.",
     "3x3\n"
     "2x2x2 --metric multi", SLIDE_INPUT | TAKES(METRIC), 0, slide_census},
    {&SLIDE, "swaps", "[LIST]", "sort numbers with the fewest swaps of neighbours",
     "LIST is whole numbers, a file with a list a line, or - (the default) for standard input.",
     "\"3 1 2 5 4\"", 0, 0, slide_swaps},
    {&SLIDE, "show", "[INPUT]", "print a position as it was read", NULL,
     "\"1 2 3 4 0 5\" --size 2x3", SLIDE_INPUT, 0, slide_show},

    {&PEG, "solve", "[INPUT]", "jump down to one peg, or prove that it cannot be done",
     "A move such as f3-d3-d5 is one peg's run of jumps. A proof is a colouring, a pagoda function "
     "or a complete search; a search that meets a limit says unknown.",
     "english --finish d4\n"
     "triangle:5 --vacate a1 --minimize moves\n"
     "\"...../.ooo./.ooo./.ooo./.....\" --minimize pegs",
     PEG_PROBLEM | TAKES(UNTIL) | TAKES(MINIMIZE), 0, peg_solve},
    {&PEG, "check", "[INPUT]", "explain the quick tests: colours and replacements",
     "They need no search, and can rule a puzzle out but never in.",
     "french", PEG_PROBLEM, 0, peg_check},
    {&PEG, "finishes", "[INPUT]", "list the holes to end in, and the jumps that still win", NULL,
     "english", PEG_PROBLEM, 0, peg_finishes},
    {&PEG, "count", "[INPUT]", "count the solutions", NULL,
     "english --finish d4", PEG_PROBLEM | TAKES(CHECKPOINT), 0, peg_count},
    {&PEG, "census", "[INPUT]", "count the positions to reach, and those that can win", NULL,
     "triangle:5 --vacate a1", PEG_PROBLEM, 0, peg_census},
    {&PEG, "survey", "[INPUT]", "solve every problem of one vacancy and one survivor",
     "Each is given once up to symmetry, with its fewest moves.",
     "triangle:5", PEG_BOARD, 0, peg_survey},
    {&PEG, "apply", "[INPUT]", "make moves, and print the position that they reach", NULL,
     "english --moves \"d2-d4, f3-d3\"", PEG_PROBLEM | TAKES(PEG_MOVES), TAKES(PEG_MOVES), peg_apply},
    {&PEG, "generate", "[INPUT]", "make random puzzles that can be solved",
     "INPUT gives only the board; its pegs are ignored.",
     "english --pegs 10 --finish d4 --seed 1\n"
     "6x6 --pegs 7 --unique",
     PEG_AIM | TAKES(PEGS) | TAKES(MOVE_COUNT) | TAKES(UNIQUE) | TAKES(HOW_MANY), TAKES(PEGS),
     peg_generate},
    {&PEG, "show", "[INPUT]", "print a board as it was read, with its holes' names", NULL,
     "french --vacate c1", PEG_PROBLEM, 0, peg_show},

    {&ROOK, "count", "[INPUT]", "count the ways to place rooks, no two in a row or column", NULL,
     "staircase:7 -k 4\n"
     "0111/1011/1101/1110 --as latex\n"
     "40x40 --where \"abs(i-j)<=3\" --explain",
     ROOK_COUNTING | TAKES(K) | TAKES(POLYNOMIAL), 0, rook_count},
    {&ROOK, "permanent", "[INPUT]", "count the placements that fill the shorter side", NULL,
     "10x10 --where i==j --forbidden", ROOK_COUNTING, 0, rook_permanent},
    {&ROOK, "hits", "[INPUT]", "count permutations by their rooks on the board",
     "On a board that is not square, they are the ways to fill the rectangle's shorter side.",
     "staircase:5", ROOK_COUNTING | TAKES(K) | TAKES(POLYNOMIAL), 0, rook_hits},
    {&ROOK, "qcount", "[INPUT]", "give the q-rook numbers of a Ferrers board", NULL,
     "ferrers:1,2,2,4", ROOK_BOARD | TAKES(EXPLAIN) | TAKES(K) | TAKES(POLYNOMIAL), 0, rook_qcount},
    {&ROOK, "compare", "[INPUT]", "count in the four classic ways, side by side",
     "A method that would take over 10 seconds is left out, unless a --time-limit leaves room for it.",
     "staircase:7 -k 4", ROOK_BOARD | TAKES(K), 0, rook_compare},
    {&ROOK, "sequence", "FAMILY", "count a family of boards, as an OEIS b-file",
     "FAMILY is a name with n in it: nxn, 2nx2n, 3xn, staircase:n-1, ferrers:n,n,2n. In --where, n "
     "is the same number. Without -k, the terms rooks and hits give a triangle, read by rows.",
     "nxn --where i!=j --range 0..10\n"
     "staircase:n --term total --range 0..10",
     ROOK_BOARD | TAKES(METHOD) | TAKES(K) | TAKES(RANGE) | TAKES(TERM) | TAKES(CHECKPOINT),
     TAKES(RANGE), rook_sequence},
    {&ROOK, "table", "N", "tabulate the counts of the staircases of 0 to N rows", NULL,
     "7", 0, 0, rook_table},
    {&ROOK, "stirling", "N [K]", "count the partitions of N things into K blocks", NULL,
     "8 4\n"
     "8", 0, 0, rook_stirling},
    {&ROOK, "bell", "N", "count all partitions of N things", NULL, "8", 0, 0, rook_bell},
    {&ROOK, "partition", "N ROOKS", "turn rooks on the staircase of N rows into a partition",
     "The rook (i,j), with 1 <= i < j <= N+1, says that j follows i in its block.",
     "7 \"(1,5) (3,4) (5,7) (7,8)\"", 0, 0, rook_partition},
    {&ROOK, "placement", "PARTITION", "turn a partition into rooks on the staircase", NULL,
     "\"{1}{2,5,6,8}{3}{4,7}\"", 0, 0, rook_placement},
    {&ROOK, "list", "[INPUT]", "list every placement, and on a staircase its partition", NULL,
     "staircase:3 -k 2", ROOK_BOARD | TAKES(K), TAKES(K), rook_list},
    {&ROOK, "sample", "[INPUT]", "draw random placements, or prove that there is none",
     "K defaults to the shorter side. The result says whether the draw was exactly uniform.",
     "8x8 --where i!=j --seed 1\n"
     "exclusions.csv --forbidden",
     ROOK_BOARD | TAKES(K) | TAKES(HOW_MANY), 0, rook_sample},
    {&ROOK, "show", "[INPUT]", "print a board as it was read", NULL,
     "ferrers:1,2,2,4", ROOK_BOARD, 0, rook_show},

    {&VERIFY, NULL, "[FILE]", "check results printed with --json",
     "The checker shares no code with the solvers. It replays solutions, repeats the arguments of "
     "proofs, and says what it could not check.\n"
     "It exits with 1 if it rejects a result, else with 0 if it accepts one, and with 3 if nothing "
     "can be checked.",
     "results.jsonl", 0, 0, verify_results},

    {&TABLES, "build", "[SIZE]", "build a frame's tables now (default: 4x4)", NULL,
     "4x4 --metric multi", TAKES(GOAL) | TAKES(METRIC), 0, tables_build},
    {&TABLES, "list", "[SIZE]", "list the tables in the cache", NULL, NULL, 0, 0, tables_list},
    {&TABLES, "check", "[SIZE]", "compare each table with its checksum", NULL, NULL, 0, 0,
     tables_check},
    {&TABLES, "clear", "[SIZE]", "remove the tables", NULL, NULL, 0, 0, tables_clear},
    {0},
};
// clang-format on

bool takes_option(const Command *command, OptionId id) {
    return id >= FIRST_COMMON_OPTION || (command && has_bit(command->options, id));
}

Phrase option_usage(OptionId id) {
    const char *value = OPTIONS[id].value_name;
    Phrase usage;
    snprintf(usage.text, sizeof usage.text, "%s%s%s", OPTIONS[id].name, value ? " " : "",
             value ? value : "");
    return usage;
}

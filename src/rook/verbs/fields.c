#include "rook/verbs/fields.h"

const Field ROOK_BOARD_FIELDS[] = {
    {"position", FIELD_TEXT, .help = "the rows, with 1 where a rook may stand"},
    {"name", FIELD_TEXT, .help = "the board's name, if it was given by one"},
    {"where", FIELD_TEXT, .help = "the test that a named board's cells passed"},
    {"forbidden", FIELD_FLAG,
     .help = "whether a named board's cells are those that may not hold a rook"},
    {"row_names", FIELD_TEXT, "the names of a table's rows", .lists = 1},
    {"column_names", FIELD_TEXT, "the names of its columns", .lists = 1},
    {0}};

const Field ROOK_WEIGHT_FIELDS[] = {
    {"weighted", FIELD_FLAG,
     .help = "whether the board has weights, which its position then lists"},
    {"weight", FIELD_TEXT, .help = "the formula that gave a named board its weights"},
    {0}};

const Field ROOK_ONE_COUNT_FIELDS[] = {
    {"k", FIELD_WHOLE, .help = "the number of rooks or hits, if just one was asked for"},
    {"count", FIELD_COUNT, .help = "the count for that number"},
    {0}};

const Field ROOK_METHOD_FIELDS[] = {
    {"method", FIELD_TEXT, .help = "the method that counted"},
    {"estimated_seconds", FIELD_REAL, .help = "its expected time, if `explain` was given"},
    {0}};

const Field ROOK_CONFIRM_FIELDS[] = {
    {"confirmed_by", FIELD_TEXT, "with `confirm`, the two methods that agreed on the hardest part",
     .lists = 1},
    {0}};

const Field ROOK_POLYNOMIAL_FIELDS[] = {
    {"polynomial", FIELD_TEXT, .help = "the polynomial written out, if `as` was given"}, {0}};

const Field ROOK_NUMBER_FIELDS[] = {
    {"rooks", FIELD_COUNT, "the placements of each number of rooks, from 0", .lists = 1}, {0}};

const Field ROOK_HIT_FIELDS[] = {{"hits", FIELD_COUNT,
                                  "the permutations with each number of rooks on the board, from 0",
                                  .lists = 1},
                                 {0}};

const Field ROOK_Q_FIELDS[] = {
    {"q_rooks", FIELD_COUNT, "for each number of rooks, the coefficients from q^0 up", .lists = 2},
    {"k", FIELD_WHOLE, .help = "the number of rooks, if just one was asked for"},
    {"coefficients", FIELD_COUNT, "the coefficients for that number", .lists = 1},
    {0}};

static const Field TRIAL[] = {{"method", FIELD_TEXT, .help = "its name"},
                              {"status", FIELD_TEXT, .help = "ok, unknown or inapplicable"},
                              {"count", FIELD_COUNT, .help = "what it counted, if `k` was given"},
                              {"rooks", FIELD_COUNT, "otherwise, all the rook numbers", .lists = 1},
                              {"steps", FIELD_COUNT, .help = "the steps that it took"},
                              {"step_unit", FIELD_TEXT, .help = "what it counts as a step"},
                              {"seconds", FIELD_REAL, .help = "its time"},
                              {"estimated_seconds", FIELD_REAL, .help = "its expected time"},
                              {0}};

const Field ROOK_COMPARE_FIELDS[] = {
    {"k", FIELD_WHOLE, .help = "the number of rooks, if just one was asked for"},
    {"methods", FIELD_OBJECT, "how each method did", .lists = 1, .fields = TRIAL},
    {0}};

const Field ROOK_TERM_FIELDS[] = {
    {"n", FIELD_WHOLE, .help = "the board's number in the family"},
    {"weighted", FIELD_FLAG, .help = "whether the board has weights"},
    {"k", FIELD_WHOLE, .help = "the number of rooks or hits, if `k` was given"},
    {"count", FIELD_COUNT, .help = "the term, if it is one number"},
    {"method", FIELD_TEXT, .help = "the method that counted"},
    {0}};

const Field ROOK_TABLE_FIELDS[] = {
    {"rows", FIELD_COUNT, "the rook numbers of each staircase, from that of 0 rows", .lists = 2},
    {0}};

const Field ROOK_STIRLING_FIELDS[] = {
    {"n", FIELD_WHOLE, .help = "the number of things"},
    {"k", FIELD_WHOLE, .help = "the number of blocks, if one was given"},
    {"count", FIELD_COUNT, .help = "the partitions"},
    {"row", FIELD_COUNT, "without `k`, the partitions into each number of blocks, from 0",
     .lists = 1},
    {0}};

const Field ROOK_BELL_FIELDS[] = {{"n", FIELD_WHOLE, .help = "the number of things"},
                                  {"count", FIELD_COUNT, .help = "the partitions"},
                                  {0}};

const Field ROOK_BIJECTION_FIELDS[] = {
    {"n", FIELD_WHOLE, .help = "the staircase's rows"},
    {"blocks", FIELD_WHOLE, "the partition", .lists = 2},
    {"cells", FIELD_WHOLE, "the rooks, as pairs (i,j)", .lists = 2},
    {"board_cells", FIELD_WHOLE, "the rooks, as row and column from 1", .lists = 2},
    {0}};

const Field ROOK_LIST_FIELDS[] = {
    {"cells", FIELD_WHOLE, "the rooks, as row and column from 1", .lists = 2},
    {"blocks", FIELD_WHOLE, "on a staircase, their partition", .lists = 2},
    {0}};

static const Field EVIDENCE[] = {
    {"kind", FIELD_TEXT, .help = "hall"},
    {"rows", FIELD_WHOLE, "rows, from 1, that have cells only in a few columns", .lists = 1},
    {"columns", FIELD_WHOLE, "those columns", .lists = 1},
    {0}};

const Field ROOK_SAMPLE_FIELDS[] = {
    {"k", FIELD_WHOLE, .help = "the number of rooks"},
    {"cells", FIELD_WHOLE, "the rooks, as row and column from 1", .lists = 2},
    {"uniform", FIELD_FLAG, .help = "whether all placements were exactly equally likely"},
    {"certificate", FIELD_OBJECT, "the evidence that there is no placement", .fields = EVIDENCE},
    {0}};

static const Field OBSTACLE[] = {
    {"kind", FIELD_TEXT, .help = "hall, closed, bottleneck, forced or exhaustion"},
    {"givers", FIELD_TEXT, "the people whom it is about", .lists = 1},
    {"receivers", FIELD_TEXT, "for hall, all whom those may draw", .lists = 1},
    {"through", FIELD_TEXT, .help = "for bottleneck, their only link to the rest"},
    {0}};

const Field ROOK_DRAW_FIELDS[] = {
    {"cycle", FIELD_FLAG, .help = "whether the draw must be one ring"},
    {"no_swaps", FIELD_FLAG, .help = "whether two people are kept from drawing each other"},
    {"pairs", FIELD_TEXT, "each giver and their receiver, by name", .lists = 2},
    {"uniform", FIELD_FLAG, .help = "whether all valid draws were exactly equally likely"},
    {"certificate", FIELD_OBJECT, "the evidence that there is no draw", .fields = OBSTACLE},
    {0}};

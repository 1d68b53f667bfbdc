/* The tables family: the verbs that manage the cache. */
#include "slide/verbs/verbs.h"

static const Option SIZE = {"size", OPTION_TEXT, "SIZE", .help = "the frame, as 4x4",
                            .between = "x"};

typedef struct {
    Tree entries; /* an open list */
    bool has_damage;
} Listing;

static void list_table(void *user, const char *path, uint64_t bytes, sam_table_state state) {
    static const char *const states[] = {[SAM_TABLE_PRESENT] = "present",
                                         [SAM_TABLE_SOUND] = "sound",
                                         [SAM_TABLE_DAMAGED] = "damaged",
                                         [SAM_TABLE_BUILT] = "built",
                                         [SAM_TABLE_REMOVED] = "removed"};
    Listing *listing = user;
    listing->has_damage |= state == SAM_TABLE_DAMAGED;
    tree_begin_object(&listing->entries, NULL);
    tree_add_string(&listing->entries, "path", path);
    tree_add_count(&listing->entries, "bytes", bytes);
    tree_add_string(&listing->entries, "state", states[state]);
    tree_end(&listing->entries);
}

static sam_status read_frame(Question *question, const char *size, sam_slide_puzzle **puzzle) {
    sam_input *input;
    sam_status status = sam_input_from_text(question->context, size, &input);
    if (status == SAM_OK)
        status = read_slide_puzzle(question, input, size, puzzle);
    sam_input_free(input);
    return status;
}

static sam_status report(Question *question, Listing *listing, bool is_error) {
    const sam_value *entries = tree_finish(&listing->entries);
    if (!entries)
        return context_out_of_memory(question->context);
    Tree *tree = result_open(question, is_error ? "error" : "ok");
    tree_add_string(tree, "folder", text_string(&question->context->cache));
    tree_add_string(tree, "size", argument(question, &SIZE)->text);
    tree_add_copy(tree, "tables", entries);
    if (is_error)
        result_add_message(question, "error",
                           "a damaged table is never used, and is built again when it is needed; "
                           "tables clear removes it now");
    return SAM_OK;
}

static sam_status act(Question *question) {
    sam_tables_action action = (sam_tables_action)question->verb->variant;
    const char *size = argument(question, &SIZE)->text;
    size = !size && action == SAM_TABLES_BUILD ? "4x4" : size;
    Listing listing = {0};
    tree_begin_list(&listing.entries, NULL);
    sam_slide_puzzle *puzzle = NULL;
    sam_status status = size ? read_frame(question, size, &puzzle) : SAM_OK;
    if (status == SAM_OK)
        status = sam_slide_tables(question->context, action, puzzle, list_table, &listing);
    if (status == SAM_OK)
        status = report(question, &listing, action == SAM_TABLES_CHECK && listing.has_damage);
    sam_slide_puzzle_free(puzzle);
    tree_free(&listing.entries);
    return status;
}

static const Verb TABLES_VERBS[] = {
    {"build", "build a frame's tables now (default: 4x4)", act, .variant = SAM_TABLES_BUILD,
     .operands = OPTIONS(&SIZE), .options = OPTIONS(&SLIDE_GOAL, &SLIDE_METRIC),
     .fields = GROUPS(TABLES_FIELDS)},
    {"list", "list the tables in the cache", act, .variant = SAM_TABLES_LIST,
     .operands = OPTIONS(&SIZE), .fields = GROUPS(TABLES_FIELDS)},
    {"check", "compare each table with its checksum", act, .variant = SAM_TABLES_CHECK,
     .operands = OPTIONS(&SIZE), .fields = GROUPS(TABLES_FIELDS)},
    {"clear", "remove the tables", act, .variant = SAM_TABLES_CLEAR, .operands = OPTIONS(&SIZE),
     .fields = GROUPS(TABLES_FIELDS)},
    {0}};

const Family TABLES_FAMILY = {
    "tables", "the cache of sliding-tile tables",
    "Tables make searches faster. They are built when the work justifies them, so nothing needs "
    "these verbs run first. They live in $SAMOTNIK_CACHE, by default ~/.cache/samotnik.",
    .verbs = VERBS(TABLES_VERBS)};

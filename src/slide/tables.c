/* Managing the tables in the cache folder. */
#include "base/budget.h"
#include "host/files.h"
#include "slide/puzzle.h"
#include "slide/tuned/heuristic.h"
#include "slide/tuned/pattern_build.h"
#include "slide/tuned/pattern_file.h"

#include <string.h>

typedef struct {
    sam_context *context;
    sam_tables_action action;
    Text prefix;
    sam_table_visitor visit;
    void *user;
    sam_status status;
} Chore;

static void report(const Chore *chore, const char *path, uint64_t bytes, sam_table_state state) {
    if (chore->visit)
        chore->visit(chore->user, path, bytes, state);
}

static sam_status remove_table(const Chore *chore, const char *path) {
    uint64_t bytes = host_file_size(path);
    HostError error = host_remove_file(path);
    if (error && !host_error_is_absence(error))
        return context_fail(chore->context, SAM_SYSTEM_ERROR,
                            "cannot remove %s (%s); check the folder's permissions",
                            quoted(path).text, host_error_text(error));
    report(chore, path, bytes, SAM_TABLE_REMOVED);
    return SAM_OK;
}

static sam_status judge_table(const Chore *chore, const char *path) {
    bool thoroughly = chore->action == SAM_TABLES_CHECK;
    bool sound = pattern_file_is_sound(chore->context, path, thoroughly);
    sam_table_state if_sound = thoroughly ? SAM_TABLE_SOUND : SAM_TABLE_PRESENT;
    sam_status status = budget_check(chore->context);
    if (status == SAM_OK)
        report(chore, path, host_file_size(path), sound ? if_sound : SAM_TABLE_DAMAGED);
    return status;
}

/* The folder may hold other files, which are left alone. A draft, which a killed run may leave
 * behind, is removed with the tables and otherwise ignored. */
static bool concerns(const Chore *chore, const char *name) {
    const char *ending = strstr(name, ".table");
    if (strncmp(name, chore->prefix.data, chore->prefix.length) != 0 || !ending)
        return false;
    bool is_draft = strncmp(ending, ".table.part-", strlen(".table.part-")) == 0;
    return strcmp(ending, ".table") == 0 || (is_draft && chore->action == SAM_TABLES_CLEAR);
}

static void visit_name(void *user, const char *name) {
    Chore *chore = user;
    if (chore->status != SAM_OK || !concerns(chore, name))
        return;
    Text path = {0};
    text_printf(&path, "%s/%s", chore->context->cache.data, name);
    if (path.failed)
        chore->status = context_out_of_memory(chore->context);
    else if (chore->action == SAM_TABLES_CLEAR)
        chore->status = remove_table(chore, path.data);
    else
        chore->status = judge_table(chore, path.data);
    text_free(&path);
}

static sam_status visit_folder(Chore *chore, const Grid *grid) {
    const Text *cache = &chore->context->cache;
    pattern_file_prefix(grid, &chore->prefix);
    if (chore->prefix.failed)
        return context_out_of_memory(chore->context);
    HostError error = cache->length ? host_list_folder(cache->data, visit_name, chore) : 0;
    text_free(&chore->prefix);
    if (error && !host_error_is_absence(error))
        return context_fail(chore->context, SAM_SYSTEM_ERROR,
                            "cannot read the folder %s (%s); check its permissions",
                            quoted(cache->data).text, host_error_text(error));
    return chore->status;
}

static sam_status build_and_save(sam_context *context, const Grid *grid, CellSet tiles) {
    Pattern pattern = {0};
    sam_status status = pattern_init(context, grid, tiles, &pattern);
    if (status == SAM_OK)
        status = pattern_build(context, &pattern);
    if (status == SAM_OK)
        status = pattern_file_save(context, &pattern);
    pattern_release(context, &pattern);
    return status;
}

static sam_status build_unless_sound(const Chore *chore, const Grid *grid, CellSet tiles) {
    Text path = {0};
    pattern_file_path(chore->context, grid, tiles, &path);
    if (path.failed)
        return context_out_of_memory(chore->context);
    bool sound = pattern_file_is_sound(chore->context, path.data, true);
    sam_status status = sound ? SAM_OK : build_and_save(chore->context, grid, tiles);
    if (status == SAM_OK)
        report(chore, path.data, host_file_size(path.data),
               sound ? SAM_TABLE_SOUND : SAM_TABLE_BUILT);
    text_free(&path);
    return status;
}

static sam_status build_all(const Chore *chore, const Grid *grid) {
    sam_status status = pattern_file_prepare_folder(chore->context);
    for (Tier tier = 0; tier < TIERS; tier++) {
        Partition partition = partition_for(grid, tier);
        for (uint32_t i = 0; i < partition.count && status == SAM_OK; i++)
            if (tier_adds_anything(grid, tier) && is_worth_storing(grid, partition.tiles[i]))
                status = build_unless_sound(chore, grid, partition.tiles[i]);
    }
    return status;
}

static sam_status grid_of_size(sam_context *context, const char *size, Grid *grid) {
    uint32_t rows;
    uint32_t columns;
    sam_status status = parse_frame_size(context, size, &rows, &columns);
    if (status != SAM_OK)
        return status;
    if (rows * columns > GRID_MAX_CELLS)
        return context_fail(context, SAM_BAD_INPUT,
                            "the size %s is past the limit for tables; name one of up to %d cells",
                            quoted(size).text, GRID_MAX_CELLS);
    uint8_t grid_cell[GRID_MAX_CELLS];
    *grid = grid_for_frame(rows, columns, 0, grid_cell);
    return SAM_OK;
}

sam_status sam_slide_tables(sam_context *context, sam_tables_action action, const char *size,
                            sam_table_visitor visit, void *user) {
    budget_begin(context);
    if (action > SAM_TABLES_CLEAR)
        return context_fail(context, SAM_BAD_INPUT, "%d is not a sam_tables_action", (int)action);
    Chore chore = {.context = context, .action = action, .visit = visit, .user = user};
    Grid grid;
    sam_status status = grid_of_size(context, size ? size : "4x4", &grid);
    if (status != SAM_OK)
        return status;
    return action == SAM_TABLES_BUILD ? build_all(&chore, &grid)
                                      : visit_folder(&chore, size ? &grid : NULL);
}

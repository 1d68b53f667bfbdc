/* Managing the tables in the cache folder. */
#include "base/budget.h"
#include "host/files.h"
#include "slide/optimal/ida_frame/ida.h"
#include "slide/optimal/ida_rectangle/ida.h"
#include "slide/partial/task.h"

#include <string.h>

typedef struct {
    sam_context *context;
    sam_tables_action action;
    TableName prefix;
    sam_table_visitor visit;
    void *user;
    sam_status status;
} TableTask;

static void report(const TableTask *task, const char *path, uint64_t bytes, sam_table_state state) {
    if (task->visit)
        task->visit(task->user, path, bytes, state);
}

static sam_status remove_table(const TableTask *task, const char *path) {
    uint64_t bytes = host_file_size(path);
    HostError error = host_remove_file(path);
    if (error && !host_error_is_absence(error))
        return context_fail(task->context, SAM_SYSTEM_ERROR,
                            "cannot remove %s (%s); check the folder's permissions",
                            quoted(path).text, host_error_text(error));
    report(task, path, bytes, SAM_TABLE_REMOVED);
    return SAM_OK;
}

static sam_status judge_table(const TableTask *task, const char *path) {
    bool thoroughly = task->action == SAM_TABLES_CHECK;
    bool sound = table_file_is_sound(task->context, path, thoroughly);
    sam_table_state if_sound = thoroughly ? SAM_TABLE_SOUND : SAM_TABLE_PRESENT;
    sam_status status = budget_check(task->context);
    if (status == SAM_OK)
        report(task, path, host_file_size(path), sound ? if_sound : SAM_TABLE_DAMAGED);
    return status;
}

/* The folder may hold other files, which are left alone. A temporary file, which a killed run may
 * leave behind, is removed with the tables and otherwise ignored. */
static bool concerns(const TableTask *task, const char *name) {
    const char *ending = strstr(name, ".table");
    if (strncmp(name, task->prefix.text, strlen(task->prefix.text)) != 0 || !ending)
        return false;
    bool is_temporary = strncmp(ending, ".table.part-", strlen(".table.part-")) == 0;
    return strcmp(ending, ".table") == 0 || (is_temporary && task->action == SAM_TABLES_CLEAR);
}

static void visit_name(void *user, const char *name) {
    TableTask *task = user;
    if (task->status != SAM_OK || !concerns(task, name))
        return;
    Text path = {0};
    text_printf(&path, "%s/%s", task->context->cache.data, name);
    if (path.failed)
        task->status = context_out_of_memory(task->context);
    else if (task->action == SAM_TABLES_CLEAR)
        task->status = remove_table(task, path.data);
    else
        task->status = judge_table(task, path.data);
    text_free(&path);
}

static sam_status visit_folder(TableTask *task) {
    const Text *cache = &task->context->cache;
    HostError error = cache->length ? host_list_folder(cache->data, visit_name, task) : 0;
    if (error && !host_error_is_absence(error))
        return context_fail(task->context, SAM_SYSTEM_ERROR,
                            "cannot read the folder %s (%s); check its permissions",
                            quoted(cache->data).text, host_error_text(error));
    return task->status;
}

static sam_status build_all(sam_context *context, const sam_slide_puzzle *puzzle,
                            TableReporter reporter) {
    if (!puzzle)
        return context_fail(context, SAM_BAD_INPUT, "tables are built for a puzzle; give one");
    if (puzzle_require_goal(context, puzzle) != SAM_OK ||
        table_file_prepare_folder(context) != SAM_OK)
        return context_failure(context);
    if (ida_rectangle_fits(puzzle))
        return ida_rectangle_store_tables(context, puzzle, reporter);
    Reduction reduction = {0};
    sam_status status =
        goal_is_partial(puzzle) ? reduce_puzzle(context, puzzle, &reduction) : SAM_OK;
    if (status == SAM_OK)
        status =
            ida_frame_store_tables(context, reduction.task ? reduction.task : puzzle, reporter);
    reduction_free(&reduction);
    return status;
}

sam_status sam_slide_tables(sam_context *context, sam_tables_action action,
                            const sam_slide_puzzle *puzzle, sam_table_visitor visit, void *user) {
    budget_begin(context);
    if (action > SAM_TABLES_CLEAR)
        return context_fail(context, SAM_BAD_INPUT, "%d is not a sam_tables_action", (int)action);
    if (action == SAM_TABLES_BUILD)
        return build_all(context, puzzle, (TableReporter){visit, user});
    TableTask task = {context, action, table_name_prefix(puzzle ? &puzzle->frame.extent : NULL),
                      visit,   user,   SAM_OK};
    return visit_folder(&task);
}

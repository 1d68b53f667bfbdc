/* The tables commands. */
#include "base/context.h"
#include "command/handlers.h"
#include "command/slide.h"

static const char *const STATE_NAMES[] = {
    [SAM_TABLE_PRESENT] = "present", [SAM_TABLE_SOUND] = "sound",
    [SAM_TABLE_DAMAGED] = "damaged", [SAM_TABLE_BUILT] = "built",
    [SAM_TABLE_REMOVED] = "removed",
};

typedef struct {
    bool json, is_built;
    Text entries;
    uint64_t count, bytes, damaged;
} Listing;

static void list_table(void *user, const char *path, uint64_t bytes, sam_table_state state) {
    Listing *listing = user;
    Text *entries = &listing->entries;
    listing->count++;
    listing->bytes += bytes;
    listing->damaged += state == SAM_TABLE_DAMAGED;
    if (!listing->json) {
        text_printf(entries, "%-8s %9s  %s\n", STATE_NAMES[state], byte_size(bytes).text, path);
        return;
    }
    json_begin_object(entries, NULL);
    json_add_string(entries, "path", path);
    json_add_count(entries, "bytes", bytes);
    json_add_string(entries, "state", STATE_NAMES[state]);
    json_end_object(entries);
}

static void report_listing(Run *run, const Listing *listing, const char *error) {
    const char *folder = text_string(&run->context->cache);
    report_begin(run, error ? "error" : "ok", error ? EXIT_SYSTEM : EXIT_ANSWERED);
    run->out.failed |= listing->entries.failed;
    if (run->json) {
        json_add_string(&run->out, "folder", folder);
        json_begin_array(&run->out, "tables");
        text_add(&run->out, text_string(&listing->entries));
        json_end_array(&run->out);
        if (error)
            json_add_string(&run->out, "error", error);
    } else if (listing->count == 0 && listing->is_built) {
        text_add(&run->out, "This frame has no table that is worth storing.\n");
    } else if (listing->count == 0) {
        text_printf(&run->out, "No tables%s in %s.\n",
                    run->arguments.operand ? " of that size" : "",
                    *folder ? quoted(folder).text : "any folder");
    } else {
        text_printf(&run->out, "%s%-8s %9s\n", text_string(&listing->entries), "in all",
                    byte_size(listing->bytes).text);
    }
    report_end(run, NULL, NULL);
    report_flush(run);
    if (error)
        run->console->complain(run->console->user, error);
}

static sam_status read_frame(Run *run, const char *size, sam_slide_puzzle **puzzle) {
    sam_slide_read_options options = slide_options(run);
    options.size = size;
    sam_input *input;
    sam_status status = sam_input_from_text(run->context, size, &input);
    if (status == SAM_OK)
        status = sam_slide_read(run_context(run), input, &options, puzzle);
    sam_input_free(input);
    return status;
}

static void act_on_tables(Run *run, sam_tables_action action) {
    const char *size =
        run->arguments.operand || action != SAM_TABLES_BUILD ? run->arguments.operand : "4x4";
    Listing listing = {.json = run->json, .is_built = action == SAM_TABLES_BUILD};
    sam_slide_puzzle *puzzle = NULL;
    sam_status status = size ? read_frame(run, size, &puzzle) : SAM_OK;
    if (status == SAM_OK)
        status = sam_slide_tables(run_context(run), action, puzzle, list_table, &listing);
    sam_slide_puzzle_free(puzzle);
    if (status != SAM_OK)
        report_failure(run, status, sam_context_error(run->context));
    else
        report_listing(run, &listing,
                       action == SAM_TABLES_CHECK && listing.damaged > 0
                           ? "a damaged table is never used, and is built again when it is needed; "
                             "samotnik tables clear removes it now"
                           : NULL);
    text_free(&listing.entries);
}

void tables_build(Run *run) {
    act_on_tables(run, SAM_TABLES_BUILD);
}

void tables_list(Run *run) {
    act_on_tables(run, SAM_TABLES_LIST);
}

void tables_check(Run *run) {
    act_on_tables(run, SAM_TABLES_CHECK);
}

void tables_clear(Run *run) {
    act_on_tables(run, SAM_TABLES_CLEAR);
}

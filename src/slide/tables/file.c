#include "slide/tables/file.h"

#include "base/budget.h"
#include "base/work.h"
#include "host/files.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { FORMAT_VERSION = 1, CHUNK_BYTES = 1 << 18 };

static const char MAGIC[] = "samotnik-table\r\n";

/* In the machine's byte order: on the other kind, the version will not match. */
typedef struct {
    char magic[sizeof MAGIC - 1];
    uint64_t version;
    TableName name;
    uint64_t bytes;
    uint64_t checksum; /* of the fields above, then of the entries */
} Header;

TableName table_name_prefix(const Extent *extent) {
    TableName name = {"slide-"};
    if (!extent)
        return name;
    const uint32_t *along = extent->along;
    uint32_t longest = max_u32(along[ACROSS], max_u32(along[DOWN], along[DEEP]));
    uint32_t shortest = min_u32(along[ACROSS], min_u32(along[DOWN], along[DEEP]));
    uint32_t middle = along[ACROSS] + along[DOWN] + along[DEEP] - longest - shortest;
    snprintf(name.text, sizeof name.text, "slide-%.20s-",
             extent_name((Extent){{middle, longest, shortest}}).text);
    return name;
}

TableName table_name(Extent extent, const char *format, ...) {
    char detail[sizeof(TableName) / 3];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail, sizeof detail, format, arguments);
    va_end(arguments);
    TableName name = {0};
    snprintf(name.text, sizeof name.text, "%.27s%s.v%d.table", table_name_prefix(&extent).text,
             detail, FORMAT_VERSION);
    return name;
}

static Text path_of(const sam_context *context, TableName name) {
    Text path = {0};
    text_printf(&path, "%s/%s", text_string(&context->cache), name.text);
    return path;
}

bool table_file_exists(const sam_context *context, TableName name) {
    Text path = path_of(context, name);
    bool exists = context->cache.length && !path.failed && host_path_kind(path.data) == HOST_FILE;
    text_free(&path);
    return exists;
}

/* Whether the header is of this version, and agrees with the file's name and size. */
static bool header_fits(const Header *header, const char *path) {
    return memcmp(header->magic, MAGIC, sizeof header->magic) == 0 &&
           header->version == FORMAT_VERSION &&
           header->bytes == host_file_size(path) - sizeof *header &&
           strncmp(strrchr(path, '/') + 1, header->name.text, sizeof header->name.text) == 0;
}

/* On success the file is open and stands at its entries. */
static bool open_table(const char *path, HostFile *file, Header *header) {
    if (host_open(path, file) != 0)
        return false;
    if (host_read_exactly(*file, header, sizeof *header) && header_fits(header, path))
        return true;
    host_close(*file);
    return false;
}

static void begin_checksum(XXH3_state_t *state, const Header *header) {
    XXH3_INITSTATE(state);
    XXH3_64bits_reset(state);
    XXH3_64bits_update(state, header, offsetof(Header, checksum));
}

/* Reads the entries and compares their checksum. Too small a buffer is used round and round. */
static bool read_entries(sam_context *context, HostFile file, const Header *header, char *buffer,
                         size_t capacity) {
    XXH3_state_t checksum;
    begin_checksum(&checksum, header);
    for (uint64_t done = 0; done < header->bytes; done += CHUNK_BYTES) {
        size_t bytes = min_size(CHUNK_BYTES, (size_t)(header->bytes - done));
        char *chunk = buffer + done % capacity;
        if (budget_exhausted(context) || !host_read_exactly(file, chunk, bytes))
            return false;
        XXH3_64bits_update(&checksum, chunk, bytes);
    }
    return XXH3_64bits_digest(&checksum) == header->checksum;
}

bool table_file_is_sound(sam_context *context, const char *path, bool thoroughly) {
    HostFile file;
    Header header;
    if (!open_table(path, &file, &header))
        return false;
    char chunk[CHUNK_BYTES];
    bool sound = !thoroughly || read_entries(context, file, &header, chunk, sizeof chunk);
    host_close(file);
    return sound;
}

static void *take_pages(sam_context *context, size_t bytes) {
    void *memory = budget_take(context, bytes, 1);
    if (memory)
        work_touch(context, memory);
    return memory;
}

static sam_status load(sam_context *context, const char *path, size_t bytes, void **entries) {
    HostFile file;
    Header header;
    if (!open_table(path, &file, &header))
        return SAM_OK;
    void *memory = take_pages(context, bytes);
    if (memory && header.bytes == bytes && read_entries(context, file, &header, memory, bytes))
        *entries = memory;
    else
        budget_release(context, memory);
    host_close(file);
    return memory ? budget_check(context) : context_failure(context);
}

/* The entries stay NULL if the file is missing, damaged or of another table: no failure. */
static sam_status try_to_load(sam_context *context, TableName name, size_t bytes, void **entries) {
    *entries = NULL;
    if (!table_file_exists(context, name))
        return SAM_OK;
    Text path = path_of(context, name);
    budget_describe(context, "loading a table of %s", byte_size(bytes).text);
    sam_status status =
        path.failed ? context_out_of_memory(context) : load(context, path.data, bytes, entries);
    if (status == SAM_OK && !*entries)
        context_warn(context, "the table %s is damaged and will be built again",
                     quoted(path.data).text);
    text_free(&path);
    return status;
}

static sam_status fail_to_write(sam_context *context, HostError error) {
    return context_fail(context, SAM_SYSTEM_ERROR,
                        "cannot write tables to %s (%s); set SAMOTNIK_CACHE to another folder",
                        quoted(context->cache.data).text, host_error_text(error));
}

sam_status table_file_prepare_folder(sam_context *context) {
    if (context->cache.length == 0)
        return context_fail(context, SAM_SYSTEM_ERROR,
                            "there is no folder for tables; set SAMOTNIK_CACHE or HOME");
    HostError error = host_make_folder(context->cache.data, context->cache_is_private);
    return error ? fail_to_write(context, error) : SAM_OK;
}

static Header header_for(TableName name, const void *entries, size_t bytes) {
    Header header = {.version = FORMAT_VERSION, .name = name, .bytes = bytes};
    memcpy(header.magic, MAGIC, sizeof header.magic);
    XXH3_state_t checksum;
    begin_checksum(&checksum, &header);
    XXH3_64bits_update(&checksum, entries, bytes);
    header.checksum = XXH3_64bits_digest(&checksum);
    return header;
}

static sam_status save(sam_context *context, TableName name, const void *entries, size_t bytes) {
    if (table_file_prepare_folder(context) != SAM_OK)
        return context_failure(context);
    Text path = path_of(context, name);
    if (path.failed)
        return context_out_of_memory(context);
    Header header = header_for(name, entries, bytes);
    HostChunk chunks[] = {{&header, sizeof header}, {entries, bytes}};
    HostError error = host_replace_file(path.data, chunks, COUNT_OF(chunks));
    text_free(&path);
    return error ? fail_to_write(context, error) : SAM_OK;
}

void *table_obtain(sam_context *context, Table table, sam_status *status) {
    void *entries;
    *status = try_to_load(context, table.name, table.bytes, &entries);
    if (*status != SAM_OK || entries)
        return entries;
    *status = table.build(context, table.source, &entries);
    if (*status == SAM_OK && table.is_worth_storing &&
        save(context, table.name, entries, table.bytes) != SAM_OK && !context->warned_about_cache) {
        context_warn(context, "%s. Until then, each run builds its tables again",
                     context->failure.cause);
        context->warned_about_cache = true;
    }
    return entries;
}

sam_status table_store(sam_context *context, Table table, TableReporter reporter) {
    if (!table.is_worth_storing)
        return SAM_OK;
    Text path = path_of(context, table.name);
    if (path.failed)
        return context_out_of_memory(context);
    bool sound = table_file_is_sound(context, path.data, true);
    void *entries = NULL;
    sam_status status = sound ? SAM_OK : table.build(context, table.source, &entries);
    if (status == SAM_OK && !sound)
        status = save(context, table.name, entries, table.bytes);
    budget_release(context, entries);
    if (status == SAM_OK && reporter.visit)
        reporter.visit(reporter.user, path.data, host_file_size(path.data),
                       sound ? SAM_TABLE_SOUND : SAM_TABLE_BUILT);
    text_free(&path);
    return status;
}

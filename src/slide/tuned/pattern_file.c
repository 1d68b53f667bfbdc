#include "slide/tuned/pattern_file.h"

#include "base/budget.h"
#include "host/files.h"

#include <inttypes.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { FORMAT_VERSION = 1, CHUNK_BYTES = 1 << 18 };

static const char MAGIC[] = "samotnik-pattern";

/* In the machine's byte order: on the other kind, the version will not match. */
typedef struct {
    char magic[sizeof MAGIC - 1];
    uint32_t version, rows, columns, home, tiles, zero;
    uint64_t bytes;
    uint64_t checksum; /* of the fields above, then of the bits */
} Header;

void pattern_file_prefix(const Grid *grid, Text *name) {
    text_add(name, "slide-");
    if (grid)
        text_printf(name, "%" PRIu32 "x%" PRIu32 "-", grid->rows, grid->columns);
}

static void add_name(const Grid *grid, uint32_t tiles, Text *name) {
    pattern_file_prefix(grid, name);
    text_printf(name, "%" PRIu32 "-%04" PRIx32 ".v%d.table", grid->home, tiles, FORMAT_VERSION);
}

void pattern_file_path(const sam_context *context, const Grid *grid, CellSet tiles, Text *path) {
    text_printf(path, "%s/", text_string(&context->cache));
    add_name(grid, tiles, path);
}

bool pattern_file_exists(const sam_context *context, const Grid *grid, CellSet tiles) {
    Text path = {0};
    pattern_file_path(context, grid, tiles, &path);
    bool exists = context->cache.length && !path.failed && host_path_kind(path.data) == HOST_FILE;
    text_free(&path);
    return exists;
}

/* Whether the header is of this version, and agrees with the file's name and size. */
static bool header_fits(const Header *header, const char *path) {
    Grid grid = {.rows = header->rows, .columns = header->columns, .home = header->home};
    Text name = {0};
    add_name(&grid, header->tiles, &name);
    bool fits = memcmp(header->magic, MAGIC, sizeof header->magic) == 0 &&
                header->version == FORMAT_VERSION &&
                header->bytes == host_file_size(path) - sizeof *header &&
                strcmp(strrchr(path, '/') + 1, text_string(&name)) == 0;
    text_free(&name);
    return fits;
}

/* On success the file is open and stands at its bits. */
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

/* Reads the bits and compares their checksum. A buffer too small for all is used round and round.
 */
static bool read_bits(sam_context *context, HostFile file, const Header *header, char *buffer,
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

bool pattern_file_is_sound(sam_context *context, const char *path, bool thoroughly) {
    HostFile file;
    Header header;
    if (!open_table(path, &file, &header))
        return false;
    char chunk[CHUNK_BYTES];
    bool sound = !thoroughly || read_bits(context, file, &header, chunk, sizeof chunk);
    host_close(file);
    return sound;
}

static sam_status load(sam_context *context, const char *path, Pattern *pattern) {
    HostFile file;
    Header header;
    if (!open_table(path, &file, &header))
        return SAM_OK;
    size_t bytes = pattern_bytes(pattern);
    void *bits = budget_take(context, bytes, 1);
    if (bits && header.bytes == bytes && read_bits(context, file, &header, bits, bytes))
        pattern->bits = bits;
    else
        budget_release(context, bits);
    host_close(file);
    return bits ? budget_check(context) : context_failure(context);
}

sam_status pattern_file_load(sam_context *context, Pattern *pattern) {
    if (!pattern_file_exists(context, &pattern->index.grid, pattern->tiles))
        return SAM_OK;
    Text path = {0};
    pattern_file_path(context, &pattern->index.grid, pattern->tiles, &path);
    budget_describe(context, "loading a table of %s", byte_size(pattern_bytes(pattern)).text);
    sam_status status =
        path.failed ? context_out_of_memory(context) : load(context, path.data, pattern);
    if (status == SAM_OK && !pattern->bits)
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

sam_status pattern_file_prepare_folder(sam_context *context) {
    if (context->cache.length == 0)
        return context_fail(context, SAM_SYSTEM_ERROR,
                            "there is no folder for tables; set SAMOTNIK_CACHE or HOME");
    HostError error = host_make_folder(context->cache.data);
    return error ? fail_to_write(context, error) : SAM_OK;
}

static Header header_for(const Pattern *pattern) {
    const Grid *grid = &pattern->index.grid;
    Header header = {.version = FORMAT_VERSION,
                     .rows = grid->rows,
                     .columns = grid->columns,
                     .home = grid->home,
                     .tiles = pattern->tiles,
                     .bytes = pattern_bytes(pattern)};
    memcpy(header.magic, MAGIC, sizeof header.magic);
    XXH3_state_t checksum;
    begin_checksum(&checksum, &header);
    XXH3_64bits_update(&checksum, pattern->bits, pattern_bytes(pattern));
    header.checksum = XXH3_64bits_digest(&checksum);
    return header;
}

sam_status pattern_file_save(sam_context *context, const Pattern *pattern) {
    sam_status status = pattern_file_prepare_folder(context);
    if (status != SAM_OK)
        return status;
    Header header = header_for(pattern);
    HostChunk chunks[] = {{&header, sizeof header}, {pattern->bits, pattern_bytes(pattern)}};
    Text path = {0};
    pattern_file_path(context, &pattern->index.grid, pattern->tiles, &path);
    if (path.failed)
        status = context_out_of_memory(context);
    else {
        HostError error = host_replace_file(path.data, chunks, COUNT_OF(chunks));
        status = error ? fail_to_write(context, error) : SAM_OK;
    }
    text_free(&path);
    return status;
}

#include "base/checkpoint.h"

#include "base/bits.h"
#include "base/budget.h"
#include "base/lock.h"

#include <math.h>
#include <stdlib.h>

enum { FIRST_SLOTS = 64, WORK_TO_SAVING = 4, LARGEST_COPY = 1 << 24 };

/* Entries are held once, and once more on their way to the file or from it. Each also has its
 * slots, and the allocator's share. */
enum { COPIES_OF_ENTRIES = 2, BYTES_AN_ENTRY = 48 };

static const double USUAL_INTERVAL = 2;

/* In the file, one precedes the step in progress, which comes first, and one each entry. */
typedef struct {
    Hash hash;
    uint64_t bytes;
} Label;

typedef struct {
    Label label;
    char data[];
} Entry;

typedef struct {
    Text path;
    Hash problem;
    double interval, due;
    bool is_on_disk, has_warned;
    HostChunk view; /* of the file as it was read, while the step lies in it */
    Text copy;      /* or else the step lies here */
    Hash step_hash;
    Packet step;

    Lock lock;
    Entry **slots; /* a hash table, at most half full */
    size_t slot_count, entry_count;
    atomic_size_t entry_bytes;
    atomic_bool has_news;
} Checkpoint;

static Checkpoint *checkpoint_of(const sam_context *context) {
    return context_kept(context, &CHECKPOINT);
}

static Entry **slot_for(Entry **slots, size_t slot_count, Hash hash) {
    size_t slot = (size_t)(hash.low % slot_count);
    while (slots[slot] && !hash_equal(slots[slot]->label.hash, hash))
        slot = (slot + 1) % slot_count;
    return &slots[slot];
}

static bool make_room(Checkpoint *checkpoint) {
    if (2 * checkpoint->entry_count < checkpoint->slot_count)
        return true;
    size_t slot_count = checkpoint->slot_count ? 2 * checkpoint->slot_count : FIRST_SLOTS;
    Entry **slots = calloc(slot_count, sizeof(Entry *));
    if (!slots)
        return false;
    for (size_t i = 0; i < checkpoint->slot_count; i++)
        if (checkpoint->slots[i])
            *slot_for(slots, slot_count, checkpoint->slots[i]->label.hash) = checkpoint->slots[i];
    free(checkpoint->slots);
    checkpoint->slots = slots;
    checkpoint->slot_count = slot_count;
    return true;
}

static size_t footprint(const Entry *entry) {
    return entry ? BYTES_AN_ENTRY + COPIES_OF_ENTRIES * (sizeof *entry + (size_t)entry->label.bytes)
                 : 0;
}

static bool add_entry(Checkpoint *checkpoint, Hash hash, Packet content) {
    Entry *entry = make_room(checkpoint) ? malloc(sizeof *entry + content.bytes) : NULL;
    if (!entry)
        return false;
    entry->label = (Label){hash, content.bytes};
    unpack_bytes(&content, entry->data, content.bytes);
    Entry **slot = slot_for(checkpoint->slots, checkpoint->slot_count, hash);
    checkpoint->entry_count += *slot == NULL;
    checkpoint->entry_bytes += footprint(entry) - footprint(*slot);
    free(*slot);
    *slot = entry;
    return true;
}

static bool holds(const Checkpoint *checkpoint, Hash hash, const Text *content) {
    const Entry *entry = *slot_for(checkpoint->slots, checkpoint->slot_count, hash);
    return entry && entry->label.bytes == content->length &&
           memcmp(entry->data, text_string(content), content->length) == 0;
}

void checkpoint_note(sam_context *context, const Text *key, const Text *entry) {
    Checkpoint *checkpoint = checkpoint_of(context);
    if (!checkpoint || key->failed || entry->failed)
        return;
    Hash hash = hash_of(key->data, key->length);
    lock_take(&checkpoint->lock);
    if (!holds(checkpoint, hash, entry) && add_entry(checkpoint, hash, packet_of(entry)))
        checkpoint->has_news = true;
    lock_release(&checkpoint->lock);
}

Packet checkpoint_entry(sam_context *context, const Text *key) {
    Checkpoint *checkpoint = checkpoint_of(context);
    if (!checkpoint || key->failed)
        return (Packet){0};
    lock_take(&checkpoint->lock);
    const Entry *entry =
        *slot_for(checkpoint->slots, checkpoint->slot_count, hash_of(key->data, key->length));
    lock_release(&checkpoint->lock);
    return entry ? (Packet){entry->data, (size_t)entry->label.bytes, false} : (Packet){0};
}

Packet checkpoint_step(const sam_context *context, const Text *key) {
    const Checkpoint *checkpoint = checkpoint_of(context);
    bool is_there = checkpoint && key && !key->failed &&
                    hash_equal(checkpoint->step_hash, hash_of(key->data, key->length));
    return is_there ? checkpoint->step : (Packet){0};
}

void checkpoint_unpack(const sam_context *context, Packet *step, void *data, size_t bytes) {
    HostChunk view = checkpoint_of(context)->view;
    for (size_t done = 0, count; done < bytes; done += count) {
        count = min_size(bytes - done, CHECKPOINT_PIECE);
        size_t pieces_left = step->bytes / CHECKPOINT_PIECE;
        unpack_bytes(step, (char *)data + done, count);
        if (view.data && step->bytes / CHECKPOINT_PIECE < pieces_left)
            checkpoint_file_unload(view, step->data);
    }
}

static void drop_step(Checkpoint *checkpoint) {
    host_unmap_file(checkpoint->view);
    checkpoint->view = (HostChunk){0};
    text_free(&checkpoint->copy);
    checkpoint->step = (Packet){0};
}

void checkpoint_drop_step(sam_context *context) {
    if (checkpoint_is_open(context))
        drop_step(checkpoint_of(context));
}

bool checkpoint_is_due(const sam_context *context) {
    return checkpoint_is_open(context) && host_seconds() >= checkpoint_of(context)->due;
}

static void pack_entries(Checkpoint *checkpoint, Text *entries) {
    lock_take(&checkpoint->lock);
    for (size_t i = 0; i < checkpoint->slot_count; i++)
        if (checkpoint->slots[i])
            pack_bytes(entries, checkpoint->slots[i],
                       sizeof(Entry) + (size_t)checkpoint->slots[i]->label.bytes);
    checkpoint->has_news = false;
    lock_release(&checkpoint->lock);
}

/* Returns NULL, or why it failed. */
static const char *write_file(Checkpoint *checkpoint, const HostChunk *step, size_t count) {
    double started = host_seconds();
    Label label = {checkpoint->step_hash, 0};
    HostChunk chunks[MOST_STEP_CHUNKS + 3] = {{0}, {&label, sizeof label}};
    for (size_t i = 0; i < count; i++) {
        chunks[2 + i] = step[i];
        label.bytes += step[i].bytes;
    }
    Text entries = {0};
    pack_entries(checkpoint, &entries);
    chunks[2 + count] = (HostChunk){entries.data, entries.length};
    bool has_room = !entries.failed;
    HostError error = has_room ? checkpoint_file_write(checkpoint->path.data, checkpoint->problem,
                                                       chunks, count + 3)
                               : 0;
    text_free(&entries);
    checkpoint->is_on_disk |= has_room && !error;
    double now = host_seconds();
    checkpoint->due = now + fmax(checkpoint->interval, WORK_TO_SAVING * (now - started));
    return error ? host_error_text(error) : has_room ? NULL : "out of memory";
}

static void save(sam_context *context, Checkpoint *checkpoint, const HostChunk *step,
                 size_t count) {
    const char *fault = write_file(checkpoint, step, count);
    if (fault && !checkpoint->has_warned)
        context_warn(context,
                     "cannot update the checkpoint %s (%s); it keeps its earlier state, and the "
                     "work goes on",
                     quoted(checkpoint->path.data).text, fault);
    checkpoint->has_warned |= fault != NULL;
    if (fault)
        checkpoint->has_news = true;
}

void checkpoint_save_step(sam_context *context, const Text *key, const HostChunk *chunks,
                          size_t count) {
    Checkpoint *checkpoint = checkpoint_of(context);
    if (!checkpoint || !key || key->failed)
        return;
    checkpoint_drop_step(context);
    checkpoint->step_hash = hash_of(key->data, key->length);
    save(context, checkpoint, chunks, count);
    if (count == 1 && chunks->bytes <= LARGEST_COPY)
        pack_bytes(&checkpoint->copy, chunks->data, chunks->bytes);
    checkpoint->step = packet_of(&checkpoint->copy);
}

static void save_news(sam_context *context, Checkpoint *checkpoint) {
    if (checkpoint->has_news)
        save(context, checkpoint, &(HostChunk){checkpoint->step.data, checkpoint->step.bytes}, 1);
}

void checkpoint_save(sam_context *context) {
    if (checkpoint_is_open(context))
        save_news(context, checkpoint_of(context));
}

void checkpoint_claim(sam_context *context) {
    Checkpoint *checkpoint = checkpoint_of(context);
    if (checkpoint && !checkpoint->is_on_disk)
        checkpoint->has_news = true;
}

static void save_when_due(sam_context *context) {
    if (checkpoint_is_due(context))
        save_news(context, checkpoint_of(context));
}

static void close_checkpoint(sam_context *context, void *kept) {
    Checkpoint *checkpoint = kept;
    save_news(context, checkpoint);
    drop_step(checkpoint);
    for (size_t i = 0; i < checkpoint->slot_count; i++)
        free(checkpoint->slots[i]);
    free(checkpoint->slots);
    text_free(&checkpoint->path);
    free(checkpoint);
}

static uint64_t bytes_held(const void *kept) {
    return ((const Checkpoint *)kept)->entry_bytes;
}

const SlotType CHECKPOINT = {close_checkpoint, save_when_due, bytes_held};

static Packet unpack_labelled(Packet *body, Hash *hash) {
    Label label = {0};
    unpack_bytes(body, &label, sizeof label);
    *hash = label.hash;
    return unpack_part(body, label.bytes);
}

static sam_status take_in(sam_context *context, Packet body) {
    Checkpoint *checkpoint = checkpoint_of(context);
    checkpoint->step = unpack_labelled(&body, &checkpoint->step_hash);
    if (COPIES_OF_ENTRIES * (uint64_t)body.bytes > budget_room(context)) /* and one is for use */
        return budget_require(context, (COPIES_OF_ENTRIES + 1) * (uint64_t)body.bytes);
    while (body.bytes > 0 && !body.fell_short) {
        Hash hash;
        Packet content = unpack_labelled(&body, &hash);
        if (!add_entry(checkpoint, hash, content))
            return context_out_of_memory(context);
    }
    if (!checkpoint->step.data)
        checkpoint_drop_step(context);
    checkpoint->is_on_disk = true;
    return SAM_OK;
}

static sam_status fail_to_write(sam_context *context, const char *path, const char *fault) {
    return context_fail(context, SAM_SYSTEM_ERROR,
                        "cannot write %s (%s); name a plain file in a folder that takes one",
                        quoted(path).text, fault);
}

/* A bad path shows here, before any work is done. */
static sam_status open_file(sam_context *context) {
    Checkpoint *checkpoint = checkpoint_of(context);
    const char *path = checkpoint->path.data;
    Packet body;
    if (checkpoint_file_read(context, path, checkpoint->problem, &checkpoint->view, &body) !=
        SAM_OK)
        return context_failure(context);
    checkpoint->due = host_seconds() + checkpoint->interval;
    if (body.data)
        return take_in(context, body);
    char room[HOST_PATH_BYTES];
    HostError error = host_try_replacing(host_follow_link(path, room));
    return error ? fail_to_write(context, path, host_error_text(error)) : SAM_OK;
}

static double chosen_interval(sam_context *context) {
    const char *setting = host_setting("SAMOTNIK_CHECKPOINT_SECONDS");
    char *end = NULL;
    double seconds = setting ? strtod(setting, &end) : USUAL_INTERVAL;
    if (seconds > 0 && isfinite(seconds) && !(end && *end))
        return seconds;
    context_warn(context, "SAMOTNIK_CHECKPOINT_SECONDS is ignored; set it to seconds above 0");
    return USUAL_INTERVAL;
}

static sam_status give_up(sam_context *context) {
    context_drop(context, &CHECKPOINT);
    return context_blame(context, "checkpoint");
}

sam_status checkpoint_open(sam_context *context, const char *path, const char *problem) {
    context_drop(context, &CHECKPOINT);
    if (!*path || !problem)
        return context_refuse(context, in_option("checkpoint"),
                              "the file or the problem has no name; give one");
    Checkpoint *checkpoint = calloc(1, sizeof *checkpoint);
    if (!checkpoint)
        return context_out_of_memory(context);
    context_keep(context, &CHECKPOINT, checkpoint);
    text_add(&checkpoint->path, path);
    checkpoint->interval = chosen_interval(context);
    checkpoint->problem = hash_of(problem, strlen(problem));
    sam_status status = checkpoint->path.failed || !make_room(checkpoint)
                            ? context_out_of_memory(context)
                            : open_file(context);
    return status == SAM_OK ? SAM_OK : give_up(context);
}

sam_status sam_context_set_checkpoint(sam_context *context, const char *path, const char *problem) {
    context_drop(context, &CHECKPOINT);
    if (!path)
        return SAM_OK;
    if (checkpoint_open(context, path, problem) != SAM_OK)
        return context_failure(context);
    Checkpoint *checkpoint = checkpoint_of(context);
    const char *fault = checkpoint->is_on_disk ? NULL : write_file(checkpoint, NULL, 0);
    if (!fault)
        return SAM_OK;
    fail_to_write(context, path, fault);
    return give_up(context);
}

/* What a run has achieved, kept in a file. A resumed run simply starts again, and looks up each
 * step before it takes it.
 *
 * It holds entries, which are small and stay, and the state of the one step in progress. Each is
 * filed under a checkpoint key, which spells out all that it depends on, so none can be taken for
 * another. Without a checkpoint, every function here does and finds nothing. */
#ifndef BASE_CHECKPOINT_H
#define BASE_CHECKPOINT_H

#include "base/checkpoint_file.h"

enum { MOST_STEP_CHUNKS = 48 };

/* The first number of every key, which tells what kind of step it is about. Each family lists its
 * own in its keys.h. Checkpoints hold these, so their values stay. */
typedef uint32_t KeyTag;

/* Dropping it from the context saves it and ends its use. */
extern const SlotType CHECKPOINT;

static inline bool checkpoint_is_open(const sam_context *context) {
    return context_kept(context, &CHECKPOINT) != NULL;
}

/* As sam_context_set_checkpoint with a path, but a new file is not yet written. It is once there is
 * something to keep, or after checkpoint_claim; until then, the file stays free for another
 * problem. */
sam_status checkpoint_open(sam_context *context, const char *path, const char *problem);
void checkpoint_claim(sam_context *context);

/* Adds or replaces an entry. Any thread may; if memory runs out, it is just not kept. From then on
 * it counts twice against the memory limit, as saving copies it. */
void checkpoint_note(sam_context *context, const Text *key, const Text *entry);

/* Its data is NULL if there is none. Valid until that entry is replaced. */
Packet checkpoint_entry(sam_context *context, const Text *key);

/* The rest are for the calling thread only. A step whose key is NULL is never saved or found. */

/* The step in progress, with no data unless it has that key. Valid until dropped or replaced. */
Packet checkpoint_step(const sam_context *context, const Text *key);
void checkpoint_drop_step(sam_context *context);

/* As unpack_bytes, for a large step: what has been read of the file does not stay in memory. */
void checkpoint_unpack(const sam_context *context, Packet *step, void *data, size_t bytes);

/* Whether it is time to save: every few seconds, or less often if saving takes long. */
bool checkpoint_is_due(const sam_context *context);

/* Writes the file now, if it lacks an entry. */
void checkpoint_save(sam_context *context);

/* Writes the file with this step in progress. A failure is a warning, and leaves the last file
 * whole. A step of several chunks is not copied, so it stays in the file only until there is a new
 * entry. */
void checkpoint_save_step(sam_context *context, const Text *key, const HostChunk *chunks,
                          size_t count);

#endif

/* Numbers and bytes in a row, for checkpoints and for other processes of the same program. A
 * packet is written into a Text and read through a Packet. */
#ifndef BASE_PACKET_H
#define BASE_PACKET_H

#include "base/text.h"

#include <string.h>

/* What is still to be read. */
typedef struct {
    const char *data;
    size_t bytes;
    bool fell_short; /* a read asked for more than there was */
} Packet;

static inline void pack_bytes(Text *packet, const void *data, size_t bytes) {
    if (bytes > 0)
        text_add_bytes(packet, data, bytes);
}

static inline void pack_number(Text *packet, uint64_t number) {
    pack_bytes(packet, &number, sizeof number);
}

static inline Packet packet_of(const Text *text) {
    return (Packet){text->data, text->length, false};
}

/* The next bytes as a packet of their own, which is empty if there are too few. */
static inline Packet unpack_part(Packet *packet, uint64_t bytes) {
    packet->fell_short |= bytes > packet->bytes;
    if (packet->fell_short || bytes == 0)
        return (Packet){0};
    Packet part = {packet->data, (size_t)bytes, false};
    packet->data += bytes;
    packet->bytes -= (size_t)bytes;
    return part;
}

/* Leaves `data` as it is if there are too few. */
static inline void unpack_bytes(Packet *packet, void *data, size_t bytes) {
    Packet part = unpack_part(packet, bytes);
    if (part.data)
        memcpy(data, part.data, bytes);
}

static inline uint64_t unpack_number(Packet *packet) {
    uint64_t number = 0;
    unpack_bytes(packet, &number, sizeof number);
    return number;
}

#endif

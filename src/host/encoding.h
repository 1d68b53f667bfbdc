/* Turning text of other encodings into UTF-8. */
#ifndef HOST_ENCODING_H
#define HOST_ENCODING_H

#include <stdbool.h>
#include <stddef.h>

/* The most bytes of UTF-8 that one byte can become. */
enum { HOST_DECODED_GROWTH = 3 };

typedef struct {
    const char *name; /* as iconv knows it */
    size_t unit;      /* in bytes */
} HostEncoding;

/* Decodes all but a last character that is cut short, and leaves the bytes of that in `count`. What
 * is no character becomes U+FFFD. Returns the end of the output, or NULL if the system fails. */
char *host_decode(HostEncoding encoding, const char *bytes, size_t *count, char *output);

#endif

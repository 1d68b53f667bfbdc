#include "host/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>

char *host_decode(HostEncoding encoding, const char *bytes, size_t *count, char *output) {
    static const char replacement[HOST_DECODED_GROWTH] = "\xef\xbf\xbd";
    iconv_t decoder = iconv_open("UTF-8", encoding.name);
    if ((intptr_t)decoder == -1)
        return NULL;
    char *input = (char *)bytes; /* iconv does not write to it */
    size_t room = *count * HOST_DECODED_GROWTH;
    while (iconv(decoder, &input, count, &output, &room) == SIZE_MAX && errno == EILSEQ) {
        memcpy(output, replacement, sizeof replacement);
        output += sizeof replacement;
        room -= sizeof replacement;
        input += encoding.unit;
        *count -= encoding.unit;
    }
    iconv_close(decoder);
    return output;
}

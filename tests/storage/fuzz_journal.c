/* A recovery copy: whatever is read from it must lie inside its map. */
#include "platform/stream.h"
#include "storage/journal.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    FILE *stream = size > 0 ? stream_open_memory(bytes, size) : NULL;
    if (!stream)
        return 0;
    Error error;
    JournalHeader header;
    JournalPatch patch;
    const bool has_header = journal_read_header(stream, &header, &error);
    while (has_header && journal_read_patch(stream, &header, &patch))
        if (patch.area.x0 < 0 || patch.area.y0 < 0 || patch.area.x1 > header.size.width ||
            patch.area.y1 > header.size.height)
            abort();
    fclose(stream);
    return 0;
}

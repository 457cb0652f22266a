/* A recovery copy: whatever is read from it must lie inside its map. */
#include "document/journal.h"
#include "platform/file.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    FILE *stream = size > 0 ? stream_open_memory(bytes, size) : NULL;
    if (!stream)
        return 0;
    Error error;
    Journal journal;
    journal_read(&journal, stream, "map-1" JOURNAL_EXTENSION, NULL, &error);
    const Size map = journal.header.size;
    for (size_t i = 0; i < journal.count; i++) {
        JournalPatch patch;
        if (!journal_read_patch(&journal, i, &patch, &error) || patch.area.x0 < 0 || patch.area.y0 < 0 ||
            patch.area.x1 > map.width || patch.area.y1 > map.height)
            abort();
    }
    journal_free(&journal);
    fclose(stream);
    return 0;
}

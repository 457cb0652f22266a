#include "platform/stream.h"

#include "platform/path.h"

#include <stdlib.h>
#include <unistd.h>

FILE *stream_open_memory(const void *bytes, size_t size)
{
    return fmemopen((void *)bytes, size, "rb");
}

/* tmpfile would ignore TMPDIR. */
FILE *stream_open_temporary(void)
{
    const char *folder = getenv("TMPDIR");
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/isoterra-XXXXXX", folder && *folder ? folder : "/tmp");
    const int descriptor = mkstemp(path);
    if (descriptor < 0)
        return NULL;
    unlink(path);
    FILE *stream = fdopen(descriptor, "w+b");
    if (!stream)
        close(descriptor);
    return stream;
}

bool stream_seek(FILE *stream, int64_t offset)
{
    return offset >= 0 && fseeko(stream, offset, SEEK_SET) == 0;
}

int64_t stream_offset(FILE *stream)
{
    return ftello(stream);
}

size_t stream_read_at(FILE *stream, int64_t offset, void *bytes, size_t size)
{
    flockfile(stream);
    const size_t count = stream_seek(stream, offset) ? fread(bytes, 1, size, stream) : 0;
    funlockfile(stream);
    return count;
}

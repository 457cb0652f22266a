#include "platform/stream.h"

FILE *stream_open_memory(const void *bytes, size_t size)
{
    return fmemopen((void *)bytes, size, "rb");
}

FILE *stream_open_temporary(void)
{
    return tmpfile();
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

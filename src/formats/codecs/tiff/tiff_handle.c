#include "formats/codecs/tiff/tiff_handle.h"

#include "formats/map_format.h"
#include "platform/stream.h"

/* A damaged directory can ask for any amount. No strip of a map within the limits needs more. */
static const tmsize_t max_allocation = INT32_MAX;

static tmsize_t read_bytes(thandle_t client, void *bytes, tmsize_t size)
{
    TiffHandle *handle = client;
    const tmsize_t done = (tmsize_t)stream_read_at(handle->stream, handle->position, bytes, (size_t)size);
    handle->position += done;
    handle->cut_off |= done < size;
    return done;
}

static tmsize_t write_bytes(thandle_t client, void *bytes, tmsize_t size)
{
    TiffHandle *handle = client;
    const bool there = stream_seek(handle->stream, handle->position);
    const tmsize_t done = there ? (tmsize_t)fwrite(bytes, 1, (size_t)size, handle->stream) : 0;
    handle->position += done;
    if (handle->position > handle->size)
        handle->size = handle->position;
    return done;
}

static toff_t seek(thandle_t client, toff_t offset, int whence)
{
    TiffHandle *handle = client;
    const int64_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? handle->position : handle->size;
    handle->position = (int64_t)((toff_t)base + offset);
    return (toff_t)handle->position;
}

static toff_t size_of(thandle_t client)
{
    return (toff_t)((const TiffHandle *)client)->size;
}

static int leave_open(thandle_t client)
{
    (void)client;
    return 0;
}

static int keep_first(TIFF *tiff, void *cause, const char *module, const char *format, va_list arguments)
{
    (void)tiff, (void)module;
    Error *first = cause;
    if (first && !first->message[0])
        vsnprintf(first->message, sizeof first->message, format, arguments);
    return 1; /* handled: libtiff prints nothing */
}

bool tiff_open(TiffHandle *handle, FILE *stream, int64_t size, const char *mode, Error *error)
{
    *handle = (TiffHandle){.stream = stream, .size = size};
    TIFFOpenOptions *options = TIFFOpenOptionsAlloc();
    if (!options)
        return fail(error, "not enough memory");
    TIFFOpenOptionsSetErrorHandlerExtR(options, keep_first, &handle->cause);
    TIFFOpenOptionsSetWarningHandlerExtR(options, keep_first, NULL);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options, max_allocation);
    handle->tiff = TIFFClientOpenExt("TIFF", mode, handle, read_bytes, write_bytes, seek, leave_open, size_of,
                                     NULL, NULL, options);
    TIFFOpenOptionsFree(options);
    /* A tag that lies past the end is only a warning to libtiff, but it may have been the no-data value. */
    if (!handle->tiff || handle->cut_off)
        return tiff_fail(handle, error);
    handle->cause.message[0] = '\0';
    return true;
}

void tiff_close(TiffHandle *handle)
{
    if (handle->tiff)
        TIFFClose(handle->tiff);
    handle->tiff = NULL;
}

bool tiff_fail(const TiffHandle *handle, Error *error)
{
    if (handle->cut_off)
        return fail_cut_off(error);
    return fail(error, "TIFF error: %s", handle->cause.message[0] ? handle->cause.message : "damaged data");
}

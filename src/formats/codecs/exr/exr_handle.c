#include "formats/codecs/exr/exr_handle.h"

#include "formats/map_format.h"
#include "platform/stream.h"

#include <string.h>

enum { QUICKEST_ZIP_LEVEL = 1 };

static void keep_first(exr_const_context_t context, exr_result_t code, const char *message)
{
    (void)code;
    void *data = NULL;
    ExrHandle *handle = context && exr_get_user_data(context, &data) == EXR_ERR_SUCCESS ? data : NULL;
    if (handle && !atomic_exchange(&handle->has_cause, true))
        error_set(&handle->cause, "%s", message);
}

/* For writing: there, asking for the handle would wait for the lock that its caller holds. */
static void stay_quiet(exr_const_context_t context, exr_result_t code, const char *message)
{
    (void)context, (void)code, (void)message;
}

static int64_t read_at(exr_const_context_t context, void *data, void *bytes, uint64_t size, uint64_t offset,
                       exr_stream_error_func_ptr_t complain)
{
    (void)context, (void)complain;
    return (int64_t)stream_read_at(((ExrHandle *)data)->stream, (int64_t)offset, bytes, (size_t)size);
}

static int64_t write_at(exr_const_context_t context, void *data, const void *bytes, uint64_t size,
                        uint64_t offset, exr_stream_error_func_ptr_t complain)
{
    (void)context, (void)complain;
    FILE *stream = ((ExrHandle *)data)->stream;
    return stream_seek(stream, (int64_t)offset) ? (int64_t)fwrite(bytes, 1, (size_t)size, stream) : -1;
}

static int64_t size_of(exr_const_context_t context, void *data)
{
    (void)context;
    return ((const ExrHandle *)data)->size;
}

bool exr_handle_start_reading(ExrHandle *handle, Error *error)
{
    exr_context_initializer_t setup = EXR_DEFAULT_CONTEXT_INITIALIZER;
    setup.user_data = handle;
    setup.error_handler_fn = keep_first;
    setup.read_fn = read_at;
    setup.size_fn = size_of;
    setup.max_tile_width = setup.max_tile_height = HEIGHTMAP_MAX_SIDE;
    setup.flags = EXR_CONTEXT_FLAG_DISABLE_CHUNK_RECONSTRUCTION;
    return exr_start_read(&handle->context, "EXR", &setup) == EXR_ERR_SUCCESS ||
           exr_handle_fail(handle, error);
}

bool exr_handle_start_writing(ExrHandle *handle, Error *error)
{
    exr_context_initializer_t setup = EXR_DEFAULT_CONTEXT_INITIALIZER;
    setup.user_data = handle;
    setup.error_handler_fn = stay_quiet;
    setup.write_fn = write_at;
    setup.zip_level = QUICKEST_ZIP_LEVEL;
    return exr_start_write(&handle->context, "EXR", EXR_WRITE_FILE_DIRECTLY, &setup) == EXR_ERR_SUCCESS ||
           fail(error, "cannot write");
}

bool exr_handle_fail(const ExrHandle *handle, Error *error)
{
    /* The library calls a compression that came after it an invalid value. */
    if (handle->has_cause && strstr(handle->cause.message, "'compression'") &&
        strstr(handle->cause.message, "Invalid value"))
        return fail(error,
                    "is an EXR file with HTJ2K or a later compression, which needs a newer OpenEXR than this "
                    "game's (3.4 for HTJ2K): save it with ZIP or PIZ");
    return fail(error, "is an EXR file that is cut off or damaged: %s",
                handle->has_cause ? handle->cause.message : "its data is not valid");
}

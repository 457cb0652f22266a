/* Decides how a map is stored, for saving (map_file.h) and for converting (map_convert.h). */
#include "formats/map_convert.h"

#include "base/memory.h"
#include "formats/writing.h"
#include "terrain/statistics.h"

const char *map_file_save_extension(const MapFile *file)
{
    (void)file;
    return ".png";
}

static bool write_stream(FILE *stream, const void *content, Error *error)
{
    const Writing *writing = content;
    return writing->format->write(stream, writing, error);
}

bool map_file_save(const MapFile *file, const char *path, FileOverwrite overwrite, Error *error)
{
    Writing writing = {.file = file, .format = &format_png, .scale = file->inverted ? -1 : 1};
    writing.type = file->map.type == SAMPLES_U8 ? NUMBER_U8 : NUMBER_U16;
    writing.offset = file->inverted ? number_white(writing.type) : 0;
    writing.marking = statistics_of(&file->map).missing > 0 ? MARK_BY_ALPHA : MARK_NOTHING;
    writing.row = allocate((size_t)file->map.width, WRITING_MAX_PIXEL_SIZE);
    const bool ok = file_write(path, overwrite, write_stream, &writing, error);
    free(writing.row);
    return ok || fail_within(error, path);
}

/* The notes, copying and freeing of a MapFile. */
#include "formats/map_file.h"

#include <stdarg.h>

static void add_note(MapFile *file, const char *hint, const char *format, va_list arguments)
{
    if (file->note_count == MAP_MAX_NOTES)
        return;
    char *note = file->notes[file->note_count];
    vsnprintf(note, MAP_NOTE_SIZE, format, arguments);
    file->note_hint_lengths[file->note_count++] = hint ? append_hint(note, MAP_NOTE_SIZE, hint) : 0;
}

void map_file_note(MapFile *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_note(file, NULL, format, arguments);
    va_end(arguments);
}

void map_file_note_hinted(MapFile *file, const char *hint, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_note(file, hint, format, arguments);
    va_end(arguments);
}

bool map_file_copy(MapFile *copy, const MapFile *file, Error *error)
{
    *copy = (MapFile){0};
    Heightmap map;
    if (!heightmap_crop(&map, &file->map, heightmap_bounds(&file->map), error))
        return false;
    *copy = *file;
    copy->map = map;
    copy->stored = stored_pixels_share(file->stored);
    return true;
}

void map_file_forget_stored(MapFile *file)
{
    stored_pixels_release(file->stored);
    file->stored = NULL;
}

void map_file_free(MapFile *file)
{
    heightmap_free(&file->map);
    stored_pixels_release(file->stored);
    *file = (MapFile){0};
}

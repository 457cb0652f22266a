#include "formats/map_details.h"

#include <stdarg.h>
#include <stdio.h>

void map_file_note(MapFile *file, const char *format, ...)
{
    if (file->note_count == MAP_MAX_NOTES)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(file->notes[file->note_count++], MAP_NOTE_SIZE, format, arguments);
    va_end(arguments);
}

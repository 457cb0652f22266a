#include "formats/map_details.h"

#include <stdarg.h>
#include <stdio.h>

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

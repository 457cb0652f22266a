/* Making a map out of a recovery copy: the map that it names, with its patches laid over that. */
#pragma once

#include "app/map_settings.h"
#include "base/progress.h"

typedef bool MapOpener(MapFile *file, const char *spec, const MapSettings *settings, Progress *progress,
                       Error *error);

typedef struct {
    JournalHeader header;
    MapSettings settings; /* that read the header's map */
    uint64_t stamp;       /* of that map's file now */
    ChangeLog changes;    /* the patches; the caller frees it */
    Error note;           /* if the map has changed or gone, what was done about that; otherwise empty */
} Restoration;

/* `parse` may be NULL, which fails. On failure nothing is left to free. Safe on any thread. */
bool restore_map(MapFile *file, Restoration *restoration, const char *journal_path, Inputs *inputs,
                 MapSettingsParser *parse, MapOpener *open, Progress *progress, Error *error);

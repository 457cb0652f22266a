/* The map files that were last opened or saved. docs/sculpting.md describes the file. */
#pragma once

#include "platform/path.h"

#define RECENT_MAPS_FILE "recent.json"

enum { RECENT_MAPS_VERSION = 1, MAX_RECENT_MAPS = 12 };

typedef struct {
    char paths[MAX_RECENT_MAPS][PATH_SIZE]; /* in full, the latest first */
    int count;
} RecentMaps;

/* Maps that are not there now are left out, but stay in the file: their disk may come back. */
void recent_maps_read(RecentMaps *recent, const char *path);

/* Puts `map` first in the file at `path`, and reads that again. */
bool recent_maps_add(RecentMaps *recent, const char *path, const char *map, Error *error);

/* The maps that PageDown and PageUp go through. */
#pragma once

#include "platform/file.h"
#include "platform/path.h"

/* Starts as {0}. */
typedef struct {
    char **specs; /* owned */
    size_t count, capacity;
    int position;
} Playlist;

/* Folders give the maps in them. One file alone brings its folder's along, and one map that is no file,
 * or none at all, the built-in ones and their saved copies. On failure the list is as it was. */
bool playlist_set(Playlist *playlist, const char *const *specs, int count, Error *error);
void playlist_add(Playlist *playlist, const char *spec);

/* Goes to that map. If it is not in the list, it is put after the present one. */
void playlist_go_to(Playlist *playlist, const char *spec);
void playlist_copy(Playlist *copy, const Playlist *playlist);
void playlist_free(Playlist *playlist);

/* Moves by `way`, round the ends, and returns the map there. */
const char *playlist_step(Playlist *playlist, int way);

/* The map files that were last opened or saved. docs/sculpting.md describes the file. */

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

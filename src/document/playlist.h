/* Two lists of maps: the playlist that PageDown and PageUp step through, and the recent files. */
#pragma once

#include "platform/file.h"
#include "platform/path.h"

/* Starts as {0}. */
typedef struct {
    char **specs; /* owned */
    size_t count, capacity;
    int position;
} Playlist;

/* A folder adds the maps in it. A single file also adds the other maps in its folder. A single map that is
 * not a file, or no map, adds the built-in maps and their saved copies. On failure the list is unchanged. */
bool playlist_set(Playlist *playlist, const char *const *specs, int count, Error *error);
void playlist_add(Playlist *playlist, const char *spec);

/* Moves to that map, first inserting it after the current one if it is not in the list. */
void playlist_go_to(Playlist *playlist, const char *spec);
void playlist_copy(Playlist *copy, const Playlist *playlist);
void playlist_free(Playlist *playlist);

/* Moves by `step`, wrapping at the ends, and returns the map there. */
const char *playlist_step(Playlist *playlist, int step);

/* The map files that were last opened or saved. docs/sculpting.md describes the file. */

#define RECENT_MAPS_FILE "recent.json"

enum { RECENT_MAPS_VERSION = 1, MAX_RECENT_MAPS = 12 };

typedef struct {
    char paths[MAX_RECENT_MAPS][PATH_SIZE]; /* in full, the latest first */
    int count;
} RecentMaps;

/* Missing maps are left out, but stay in the file, since their disk may come back. */
void recent_maps_read(RecentMaps *recent, const char *path);

/* Puts `map` first in the file at `path`, and reads that again. */
bool recent_maps_add(RecentMaps *recent, const char *path, const char *map, Error *error);

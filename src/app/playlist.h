/* The maps that PageDown and PageUp go through. */
#pragma once

#include "platform/file.h"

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

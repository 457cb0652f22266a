/* Reads a map and makes it ready to draw, off the main thread. */
#pragma once

#include "app/map_spec.h"

#include <SDL.h>

typedef struct {
    char spec[PATH_SIZE];
    uint64_t stamp; /* of its file, from before it was read */
    MapFile file;
    Terrain terrain;
} LoadedMap;

/* Starts as {0}. */
typedef struct {
    LoadedMap *map; /* NULL when nothing is on its way */
    const Options *options;
    SDL_Thread *thread;
    Progress progress;
    atomic_bool finished;
    bool ok;
    Error error;
} Loader;

/* Any earlier load is cancelled. `options` must outlive the load. */
void loader_start(Loader *loader, const char *spec, const Options *options);
void loader_cancel(Loader *loader);

/* Waits for the load, and hands over its map; NULL if it failed. */
LoadedMap *loader_finish(Loader *loader, Error *error);

/* The same with no thread. */
LoadedMap *loaded_map_open(const char *spec, const Options *options, Error *error);
void loaded_map_free(LoadedMap *map);

/* An open map: its file, its heights made ready to draw, its undo history, and where it was saved. */
#pragma once

#include "app/map_spec.h"
#include "terrain/undo.h"

typedef struct {
    char spec[PATH_SIZE];
    uint64_t stamp; /* of its file, from before it was read; 0 if it has none */
    MapFile file;
    Terrain terrain;
    UndoHistory history;
    char saved_path[PATH_SIZE]; /* "" until it is saved */
    uint64_t saved_stamp;
} Document;

/* NULL on failure. `progress` may be NULL. Safe to call from any thread. */
Document *document_open(const char *spec, const MapSettings *settings, Progress *progress, Error *error);
void document_free(Document *document);

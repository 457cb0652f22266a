/* An open map: its file, its terrain, its undo history, and where it was saved. */
#pragma once

#include "document/map_spec.h"
#include "platform/jobs.h"
#include "terrain/undo.h"

/* What the last save wrote. */
typedef struct {
    char path[PATH_SIZE]; /* "" until there is one */
    bool named_by_player;
    uint64_t revision;    /* of the history's changes */
    double scale, offset; /* the file holds height * scale + offset */
} SavedCopy;

typedef struct {
    char spec[PATH_SIZE]; /* what was opened */
    uint64_t stamp;       /* of document_path, from before it was read or after it was saved; 0 for no file */
    MapSettings settings; /* for reading that file again */
    MapFile file;
    Terrain terrain;
    UndoHistory history;
    SavedCopy saved;
    bool being_saved; /* it must not be freed meanwhile */
} Document;

/* NULL on failure. `progress` may be NULL. Safe to call from any thread. */
Document *document_open(const char *spec, const MapSettings *settings, Progress *progress, Error *error);

/* Opens the map that a journal names, with its edits applied as unsaved ones. The document takes over the
 * restoration's changes. */
Document *document_restore(const RestoreRequest *request, Restoration *restoration, Progress *progress,
                           Error *error);

/* For a map that is in memory. Takes ownership of the file, even on failure. */
Document *document_from_file(const char *spec, const MapFile *file, Error *error);
void document_free(Document *document);

/* The map that is being worked on: after a save, that is the saved copy. */
static inline const char *document_path(const Document *document)
{
    return *document->saved.path ? document->saved.path : document->spec;
}

/* Opens a document in the background. Starts as {0}. */
typedef struct {
    Task task;
    char spec[PATH_SIZE];
    MapSettings settings;
    Glimpse *glimpse; /* borrowed: each load clears it and fills it in; or NULL */
    Document *document;
    Error error;
} Loader;

/* Any earlier load is cancelled. */
void loader_start(Loader *loader, const char *spec, const MapSettings *settings);
void loader_cancel(Loader *loader);

/* Waits for the load, and hands over its document; NULL if it failed. After task_poll is true, it does not
 * block. */
Document *loader_finish(Loader *loader, Error *error);

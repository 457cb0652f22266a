/* Saves a document in the background, while the player goes on sculpting. The heights are copied a slice a
 * frame, the tiles that changed meanwhile are copied again, and a task writes that snapshot. */
#pragma once

#include "document/document.h"
#include "platform/jobs.h"

typedef enum {
    SAVE_COPY,      /* over the last save if that is untouched, and otherwise as a new NAME-edited */
    SAVE_AS,        /* where the player said */
    SAVE_ELSEWHERE, /* as a new NAME-edited in the user folder, or else the working folder */
    SAVE_RESCUED,   /* as a new NAME-recovered, wherever it can be written */
} SaveKind;

/* Starts as {0}. */
typedef struct {
    Document *document; /* NULL unless a save is under way */
    SaveKind kind;
    char asked_path[PATH_SIZE];

    MapFile snapshot; /* borrows all but its samples */
    size_t cells_copied;
    uint64_t first_revision; /* when the copying began */
    uint32_t undo_state;     /* when it ended */
    Task task;

    /* The outcome. */
    bool ok;
    Error error;
    SavedCopy copy;
    uint64_t stamp;
    bool spared_last_save;      /* another program had changed the last save, so this one has a new name */
    char losses[MAP_NOTE_SIZE]; /* a sentence on what the format could not keep, or "" */
} Saver;

/* No save may be in progress. `path` is only for SAVE_AS. */
void saver_start(Saver *saver, Document *document, SaveKind kind, const char *path);

/* Call each frame. True once, when the save has ended; if it is `ok`, the document is marked as saved. */
bool saver_poll(Saver *saver);

/* Like saver_poll, but blocks. False if no save was in progress. */
bool saver_wait(Saver *saver);

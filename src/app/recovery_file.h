/* The journals of unsaved edits on disk. A running game holds a lock on its own, so one that can be claimed
 * was left by a game that died. */
#pragma once

#include "storage/journal.h"

/* Starts as {0}. */
typedef struct {
    char path[PATH_SIZE]; /* "" for none */
    FileLock lock;
} RecoveryFile;

/* Claims an unused name that starts with `name`. The journal itself is not written. */
bool recovery_file_reserve(RecoveryFile *file, const char *name, Error *error);

/* Claims the latest journal that no game holds, if there is one. */
bool recovery_file_find(RecoveryFile *file, JournalHeader *header);

/* The first leaves it for a later start. Both do nothing if there is none. */
void recovery_file_release(RecoveryFile *file);
void recovery_file_remove(RecoveryFile *file);

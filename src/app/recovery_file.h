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

typedef bool JournalFilter(void *data, const char *path, const JournalHeader *header);

/* Claims the latest journal that no game holds and that is `wanted`, if there is one. NULL wants any. */
bool recovery_file_find(RecoveryFile *file, JournalHeader *header, JournalFilter *wanted, void *data);

/* These three give up the claim, and do nothing if there is none. */
/* It will be offered again. */
void recovery_file_release(RecoveryFile *file);
/* It will not, but it stays on the disk, and opens as a MAP. */
void recovery_file_set_aside(RecoveryFile *file);
/* One that another journal lies over is only set aside. */
void recovery_file_remove(RecoveryFile *file);

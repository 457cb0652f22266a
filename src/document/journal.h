/* Journals of unsaved edits, which players know as recovery copies. A journal only grows: a header, then
 * patches of the map's heights, where a later patch replaces an earlier one. Each patch has a checksum, and
 * every write ends with the header again, so damage costs only the patches that it hits. docs/sculpting.md
 * describes the format. Error messages do not name the file. */
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "base/types.h"
#include "platform/file.h"
#include "platform/path.h"
#include "terrain/undo.h"

#include <stdint.h>

#define JOURNAL_EXTENSION ".isoterra-recovery"

/* The header: a line of JSON that says which map the patches apply to (journal_header.c) */

/* Identifies a file by its bytes; {0} if unknown. Unlike file_stamp, it survives a copy, a move and a
 * browser's storage. */
typedef struct {
    int64_t size;
    uint32_t crc;
} Fingerprint;

/* Reads the whole file; {0} if that fails or is cancelled. `progress` may be NULL. */
Fingerprint fingerprint_of(const char *path, Progress *progress);

/* False for {0}. A file of another size is not read. */
bool fingerprint_matches(Fingerprint known, const char *path, Progress *progress);

enum { JOURNAL_VERSION = 2, JOURNAL_OPTIONS_SIZE = 1024, JOURNAL_MAX_LINE = 8 * PATH_SIZE };

typedef struct {
    int version; /* that it was read from; it is always written as JOURNAL_VERSION */
    char map[PATH_SIZE];
    char options[JOURNAL_OPTIONS_SIZE]; /* that it was read with, one to a line */
    bool prepared;                      /* options such as --crop are already applied to the file */
    uint64_t stamp;                     /* of its file, or 0 */
    Fingerprint fingerprint;            /* of that file; version 1 has only the stamp */
    Size size;
    double scale, offset; /* a patch's height is height * scale + offset in the map's file */
    double white;   /* in that file, as in 255 for 8 bits; 0 if heights are not levels; NaN if unknown */
    bool alone;     /* the map was missing, so a missing cell in a patch is not an edit */
    bool guessed;   /* the header was lost: `map` is from the journal's name, and `size` is a minimum */
    char began[32]; /* as in "2027-01-31 18:05" */
} JournalHeader;

/* Appends the line, with its checksum and newline. */
void journal_header_print(Text *line, const JournalHeader *header);

typedef enum { HEADER_GOOD, HEADER_DAMAGED, HEADER_TOO_NEW } HeaderState;

/* `line` has no newline. `header` is changed only if the line is good. */
HeaderState journal_header_parse(JournalHeader *header, const char *line, size_t length);

/* Writing and reading (journal.c) */

/* Encoded patches, waiting to be written. Starts as {0}. */
typedef struct {
    uint8_t *bytes; /* owned */
    size_t size, capacity;
} JournalEntries;

void journal_entries_free(JournalEntries *entries);

/* `area` is a tile of changes.h. */
void journal_add_patch(JournalEntries *entries, const Heightmap *map, CellRect area);

/* journal_create replaces the file. Both append the header to `entries`. */
bool journal_create(const char *path, const JournalHeader *header, JournalEntries *entries, Error *error);
bool journal_append(const char *path, const JournalHeader *header, JournalEntries *entries, Error *error);

typedef struct {
    CellRect area;
    int64_t offset; /* in the file */
    bool is_good;
} PatchPlace;

/* What can be read of a journal, however damaged. */
typedef struct {
    FILE *stream;         /* borrowed */
    JournalHeader header; /* its size holds every patch */
    PatchPlace *patches;  /* owned; the last good one of each tile, in the file's order */
    size_t count, capacity;

    size_t lost_count; /* of tiles whose last patch is damaged */
    CellRect lost;     /* one of those */
    bool has_gaps;     /* other bytes are damaged or cut off, and may have been patches */
} Journal;

/* `path` is for guessing the map, should no header be left. Fails if nothing is left at all, or if the file
 * is a newer version's. `progress` may be NULL. */
bool journal_read(Journal *journal, FILE *stream, const char *path, Progress *progress, Error *error);
void journal_free(Journal *journal);

/* Like journal_read, but stops at the first good header. */
bool journal_read_header(JournalHeader *header, FILE *stream, const char *path, Error *error);

typedef struct {
    CellRect area;
    float heights[EDIT_TILE_SIDE * EDIT_TILE_SIDE]; /* row by row, with no gaps */
} JournalPatch;

/* Fails only if the file has changed or become unreadable since journal_read. */
bool journal_read_patch(const Journal *journal, size_t index, JournalPatch *patch, Error *error);

/* A journal that is set aside is renamed, and no longer offered. */
bool journal_is_set_aside(const char *path);
void journal_aside_path(char out[PATH_SIZE], const char *path);

/* Claiming journals on disk (recovery_file.c). A running game holds a lock on its own, so one that can be
 * claimed was left by a crash. */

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

/* The journal will be offered again. */
void recovery_file_release(RecoveryFile *file);
/* The journal will not be offered, but stays on disk, and opens as a MAP. */
void recovery_file_set_aside(RecoveryFile *file);
/* Deletes the journal, or sets it aside if another journal is based on it. */
void recovery_file_remove(RecoveryFile *file);

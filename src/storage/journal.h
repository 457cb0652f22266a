/* Unsaved edits as a file that only grows: a header, then patches of the map's heights, the later over the
 * earlier. Each patch has its own checksum, and every write ends with the header again, so damage costs only
 * the patches that it hits. docs/sculpting.md describes the format. Messages give the cause alone. */
#pragma once

#include "platform/file.h"
#include "storage/journal_header.h"
#include "terrain/changes.h"

#define JOURNAL_EXTENSION ".isoterra-recovery"

/* Patches on their way into a journal. Starts as {0}. */
typedef struct {
    uint8_t *bytes; /* owned */
    size_t size, capacity;
} JournalEntries;

void journal_entries_free(JournalEntries *entries);

/* `area` is a tile of changes.h. */
void journal_add_patch(JournalEntries *entries, const Heightmap *map, CellRect area);

/* The first starts the file afresh. Both add the header to the end of `entries`. */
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

/* The same, but it reads no further than it must. */
bool journal_read_header(JournalHeader *header, FILE *stream, const char *path, Error *error);

typedef struct {
    CellRect area;
    float heights[EDIT_TILE_SIDE * EDIT_TILE_SIDE]; /* row by row, with no gaps */
} JournalPatch;

/* Fails only if the file has changed or become unreadable since journal_read. */
bool journal_read_patch(const Journal *journal, size_t index, JournalPatch *patch, Error *error);

/* A journal that is set aside is no longer offered. Its name tells. */
bool journal_is_set_aside(const char *path);
void journal_aside_path(char out[PATH_SIZE], const char *path);

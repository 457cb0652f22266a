/* Unsaved edits as a file that only grows: which map they were made on, then patches of its heights, the
 * later over the earlier. A patch that a crash cut short spoils none before it. docs/sculpting.md describes
 * the format. Messages give the cause alone. */
#pragma once

#include "base/geometry.h"
#include "platform/file.h"
#include "terrain/changes.h"

#define JOURNAL_EXTENSION ".isoterra-recovery"

enum { JOURNAL_VERSION = 1, JOURNAL_OPTIONS_SIZE = 1024 };

typedef struct {
    char map[PATH_SIZE];
    char options[JOURNAL_OPTIONS_SIZE]; /* that it was read with, one to a line */
    bool prepared;                      /* the file already shows --crop and its kin */
    uint64_t stamp;                     /* of its file, or 0 */
    Size size;
    double scale, offset; /* a patch's height is height * scale + offset in the map's file */
    char began[32];       /* as in "2027-01-31 18:05" */
} JournalHeader;

/* Bytes on their way into a journal. Starts as {0}. */
typedef struct {
    uint8_t *bytes; /* owned */
    size_t size, capacity;
} JournalEntries;

void journal_entries_free(JournalEntries *entries);
void journal_add_header(JournalEntries *entries, const JournalHeader *header);

/* `area` is a tile of changes.h. */
void journal_add_patch(JournalEntries *entries, const Heightmap *map, CellRect area);

/* Starts the file afresh, with entries that begin with a header. file_append adds more. */
bool journal_create(const char *path, const JournalEntries *entries, Error *error);

typedef struct {
    CellRect area;
    float heights[EDIT_TILE_SIDE * EDIT_TILE_SIDE]; /* row by row, with no gaps */
} JournalPatch;

bool journal_read_header(FILE *stream, JournalHeader *header, Error *error);

/* Returns false at the end, or at a patch that is cut short or damaged. */
bool journal_read_patch(FILE *stream, const JournalHeader *header, JournalPatch *patch);

/* Lays a journal's patches over a map, which may no longer be the one that they were made on. */
#pragma once

#include "base/error.h"
#include "document/journal.h"
#include "document/map_spec.h"
#include "formats/map_file.h"

/* The height of white, in a map of levels from black to white; otherwise 0. */
double white_of(const Heightmap *map);

/* What to multiply the patches by, for a map that may have been saved at another depth since: 257 if 8 bits
 * have become 16. It is 1 where nothing shows such a change. */
bool patches_find_gain(const Journal *journal, const Heightmap *map, double *gain, Error *error);

/* Adds each patch to `changes`. If the map's depth cannot hold them, it becomes a map of floats, which no
 * save clips, and `widened` is set. */
bool patches_lay(const Journal *journal, double gain, MapFile *file, ChangeLog *changes, bool *widened,
                 Error *error);

/* Making a map out of a recovery copy: the map that it names, with its patches laid over that. The copy
 * itself is only read. */

typedef bool MapOpener(MapFile *file, const char *spec, const MapSettings *settings, Progress *progress,
                       Error *error);

typedef struct {
    const char *journal;
    const char *stand_in; /* a map to use in place of the one that the journal names; or NULL */
    Inputs *inputs;
    MapSettingsParser *parse; /* may be NULL, which fails */
    MapOpener *open;
    int depth; /* how many journals lie over this one; start with 0 */
} RestoreRequest;

/* From the best to the worst. */
typedef enum {
    RESTORED_WHOLE,    /* every edit, over the map that it was made on */
    RESTORED_IN_DOUBT, /* the journal is damaged, or its map is not known to be the same */
    RESTORED_ALONE,    /* the edited ground, with missing cells around it */
} RestoreOutcome;

typedef struct {
    RestoreOutcome outcome;
    JournalHeader header; /* with `map` where that was found */
    MapSettings settings; /* that read that map */
    uint64_t stamp;       /* of its file now */
    ChangeLog changes;    /* the patches; the caller frees it */

    /* A sentence each, or "": on the edits that are lost, on the map, and on the heights' depth. */
    char damage_note[MAP_NOTE_SIZE], map_note[MAP_NOTE_SIZE], depth_note[MAP_NOTE_SIZE];
} Restoration;

/* On failure nothing is left to free. Safe on any thread. */
bool restore_map(MapFile *file, Restoration *restoration, const RestoreRequest *request, Progress *progress,
                 Error *error);

/* The same, for a journal that is opened as a MAP: what there is to say goes into the file's notes. */
bool restore_as_map(MapFile *file, const RestoreRequest *request, Progress *progress, Error *error);

/* Where a journal's map is now: where it was, or beside the journal. If it is gone, `map` is where it was. */
bool restore_find_map(char map[PATH_SIZE], const JournalHeader *header, const char *journal);

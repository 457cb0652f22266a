/* Opens a MAP as the command line names it: a path, a built-in map's name, land:SEED, noise:SEED, blank, or a
 * recovery journal. A journal itself names a MAP, so restoring one is declared here too. */
#pragma once

#include "base/types.h"
#include "document/journal.h"
#include "export/preparation.h"
#include "formats/glimpse.h"
#include "formats/map_file.h"
#include "platform/file.h"
#include "terrain/noise.h"

/* Scores and recordings identify a map by its name and heights, so a released one must never change. */
typedef struct {
    const char *name;
    NoiseStyle style; /* noise_style_palette gives its palette */
    float hour;       /* at which it looks best */
    int seed, side;   /* of its land:SEED. Both are 0 for a tiling map, which is a picture in assets/maps/ */
} BuiltInMap;

/* Best first; NULL after the last. */
const BuiltInMap *built_in_map(int index);

/* NULL if there is none of that name. */
const BuiltInMap *built_in_map_named(const char *name);

typedef struct MapSettings MapSettings;

/* Turns a `spelling` back into settings. */
typedef bool MapSettingsParser(const char *spelling, MapSettings *settings, Error *error);

/* How to read or generate a map. */
struct MapSettings {
    ReadOptions read;
    Preparation preparation;
    NoiseStyle style; /* STYLE_COUNT to go by the seed */
    Size size;        /* of a generated map */

    Inputs *inputs;   /* borrowed: every file that the command reads, maps or not */
    Glimpse *glimpse; /* borrowed: filled in as a large file is read; or NULL */

    /* The command line fills these in, so that a journal can record how its map was read. */
    char spelling[JOURNAL_OPTIONS_SIZE]; /* the options that gave the rest, one to a line */
    MapSettingsParser *parse;            /* may be NULL */
    bool prepared;                       /* the map is a saved copy, so it is cropped and eroded already */
};

#define MAP_SETTINGS_DEFAULT ((MapSettings){.style = STYLE_COUNT, .size = {320, 320}})

/* Adapts a map's settings to read its saved copy, which has this size, and has options such as --crop applied
 * already. */
static inline void map_settings_suit_saved_copy(MapSettings *settings, Size size)
{
    settings->prepared = true;
    settings->preparation = (Preparation){0};
    if (settings->read.raw_width > 0) {
        settings->read.raw_width = size.width;
        settings->read.raw_height = size.height;
    }
}

/* Names a built-in map even if a file of that name exists. */
#define BUILT_IN_PREFIX "built-in:"

#define LAND_PREFIX "land:"

bool map_spec_is_file(const char *spec);

/* Whether the settings' size, or their style, affects this map. */
bool map_spec_takes_size(const char *spec);
bool map_spec_takes_style(const char *spec);

/* NULL unless it names one. */
const BuiltInMap *map_spec_built_in(const char *spec);

/* For people: a file's name without its folder, and a built-in map's without the prefix. */
const char *map_spec_name(const char *spec);

/* A spec that names the same map from any working directory. */
void map_spec_absolute(char out[PATH_SIZE], const char *spec);

/* `progress` may be NULL. Safe to call from any thread. */
bool map_spec_open(MapFile *file, const char *spec, const MapSettings *settings, Progress *progress,
                   Error *error);

/* Restoring a journal: opening the map that it names, and applying its patches (restoring.c). The journal is
 * only read. */

typedef struct {
    const char *journal;
    const char *stand_in; /* a map to use in place of the one that the journal names; or NULL */
    Inputs *inputs;
    MapSettingsParser *parse; /* may be NULL, which fails */
    int depth;                /* how many journals are based on this one; start with 0 */
} RestoreRequest;

/* From the best to the worst. */
typedef enum {
    RESTORED_WHOLE,    /* every edit, over the map that it was made on */
    RESTORED_IN_DOUBT, /* the journal is damaged, or its map is not known to be the same */
    RESTORED_ALONE,    /* the edited ground, with missing cells around it */
} RestoreOutcome;

typedef struct {
    RestoreOutcome outcome;
    JournalHeader header; /* its `map` is where the map was found */
    MapSettings settings; /* that read that map */
    uint64_t stamp;       /* of its file now */
    ChangeLog changes;    /* the patches; the caller frees it */

    /* A sentence each, or "": on the edits that are lost, on the map, and on the heights' depth. */
    char damage_note[MAP_NOTE_SIZE], map_note[MAP_NOTE_SIZE], depth_note[MAP_NOTE_SIZE];
} Restoration;

/* On failure nothing is left to free. Safe on any thread. */
bool restore_map(MapFile *file, Restoration *restoration, const RestoreRequest *request, Progress *progress,
                 Error *error);

/* Like restore_map, for a journal that is opened as a MAP: the notes go into the file's own. */
bool restore_as_map(MapFile *file, const RestoreRequest *request, Progress *progress, Error *error);

/* Looks for a journal's map at its old path, then beside the journal. If it is missing, `map` is the old
 * path. */
bool restore_find_map(char map[PATH_SIZE], const JournalHeader *header, const char *journal);

/* The height of white, in a map of levels from black to white; otherwise 0. */
double white_level(const Heightmap *map);

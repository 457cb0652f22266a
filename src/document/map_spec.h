/* The maps that come with the game, best first. Scores and recordings know a map by its name and heights, so
 * a released one never changes. */
#pragma once

#include "base/types.h"
#include "document/journal.h"
#include "export/preparation.h"
#include "formats/map_file.h"
#include "platform/file.h"
#include "terrain/noise.h"

typedef struct {
    const char *name;
    NoiseStyle style; /* noise_style_palette gives its palette */
    float hour;       /* at which it looks best */
    int seed, side; /* of the land: that it is; 0 for a map that tiles, which is a picture in assets/maps/ */
} BuiltInMap;

/* NULL after the last. */
const BuiltInMap *built_in_map(int index);

/* NULL if there is none of that name. */
const BuiltInMap *built_in_map_named(const char *name);

/* How to read or make a map. */

typedef struct MapSettings MapSettings;

/* Turns a `spelling` back into settings. */
typedef bool MapSettingsParser(const char *spelling, MapSettings *settings, Error *error);

struct MapSettings {
    ReadOptions read;
    Preparation preparation;
    NoiseStyle style; /* STYLE_COUNT to go by the seed */
    Size size;        /* of a generated map */

    Inputs *inputs; /* borrowed: every file that the command reads, maps or not */

    /* The command line fills these in, so that a recovery copy can say how its map was read. */
    char spelling[JOURNAL_OPTIONS_SIZE]; /* the options that gave the rest, one to a line */
    MapSettingsParser *parse;            /* may be NULL */
    bool prepared;                       /* the map is a saved copy, so it is cropped and eroded already */
};

#define MAP_SETTINGS_DEFAULT ((MapSettings){.style = STYLE_COUNT, .size = {320, 320}})

/* Changes the settings that gave a map of this size into those that read its saved copy. */
static inline void map_settings_suit_saved_copy(MapSettings *settings, Size size)
{
    settings->prepared = true;
    settings->preparation = (Preparation){0};
    if (settings->read.raw_width > 0) {
        settings->read.raw_width = size.width;
        settings->read.raw_height = size.height;
    }
}

/* MAP on the command line: a path, a built-in map's name, land:SEED, noise:SEED, blank or a recovery copy. */

/* Names a built-in map even where a file of that name is at hand. */
#define BUILT_IN_PREFIX "built-in:"

#define LAND_PREFIX "land:"

bool map_spec_is_file(const char *spec);

/* Whether the settings' size, or their style, has any say in what the map is. */
bool map_spec_takes_size(const char *spec);
bool map_spec_takes_style(const char *spec);

/* NULL unless it names one. */
const BuiltInMap *map_spec_built_in(const char *spec);

/* For people: a file's name without its folder, and a built-in map's without the prefix. */
const char *map_spec_name(const char *spec);

/* The same map from any working directory. */
void map_spec_absolute(char out[PATH_SIZE], const char *spec);

/* `progress` may be NULL. Safe to call from any thread. */
bool map_spec_open(MapFile *file, const char *spec, const MapSettings *settings, Progress *progress,
                   Error *error);

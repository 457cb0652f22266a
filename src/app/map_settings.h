/* How to read or make a map. */
#pragma once

#include "base/geometry.h"
#include "export/preparation.h"
#include "formats/map_details.h"
#include "platform/inputs.h"
#include "storage/journal.h"
#include "terrain/noise.h"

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

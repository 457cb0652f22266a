/* How a session starts. The command line fills these in; anything else starts from settings_default(). */
#pragma once

#include "document/map_spec.h"
#include "land/view.h"
#include "platform/host.h"

enum { MAX_START_OPTIONS = 256 };

/* A setting as the command line spelt it, for recordings and the copied command to spell it again. */
typedef struct {
    const char *name, *value; /* the value is NULL for a flag */
    bool names_file;          /* the value may be a path */
    bool shapes_map;          /* it says how to read or make the map */
} StartOption;

/* Every string is borrowed. */
typedef struct {
    MapSettings map;
    const char *const *maps;
    int map_count;

    Look look;
    Size size; /* 0x0 for the look's default */
    int grid, turn;
    double zoom;
    bool fit, has_origin, has_hour, has_round, no_sky;
    int64_t origin_x, origin_y;

    Scenery scenery; /* but for its palette */
    const char *palette, *drape;

    const char *effects_file;
    const char *effects[MAX_START_OPTIONS]; /* as effect_spec_apply takes them */
    double time;
    int effect_count;
    bool separate_passes;

    int round;
    const char *level; /* of Headwaters, by name or path; or NULL */
    int puzzle;        /* of Headwaters on the map; or 0 */
    const char *record;
    bool no_hud, mute, still;
    PageVisit page;

    StartOption start_options[MAX_START_OPTIONS]; /* those that a recording must repeat, but for effects */
    int start_option_count;
} Settings;

Settings settings_default(void);

/* Of the window or picture. */
Size settings_size(const Settings *settings);

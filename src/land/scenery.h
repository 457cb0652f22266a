/* How the land is lit and coloured. Each setting is a field of Scenery and a row of scenery_settings. The row
 * brings it to the command line, --help, recordings, links, settings.json and the scene's cache key. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { OWN_COLOURS = -1 };

#define DEFAULT_HOUR 9.0F
#define MIN_RELIEF 0.05F
#define MAX_RELIEF 20.0F

typedef enum { SWITCH_AUTO, SWITCH_ON, SWITCH_OFF } AutoSwitch;

typedef struct {
    float hour;
    float sea;    /* in the map's units, or NaN for the map's own */
    float relief; /* times the automatic one */
    bool contours;
    AutoSwitch rivers;
    int palette; /* an index into the set, or OWN_COLOURS. It has no row, since only the set knows its name */
} Scenery;

#define DEFAULT_SCENERY ((Scenery){.hour = DEFAULT_HOUR, .sea = NAN, .relief = 1})

typedef enum {
    SCENERY_NUMBER, /* a float */
    SCENERY_FLAG,   /* a bool that is false by default */
    SCENERY_SWITCH, /* of type AutoSwitch: on, off or left to the map */
} SceneryKind;

typedef struct {
    const char *name, *help;
    SceneryKind kind;
    bool in_exports; /* `convert` uses it */
    bool on_boards;  /* it applies to a puzzle board as well as to land */
    size_t offset;   /* in Scenery */

    /* Only for a number. */
    const char *value_name; /* in --help */
    double min, max;
    int digits; /* significant ones, in a copied command or link */

    /* Only for a switch: the option that turns it off. */
    const char *off_name, *off_help;
} ScenerySetting;

extern const ScenerySetting scenery_settings[]; /* ended by a row with no name */

/* A value of any kind as a number: 1 for on, 0 for off, and NaN where the choice is left to the map. */
float scenery_get(const Scenery *scenery, const ScenerySetting *setting);
void scenery_set(Scenery *scenery, const ScenerySetting *setting, float value);

/* Changes whenever any setting does. */
uint64_t scenery_key(const Scenery *scenery);

/* Palettes map values to colours. They use the text format of `gdaldem color-relief`, with extras that
 * describe a biome: see docs/scenery.md. */
#pragma once

#include "base/error.h"
#include "base/types.h"
#include "platform/file.h"

#include <cglm/types-struct.h>
#include <stdbool.h>

/* What a palette's values measure. */
typedef enum {
    AXIS_HEIGHT, /* the map's own units, or percentages of its range */
    AXIS_SHORE,  /* -100 at the deepest water, 0 at the shore, 100 on the summits */
    AXIS_SLOPE,  /* degrees, as drawn at the default relief */
} PaletteAxis;

typedef struct {
    float value;
    bool percent;
    Rgba colour;
} PaletteStop;

/* Bits for the props that a biome has besides trees and rocks. */
enum {
    PROP_PALMS = 1 << 0,
    PROP_CACTI = 1 << 1,
    PROP_HUTS = 1 << 2,
    PROP_BOATS = 1 << 3,
    PROP_SMOKE = 1 << 4
};

/* The colours after `count` are optional: an alpha of 0 means that the palette does not set one. */
typedef struct {
    char name[64];
    PaletteAxis axis;
    PaletteStop *stops; /* owned; at least one */
    int count;
    Rgba missing;      /* for cells with no data: the `nv` line */
    Rgba cliff, earth; /* steep ground; the slab's cut sides */
    Rgba tree, rock;
    Rgba sky; /* the haze on the horizon */
    unsigned props;
} Palette;

enum { MAX_PALETTES = 16 };

typedef struct {
    Palette items[MAX_PALETTES];
    int count;
} PaletteSet;

/* A palette fitted to a range of values, with its percentages resolved and stops sorted. Starts as {0}. */
typedef struct {
    PaletteStop *stops; /* owned */
    int count;
} Ramp;

/* Modifies `text`. Error messages name the line but not the file. */
bool palette_parse(Palette *palette, const char *name, char *text, Error *error);
bool palette_read(Palette *palette, const char *path, Inputs *inputs, Error *error);
void palette_free(Palette *palette);

/* The built-in palettes, temperate first. */
bool palette_set_init(PaletteSet *set, Error *error);
void palette_set_free(PaletteSet *set);
int palette_find(const PaletteSet *set, const char *name); /* its index, or -1 */

void ramp_init(Ramp *ramp, const Palette *palette, float min, float max);
void ramp_free(Ramp *ramp);

/* RGBA from 0 to 255, interpolated between stops and clamped beyond the ends. */
vec4s ramp_colour(const Ramp *ramp, float value);

/* Generates terrain from Perlin noise. It tiles, and looks good in a 54x54 view at any map size. */
#pragma once

#include "terrain/heightmap.h"

typedef enum {
    STYLE_ISLANDS,
    STYLE_ALPS,
    STYLE_CANYONS,
    STYLE_VALLEY,
    STYLE_VOLCANOES,
    STYLE_COUNT
} NoiseStyle;

typedef struct {
    uint64_t seed;
    NoiseStyle style;
    int width, height;
} NoiseRecipe;

const char *noise_style_name(NoiseStyle style);

/* The name of the built-in palette that suits the style. */
const char *noise_style_palette(NoiseStyle style);

/* Cells 50 m wide, and the greatest height 1,024 m, so that true slopes are about those that are drawn. */
Ground noise_ground(void);

/* Allocates the map, for noise_fill_rows to fill with whole 16-bit heights over a flat sea at 0. */
bool noise_init(Heightmap *map, const NoiseRecipe *recipe, Error *error);

/* Rows from `first` up to but not including `end`. Different rows may be filled on different threads. */
void noise_fill_rows(Heightmap *map, const NoiseRecipe *recipe, int first, int end);

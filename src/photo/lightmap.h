/* A grid of heights with the light that reaches each texel. It is either smooth, or stepped: flat texels with
 * upright walls between them. A wall's light is kept by the texel at its foot, in a stack of evenly spaced
 * levels from that texel's height to the wall's top. */
#pragma once

#include "photo/meter.h"
#include "photo/style.h"

/* The way that a wall faces. */
typedef enum { SIDE_EAST, SIDE_WEST, SIDE_SOUTH, SIDE_NORTH, SIDE_COUNT } Side;

static inline Cell side_normal(Side side)
{
    return (Cell){(side == SIDE_EAST) - (side == SIDE_WEST), (side == SIDE_SOUTH) - (side == SIDE_NORTH)};
}

static inline bool side_crosses_x(Side side)
{
    return side <= SIDE_WEST;
}

/* Bits of a texel's `sides`. The second gives it levels for the sun alone. */
enum { ALL_SIDES = (1 << SIDE_COUNT) - 1, IN_THE_AIR = 1 << SIDE_COUNT };

enum { FULL_SUN = 1 << 15 };

typedef struct {
    Linear facing[SIDE_COUNT];
} LevelSky;

/* Starts as {0}. Arrays are owned, row by row, and NULL until a function below fills them. */
typedef struct {
    int width, height;
    vec2s origin, texel; /* the north-west corner, and the size of a texel */
    bool stepped;
    float *z;
    Rgba *paint;   /* its alpha is how much of the texel is water */
    uint16_t *sun; /* the cosine of the sun's angle times the share of it in sight, out of FULL_SUN */
    Linear *sky;   /* all other light, as a white card would give it back */

    uint8_t *sides;        /* a bit for each Side on which the texel has a wall */
    float *tops;           /* of the highest */
    uint32_t *first_level; /* with one more at the end */
    uint16_t *level_sun;   /* the share of the sun in sight, out of FULL_SUN */
    LevelSky *level_sky;
} Lightmap;

/* Allocates the heights and the paint of a map that covers `extent`. Free it even on failure. */
bool lightmap_init(Lightmap *map, Size size, vec2s extent, bool stepped, Error *error);
void lightmap_free(Lightmap *map);

/* Fills in `sides` and `tops` from the heights. More may be added to them before lightmap_stack_levels. */
bool lightmap_find_walls(Lightmap *map, Error *error);
bool lightmap_stack_levels(Lightmap *map, Error *error);

/* sunlight.c: sweeps `directions` bearings across the sun's disc. `share` is as in meter_run. */
bool lightmap_add_sun(Lightmap *map, const Lighting *lighting, int directions, Meter *meter, float share);

/* skylight.c: sweeps all round, once for each bounce, with the last round in `directions` bearings. It needs
 * the sun. */
bool lightmap_add_sky(Lightmap *map, const Lighting *lighting, int bounces, int directions, Meter *meter,
                      float share);

static inline size_t lightmap_texels(const Lightmap *map)
{
    return (size_t)map->width * (size_t)map->height;
}

static inline size_t lightmap_index(const Lightmap *map, int x, int y)
{
    return (size_t)y * (size_t)map->width + (size_t)x;
}

static inline bool lightmap_holds(const Lightmap *map, int x, int y)
{
    return x >= 0 && y >= 0 && x < map->width && y < map->height;
}

static inline int lightmap_levels(const Lightmap *map, size_t texel)
{
    return (int)(map->first_level[texel + 1] - map->first_level[texel]);
}

/* Where a texel's middle is. */
static inline vec2s lightmap_place(const Lightmap *map, int x, int y)
{
    return (vec2s){
        {map->origin.x + ((float)x + 0.5F) * map->texel.x, map->origin.y + ((float)y + 0.5F) * map->texel.y}};
}

/* A place in texels from the corner. */
static inline vec2s lightmap_locate(const Lightmap *map, float x, float y)
{
    return (vec2s){{(x - map->origin.x) / map->texel.x, (y - map->origin.y) / map->texel.y}};
}

/* The texel nearest to a place in texels. */
static inline size_t lightmap_nearest(const Lightmap *map, vec2s place)
{
    return lightmap_index(map, clamp_int((int)place.x, 0, map->width - 1),
                          clamp_int((int)place.y, 0, map->height - 1));
}

/* The rise over run of a smooth map, to the east and to the south. */
static inline vec2s lightmap_slope(const Lightmap *map, int x, int y)
{
    const int west = max_int(x - 1, 0), east = min_int(x + 1, map->width - 1);
    const int north = max_int(y - 1, 0), south = min_int(y + 1, map->height - 1);
    return (vec2s){{(map->z[lightmap_index(map, east, y)] - map->z[lightmap_index(map, west, y)]) /
                        ((float)max_int(east - west, 1) * map->texel.x),
                    (map->z[lightmap_index(map, x, south)] - map->z[lightmap_index(map, x, north)]) /
                        ((float)max_int(south - north, 1) * map->texel.y)}};
}

/* The upward part of the normal. */
static inline float slope_flatness(vec2s slope)
{
    return 1 / sqrtf(1 + slope.x * slope.x + slope.y * slope.y);
}

/* Four items of an array, and weights that sum to 1. */
typedef struct {
    size_t at[4];
    Linear weights;
} Taps;

/* Bilinear, for a place in texels. Beyond the edge it gives the edge. */
static inline Taps lightmap_taps(const Lightmap *map, vec2s place)
{
    const float x = clamp_float(place.x - 0.5F, 0, (float)(map->width - 1)),
                y = clamp_float(place.y - 0.5F, 0, (float)(map->height - 1));
    const int column = (int)x, row = (int)y;
    const float across = x - (float)column, down = y - (float)row;
    const size_t first = lightmap_index(map, column, row), east = column < map->width - 1,
                 south = row < map->height - 1 ? (size_t)map->width : 0;
    return (Taps){{first, first + east, first + south, first + south + east},
                  (Linear){1 - across, across, 1 - across, across} *
                      (Linear){1 - down, 1 - down, down, down}};
}

/* The same on a stepped map, where light is never blended over a wall. */
static inline Taps lightmap_top_taps(const Lightmap *map, vec2s place)
{
    const float z = map->z[lightmap_nearest(map, place)];
    Taps taps = lightmap_taps(map, place);
    const Linear heights = {map->z[taps.at[0]], map->z[taps.at[1]], map->z[taps.at[2]], map->z[taps.at[3]]};
    taps.weights = (Linear)((Integers)taps.weights & (heights == z));
    taps.weights /= taps.weights[0] + taps.weights[1] + taps.weights[2] + taps.weights[3];
    return taps;
}

/* Into the levels: for height `z` between two texels' stacks, `amount` of the way to the second. */
Taps lightmap_level_taps(const Lightmap *map, size_t first, size_t second, float amount, float z);

/* Into the levels, for a point on a wall. */
Taps lightmap_wall_taps(const Lightmap *map, vec3s point, Side side);

static inline float taps_float(const Taps *taps, const float *values)
{
    return values[taps->at[0]] * taps->weights[0] + values[taps->at[1]] * taps->weights[1] +
           values[taps->at[2]] * taps->weights[2] + values[taps->at[3]] * taps->weights[3];
}

static inline Linear taps_linear(const Taps *taps, const Linear *values)
{
    return values[taps->at[0]] * taps->weights[0] + values[taps->at[1]] * taps->weights[1] +
           values[taps->at[2]] * taps->weights[2] + values[taps->at[3]] * taps->weights[3];
}

/* From 0 to 1. */
static inline float taps_sun(const Taps *taps, const uint16_t *sun)
{
    const Linear parts =
        taps->weights * (Linear){sun[taps->at[0]], sun[taps->at[1]], sun[taps->at[2]], sun[taps->at[3]]};
    return (parts[0] + parts[1] + parts[2] + parts[3]) * (1.0F / FULL_SUN);
}

static inline Linear taps_level_sky(const Taps *taps, const LevelSky *levels, Side side)
{
    Linear sum = {0};
    for (int i = 0; i < 4; i++)
        sum += levels[taps->at[i]].facing[side] * taps->weights[i];
    return sum;
}

/* The cosine of the sun's angle on a wall, or 0 if it is behind. */
static inline float side_facing(Side side, const Lighting *lighting)
{
    const Cell normal = side_normal(side);
    return max_float((float)normal.x * lighting->towards_sun.x + (float)normal.y * lighting->towards_sun.y,
                     0);
}

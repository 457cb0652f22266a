/* A heightmap prepared for drawing and play: its mip pyramid, its survey, and the surface that shows at each
 * cell. */
#pragma once

#include "terrain/voids.h"

enum { PYRAMID_MAX_LEVELS = 17 };

/* A map at every power-of-two scale, so that a view costs the same however many cells it covers. A cell of
 * level n is the mean of 2^n x 2^n of the map's, and is missing only if all of them are. */
typedef struct {
    Heightmap levels[PYRAMID_MAX_LEVELS]; /* level 0 borrows the map's memory; the last is one cell */
    int count;
} Pyramid;

void pyramid_free(Pyramid *pyramid);
bool pyramid_init(Pyramid *pyramid, const Heightmap *map, Error *error);

/* The same in steps, for a caller with threads. Each band is so many of the map's rows, and they may
 * be filled at once. The top comes after them all. */
enum { PYRAMID_BAND_LEVELS = 7, PYRAMID_BAND_ROWS = 1 << PYRAMID_BAND_LEVELS };
bool pyramid_allocate(Pyramid *pyramid, const Heightmap *map, Error *error);
int pyramid_band_count(const Pyramid *pyramid);
void pyramid_fill_band(Pyramid *pyramid, int band);
void pyramid_fill_top(Pyramid *pyramid);

/* Call after changing the map's heights inside `changed`. */
void pyramid_refresh(Pyramid *pyramid, CellRect changed);

/* A level past the last gives the last. */
static inline const Heightmap *pyramid_level(const Pyramid *pyramid, int level)
{
    return &pyramid->levels[level < pyramid->count ? level : pyramid->count - 1];
}

/* x and y are a cell inside the map, whatever the level. */
static inline float pyramid_height(const Pyramid *pyramid, int level, int x, int y)
{
    const Heightmap *map = pyramid_level(pyramid, level);
    return map->samples[heightmap_index(map, x >> level, y >> level)];
}

typedef struct {
    Heightmap map; /* borrows its memory from the map given to terrain_init */
    Pyramid pyramid;
    Surroundings surroundings;
    Survey survey;         /* of the map as loaded: sculpting does not rescale the picture under the brush */
    Summit raised;         /* the highest ground that edits have touched, if `edits` is not 0 */
    uint32_t edits;        /* changes whenever the heights do */
    bool ceiling_is_fixed; /* play ignores edits above the survey's ceiling, for version 1 recordings */
} Terrain;

/* What is seen at one place: the ground, or the water over it. */
typedef struct {
    float height; /* never NaN */
    float depth;  /* of the water; 0 on land, and over a sea bed as flat as the sea */
    bool water;   /* missing cells are water too */
    bool missing;
} Surface;

/* `map` must outlive the terrain. */
bool terrain_init(Terrain *terrain, const Heightmap *map, Error *error);
void terrain_free(Terrain *terrain);

/* The last step of terrain_init, for callers that make the pyramid and the survey themselves. */
bool terrain_finish(Terrain *terrain, Error *error);

/* The highest ground that is not a spike, edits included. */
Summit terrain_summit(const Terrain *terrain);

/* Call after changing heights inside `changed`. */
void terrain_refresh(Terrain *terrain, CellRect changed);

/* The surface to draw, with spikes hidden. x and y are a cell inside the map, whatever the level. A sea at
 * -INFINITY floods nothing. */
Surface terrain_surface(const Terrain *terrain, float sea, int level, int x, int y);
/* The same for any cell: the map repeats. */
Surface terrain_surface_at(const Terrain *terrain, float sea, int level, Cell cell);

/* The same for the game's rules, which place missing cells in their own, fixed way. */
Surface terrain_play_surface_at(const Terrain *terrain, float sea, int level, Cell cell);

/* The same for a round, in which a spike counts as a steep hill. */
Surface terrain_play_surface(const Terrain *terrain, Cell cell);

/* The height to which a stroke that starts on `cell` flattens the ground. */
float terrain_level_at(const Terrain *terrain, Cell cell);

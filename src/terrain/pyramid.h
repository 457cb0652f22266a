/* A map at every scale, so that a view costs the same however many cells it covers. */
#pragma once

#include "base/geometry.h"
#include "terrain/heightmap.h"

enum { PYRAMID_MAX_LEVELS = 17 };

/* A cell of level n is the mean of 2^n x 2^n of the map's, and missing only if all of them are. */
typedef struct {
    Heightmap levels[PYRAMID_MAX_LEVELS]; /* level 0 borrows the map's memory; the last is one cell */
    int count;
} Pyramid;

bool pyramid_init(Pyramid *pyramid, const Heightmap *map, Error *error);
void pyramid_free(Pyramid *pyramid);

/* Call after changing the map's heights inside `changed`. */
void pyramid_refresh(Pyramid *pyramid, CellRect changed);

/* Makes the coarser levels as if the 2x2 block of the map that holds `cell` had these heights. */
void pyramid_replace_block(Pyramid *pyramid, Cell cell, const float heights[4]);

/* Any level is valid: those past the last are the last. */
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

/* A height for a missing cell of the map that lies flush with the ground around it. NaN if there is none. */
float pyramid_fill(const Pyramid *pyramid, int level, int x, int y);

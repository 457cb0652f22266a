/* A heightmap made ready to look at. */
#pragma once

#include "terrain/pyramid.h"
#include "terrain/survey.h"

typedef struct {
    Heightmap map; /* borrows its memory from the map given to terrain_init */
    Pyramid pyramid;
    Survey survey;  /* of the map as loaded: sculpting does not rescale the picture under the brush */
    uint32_t edits; /* changes whenever the heights do */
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

/* Call after changing heights inside `changed`. */
void terrain_refresh(Terrain *terrain, CellRect changed);

/* x and y are a cell inside the map, whatever the level. A sea at -INFINITY floods nothing. */
Surface terrain_surface(const Terrain *terrain, float sea, int level, int x, int y);
Surface terrain_surface_at(const Terrain *terrain, float sea, int level, Cell cell);

/* Call when a stroke, an undo or a redo has ended, so that the survey follows the edits. */
void terrain_finish_edit(Terrain *terrain);

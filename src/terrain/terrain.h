/* A heightmap made ready to look at. */
#pragma once

#include "terrain/pyramid.h"
#include "terrain/surroundings.h"

typedef struct {
    Heightmap map; /* borrows its memory from the map given to terrain_init */
    Pyramid pyramid;
    Surroundings surroundings;
    Survey survey;         /* of the map as loaded: sculpting does not rescale the picture under the brush */
    Summit raised;         /* the highest ground that edits have touched, if `edits` is not 0 */
    uint32_t edits;        /* changes whenever the heights do */
    bool ceiling_is_fixed; /* play ignores edits past the survey's ceiling, as recordings of version 1 expect
                            */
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

/* The highest true ground, edits included. */
Summit terrain_summit(const Terrain *terrain);

/* Call after changing heights inside `changed`. */
void terrain_refresh(Terrain *terrain, CellRect changed);

/* Spikes are hidden. x and y are a cell inside the map, whatever the level. A sea at -INFINITY floods
 * nothing. */
Surface terrain_surface(const Terrain *terrain, float sea, int level, int x, int y);
Surface terrain_surface_at(const Terrain *terrain, float sea, int level, Cell cell);

/* The same for the rules of play, whatever the picture makes of missing cells. */
Surface terrain_play_surface_at(const Terrain *terrain, float sea, int level, Cell cell);

/* The same for a round, to which a spike is a steep hill. */
Surface terrain_play_surface(const Terrain *terrain, Cell cell);

/* The height to which a stroke that starts on `cell` flattens the ground. */
float terrain_level_at(const Terrain *terrain, Cell cell);

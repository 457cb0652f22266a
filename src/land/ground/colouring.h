/* The colour of the ground before any light: from a palette, the picture itself or a drape. */
#pragma once

#include "land/view.h"

/* What a box, or a pixel of the minimap, stands for. */
typedef struct {
    Surface surface;
    int x, y, level; /* a cell inside the map, and the level that is on show */
    float slope;     /* rise over run, as drawn at the default relief */
    float offshore;  /* for water: 0 at the shore, 1 in the open */
} Spot;

typedef struct {
    const Terrain *terrain;
    const Drape *drape;
    const Palette *palette; /* NULL for the picture's own colours */
    const Palette *biome;   /* the palette, if it has a shore; else the one that lends water and earth */
    Ramp biome_ramp;
    Ramp values; /* the palette over heights, slopes or the drape's numbers; empty if none is */
    float sea, base, base_rank;
} Colouring;

void colouring_init(Colouring *colouring, const View *view);
void colouring_free(Colouring *colouring);

/* Red, green and blue from 0 to 255. */
vec3s colouring_at(const Colouring *colouring, const Spot *spot);

/* Where land stands between the shore (0) and the summits (100). */
float colouring_altitude(const Colouring *colouring, float height);

/* Whether the land is in a biome's colours, so that its trees belong on it. */
bool colouring_is_biome(const Colouring *colouring);

static inline vec3s colour_vector(Rgba colour)
{
    return (vec3s){{colour.r, colour.g, colour.b}};
}

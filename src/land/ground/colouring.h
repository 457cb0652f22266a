/* The ground's colour before lighting: from a palette, the map's own picture or a drape. */
#pragma once

#include "land/view.h"

/* The ground under one box, or under one pixel of the minimap. */
typedef struct {
    Surface surface;
    int x, y, level; /* a cell inside the map, and the level of detail */
    float slope;     /* rise over run, as drawn at the default relief */
    float offshore;  /* for water: 0 at the shore, 1 in the open */
} Spot;

typedef struct {
    const Terrain *terrain;
    const Drape *drape;
    const Palette *palette; /* NULL for the picture's own colours */
    const Palette *biome;   /* the palette if it is a biome; else the default, for water and earth */
    Ramp biome_ramp;
    Ramp values; /* for heights, slopes or the drape's numbers; empty if unused */
    float sea, base, base_rank;
} Colouring;

void colouring_init(Colouring *colouring, const View *view);
void colouring_free(Colouring *colouring);

/* Red, green and blue from 0 to 255. */
vec3s colouring_at(const Colouring *colouring, const Spot *spot);

/* Scales a height from 0 at the shore to 100 on the summits. */
float colouring_altitude(const Colouring *colouring, float height);

/* What dry land in a biome is made of. */
typedef struct {
    float altitude; /* on the biome's ramp */
    float bare;     /* from 0 to 1: how much of it is cliff */
} LandMix;

LandMix colouring_land_mix(const Colouring *colouring, const Spot *spot);

/* Whether the land has a biome's colours, and so should have its trees too. */
bool colouring_is_biome(const Colouring *colouring);

static inline vec3s colour_vector(Rgba colour)
{
    return (vec3s){{colour.r, colour.g, colour.b}};
}

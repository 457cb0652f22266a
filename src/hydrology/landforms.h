/* The five kinds of `land:` map: the bare shape of each, and how it weathers. A seed must give the same
 * heights in every release, so nothing here may change, and it uses nothing from libm but sqrtf. */
#pragma once

#include "terrain/noise.h"

/* A place on a landform. */
typedef struct {
    float east, south; /* from -1 at one edge of the map to 1 at the other, whatever its proportions */
    float x, y;        /* the same, but in square units, for noise */
    uint64_t seed;
} Site;

/* Heights run from about 0, the sea, to 1. Slopes are in those heights over the map's side. */
typedef struct {
    float (*shape)(Site site);
    float (*finish)(Site site, float height); /* after the weathering; may be NULL */
    float metres;                             /* at a height of 1 */
    float side_metres;                        /* of a square map, whatever its size in cells */
    float carving, gullying;                  /* all the cutting on each coarse grid, and on each fine one */
    float grade, talus;                       /* see StreamPower */
    float roughness;                          /* the slope of the bumps added at each scale */
    float lake_radius;                        /* in a site's units; 0 for no lake */
    int first_side; /* of the first grid: one too coarse for the shape's valleys would dam them */
} Landform;

const Landform *landform_of(NoiseStyle style);

#define LAKE_DEPTH 0.06F

/* The height at `site` once a lake's bed is scooped out round `lake`. Weathering would silt it up. */
float landform_scoop_lake(const Landform *landform, Site lake, Site site, float height);

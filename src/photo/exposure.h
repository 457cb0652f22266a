/* All the light on a miniature and its floor. It does not depend on the camera. Sharp things, the sun and the
 * paint, are kept on fine grids; sky light and bounced light are soft, and are found on coarse ones. */
#pragma once

#include "photo/lens.h"

#define SHADOW_IN_WATER 0.7F /* light scatters under the surface, so shadows there are paler */

/* How finely to work. */
typedef struct {
    int sun_directions, sky_directions, bounces;
    int box_texels;   /* along each box, for the sun */
    int floor_texels; /* along the slab */
} Effort;

/* Radiance in 16 bits a channel, from 0 to 4, and then how much of the texel is water, from 0 to 1. */
typedef uint16_t Shine __attribute__((vector_size(8), aligned(2)));
#define SHINE_UNITS ((Linear){16383, 16383, 16383, 65535})

static inline Linear shine_radiance(Shine shine)
{
    return __builtin_convertvector(__builtin_convertvector(shine, Integers), Linear) * (1 / SHINE_UNITS);
}

static inline Shine shine_of(Linear radiance)
{
    const Linear units = linear_min(linear_max(radiance * SHINE_UNITS, 0), UINT16_MAX);
    return __builtin_convertvector(__builtin_convertvector(units, Integers), Shine);
}

/* The depths of the props as the sun sees them. They overhang, so the sweeps cannot shade with them. */
enum { PROP_SHADOW_BLURS = 3 };
typedef struct {
    Lens lens;
    Lightmap
        depths[PROP_SHADOW_BLURS]; /* ever coarser; the paint's alpha is how much of a texel is covered */
    float distances[PROP_SHADOW_BLURS]; /* behind a prop, at which its shadow is as soft as each of those */
} PropShadows;

/* Starts as {0}. Arrays are owned. */
typedef struct {
    Lighting lighting;

    Shine *shine; /* of a smooth surface: one for each texel of the miniature's ground */

    /* Of boxes. */
    Lightmap fine, coarse;
    PropShadows props;

    Lightmap floor;     /* its `sky` is the finished radiance */
    Lightmap floor_sky; /* whose walls are the slab's sides */
} Exposure;

/* It uses the ground's `sun` as working space. Free the result even on failure. */
bool exposure_light(Exposure *exposure, Miniature *land, const Lighting *lighting, Effort effort,
                    Meter *meter, float share);
void exposure_free(Exposure *exposure);

/* floor.c */
bool floor_light(Exposure *exposure, const Miniature *land, Effort effort, Meter *meter, float share);

/* The radiance of the floor. */
static inline Linear floor_at(const Exposure *exposure, vec2s place)
{
    const vec2s texel = lightmap_locate(&exposure->floor, place.x, place.y);
    if (!(texel.x > 0 && texel.y > 0 && texel.x < (float)exposure->floor.width &&
          texel.y < (float)exposure->floor.height))
        return exposure->lighting.open_floor;
    const Taps taps = lightmap_taps(&exposure->floor, texel);
    return taps_linear(&taps, exposure->floor.sky);
}

/* The radiance of the slab's cut side at `point`, where the land or water above it reaches `top`. */
Linear slab_side_at(const Exposure *exposure, const Miniature *land, vec3s point, Side side, float top);

/* prop_light.c */
bool prop_shadows_cast(PropShadows *shadows, const Miniature *land, const Lighting *lighting, int box_texels,
                       Error *error);

/* How much of the sun the props let through to a point, from 0 to 1. */
float prop_shadows_at(const PropShadows *shadows, vec3s point);

/* Lets the props hide some of the sky from the ground, the walls and each other. */
void props_hide_sky(Exposure *exposure, const Miniature *land);

/* The share of the sky that the parts above it, in its own prop, leave to a point on a solid. */
float prop_openness(const Miniature *land, const Solid *solid, int plane, vec3s point);

/* A texel of the coarse map at one of a cell's four corners, row by row. Their levels give a prop its sun. */
static inline size_t exposure_corner_texel(const Exposure *exposure, const Miniature *land, Cell cell,
                                           int corner)
{
    const int texels = exposure->coarse.width / land->ground.width;
    return lightmap_index(&exposure->coarse, cell.x * texels + corner % 2 * (texels - 1),
                          cell.y * texels + corner / 2 * (texels - 1));
}

/* The one in its middle, whose levels give a prop its other light. */
static inline size_t exposure_prop_texel(const Exposure *exposure, const Miniature *land, Cell cell)
{
    const int texels = exposure->coarse.width / land->ground.width;
    return lightmap_index(&exposure->coarse, cell.x * texels + texels / 2, cell.y * texels + texels / 2);
}

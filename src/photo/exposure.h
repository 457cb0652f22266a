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
    return (Linear){shine[0], shine[1], shine[2], shine[3]} * (1 / SHINE_UNITS);
}

/* The depths of the props as the sun sees them. They overhang, so the sweeps cannot shade with them. */
typedef struct {
    Lens lens;
    Lightmap depths;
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

/* prop_shadows.c */
bool prop_shadows_cast(PropShadows *shadows, const Miniature *land, const Lighting *lighting, int box_texels,
                       Error *error);

/* How much of the sun the props let through to a point, from 0 to 1. */
float prop_shadows_at(const PropShadows *shadows, vec3s point);

/* The texel of the coarse map whose levels light the prop on that cell. */
static inline size_t exposure_prop_texel(const Exposure *exposure, const Miniature *land, Cell cell)
{
    const int texels = exposure->coarse.width / land->ground.width;
    return lightmap_index(&exposure->coarse, cell.x * texels + texels / 2, cell.y * texels + texels / 2);
}

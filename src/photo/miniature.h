/* The thing that is photographed: a slab of land, shaped and painted but not yet lit. It stands on the floor
 * at z = 0, with its north-west corner at the origin. Lengths are in boxes: the longer side of a cell of the
 * pyramid's level that it was made from. */
#pragma once

#include "land/lattice.h"
#include "photo/lightmap.h"

/* What to make of a view. */
typedef struct {
    const PhotoStyle *style;
    bool own_colours; /* keeps the palette, even if the style has tints */
    bool boxes;       /* true boxes with their props, not a smooth surface */
    bool as_map;      /* adds nothing to the heights, and has no use for the slab */
    int level;        /* of the pyramid */
    int detail;       /* texels along each box of a smooth surface */
} Recipe;

/* The ground under a box of water. */
typedef struct {
    float z;
    Rgba paint;
} Bed;

enum { SOLID_PLANES = 6 };

/* One part of a prop: a box or a pyramid. A point is inside if its dot product with each plane's x, y and z,
 * a unit normal, is at most the w. */
typedef struct {
    vec4s planes[SOLID_PLANES];
    vec3s low, high;
    Linear albedo;
    Cell cell; /* that the prop stands on; its parts are together */
} Solid;

enum { PEAK_TEXELS = 8 };

/* Starts as {0}. Arrays are owned. */
typedef struct {
    Recipe recipe;
    vec2s extent;
    float thickness; /* under the lowest ground */
    float highest;
    Lightmap ground; /* of the land, or the water over it; for boxes, a texel to each */
    Linear earth;
    float *rim_depths[SIDE_COUNT]; /* of the water, for each texel along each side of the slab */

    /* The greatest height in or beside each square of PEAK_TEXELS. */
    Lightmap peaks;

    /* For boxes. */
    Bed *beds;
    Solid *solids;
    size_t solid_count;
} Miniature;

/* The view is at turn 0 and shows whole cells. `waterways` may be NULL. Free the result even on failure. */
bool miniature_build(Miniature *land, const View *view, const Waterways *waterways, Recipe recipe,
                     Meter *meter, float share);
void miniature_free(Miniature *land);

/* painting.c: fills in `ground`, `earth`, `rim_depths` and `beds`. */
bool miniature_paint(Miniature *land, const View *view, const Waterways *waterways, Meter *meter,
                     float share);

static inline bool paint_is_water(Rgba paint)
{
    return paint.a > UINT8_MAX / 2;
}

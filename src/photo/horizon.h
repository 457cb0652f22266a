/* The horizon along a sweep's line, and the light that comes from above it. The line keeps the upper convex
 * hull of the ground behind it as a stack, whose top is always the horizon (Timonen and Westerholm, 2010). */
#pragma once

#include "photo/style.h"
#include "photo/sweep.h"

typedef struct {
    float distance, z;
    Linear glow; /* the radiance of the ground so far, summed with the weight in the spare lane */
} Corner;

/* The stacks of a bundle's lines. They are interleaved, since most stay shallow. */
typedef struct {
    Corner *corners;
    int depths[SWEEP_LINES];
} Hulls;

/* Each stack starts with one corner, far below. Free `corners`. */
Hulls hulls_create(const Sweep *sweep);

static inline Corner *hull_top(const Hulls *hulls, int line)
{
    return &hulls->corners[(ptrdiff_t)hulls->depths[line] * SWEEP_LINES + line];
}

static inline bool hull_is_bottom(const Hulls *hulls, const Corner *corner)
{
    return corner < hulls->corners + SWEEP_LINES;
}

/* Goes down the stack from `corner` to the horizon of a point. */
static inline const Corner *hull_horizon(const Hulls *hulls, const Corner *corner, float distance, float z)
{
    while (!hull_is_bottom(hulls, corner)) {
        const Corner *before = corner - SWEEP_LINES;
        if ((corner->z - z) * (distance - before->distance) > (before->z - z) * (distance - corner->distance))
            break;
        corner = before;
    }
    return corner;
}

/* Drops all that is above `horizon` on its stack, and adds `corner`. */
static inline void hull_push(Hulls *hulls, int line, const Corner *horizon, Corner corner)
{
    hulls->depths[line] = (int)((size_t)(horizon - hulls->corners) / SWEEP_LINES) + 1;
    *hull_top(hulls, line) = corner;
}

/* Elevations go into slots, from straight down to straight up, with no trigonometry. */
enum { SLOT_LEVEL = 512, SLOT_COUNT = 2 * SLOT_LEVEL + 1 };

static inline int slot_of(float rise, float run)
{
    return (int)(rise / (run + fabsf(rise)) * SLOT_LEVEL + (SLOT_LEVEL + 0.5F));
}

/* The light from above each slot, on a white card that faces along the line, and on one that faces up. The
 * spare lane has the same for a radiance of 1. The mean over all bearings is what the card gives back. */
typedef struct {
    Linear ahead[SLOT_COUNT], up[SLOT_COUNT];
} SkyTable;

/* Below the level there is the floor. Free the result. */
SkyTable *sky_table_create(const Lighting *lighting);

/* For ground that rises by `slope` towards the light. Multiply by its slope_flatness. */
static inline Linear sky_above(const SkyTable *table, int slot, float slope)
{
    return table->up[slot] - table->ahead[slot] * slope;
}

/* One of `count` level unit vectors, evenly spread. */
vec2s horizon_direction(int number, int count);

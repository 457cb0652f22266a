/* Projects the lattice to pixels, measured from the picture's top left. Drawing and picking both use it. */
#pragma once

#include "land/lattice.h"
#include "land/view.h"

enum { CLASSIC_BOX_HEIGHT = 120 }; /* the z of a white pixel */

typedef struct {
    Size size, room; /* of the picture, and of the part that no panel covers */
    vec2s origin;    /* where column 0 meets row 0, at z = 0 */
    vec2s step;      /* pixels for one column; for one row, negate x */
    vec2s skew;      /* added to that for oblong cells and while turning; for a row, negate y */
    vec2s diamond;   /* half the width and height of a box's top */
    float rise;      /* pixels for each unit of z */

    /* The diorama's z is in box widths above the slab's underside. */
    float floor_height, floor_z, z_per_height;
} Projection;

/* The finest level whose boxes are still a few pixels wide, and about MAX_GRID a side at most. */
int projection_level(const Camera *camera, Size size);
/* The same with any number of boxes, for a picture that may take its time. */
int projection_poster_level(const Camera *camera, Size size);

/* The land is centred in `room`, the part of the picture that no panel covers. */
Projection projection_of(const View *view, const Lattice *lattice, Size size, Size room);
/* The same view in a picture that is `divisor` times smaller each way. */
Projection projection_divided(const Projection *projection, int divisor);

static inline vec2s projection_point(const Projection *projection, vec2s place, float z)
{
    const float right = place.x - place.y, down = place.x + place.y;
    return (vec2s){{projection->origin.x + right * projection->step.x + down * projection->skew.x,
                    projection->origin.y + down * projection->step.y + right * projection->skew.y -
                        z * projection->rise}};
}

/* The pixels that a column adds, then those that a row adds. */
static inline vec4s projection_axes(vec2s step, vec2s skew)
{
    return (vec4s){{skew.x + step.x, step.y + skew.y, skew.x - step.x, step.y - skew.y}};
}

/* Converts a movement in pixels to columns and rows, at a constant height. */
vec2s projection_unproject(const Projection *projection, vec2s movement);

/* The same in widths of a box's top. The classic look has gaps, so its tops are smaller than its steps. */
vec2s projection_across_top(const Projection *projection, vec2s movement);

/* The diorama's z for a height, clamped so that spikes and pits stay within reach of the slab. */
float projection_z(const Projection *projection, float height);

/* The classic look's z for a height, from 0 to CLASSIC_BOX_HEIGHT. */
float projection_classic_z(const Terrain *terrain, float height);

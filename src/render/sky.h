/* The sky behind a slab, and the soft shadow that the slab casts on it. */
#pragma once

#include "base/geometry.h"
#include "gl/target.h"
#include "scene/daylight.h"

/* A rectangle of the 2:1 lattice. */
typedef struct {
    vec2s corner;   /* its far corner, in pixels */
    vec2s step;     /* the pixels that one column adds; a row adds the same with x negated */
    vec2s sides;    /* in columns and rows */
    float softness; /* the width of its edge, in columns */
    vec2s skew;     /* as in a Projection; 0 for square boxes that are not turning */
} SlabShadow;

typedef struct {
    Size size; /* of the whole picture */
    Daylight daylight;
    const SlabShadow *shadow; /* NULL for none */
    float gray;               /* the share of colour to drain */
} Sky;

/* Starts as {0}. */
typedef struct {
    GLuint vertex_array, programs[4];
} SkyRenderer;

void sky_renderer_free(SkyRenderer *renderer);

/* Fills the target, and leaves it bound with blending off. `to_clip` takes the picture's pixels to it: a
 * scale, then an offset. */
bool sky_draw(SkyRenderer *renderer, const Sky *sky, const Target *target, vec4s to_clip, Error *error);

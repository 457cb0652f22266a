/* The light and the sky at each hour. The sun keeps its place on screen as the slab turns under it. */
#pragma once

#include "base/types.h"
#include "gl/gl.h"

#include <cglm/types-struct.h>

typedef struct {
    vec3s towards_sun; /* a unit vector along the grid's columns, its rows and up; at night, to the moon */
    vec3s sun, shade;  /* what direct and scattered light each multiply a colour by */
    vec3s zenith, horizon;
    float stars; /* 0 by day, 1 at night */
} Daylight;

/* `hour` is from 0 to 24. The sun rises on the right at 6 and sets on the left at 18. */
Daylight daylight_at(float hour);
/* The same, with the horizon tinted by `haze` as far as its alpha says. */
Daylight daylight_through(Rgba haze, float hour);

/* The sky behind a slab, and the soft shadow that the slab casts on it. */

/* A rectangle of the 2:1 lattice. */
typedef struct {
    vec2s corner;   /* its far corner, in pixels */
    vec4s axes;     /* the pixels that a column adds, then those that a row adds */
    vec2s sides;    /* in columns and rows */
    float softness; /* the width of its edge, in columns */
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

/* The first lines of a shader that includes finish.glsl. Grayscale gives the same picture before blending as
 * after, so such a shader can do that effect's work. */
static inline const char *graying_variant(float gray)
{
    return gray > 0 ? "#define GRAYED\n" : "";
}

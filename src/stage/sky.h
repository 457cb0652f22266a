/* The light at each hour, and the sky behind the slab. The sun stays fixed on screen as the camera turns. */
#pragma once

#include "base/types.h"
#include "gl/gl.h"

#include <cglm/types-struct.h>

typedef struct {
    vec3s towards_sun; /* a unit vector in columns, rows and z; at night, to the moon */
    vec3s sun, shade;  /* colour multipliers for direct and ambient light */
    vec3s zenith, horizon;
    float stars; /* 0 by day, 1 at night */
} Daylight;

/* `hour` is from 0 to 24. The sun rises on the right at 6 and sets on the left at 18. */
Daylight daylight_at(float hour);
/* The same, with the sky tinted by `haze` in proportion to its alpha. */
Daylight daylight_with_haze(Rgba haze, float hour);

/* The soft shadow that the slab casts on the sky: a rectangle in the 2:1 projection. */
typedef struct {
    vec2s corner;   /* its far corner, in pixels */
    vec4s axes;     /* the pixels that a column adds, then those that a row adds */
    vec2s sides;    /* in columns and rows */
    float softness; /* the width of its edge, in columns */
} SlabShadow;

enum { MAX_SKY_PARTS = 64 };
#define SKY_BEYOND 1e6F /* pixels, past the edge of any picture */

/* The parts of the picture that need a sky: left, top, right and bottom, in pixels. */
typedef struct {
    vec4s rects[MAX_SKY_PARTS];
    int count;
} SkyParts;

typedef struct {
    Size size; /* of the whole picture */
    Daylight daylight;
    const SlabShadow *shadow; /* NULL for none */
    float gray;               /* from 0, full colour, to 1, grayscale */
    const SkyParts *parts;    /* NULL for all of it */
} Sky;

/* Starts as {0}. */
typedef struct {
    GLuint vertex_array, programs[4];
} SkyRenderer;

void sky_renderer_free(SkyRenderer *renderer);

/* Leaves the target bound with blending off. `to_clip` is as in ScenePass. */
bool sky_draw(SkyRenderer *renderer, const Sky *sky, const Target *target, vec4s to_clip, Error *error);

/* The prelude for a shader that includes finish.glsl. Grayscale commutes with blending, so such a shader can
 * replace that effect's pass. */
static inline const char *graying_variant(float gray)
{
    return gray > 0 ? "#define GRAYED\n" : "";
}

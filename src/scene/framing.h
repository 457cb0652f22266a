/* The heights between which the diorama is framed. They follow the ground in view. */
#pragma once

#include "scene/camera.h"

/* A cube on the 2:1 lattice is this many half-widths tall: the square root of 3/2. */
#define DIORAMA_RISE 1.2247449F

/* In the map's units of height. */
typedef struct {
    float floor; /* the lowest ground */
    float crest; /* what a box on the far corner would need to reach the top of the picture */
} Framing;

/* `relief` is in cell widths for each unit of height. */
Framing framing_of(const Terrain *terrain, const Camera *camera, float sea, float relief);

/* One tick nearer to `goal`, by `least_step` or more, so that it soon comes to rest. */
Framing framing_ease(Framing framing, Framing goal, float least_step);

/* The light and the sky at each hour. The sun keeps its place on screen as the slab turns under it. */
#pragma once

#include "base/colour.h"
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

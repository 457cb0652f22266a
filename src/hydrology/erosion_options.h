/* What to ask of erosion.h. */
#pragma once

#include "hydrology/bands.h"
#include "terrain/method.h"

typedef struct {
    float amount; /* 0 changes nothing, 0.5 makes a good landscape, and 1 is the most */
    float sea;    /* cells at or below it stay as they are, and none joins them; -INFINITY for none */
    ParallelFor *parallel; /* may be NULL */
    Method method;
} Erosion;

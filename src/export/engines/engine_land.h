/* What an engine's plan is given. */
#pragma once

#include "export/summary.h"
#include "formats/map_convert.h"

/* The land, on a grid that the engine accepts. */
typedef struct {
    Heightmap *map;
    Ground scale;      /* with square cells, and the exaggeration in its unit */
    float sea;         /* -INFINITY for none */
    bool real_heights; /* the file holds floats */
} EngineLand;

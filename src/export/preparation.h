/* What is done to a map after it is read or made, in the order of these fields. */
#pragma once

#include "base/geometry.h"
#include "formats/map_file.h"
#include "terrain/method.h"

/* {0} does nothing. */
typedef struct {
    CellRect crop; /* empty for the whole map */
    bool despike, fill_voids;
    Size size;              /* 0x0 to keep it */
    CellSize cell;          /* 0x0 for the map's own */
    double metres_per_unit; /* 0 for the map's own */
    float erosion;          /* 0 to 1 */
    Method method;
} Preparation;

/* Notes what it mends. `progress` may be NULL. On failure the file is freed. */
bool preparation_apply(const Preparation *preparation, MapFile *file, Progress *progress, Error *error);

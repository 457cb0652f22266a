/* Puts a map file on another grid. Its colours and its georeferencing follow. On failure it is unchanged. */
#pragma once

#include "base/geometry.h"
#include "formats/map_file.h"
#include "terrain/method.h"
#include "terrain/resample.h"

/* An area that does not lie inside the map is a fault of usage. */
bool reshape_crop(MapFile *file, CellRect area, Error *error);

/* The same ground in more or fewer cells. */
bool reshape_resize(MapFile *file, Size size, Method method, Error *error);

bool reshape_resample(MapFile *file, Size size, Resampling how, Error *error);

/* Swaps in `map`, whose cells lie on the old grid as `how` says. */
void reshape_adopt(MapFile *file, Heightmap map, Resampling how);

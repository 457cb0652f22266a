/* Files that lie beside a new map or picture, and that readers would take to describe it: the world file,
 * header, overviews and the like of an earlier file of that name. Messages name the file. */
#pragma once

#include "formats/georeference.h"
#include "platform/inputs.h"

typedef struct {
    const char *path;
    const Georeference *place; /* what it says of itself, in its tags or beside it; NULL for nothing */
    const Inputs *inputs;      /* never replaced or removed */
} NewRaster;

/* Call before writing. Fails if one of those files must stay, as it was read or serves another map too. */
bool stale_sidecars_check(const NewRaster *raster, Error *error);

/* Removes those that need not stay. Call once the file is written, and before its own sidecars are. */
bool stale_sidecars_remove(const NewRaster *raster, Error *error);

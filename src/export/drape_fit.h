/* Where a drape lies on a map. */
#pragma once

#include "formats/map_details.h"
#include "scene/drape.h"

/* By their places if both have one. Otherwise the drape is stretched over the map, or over the map as it was
 * before a crop if that is the shape it has. Fails if it lies elsewhere. Messages give the cause alone. */
bool drape_fit(DrapeFit *fit, const MapFile *drape, const MapFile *map, Error *error);

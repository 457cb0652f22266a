/* The size and place of a map in a file, found without reading its cells. */
#pragma once

#include "base/geometry.h"
#include "base/progress.h"
#include "formats/map_details.h"
#include "platform/inputs.h"

typedef struct {
    Size size;
    /* North up, as map_file_read gives it. For GDAL's formats the grid is exact, but the system is only what
     * its text says, so compare systems once the maps are read. */
    Georeference place;
} MapHeader;

/* `progress` may be NULL. Messages name the file. */
bool map_header_read(MapHeader *header, const char *path, const ReadOptions *options, Inputs *inputs,
                     Progress *progress, Error *error);

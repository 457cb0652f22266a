/* Takes a map out of a .zip or a .gz, and no more of it than a map can need. Private to this folder. */
#pragma once

#include "formats/map_format.h"

/* Turns a reading of the archive into one of the map in it, and gives that map's format; NULL on failure. The
 * stream is left NULL where GDAL will read the archive itself, or only the format is asked for. */
const MapFormat *unpack_map(Reading *reading, Error *error);

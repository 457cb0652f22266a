/* Finds the files that GDAL will read for a map: its headers and sidecars, a VRT's tiles, and theirs. */
#pragma once

#include "formats/map_format.h"

#include <cJSON.h>

/* Lists them in the reading's inputs. Fails if one is cut off, which GDAL would pad with zeros, or if a file
 * takes bare samples from outside its own folder, by which a download could copy out any of the user's files.
 */
bool gdal_files_check(const Reading *reading, const char *source, const cJSON *description, Error *error);

/* A quicker way through the pixels of a large gray PNG, as heightmaps are: libpng takes over twice as long.
 * It works inside the map's own memory, and leaves anything unusual or damaged to libpng. */
#pragma once

#include "formats/map_format.h"

/* For whole bytes of one channel, not interlaced, whose first IDAT chunk is at `offset`. NULL if the rows are
 * to be read in the usual way. It moves the stream. */
const uint8_t *png_gray_inflate(Reading *reading, int64_t offset);

/* Hands what that gave to the raster. Fails only on a cancel. */
bool png_gray_put_rows(Reading *reading, const uint8_t *filtered, Error *error);

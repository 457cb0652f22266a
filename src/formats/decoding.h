/* The life of a Reading, for maps and pictures alike. Private to this folder. */
#pragma once

#include "formats/map_format.h"

/* If one of these succeeds, close the reading. */
bool decoding_open(Reading *reading, const char *path, Inputs *inputs, Error *error);
bool decoding_open_memory(Reading *reading, const char *name, const uint8_t *bytes, size_t size,
                          Error *error);
void decoding_close(Reading *reading);

/* Fills the raster. With `header_only` it fails, having found the format, and the layout and the place of
 * a picture that is not packed. With `at_any_cost` too, it finds those of any map. */
bool decoding_run(Reading *reading, Error *error);

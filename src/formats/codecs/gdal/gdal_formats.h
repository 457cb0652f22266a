/* What is known of GDAL's formats without GDAL: enough to list their files and to name them in a message. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* As in "netCDF", by the path's extension or by `head`, which is NULL or HEAD_SIZE bytes. NULL if unknown. */
const char *gdal_format_name(const char *path, const uint8_t *head);

/* Whether a file with this extension is most likely a map. */
bool gdal_format_is_listed(const char *path);

/* Runs GDAL's programs. Files can name URLs and databases, so they run with no network. `source` is a name as
 * GDAL takes it. Messages give the cause alone. */
#pragma once

#include "base/progress.h"
#include "platform/path.h"

#include <cJSON.h>
#include <stdint.h>
#include <stdio.h>

enum { GDAL_SOURCE_SIZE = 2 * PATH_SIZE + 64 };

/* What gdalinfo says of it, to be freed with cJSON_Delete; NULL on failure. */
cJSON *gdal_describe(const char *source, Progress *progress, Error *error);

/* A GeoTIFF of it, to be closed with fclose; NULL on failure. `options` are gdal_translate's, and end with
 * NULL. */
FILE *gdal_translate(const char *source, const char *const *options, Progress *progress, int64_t *size,
                     Error *error);

/* For walking a description. Each takes NULL, and gives NULL or "" for what is not there. */
const cJSON *gdal_member(const cJSON *object, const char *name);
const char *gdal_text(const cJSON *object, const char *name);
const cJSON *gdal_metadata(const cJSON *description, const char *domain);

/* Its width for axis 0, and its height for 1. */
int64_t gdal_side(const cJSON *description, int axis);

/* The bytes in one sample of a type such as "Int16" or "CFloat32". */
int gdal_type_size(const char *type);

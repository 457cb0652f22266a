/* What gdal.c builds on. A `source` is a dataset name in GDAL's syntax, which need not be a path. */
#pragma once

#include "formats/map_format.h"
#include "platform/json.h"

enum { GDAL_SOURCE_SIZE = 2 * PATH_SIZE + 64 };

/* Starts as {0}, so `words` always ends with NULL. */
typedef struct {
    const char *words[48];
    int count;
} GdalArguments;

void gdal_add_arguments(GdalArguments *line, const char *const *words);
#define GDAL_ADD(line, ...) gdal_add_arguments(line, (const char *[]){__VA_ARGS__, NULL})

/* gdalinfo's JSON description of `source`, to be freed with cJSON_Delete. NULL on failure. */
cJSON *gdal_describe(const char *source, Progress *progress, Error *error);

/* Converts `source` to a temporary GeoTIFF, which the caller closes. NULL on failure. */
FILE *gdal_translate(const char *source, const GdalArguments *options, Progress *progress, int64_t *size,
                     Error *error);

/* One domain of a description's metadata, or NULL. */
const cJSON *gdal_metadata(const cJSON *description, const char *domain);

/* The width for axis 0, and the height for axis 1. */
int64_t gdal_side(const cJSON *description, int axis);

/* The bytes in one sample of a type such as "Int16" or "CFloat32". */
int gdal_type_size(const char *type);

/* Adds every file that GDAL will read to the reader's inputs: headers, sidecars, a VRT's tiles, and theirs.
 * Fails if one is cut off, which GDAL would pad with zeros. Also fails if raw samples come from outside the
 * map's folder, since a downloaded map could use that to copy out any of the user's files. */
bool gdal_check_files(const MapReader *reader, const char *source, const cJSON *description, Error *error);

/* The bytes that a file's header promises, or 0 if GDAL checks that format's length itself. `stream` is NULL
 * for a file in an archive. */
double gdal_expected_length(const cJSON *description, FILE *stream);

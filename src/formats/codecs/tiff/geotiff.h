/* The tags that GeoTIFF and GDAL add to TIFF: place, coordinate system, unit and no-data. */
#pragma once

#include "formats/georeference.h"
#include "formats/ground_record.h"

#include <tiffio.h>

/* Returns whether the heights are to be taken for metres above the sea. */
bool geotiff_read(TIFF *tiff, Georeference *place, GroundRecord *record);
bool geotiff_read_no_data(TIFF *tiff, double *no_data); /* false if there is no such tag */

/* `no_data` may be NULL. False if libtiff refuses a tag. */
bool geotiff_write(TIFF *tiff, const Georeference *place, const GroundRecord *record, const double *no_data);

/* Coordinate systems as text: well-known text (WKT) of version 1, 2 or ESRI's, and ArcInfo's older .prj. */
#pragma once

#include "formats/coordinates/coordinate_system.h"

#include <stddef.h>

/* Whatever the text does not say stays at its default. */
CoordinateSystem wkt_parse(const char *wkt);

/* Turns ArcInfo's lines ("Projection UTM", "Zone 32"...) into WKT or "EPSG:CODE". False for other text. */
bool wkt_from_arcinfo(char *out, size_t size, const char *text);

/* EPSG's codes for units, ellipsoids and coordinate systems, from assets/epsg.txt. */
#pragma once

#include "formats/coordinates/coordinate_system.h"

/* In metres or radians. These give 0 for a code that the table lacks. */
double epsg_unit(int code);
double epsg_vertical_unit(int code);

/* These fill in what the code says. For one that the table lacks they return false, and change nothing. */
bool epsg_apply_ellipsoid(CoordinateSystem *system, int code);
bool epsg_apply_geographic(CoordinateSystem *system, int code);
bool epsg_apply_projected(CoordinateSystem *system, int code);

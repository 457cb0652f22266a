/* The layers that come from the ground's slope, by Horn's method. */
#pragma once

#include "formats/map_file.h"

/* These two replace the heights, in place. */
void slopes_to_degrees(MapFile *file, const Ground *scale);
void slopes_to_hillshade(MapFile *file, const Ground *scale);

/* Red is east, blue up, and green north, as OpenGL has it, or south. A missing cell is level. */
void slopes_to_normals(Rgba *pixels, const MapFile *file, const Ground *scale, bool green_is_south);

/* The layers that come from the ground's slope, by Horn's method. */
#pragma once

#include "export/layers/layer.h"

/* Turns the heights, in place, into LAYER_SLOPE or LAYER_HILLSHADE. */
void slopes_replace_heights(MapFile *file, Layer layer, const Ground *scale);

/* Red is east, blue up, and green north, as OpenGL has it, or south. A missing cell is level. */
void slopes_to_normals(Rgba *pixels, const MapFile *file, const Ground *scale, bool green_is_south);

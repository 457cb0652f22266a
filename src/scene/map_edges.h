#pragma once
/* Keeps the view off the seam of a map that does not tile. Across it, the far side shows as a cliff. */

#include "scene/camera.h"
#include "terrain/terrain.h"

/* After a move from `before`: along each axis on which that view was inside the map, this one is too. */
void camera_stop_at_edges(Camera *camera, const Terrain *terrain, Area before);
/* Moves the goal wholly inside the repeat of the map that its middle is in. */
void camera_move_inside(Camera *camera, const Terrain *terrain);

/* Where a model's sheet of water lies. One rectangle over the whole map would show from under the land's
 * edges, so it covers only the blocks of cells that are partly under water. */
#pragma once

#include "export/mesh/mesh.h"

/* Its triangles, for the caller to lay level at the height `sea`. There are none if that is NaN. */
Mesh sea_sheet_of(const Heightmap *map, float sea);

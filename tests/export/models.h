/* Models, read as their specifications say and with none of the game's code, and checked by other programs.
 */
#pragma once

#include "base/types.h"
#include "export/grids.h"

/* In the file's units, turned so that x runs east, y north and z up. */
typedef struct {
    double x, y, z;
} Point;

/* Three points for each. */
typedef struct {
    Point *points; /* owned */
    size_t count;
    Point low, high;
} Triangles;

Triangles stl_read(const char *path);
/* Mesh 0 is the land, and mesh 1 the sea. One that the file lacks has no points. */
Triangles glb_read(const char *path, int mesh);
/* The land's triangles, with the red of the texture at each corner in place of z. */
Triangles glb_read_red(const char *path);

/* The highest z of the upward faces over each point of a grid that spans them, from the north-west; NaN where
 * there is none. Frees the triangles. */
Heightmap seen_from_above(Triangles triangles, int width, int height);

/* The count of voxels in each column from the north-west, and the red of its top one. */
void vox_read(const char *path, Heightmap *heights, Heightmap *reds);
/* The red of each column's voxel at that height, or NaN where there is none. */
Heightmap vox_read_slice(const char *path, int z);

/* Has admesh confirm that it is one closed solid that needs no repair. Returns its volume. */
double admesh_check(const char *path);
void gltf_validate(const char *path);

/* Fails unless each edge of the .stl is shared by exactly two facets, which run along it in opposite
 * directions. It may be in several parts. Returns its volume. */
double assert_watertight(const char *path);

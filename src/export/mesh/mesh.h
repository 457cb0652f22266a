/* A map's surface in few triangles. Their corners are the centres of cells, at those cells' heights. */
#pragma once

#include "base/progress.h"
#include "terrain/heightmap.h"

#include <stdint.h>

enum { MESH_MAX_TRIANGLES = 40000000 }; /* an STL of 2 GB */

typedef struct {
    uint16_t x, y;
} Corner;

/* Counter-clockwise, seen from above. */
typedef struct {
    Corner corners[3];
} Facet;

typedef struct {
    Facet *facets; /* owned */
    size_t count;
} Mesh;

/* From a few samples, and often twice too high. */
double mesh_guess_triangles(const Heightmap *map, float max_error);

/* No cell is missed by more than `max_error`. The map must have no missing cells. The mesh is the same with
 * any number of threads. `progress` may be NULL. On failure nothing is left to free. */
bool mesh_build(Mesh *mesh, const Heightmap *map, float max_error, Progress *progress, Error *error);
void mesh_free(Mesh *mesh);

/* Approximates a map's surface with few triangles. Their corners are the centres of cells, at those cells'
 * heights. */
#pragma once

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

/* An estimate from a few samples, often twice too high. */
double mesh_guess_triangles(const Heightmap *map, float max_error);

/* The mesh is within `max_error` of every cell, and is the same with any number of threads. The map must have
 * no missing cells. `progress` may be NULL. On failure nothing is left to free. */
bool mesh_build(Mesh *mesh, const Heightmap *map, float max_error, Progress *progress, Error *error);
void mesh_free(Mesh *mesh);

enum { PATCH_MAX_SIDE = 4096 };

/* A step of mesh_build, in triangulate.c: meshes the cells from `near` to `far`, both included. The points on
 * each side depend on that side's heights alone, so patches that share a side meet without a crack. `facets`
 * is NULL if memory ran out. */
Mesh triangulate_patch(const Heightmap *map, Cell near, Cell far, float tolerance);

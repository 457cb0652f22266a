/* Approximates a map's surface with few triangles. Their corners are the centres of cells, at those cells'
 * heights. */
#pragma once

#include "export/cuts.h"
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

/* The land's surface. If it has an outline, `underside` covers the same ground with as few facets as can
 * share the edges of that outline and of the tile. Otherwise it is empty. */
typedef struct {
    Mesh top, underside;
} Shell;

bool mesh_check_size(Size cells, Error *error);

/* An estimate from a few samples, often twice too high. */
double mesh_guess_triangles(const Heightmap *map, float max_error);

/* The mesh is within `max_error` of every cell, and is the same with any number of threads. The map must have
 * no missing cells. `progress` may be NULL. On failure nothing is left to free. */
bool mesh_build(Mesh *mesh, const Heightmap *map, float max_error, Progress *progress, Error *error);
void mesh_free(Mesh *mesh);

/* The same for each tile, row by row, so that neighbours have the same corners along their cut. With
 * `has_outline`, missing cells are left out; outline_trim must have seen them. */
bool shells_build(Shell *shells, const Heightmap *map, const Cuts *cuts, bool has_outline, float max_error,
                  Progress *progress, Error *error);
void shell_free(Shell *shell);

enum { PATCH_MAX_SIDE = 4096 };

/* A step of mesh_build, in triangulate.c: meshes the cells from `near` to `far`, both included. The points on
 * each side depend on that side's heights alone, so patches that share a side meet without a crack. It must
 * be freed even if memory ran out, which is when it fails. */
bool triangulate_patch(Shell *shell, const Heightmap *map, Cell near, Cell far, bool has_outline,
                       float tolerance);

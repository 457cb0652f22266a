/* A map's mesh, placed in space. */
#pragma once

#include "export/mesh/mesh.h"

#include <cglm/struct.h>

/* x runs east, y north and z up, so that it is not mirrored. x and y are 0 at the south-west cell. */
typedef struct {
    const Heightmap *map;
    Mesh mesh;
    double cell_width, cell_length;
    double rise;           /* for each unit of height */
    double floor, floor_z; /* a height, and where it lies */
} Model;

static inline float model_z(const Model *model, float height)
{
    return (float)((height - model->floor) * model->rise + model->floor_z);
}

static inline vec3s model_point(const Model *model, Corner corner)
{
    const Heightmap *map = model->map;
    return (vec3s){{(float)(corner.x * model->cell_width),
                    (float)((map->height - 1 - corner.y) * model->cell_length),
                    model_z(model, map->samples[heightmap_index(map, corner.x, corner.y)])}};
}

/* The x and y of the north-east cell. */
static inline vec2s model_extent(const Model *model)
{
    return glms_vec2(model_point(model, (Corner){(uint16_t)(model->map->width - 1), 0}));
}

/* Outwards for corners that go counter-clockwise, and as long as twice their triangle's area. */
static inline vec3s triangle_normal(vec3s a, vec3s b, vec3s c)
{
    return glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
}

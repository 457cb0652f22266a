/* What the writers of 3D models share. */
#pragma once

#include "export/job.h"
#include "export/models/mesh.h"

#include <SDL_endian.h>
#include <cglm/struct.h>
#include <stdio.h>

/* A map's mesh, placed in space. x runs east, y north and z up, so that it is not mirrored. x and y are 0 at
 * the south-west cell. */
typedef struct {
    const Heightmap *map;
    Mesh mesh;
    double cell_width, cell_length;
    double rise;           /* z for each unit of height */
    double floor, floor_z; /* a height, and its z */
} Model;

/* Places the job's map at `zoom` model units to a metre of land, with no mesh yet, and puts the error that
 * one may have in the summary. `heights` are the map's. */
Model model_place(const ExportJob *job, double zoom, Statistics heights);

/* Adds the summary's triangle count, and the model's size and accuracy, to its lines. `unit` is the model's.
 */
void model_summarise(const ExportJob *job, const Model *model, Statistics heights, const char *unit);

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

/* These two write little-endian. */
static inline void write_u32(FILE *stream, size_t number)
{
    const uint32_t stored = SDL_SwapLE32((uint32_t)number);
    fwrite(&stored, sizeof stored, 1, stream);
}

static inline void write_floats(FILE *stream, const float *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        const float stored = SDL_SwapFloatLE(numbers[i]);
        fwrite(&stored, sizeof stored, 1, stream);
    }
}

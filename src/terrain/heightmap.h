/* A grid of heights, as a file or the generator gave it. */
#pragma once

#include "base/colour.h"
#include "base/error.h"
#include "terrain/play_facts.h"

#include <stddef.h>

/* A browser's tab has 32 bits, and room for 8193x8193 with all that is made from it. */
enum { HEIGHTMAP_MAX_SIDE = 65536, HEIGHTMAP_MAX_CELLS = SIZE_MAX > UINT32_MAX ? 400000000 : 70000000 };

/* What the source could hold. Integer maps keep their scale when they are saved. */
typedef enum { SAMPLES_U8, SAMPLES_U16, SAMPLES_SIGNED_OR_WIDE, SAMPLES_FLOAT } SampleType;

/* Heights in the source's own units, row by row from the north-west corner. */
typedef struct {
    int width, height;
    float *samples; /* owned; finite, or NaN where the cell is missing */
    Rgb *colours;   /* owned; NULL unless the source is a picture that is not gray */
    Ground ground;
    SampleType type;
    PlayFacts play;
} Heightmap;

/* Allocates zeroed samples. Sizes past the limits are refused before anything is allocated. */
bool heightmap_init(Heightmap *map, int64_t width, int64_t height, Error *error);
bool heightmap_check_size(int64_t width, int64_t height, Error *error);
void heightmap_free(Heightmap *map);

/* For a generator: the heights are metres above a sea at 0. */
void heightmap_set_metres(Heightmap *map);

static inline size_t heightmap_cells(const Heightmap *map)
{
    return (size_t)map->width * (size_t)map->height;
}

/* x and y must lie inside the map. */
static inline size_t heightmap_index(const Heightmap *map, int x, int y)
{
    return (size_t)y * (size_t)map->width + (size_t)x;
}

/* On the ground, as shares of the longer side. */
typedef struct {
    float width, length;
} CellShape;

/* `aspect` is length over width, or 0 for square. */
CellShape cell_shape_of(float aspect);
CellShape heightmap_cell_shape(const Heightmap *map);

/* Any x and y are valid: the map repeats in both directions. */
float heightmap_at(const Heightmap *map, int64_t x, int64_t y);

/* Depends on the size and the heights alone, so a map keeps it from one format to another. */
uint64_t heightmap_hash(const Heightmap *map);

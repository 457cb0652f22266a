/* The island on the GPU: its meshes in square chunks, and the maps of its cells and its light. Each update
 * redoes only what has changed, and says which cells now look different. */
#pragma once

#include "base/maths.h"
#include "base/random.h"
#include "gl/gl.h"
#include "headwaters/draw/mesh.h"

enum { CHUNK_SIDE = 6, MAX_CHUNKS = (ISLAND_MAX_SIDE / CHUNK_SIDE) * (ISLAND_MAX_SIDE / CHUNK_SIDE) };

/* A chunk's indices come in this order. */
typedef enum { PART_SOIL, PART_PROPS, PART_DETAILS, PART_COUNT } ChunkPart;

typedef struct {
    GLuint vertex_array, buffers[2];
    int ends[PART_COUNT];
    vec3s low, high;   /* its bounds */
    Fixture *fixtures; /* owned */
    size_t fixture_count;
} Chunk;

/* Starts as {0}. */
typedef struct {
    uint64_t key; /* of the board as it starts, its colours, and the side that it is seen from */
    Island island;
    Chunk chunks[MAX_CHUNKS];
    int chunk_count;
    IslandMesh scratch;

    GLuint plot_map, light_map;
    vec3s towards_sun;
    float top; /* the height that the light map's 255 stands for */
    int texels_a_cell;
    Rgba *light;      /* owned; as in the light map */
    CellRect changed; /* by the last update, in the board's coordinates */
} IslandModel;

void model_free(IslandModel *model);

/* The sun keeps its place on screen, so the light depends on the projection. */
void model_update(IslandModel *model, const BoardView *view, const Setting *setting,
                  const BoardProjection *projection);

/* In cells, from that half-cell's corner; both count from the island's corner. */
float model_offshore(const IslandModel *model, int half_column, int half_row);

/* For model_update. Fills `light` with each texel's shadow height, mean height nearby and lamplight, and if
 * the island is new, its distance from the coast. */
void model_find_light(const IslandModel *model, bool is_new, Rgba *light);

static inline void cell_rect_add(CellRect *rect, CellRect more)
{
    const bool is_empty = rect->x0 >= rect->x1;
    *rect = is_empty ? more
                     : (CellRect){min_int(rect->x0, more.x0), min_int(rect->y0, more.y0),
                                  max_int(rect->x1, more.x1), max_int(rect->y1, more.y1)};
}

/* Mixes numbers into the key of something that is cached. */
static inline uint64_t hash_floats(uint64_t key, const float *values, int count)
{
    for (int i = 0; i < count; i++)
        key = hash_mix(key + hash_doubles(&(double){values[i]}, 1));
    return key;
}

#include "headwaters/draw/model.h"

#include "base/memory.h"

#include <string.h>

/* In the board's own frame at turn 0, the sun is on the left, a little behind the camera. */
static const float SUN_RIGHT = -0.76F, SUN_NEARER = 0.3F, SUN_UP = 0.5F;

static void free_chunks(IslandModel *model)
{
    for (Chunk *chunk = model->chunks; chunk < model->chunks + model->chunk_count; chunk++) {
        glDeleteVertexArrays(1, &chunk->vertex_array);
        glDeleteBuffers(2, chunk->buffers);
        free(chunk->fixtures);
        *chunk = (Chunk){0};
    }
}

void model_free(IslandModel *model)
{
    free_chunks(model);
    island_mesh_free(&model->scratch);
    glDeleteTextures(2, (const GLuint[]){model->plot_map, model->light_map});
    free(model->light);
    memset(model, 0, sizeof *model);
}

static void upload_chunk(Chunk *chunk, const IslandMesh *mesh)
{
    if (!chunk->vertex_array) {
        glGenVertexArrays(1, &chunk->vertex_array);
        glGenBuffers(2, chunk->buffers);
    }
    glBindVertexArray(chunk->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, chunk->buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->vertex_count * sizeof(MeshVertex)), mesh->vertices,
                 GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, chunk->buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(mesh->index_count * sizeof(uint32_t)), mesh->indices,
                 GL_STATIC_DRAW);
    vertex_attribute(0, 3, GL_FLOAT, sizeof(MeshVertex), offsetof(MeshVertex, place));
    vertex_attribute(1, 3, GL_FLOAT, sizeof(MeshVertex), offsetof(MeshVertex, normal));
    vertex_attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(MeshVertex), offsetof(MeshVertex, dry));
    vertex_attribute(3, 4, GL_UNSIGNED_BYTE, sizeof(MeshVertex), offsetof(MeshVertex, green));
}

static CellRect chunk_cells(const Island *island, int index)
{
    const int across = (island->columns + CHUNK_SIDE - 1) / CHUNK_SIDE;
    const int x = index % across * CHUNK_SIDE - ISLAND_MARGIN,
              y = index / across * CHUNK_SIDE - ISLAND_MARGIN;
    return (CellRect){x, y, x + CHUNK_SIDE, y + CHUNK_SIDE};
}

static void build_chunk(IslandModel *model, int index, const Setting *setting)
{
    static void (*const builders[PART_COUNT])(IslandMesh *, const Island *, int,
                                              int) = {terraces_add, scenery_add, scenery_add_details};
    const CellRect cells = chunk_cells(&model->island, index);
    Chunk *chunk = &model->chunks[index];
    IslandMesh *mesh = &model->scratch;
    mesh->vertex_count = mesh->index_count = mesh->fixture_count = 0;
    mesh->setting = setting;
    mesh->is_distant = island_is_wide(&model->island);
    for (ChunkPart part = 0; part < PART_COUNT; part++) {
        for (int y = cells.y0; y < cells.y1; y++)
            for (int x = cells.x0; x < cells.x1; x++)
                builders[part](mesh, &model->island, x, y);
        chunk->ends[part] = (int)mesh->index_count;
    }
    free(chunk->fixtures);
    chunk->fixtures = allocate(mesh->fixture_count, sizeof(Fixture));
    for (chunk->fixture_count = 0; chunk->fixture_count < mesh->fixture_count; chunk->fixture_count++)
        chunk->fixtures[chunk->fixture_count] = mesh->fixtures[chunk->fixture_count];
    chunk->low = glms_vec3_broadcast(INFINITY);
    chunk->high = glms_vec3_broadcast(-INFINITY);
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        chunk->low = glms_vec3_minv(chunk->low, mesh->vertices[i].place);
        chunk->high = glms_vec3_maxv(chunk->high, mesh->vertices[i].place);
    }
    if (mesh->index_count > 0)
        upload_chunk(chunk, mesh);
}

static int nearest_turn(const BoardView *view)
{
    return wrap((int)lroundf(view->camera.shown_turn), 4);
}

static uint64_t key_of(const BoardView *view)
{
    const Board *board = view->board;
    uint64_t key = hash_cell(board->width, board->height) + hash_cell((int)board->biome, nearest_turn(view));
    for (int i = 0; i < board_cells(board); i++)
        key = hash_mix(key + hash_cell(board->blocks.at[i], board->materials[i]));
    for (int i = 0; i < 3 && view->has_own_colours; i++)
        key = hash_floats(key, view->own_colours[i].raw, 3);
    return key | 1;
}

static void start_island(IslandModel *model, const Board *board, int turn)
{
    free_chunks(model);
    Island *island = &model->island;
    island_init(island, board, turn);
    model->chunk_count =
        ((island->columns + CHUNK_SIDE - 1) / CHUNK_SIDE) * ((island->rows + CHUNK_SIDE - 1) / CHUNK_SIDE);
    model->top = level_z(island->highest + MAX_CHANGE) + 1.5F;
    model->texels_a_cell = max_int(board->width, board->height) > 24 ? 4 : 8;
    const Size size = {island->columns * model->texels_a_cell, island->rows * model->texels_a_cell};
    free(model->light);
    model->light = allocate((size_t)size.width * (size_t)size.height, sizeof(Rgba));
    glDeleteTextures(2, (const GLuint[]){model->plot_map, model->light_map});
    model->light_map = texture_create(size.width, size.height, GL_RGBA8, NULL);
    model->plot_map = texture_create(island->columns, island->rows, GL_RGBA8, NULL);
}

/* Returns the cells that may need new triangles: a cell's props depend on those two cells away. */
static CellRect follow_blocks(Island *island, const BoardView *view)
{
    Plot before[ISLAND_MAX_SIDE * ISLAND_MAX_SIDE];
    memcpy(before, island->plots, sizeof before);
    island_set_blocks(island, view->board, view->blocks);
    CellRect changed = {0};
    for (int i = 0; i < island->columns * island->rows; i++) {
        const int x = i % island->columns - ISLAND_MARGIN, y = i / island->columns - ISLAND_MARGIN;
        if (memcmp(&before[i], &island->plots[i], sizeof(Plot)) != 0)
            cell_rect_add(&changed, (CellRect){x - 2, y - 2, x + 3, y + 3});
    }
    return changed;
}

static void update_light(IslandModel *model, bool is_new)
{
    const int texels = model->texels_a_cell, width = model->island.columns * texels,
              height = model->island.rows * texels;
    const size_t bytes = (size_t)width * (size_t)height * sizeof(Rgba);
    Rgba *light = memcpy(allocate(bytes, 1), model->light, bytes);
    model_find_light(model, is_new, light);
    for (int i = 0; i < width * height; i++) {
        if (memcmp(&light[i], &model->light[i], sizeof(Rgba)) == 0)
            continue;
        /* A wall takes its light from a little in front of it. */
        const int x = i % width, y = i / width, reach = texels / 2;
        cell_rect_add(&model->changed,
                      (CellRect){(x - reach) / texels - ISLAND_MARGIN, (y - reach) / texels - ISLAND_MARGIN,
                                 (x + reach) / texels + 1 - ISLAND_MARGIN,
                                 (y + reach) / texels + 1 - ISLAND_MARGIN});
    }
    free(model->light);
    model->light = light;
    glBindTexture(GL_TEXTURE_2D, model->light_map);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, light);
}

void model_update(IslandModel *model, const BoardView *view, const Setting *setting,
                  const BoardProjection *projection)
{
    Island *island = &model->island;
    const uint64_t key = key_of(view);
    const bool is_new = key != model->key;
    model->key = key;
    if (is_new)
        start_island(model, view->board, nearest_turn(view));
    const CellRect moved = model->changed = follow_blocks(island, view);
    const bool has_moved = is_new || moved.x0 < moved.x1;
    for (int i = 0; has_moved && i < model->chunk_count; i++) {
        const CellRect cells = chunk_cells(island, i);
        if (is_new ||
            (cells.x0 < moved.x1 && moved.x0 < cells.x1 && cells.y0 < moved.y1 && moved.y0 < cells.y1))
            build_chunk(model, i, setting);
    }
    if (has_moved) {
        glBindTexture(GL_TEXTURE_2D, model->plot_map);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, island->columns, island->rows, GL_RGBA, GL_UNSIGNED_BYTE,
                        island->plots);
    }

    const vec3s right = projection->right;
    const vec3s sun = glms_vec3_normalize(
        XYZ(SUN_RIGHT * right.x - SUN_NEARER * right.y, SUN_RIGHT * right.y + SUN_NEARER * right.x, SUN_UP));
    const bool has_turned = !glms_vec3_eqv(sun, model->towards_sun);
    model->towards_sun = sun;
    if (has_moved || has_turned)
        update_light(model, is_new);
}

float model_offshore(const IslandModel *model, int half_column, int half_row)
{
    const int texels = model->texels_a_cell;
    const int x = half_column * texels / 2, y = half_row * texels / 2;
    return (float)model->light[y * model->island.columns * texels + x].a * 4 / 255;
}

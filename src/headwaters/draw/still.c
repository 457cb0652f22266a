#include "headwaters/draw/still.h"

#include "base/memory.h"
#include "headwaters/draw/strips.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* For each unit of a frame's work limit. A strip of the island has four samples to a pixel. */
    DRAFT_PIXELS = 170000,
    STRIP_PIXELS = 75000,
    /* A window with more has pixels so small that they need no smoothing. */
    MOST_SMOOTHED_PIXELS = 2400000,
    MOST_SMOOTHED_POSTER_PIXELS = 4400000,
};
static const float DETAILED_UNIT = 18; /* pixels to a cell, under which grass is too small to see */
static const float TALLEST_PROP = 2.2F;

static void bake_free(Bake *bake)
{
    target_free(&bake->dry);
    glDeleteTextures(2, (const GLuint[]){bake->green, bake->depth});
    *bake = (Bake){0};
}

void still_free(Still *still)
{
    bake_free(&still->fine);
    bake_free(&still->draft);
    backdrop_free(&still->backdrop);
    target_free(&still->picture);
    glDeleteTextures(1, &still->growth_map);
    glDeleteVertexArrays(1, &still->coast_array);
    glDeleteBuffers(1, &still->coast_buffer);
}

static bool bake_ensure(Bake *bake, Size size, Error *error)
{
    if (bake->dry.width == size.width && bake->dry.height == size.height)
        return true;
    bake_free(bake);
    if (!target_ensure(&bake->dry, size.width, size.height, GL_RGBA8, error))
        return false;
    bake->green = texture_create(size.width, size.height, GL_RGBA8, NULL);
    bake->depth = texture_create(size.width, size.height, GL_DEPTH_COMPONENT24, NULL);
    texture_use_nearest();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
    target_bind(&bake->dry);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_TEXTURE_2D, bake->green, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, bake->depth, 0);
    glDrawBuffers(2, (const GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE)
        return true;
    bake_free(bake);
    return fail(error, "not enough graphics memory for a board of %dx%d pixels", size.width, size.height);
}

/* The sea round the board, as far as its shallows reach: an octagon. */
static void draw_coast(Still *still, const BoardScene *scene)
{
    const float near = -4.6F, cut = 3.2F;
    const vec2s far = {{(float)scene->view->board->width - near, (float)scene->view->board->height - near}};
    const vec2s corners[8] = {{{near + cut, near}},  {{near, near + cut}},   {{near, far.y - cut}},
                              {{near + cut, far.y}}, {{far.x - cut, far.y}}, {{far.x, far.y - cut}},
                              {{far.x, near + cut}}, {{far.x - cut, near}}};
    if (!still->coast_array) {
        glGenVertexArrays(1, &still->coast_array);
        glGenBuffers(1, &still->coast_buffer);
    }
    glBindVertexArray(still->coast_array);
    glBindBuffer(GL_ARRAY_BUFFER, still->coast_buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STREAM_DRAW);
    vertex_attribute(0, 2, GL_FLOAT, sizeof(vec2s), 0);
    board_program_use(scene, PROGRAM_COAST);
    glDrawArrays(GL_TRIANGLE_FAN, 0, COUNT_OF(corners));
}

typedef struct {
    const Chunk *chunk;
    float nearness;
} ChunkInView;

static int compare_nearness(const void *a, const void *b)
{
    return compare_floats(&((const ChunkInView *)b)->nearness, &((const ChunkInView *)a)->nearness);
}

static void draw_chunks(const ChunkInView *chunks, int count, ChunkPart first, ChunkPart last)
{
    for (int i = 0; i < count; i++) {
        const Chunk *chunk = chunks[i].chunk;
        const int start = first > 0 ? chunk->ends[first - 1] : 0;
        glBindVertexArray(chunk->vertex_array);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
        const void *offset = (const void *)((size_t)start * sizeof(uint32_t));
        glDrawElements(GL_TRIANGLES, chunk->ends[last] - start, GL_UNSIGNED_INT, offset);
    }
}

/* The nearest first, so that the depth test spares the shading of what they hide. */
static void bake_area(Still *still, const Bake *bake, const BoardScene *scene, CellRect area)
{
    const IslandModel *model = scene->model;
    ChunkInView chunks[MAX_CHUNKS];
    int count = 0;
    for (const Chunk *chunk = model->chunks; chunk < model->chunks + model->chunk_count; chunk++) {
        const CellRect bounds =
            chunk->ends[PART_DETAILS] ? board_scene_bounds(scene, chunk->low, chunk->high) : (CellRect){0};
        if (bounds.x0 < area.x1 && area.x0 < bounds.x1 && bounds.y0 < area.y1 && area.y0 < bounds.y1)
            chunks[count++] =
                (ChunkInView){chunk, glms_vec2_dot(glms_vec2(glms_vec3_add(chunk->low, chunk->high)),
                                                   glms_vec2(scene->projection->eye))};
    }
    qsort(chunks, (size_t)count, sizeof *chunks, compare_nearness);

    const bool is_draft = bake == &still->draft;
    target_bind(&bake->dry);
    if (!is_draft)
        scissor(area, bake->dry.width / scene->target.width);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    board_program_use(scene, PROGRAM_PROPS);
    draw_chunks(chunks, count, PART_PROPS,
                is_draft || scene->projection->unit < DETAILED_UNIT ? PART_PROPS : PART_DETAILS);
    board_program_use(scene, PROGRAM_SOIL);
    draw_chunks(chunks, count, PART_SOIL, PART_SOIL);
    glDisable(GL_CULL_FACE);
    draw_coast(still, scene);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_SCISSOR_TEST);
}

/* The pixels in which those cells, and whatever stands on them, may show. */
static CellRect bounds_of_cells(const BoardScene *scene, CellRect cells)
{
    CellRect bounds = {0};
    for (int y = cells.y0; y < cells.y1; y++) {
        for (int x = cells.x0; x < cells.x1; x++) {
            const Island *island = &scene->model->island;
            const int level = island_plot(island, x, y).level;
            const float top = level_z(level) + (level > 0 ? TALLEST_PROP : 0.5F);
            widen(&bounds, board_scene_bounds(scene,
                                              XYZ((float)x - 0.3F, (float)y - 0.3F,
                                                  level_z(island_lowest_around(island, x, y))),
                                              XYZ((float)x + 1.3F, (float)y + 1.3F, top)));
        }
    }
    return bounds;
}

static CellRect bounds_of_island(const BoardScene *scene)
{
    const Island *island = &scene->model->island;
    return bounds_of_cells(scene,
                           (CellRect){-ISLAND_MARGIN + 2, -ISLAND_MARGIN + 2,
                                      island->columns - ISLAND_MARGIN - 2, island->rows - ISLAND_MARGIN - 2});
}

/* Adds to `changed` the pixels that now look different. */
static bool update_island(Still *still, const BoardScene *frame, int work_limit, CellRect *changed,
                          Error *error)
{
    /* The weather changes little of the island, and is not worth a new bake. */
    BoardScene scene = *frame;
    scene.setting = setting_of(frame->view, 0.5F);
    const Size size = scene.target;
    const int64_t pixels = (int64_t)size.width * size.height;
    const bool smoothed = pixels <= (work_limit ? MOST_SMOOTHED_PIXELS : MOST_SMOOTHED_POSTER_PIXELS) &&
                          2 * max_int(size.width, size.height) <= texture_max_side();
    const int scale = smoothed ? 2 : 1;
    uint64_t key = board_scene_key(&scene) + scene.model->key + (uint64_t)scale;
    for (int column = 0; column < 4; column++)
        key = hash_floats(key, scene.to_target.raw[column], 4);

    const bool is_new = key != still->bake_key, has_moved = !is_empty(scene.model->changed);
    still->bake_key = key;
    if (is_new) {
        still->unbaked = whole(size);
        still->shows_draft = true;
    } else if (has_moved) {
        widen(&still->unbaked, bounds_of_cells(&scene, scene.model->changed));
    }
    if (work_limit && still->shows_draft && (is_new || has_moved)) {
        /* A wide island spends most of its frame on triangles. */
        const int draft_pixels = DRAFT_PIXELS / (island_is_wide(&scene.model->island) ? 2 : 1);
        if (!bake_ensure(&still->draft, shrunk(size, draft_pixels * work_limit), error))
            return false;
        bake_area(still, &still->draft, &scene, whole(size));
        *changed = whole(size);
    } else if (!is_empty(still->unbaked)) {
        if (!bake_ensure(&still->fine, (Size){size.width * scale, size.height * scale}, error))
            return false;
        const CellRect strip = take_strip(
            &still->unbaked, work_limit ? work_limit * STRIP_PIXELS * 4 / (scale * scale) : pixels);
        bake_area(still, &still->fine, &scene, strip);
        if (!still->shows_draft || is_empty(still->unbaked))
            widen(changed, still->shows_draft ? whole(size) : strip);
        still->shows_draft &= !is_empty(still->unbaked);
    }
    return true;
}

/* The rim and the woods are parched until the weather turns. */
static void update_growth(Still *still, const BoardScene *scene, CellRect *changed)
{
    const Island *island = &scene->model->island;
    const Board *board = scene->view->board;
    CellRect cells = {0};
    for (int i = 0; i < island->columns * island->rows; i++) {
        const int x = i % island->columns - ISLAND_MARGIN, y = i / island->columns - ISLAND_MARGIN;
        const Plot plot = island_plot(island, x, y);
        const bool is_scenery = !plot_is_in_play(plot) || plot.kind == PLOT_WOOD;
        const uint8_t growth =
            to_byte(is_scenery ? scene->view->fair_weather
                               : (float)scene->view->green[board_index(board, (Cell){x, y})] / FULL_GREEN);
        if (growth != still->growth[i].r && (plot.level > 0 || board_holds(board, (Cell){x, y})))
            cell_rect_add(&cells, (CellRect){x - 1, y - 1, x + 2, y + 2});
        still->growth[i].r = growth;
    }
    widen(changed, bounds_of_cells(scene, cells));
    if (is_empty(*changed))
        return;
    glDeleteTextures(1, &still->growth_map);
    still->growth_map = texture_create(island->columns, island->rows, GL_RGBA8, still->growth);
}

void still_bind_depth(const Still *still)
{
    bind_unit(UNIT_DEPTH, (still->shows_draft ? &still->draft : &still->fine)->depth);
}

static void draw_island(const Still *still, const BoardScene *scene, BoardProgram which)
{
    const Bake *bake = still->shows_draft ? &still->draft : &still->fine;
    const GLuint program = board_program_use(scene, which);
    glUniformMatrix4fv(glGetUniformLocation(program, "from_target"), 1, GL_FALSE,
                       glms_mat4_inv(scene->to_target).raw[0]);
    program_set(program, "shimmer", 1,
                &(float){scene->view->wave > 0 && !biome_is_harsh(scene->view->board->biome) ? 1.0F : 0.0F});
    bind_unit(UNIT_DRY, bake->dry.texture);
    bind_unit(UNIT_GREEN, bake->green);
    bind_unit(UNIT_GROWTH, still->growth_map);
    still_bind_depth(still);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    board_scene_cover(scene);
}

void still_draw_silhouette(const Still *still, const BoardScene *scene)
{
    draw_island(still, scene, PROGRAM_SILHOUETTE);
}

bool still_update(Still *still, const BoardScene *scene, int work_limit, Error *error)
{
    CellRect changed = {0};
    const bool is_first = work_limit && !still->picture.texture;
    if (!target_ensure(&still->picture, scene->target.width, scene->target.height, GL_RGBA8, error) ||
        (!is_first && !update_island(still, scene, work_limit, &changed, error)) ||
        !backdrop_update(&still->backdrop, scene, work_limit, &changed, error)) {
        still->bake_key = 0;
        return false;
    }
    if (is_first) {
        backdrop_draw(&still->backdrop, scene, &still->picture);
        return true;
    }
    if (is_empty(still->unbaked))
        backdrop_sharpen(&still->backdrop, scene, work_limit, &changed);
    update_growth(still, scene, &changed);
    if (is_empty(changed))
        return true;
    scissor(changed, 1);
    backdrop_draw(&still->backdrop, scene, &still->picture);
    const CellRect island = bounds_of_island(scene);
    const CellRect both = {max_int(changed.x0, island.x0), max_int(changed.y0, island.y0),
                           min_int(changed.x1, island.x1), min_int(changed.y1, island.y1)};
    if (!is_empty(both)) {
        scissor(both, 1);
        draw_island(still, scene, PROGRAM_STILL);
    }
    glDisable(GL_SCISSOR_TEST);
    return true;
}

bool still_has_island(const Still *still)
{
    return still->bake_key != 0;
}

bool still_is_finished(const Still *still)
{
    return still_has_island(still) && is_empty(still->unbaked) && backdrop_is_sharp(&still->backdrop);
}

/* A board as a stage: the still picture, with the live layers over it. */
#include "base/memory.h"
#include "headwaters/draw/pieces.h"
#include "headwaters/draw/still.h"
#include "headwaters/draw/surf.h"
#include "stage/renderer.h"

enum { QUADS_A_BATCH = 4096 };

typedef struct {
    IslandModel model;
    Still still;
    Live live;
    BoardProjection projection;
} BoardPicture;

typedef struct {
    BoardPrograms programs;
    GLuint vertex_array, buffers[2];
    /* A thumbnail has its own, so that drawing one does not throw the board's bake away. */
    BoardPicture board, thumbnail;
} BoardResources;

static void free_picture(BoardPicture *picture)
{
    model_free(&picture->model);
    still_free(&picture->still);
    for (LiveLayer layer = 0; layer < LIVE_LAYER_COUNT; layer++)
        free(picture->live.layers[layer].vertices);
}

static void free_resources(void *data)
{
    BoardResources *resources = data;
    board_programs_free(&resources->programs);
    glDeleteVertexArrays(1, &resources->vertex_array);
    glDeleteBuffers(2, resources->buffers);
    free_picture(&resources->board);
    free_picture(&resources->thumbnail);
}

static BoardResources *resources_of(Renderer *renderer)
{
    static const StageResources kind = {sizeof(BoardResources), free_resources};
    return renderer_resources(renderer, &kind);
}

static BoardPicture *picture_for(Renderer *renderer, const Frame *frame)
{
    return frame->effects ? &resources_of(renderer)->board : &resources_of(renderer)->thumbnail;
}

const BoardProjection *board_last_projection(Renderer *renderer)
{
    return &resources_of(renderer)->board.projection;
}

static void create_buffers(BoardResources *resources)
{
    uint16_t indices[QUADS_A_BATCH * 6];
    for (int i = 0; i < COUNT_OF(indices); i++)
        indices[i] = (uint16_t)(i / 6 * 4 + (const int[]){0, 1, 2, 0, 2, 3}[i % 6]);
    glGenVertexArrays(1, &resources->vertex_array);
    glBindVertexArray(resources->vertex_array);
    glGenBuffers(2, resources->buffers);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, resources->buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    glBindBuffer(GL_ARRAY_BUFFER, resources->buffers[0]);
    vertex_attribute(0, 3, GL_FLOAT, sizeof(LiveVertex), offsetof(LiveVertex, place));
    vertex_attribute(1, 4, GL_FLOAT, sizeof(LiveVertex), offsetof(LiveVertex, shape));
    vertex_attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(LiveVertex), offsetof(LiveVertex, colour));
    vertex_attribute(3, 4, GL_UNSIGNED_BYTE, sizeof(LiveVertex), offsetof(LiveVertex, edges));
    vertex_attribute(4, 4, GL_UNSIGNED_BYTE, sizeof(LiveVertex), offsetof(LiveVertex, corners));
}

static void fill_layers(Live *live, const BoardScene *scene)
{
    live->view = scene->view;
    live->island = &scene->model->island;
    live->projection = scene->projection;
    live->setting = &scene->setting;
    live->picture = scene->picture;
    /* Every layer has at least an empty quad, so that a driver compiles them all as a board opens. */
    for (LiveLayer layer = 0; layer < LIVE_LAYER_COUNT; layer++) {
        live->layers[layer].count = 0;
        live_quad(live, layer);
    }
    live_add_surf(live, scene);
    live_add_water(live);
    for (const Chunk *chunk = scene->model->chunks; chunk < scene->model->chunks + scene->model->chunk_count;
         chunk++)
        for (size_t i = 0; i < chunk->fixture_count; i++)
            live_add_fixture(live, &chunk->fixtures[i]);
    live_add_wildlife(live);
    live_add_pieces(live);
    live_add_marks(live);
}

static void draw_layer(const BoardResources *resources, const BoardScene *scene, const Quads *quads,
                       LiveLayer layer, bool as_mask)
{
    const GLuint program = board_program_use(scene, (BoardProgram)(PROGRAM_SURF + (int)layer));
    program_set(program, "as_mask", 1, &(float){as_mask});
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBindVertexArray(resources->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, resources->buffers[0]);
    for (int first = 0; first < (int)quads->count; first += 4 * QUADS_A_BATCH) {
        const int count = min_int((int)quads->count - first, 4 * QUADS_A_BATCH);
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)((size_t)count * sizeof(LiveVertex)),
                     quads->vertices + first, GL_STREAM_DRAW);
        glDrawElements(GL_TRIANGLES, count / 4 * 6, GL_UNSIGNED_SHORT, NULL);
    }
}

static BoardScene scene_of(Renderer *renderer, const Frame *frame, const ScenePass *pass)
{
    const BoardPicture *picture = picture_for(renderer, frame);
    const BoardView *view = frame->stage.view;
    return (BoardScene){.programs = &resources_of(renderer)->programs,
                        .view = view,
                        .model = &picture->model,
                        .projection = &picture->projection,
                        .setting = setting_of(view, view->fair_weather),
                        .picture = frame->size,
                        .target = {pass->target->width, pass->target->height},
                        .to_clip = pass->to_clip,
                        .no_sky = frame->no_sky};
}

static ScenePlan plan(Renderer *renderer, const Frame *frame)
{
    picture_for(renderer, frame)->projection =
        board_projection_of(frame->stage.view, size_beside_panel(frame->size, frame->inset));
    return (ScenePlan){0};
}

/* The first board of a run opens on a wash of its sea's colour, while its shaders are built. */
static void draw_wash(const BoardScene *scene, const Target *target)
{
    const vec3s sea = scene->setting.hues[HUE_SEA];
    target_clear(target, (Rgba){to_byte(sea.r), to_byte(sea.g), to_byte(sea.b), 255});
}

static bool draw(Renderer *renderer, const Frame *frame, const ScenePass *pass, Error *error)
{
    BoardResources *resources = resources_of(renderer);
    BoardPicture *picture = picture_for(renderer, frame);
    BoardScene scene = scene_of(renderer, frame, pass);
    const bool is_starting = frame->work_limit && !board_programs_are_built(&resources->programs);
    if (!board_programs_build(&resources->programs, frame->work_limit, error))
        return false;
    if (!resources->vertex_array)
        create_buffers(resources);
    renderer->is_rough = true;
    if (is_starting) {
        draw_wash(&scene, pass->target);
        return true;
    }
    model_update(&picture->model, scene.view, &scene.setting, scene.projection);
    board_scene_aim(&scene);
    /* A driver compiles each shader when it is first used, so the live layers wait for the frame after the
     * island's. */
    const bool draws_live = !frame->work_limit || still_has_island(&picture->still);
    if (!still_update(&picture->still, &scene, frame->work_limit, error))
        return false;
    renderer->is_rough = !draws_live || !still_is_finished(&picture->still);

    target_copy(&picture->still.picture, pass->target);
    if (!draws_live)
        return true;
    fill_layers(&picture->live, &scene);
    still_bind_depth(&picture->still);
    for (LiveLayer layer = 0; layer < LIVE_LAYER_COUNT; layer++)
        draw_layer(resources, &scene, &picture->live.layers[layer], layer, false);
    return true;
}

static bool draw_mask(Renderer *renderer, const Frame *frame, const ScenePass *pass, Error *error)
{
    (void)error;
    const BoardPicture *picture = picture_for(renderer, frame);
    const float horizon = (1 - HORIZON) * (float)frame->size.height / 2 * pass->to_clip.y + pass->to_clip.w;
    target_clear(pass->target, MASK_SKY);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, pass->target->width, max_int((int)((horizon + 1) / 2 * (float)pass->target->height), 0));
    target_clear(pass->target, (Rgba){255, 0, 0, 255});
    glDisable(GL_SCISSOR_TEST);

    if (!still_has_island(&picture->still))
        return true;
    BoardScene scene = scene_of(renderer, frame, pass);
    board_scene_aim(&scene);
    still_draw_silhouette(&picture->still, &scene);
    still_bind_depth(&picture->still);
    for (LiveLayer layer = LAYER_POOLS; layer <= LAYER_FALLS; layer++)
        draw_layer(resources_of(renderer), &scene, &picture->live.layers[layer], layer, true);
    return true;
}

static Camera *camera(void *view)
{
    return &((BoardView *)view)->camera;
}

static float hour(const void *view)
{
    return board_view_hour(view);
}

static void set_hour(void *view, float new_hour)
{
    ((BoardView *)view)->chosen_hour = new_hour;
}

static bool has_life(const void *view)
{
    (void)view;
    return true;
}

/* The view's pick_heights already hold still during a stroke. */
static bool pick(Renderer *renderer, const void *view, vec2s pixel, bool in_stroke, Cell *cell)
{
    (void)in_stroke;
    const BoardProjection *projection = board_last_projection(renderer);
    return projection->unit > 0 && board_pick(view, projection, pixel, cell);
}

static vec2s project(Renderer *renderer, const void *board_view, Cell cell)
{
    const BoardView *view = board_view;
    return board_project(board_last_projection(renderer), (float)cell.x + 0.5F, (float)cell.y + 0.5F,
                         board_view_surface(view, board_index(view->board, cell)));
}

static bool unproject(Renderer *renderer, vec2s movement, vec2s *cells)
{
    const BoardProjection *projection = board_last_projection(renderer);
    if (projection->unit == 0)
        return false;
    *cells = board_unproject(projection, movement);
    return true;
}

static void listen(Renderer *renderer, const void *view, float levels[AMBIENT_COUNT])
{
    (void)renderer;
    levels[AMBIENT_WIND] = levels[AMBIENT_SURF] = 0.6F;
    levels[AMBIENT_STREAM] = 1;
    levels[AMBIENT_BIRDS] = ((const BoardView *)view)->fair_weather;
}

const StageType board_stage = {
    .camera = camera,
    .hour = hour,
    .set_hour = set_hour,
    .has_life = has_life,
    .plan = plan,
    .draw = draw,
    .draw_mask = draw_mask,
    .pick = pick,
    .project = project,
    .unproject = unproject,
    .listen = listen,
};

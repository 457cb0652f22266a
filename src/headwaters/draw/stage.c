/* The board as a stage: draws its faces with OpenGL, and picks cells. */
#include "base/maths.h"
#include "base/memory.h"
#include "gl/gl.h"
#include "headwaters/draw/board_view.h"
#include "headwaters/draw/painter.h"
#include "stage/renderer.h"
#include "stage/sky.h"

#include <cglm/struct.h>

enum { FACES_A_BATCH = 2048 };

/* In pixels. Each face grows by the fringe, within which its edges fade: that smooths them, and leaves no
 * crack between neighbours. The tip of a thin face would grow without end, so it has a limit. */
static const float FRINGE = 0.7F, LONGEST_TIP = 2;

typedef struct {
    vec2s position;
    float inside[4]; /* pixels inside each edge of the grown face */
    Rgba colour;
} FaceVertex;

typedef struct {
    GLuint program, vertex_array, vertex_buffer, index_buffer;
    SkyRenderer sky;
    BoardProjection projection;
    FaceList faces;
    FaceVertex *vertices; /* owned; room for one batch */
} BoardRenderer;

static bool create(BoardRenderer *renderer, Error *error)
{
    if (!program_build_embedded(&renderer->program, "face", "", error))
        return false;
    renderer->vertices = allocate((size_t)FACES_A_BATCH * 4, sizeof(FaceVertex));
    glGenVertexArrays(1, &renderer->vertex_array);
    glBindVertexArray(renderer->vertex_array);

    uint16_t indices[FACES_A_BATCH * 6];
    for (int i = 0; i < COUNT_OF(indices); i++)
        indices[i] = (uint16_t)(i / 6 * 4 + (const int[]){0, 1, 2, 0, 2, 3}[i % 6]);
    glGenBuffers(1, &renderer->index_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, renderer->index_buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);

    glGenBuffers(1, &renderer->vertex_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->vertex_buffer);
    vertex_attribute(0, 2, GL_FLOAT, sizeof(FaceVertex), offsetof(FaceVertex, position));
    vertex_attribute(1, 4, GL_FLOAT, sizeof(FaceVertex), offsetof(FaceVertex, inside));
    vertex_attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(FaceVertex), offsetof(FaceVertex, colour));
    return true;
}

static void free_renderer(void *resources)
{
    BoardRenderer *renderer = resources;
    glDeleteProgram(renderer->program);
    glDeleteVertexArrays(1, &renderer->vertex_array);
    glDeleteBuffers(2, (const GLuint[]){renderer->vertex_buffer, renderer->index_buffer});
    sky_renderer_free(&renderer->sky);
    free(renderer->faces.items);
    free(renderer->vertices);
}

/* Returns false for a face with no area. */
static bool grow_face(FaceVertex vertices[4], const Face *face)
{
    const vec2s *corners = face->corners;
    const float area =
        glms_vec2_cross(glms_vec2_sub(corners[2], corners[0]), glms_vec2_sub(corners[3], corners[1]));
    if (fabsf(area) < 0.01F)
        return false;

    /* The edge between a triangle's repeated corners takes the normal of the one before it. */
    vec2s inwards[4];
    for (int edge = 0; edge < 4; edge++) {
        const vec2s along = glms_vec2_sub(corners[(edge + 1) % 4], corners[edge]);
        const float length = glms_vec2_norm(along);
        inwards[edge] = length == 0 && edge > 0
                            ? inwards[edge - 1]
                            : glms_vec2_divs((vec2s){{-along.y, along.x}}, copysignf(length, area));
    }
    for (int corner = 0; corner < 4; corner++) {
        const vec2s a = inwards[(corner + 3) % 4], b = inwards[corner];
        const float mitre = min_float(FRINGE / (1 + glms_vec2_dot(a, b)), LONGEST_TIP);
        FaceVertex *vertex = &vertices[corner];
        vertex->position = glms_vec2_muladds(glms_vec2_add(a, b), -mitre, corners[corner]);
        vertex->colour = face->colours[corner];
        for (int edge = 0; edge < 4; edge++)
            vertex->inside[edge] =
                glms_vec2_dot(glms_vec2_sub(vertex->position, corners[edge]), inwards[edge]) + FRINGE;
    }
    return true;
}

static void draw_faces(const BoardRenderer *renderer, vec4s to_clip)
{
    const FaceList *faces = &renderer->faces;
    glUseProgram(renderer->program);
    glBindVertexArray(renderer->vertex_array);
    program_set(renderer->program, "to_clip", 4, to_clip.raw);
    target_blend_over();
    glBindBuffer(GL_ARRAY_BUFFER, renderer->vertex_buffer);
    for (size_t next = 0; next < faces->count;) {
        size_t count = 0;
        while (next < faces->count && count < FACES_A_BATCH)
            count += grow_face(renderer->vertices + 4 * count, &faces->items[next++]);
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(4 * count * sizeof(FaceVertex)), renderer->vertices,
                     GL_STREAM_DRAW);
        glDrawElements(GL_TRIANGLES, (GLsizei)(6 * count), GL_UNSIGNED_SHORT, NULL);
    }
}

static BoardRenderer *renderer_of(Renderer *renderer)
{
    static const StageResources kind = {sizeof(BoardRenderer), free_renderer};
    return renderer_resources(renderer, &kind);
}

const BoardProjection *board_last_projection(Renderer *renderer)
{
    return &renderer_of(renderer)->projection;
}

static Camera *camera(void *view)
{
    return &((BoardView *)view)->camera;
}

static float hour(const void *board_view)
{
    const BoardView *view = board_view;
    return isnan(view->chosen_hour) ? board_palette(view->board->biome)->hour : view->chosen_hour;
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

static ScenePlan plan(Renderer *renderer, const Frame *frame)
{
    BoardRenderer *board = renderer_of(renderer);
    board->projection = board_projection_of(frame->stage.view, size_beside_panel(frame->size, frame->inset));
    board_faces_fill(&board->faces, frame->stage.view, &board->projection);
    return (ScenePlan){0};
}

static bool draw(Renderer *renderer, const Frame *frame, const ScenePass *pass, Error *error)
{
    BoardRenderer *board = renderer_of(renderer);
    if (!board->program && !create(board, error))
        return false;
    const BoardView *view = frame->stage.view;
    Sky sky = {.size = frame->size, .daylight = daylight_at(hour(view))};
    sky.daylight.zenith = board_drain_colour(sky.daylight.zenith, view->sky_colour);
    sky.daylight.horizon = board_drain_colour(sky.daylight.horizon, view->sky_colour);
    if (frame->no_sky)
        target_clear(pass->target, (Rgba){0});
    else if (!sky_draw(&board->sky, &sky, pass->target, pass->to_clip, error))
        return false;
    draw_faces(board, pass->to_clip);
    return true;
}

/* The faces have been drawn, and the next frame makes them afresh, so they can be recoloured in place. */
static bool draw_mask(Renderer *renderer, const Frame *frame, const ScenePass *pass, Error *error)
{
    (void)frame, (void)error;
    BoardRenderer *board = renderer_of(renderer);
    for (Face *face = board->faces.items; face < board->faces.items + board->faces.count; face++)
        for (int corner = 0; corner < 4; corner++)
            face->colours[corner] = (Rgba){face->is_water ? 255 : 0, 0, 0, face->colours[corner].a};
    target_clear(pass->target, MASK_SKY);
    draw_faces(board, pass->to_clip);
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
    levels[AMBIENT_WIND] = levels[AMBIENT_STREAM] = 1;
    levels[AMBIENT_BIRDS] = ((const BoardView *)view)->sky_colour;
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

const char *biome_title(Biome biome)
{
    return board_palette(biome)->name;
}

bool board_view_is_dark(const BoardView *view)
{
    return daylight_at(hour(view)).stars > 0.5F;
}

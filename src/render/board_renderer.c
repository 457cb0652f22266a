#include "render/board_renderer.h"

#include "base/maths.h"
#include "base/memory.h"
#include "gl/program.h"
#include "gl/vertex_attribute.h"
#include "scene/board_faces.h"

#include <cglm/struct.h>

enum { FACES_A_BATCH = 2048 };

/* In pixels. Each face grows by the fringe, within which its edges fade: that smooths them, and leaves no
 * crack between neighbours. The tip of a thin face would grow without end, so it has a limit. */
static const float FRINGE = 0.7F, LONGEST_TIP = 2;

struct FaceVertex {
    vec2s position;
    float inside[4]; /* pixels inside each edge of the grown face */
    Rgba colour;
};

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

void board_renderer_free(BoardRenderer *renderer)
{
    glDeleteProgram(renderer->program);
    glDeleteVertexArrays(1, &renderer->vertex_array);
    glDeleteBuffers(2, (const GLuint[]){renderer->vertex_buffer, renderer->index_buffer});
    sky_renderer_free(&renderer->sky);
    free(renderer->faces.items);
    free(renderer->vertices);
    *renderer = (BoardRenderer){0};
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

void board_renderer_draw_faces(const BoardRenderer *renderer, const FaceList *faces, vec4s to_clip)
{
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

static bool draw_sky(BoardRenderer *renderer, const View *view, Size size, const Target *target,
                     vec4s to_clip, Error *error)
{
    if (view->no_sky) {
        target_clear(target, (Rgba){0});
        return true;
    }
    const BoardView *board = view->decor.board;
    Sky sky = {.size = size, .daylight = daylight_at(board->hour)};
    sky.daylight.zenith = board_drain_colour(sky.daylight.zenith, board->sky_colour);
    sky.daylight.horizon = board_drain_colour(sky.daylight.horizon, board->sky_colour);
    return sky_draw(&renderer->sky, &sky, target, to_clip, error);
}

bool board_renderer_draw(BoardRenderer *renderer, const View *view, Size size, const Target *target,
                         vec4s to_clip, Error *error)
{
    if (!renderer->program && !create(renderer, error))
        return false;
    const BoardView *board = view->decor.board;
    const BoardProjection projection = board_projection_of(view, size);
    board_faces_fill(&renderer->faces, board, &projection);

    if (!draw_sky(renderer, view, size, target, to_clip, error))
        return false;
    board_renderer_draw_faces(renderer, &renderer->faces, to_clip);
    return true;
}

/* Draws a Headwaters board. */
#pragma once

#include "gl/target.h"
#include "render/sky.h"
#include "scene/board_painter.h"
#include "scene/view.h"

typedef struct FaceVertex FaceVertex;

/* Starts as {0}. */
typedef struct {
    GLuint program, vertex_array, vertex_buffer, index_buffer;
    SkyRenderer sky;
    FaceList faces;
    FaceVertex *vertices; /* owned; room for one batch */
} BoardRenderer;

void board_renderer_free(BoardRenderer *renderer);

/* Fills the target with the view's board, and leaves it bound. `size` is the whole picture's. */
bool board_renderer_draw(BoardRenderer *renderer, const View *view, Size size, const Target *target,
                         vec4s to_clip, Error *error);

/* Draws other faces over the bound target. A board must have been drawn before. */
void board_renderer_draw_faces(const BoardRenderer *renderer, const FaceList *faces, vec4s to_clip);

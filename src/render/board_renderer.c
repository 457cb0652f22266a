#include "render/board_renderer.h"

void board_renderer_free(BoardRenderer *renderer)
{
    (void)renderer;
}

bool board_renderer_draw(BoardRenderer *renderer, const View *view, Size size, const Target *target,
                         vec4s to_clip, Error *error)
{
    (void)renderer, (void)view, (void)size, (void)target, (void)to_clip;
    return fail(error, "there is no board");
}

/* The board's stage, but the pointer can reach the sea, to make land of it, and it keeps clear of the tools.
 */
#include "headwaters/editor/editor.h"

#include "stage/renderer.h"

#include <cglm/struct/vec2.h>

/* In an upright window the tools take this much more height than the title does, in window widths. */
static const float UPRIGHT_FOOT = 0.28F;

/* The sea is met at the height that new land would have. */
static bool pick_sea(const Board *board, const BoardProjection *projection, vec2s pixel, Cell *cell)
{
    const vec2s corner = board_project(projection, 0, 0, (float)board_shore_height(board));
    const vec2s place = board_unproject(projection, glms_vec2_sub(pixel, corner));
    *cell = (Cell){(int)floorf(place.x), (int)floorf(place.y)};
    return board_holds(board, *cell) && !board_is_land(board, board_index(board, *cell));
}

static float nearness(const BoardProjection *projection, Cell cell)
{
    return (float)cell.x * projection->eye.x + (float)cell.y * projection->eye.y;
}

bool editor_pick(const BoardView *view, const BoardProjection *projection, vec2s pixel, Cell *cell)
{
    Cell sea;
    const bool meets_land = board_pick(view, projection, pixel, cell);
    if (!pick_sea(view->board, projection, pixel, &sea))
        return meets_land;
    if (!meets_land || nearness(projection, sea) > nearness(projection, *cell))
        *cell = sea;
    return true;
}

static bool pick(Renderer *renderer, const void *view, vec2s pixel, bool in_stroke, Cell *cell)
{
    (void)in_stroke;
    const BoardProjection *projection = board_last_projection(renderer);
    return projection->unit > 0 && editor_pick(view, projection, pixel, cell);
}

static vec2s project(Renderer *renderer, const void *view, Cell cell)
{
    const Board *board = ((const BoardView *)view)->board;
    if (board_is_land(board, board_index(board, cell)))
        return board_stage.project(renderer, view, cell);
    return board_project(board_last_projection(renderer), (float)cell.x + 0.5F, (float)cell.y + 0.5F,
                         (float)board_shore_height(board));
}

static ScenePlan plan(Renderer *renderer, const Frame *frame)
{
    Frame clear = *frame;
    if (size_is_upright(frame->size))
        clear.inset =
            max_float(frame->inset, UPRIGHT_FOOT * (float)frame->size.width / (float)frame->size.height);
    return board_stage.plan(renderer, &clear);
}

void editor_stage_init(StageType *stage)
{
    *stage = board_stage;
    stage->plan = plan;
    stage->pick = pick;
    stage->project = project;
}

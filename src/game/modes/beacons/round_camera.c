#include "game/modes/beacons/round_camera.h"

#include "base/maths.h"

enum { MARGIN = 5 }; /* cells */

static void widen(CellRect *bounds, Cell cell)
{
    *bounds = (CellRect){min_int(bounds->x0, cell.x), min_int(bounds->y0, cell.y),
                         max_int(bounds->x1, cell.x + 1), max_int(bounds->y1, cell.y + 1)};
}

void round_camera_frame(Camera *camera, const Round *round)
{
    CellRect bounds = {round->at.x, round->at.y, round->at.x, round->at.y};
    widen(&bounds, round->at);
    widen(&bounds, round->field.goal);
    for (size_t i = 0; round->phase == ROUND_WON && i < round->walked.count; i++)
        widen(&bounds, round->walked.cells[i]);
    for (size_t i = 0; round->phase == ROUND_WON && i < round->best.count; i++)
        widen(&bounds, round->best.cells[i]);
    const int longest = max_int(bounds.x1 - bounds.x0, bounds.y1 - bounds.y0);
    camera_set_span(camera, clamp_int(longest + 2 * MARGIN, ROUND_SPAN - MARGIN, WIDEST_SPAN));
    camera_centre_on(camera, (bounds.x0 + bounds.x1) / 2.0, (bounds.y0 + bounds.y1) / 2.0);
}

void round_camera_keep_up(Camera *camera, const Round *round)
{
    Area *goal = &camera->goal;
    const double margin = fmin(MARGIN - 1, floor((goal->width - 1) / 2));
    goal->x = clamp_double(goal->x, round->at.x + 1 + margin - goal->width, round->at.x - margin);
    goal->y = clamp_double(goal->y, round->at.y + 1 + margin - goal->height, round->at.y - margin);
}

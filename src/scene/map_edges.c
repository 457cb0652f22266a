#include "scene/map_edges.h"
#include "base/maths.h"

#include <math.h>

/* One axis of a view. */
typedef struct {
    double start, length;
} Extent;

/* What takes `extent` into the repeat that holds the middle of `anchor`; 0 if it cannot fit. */
static double shift_inside(Extent extent, Extent anchor, int size)
{
    const double edge = floor((anchor.start + anchor.length / 2) / size) * size;
    return extent.length > size
               ? 0
               : clamp_double(extent.start, edge, edge + size - extent.length) - extent.start;
}

static double shift_back(Extent now, Extent before, int size)
{
    const bool was_inside = fabs(shift_inside(before, before, size)) < 1e-6;
    return was_inside ? shift_inside(now, before, size) : 0;
}

static void stop_area(Area *area, const Terrain *terrain, Area before)
{
    if (terrain->survey.seam_x)
        area->x +=
            shift_back((Extent){area->x, area->width}, (Extent){before.x, before.width}, terrain->map.width);
    if (terrain->survey.seam_y)
        area->y += shift_back((Extent){area->y, area->height}, (Extent){before.y, before.height},
                              terrain->map.height);
}

void camera_stop_at_edges(Camera *camera, const Terrain *terrain, Area before)
{
    if (camera->look == LOOK_CLASSIC || camera->fitted)
        return;
    stop_area(&camera->goal, terrain, before);
    stop_area(&camera->shown, terrain, before);
}

void camera_move_inside(Camera *camera, const Terrain *terrain)
{
    const Area goal = camera->goal;
    if (camera->look == LOOK_DIORAMA)
        stop_area(&camera->goal, terrain, (Area){goal.x + goal.width / 2, goal.y + goal.height / 2, 0, 0});
}

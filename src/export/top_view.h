/* The land from straight above, in the colours that the game draws, with its sea and rivers but no light. */
#pragma once

#include "base/progress.h"
#include "formats/picture.h"
#include "scene/view.h"

typedef struct {
    Picture picture;
    float *heights; /* owned; of each pixel's ground, or of the water over it */
    int level;      /* a pixel stands for 2^level x 2^level cells */
    Cell inset;     /* from the picture's corner to the area's, in cells */
    float sea;      /* as drawn; -INFINITY for none */
    Rgba earth;     /* of the slab's cut sides */
} TopView;

/* Paints `area` of `map`, as finely as `max_side` pixels allow. `look` lends its scenery, and needs no
 * terrain. `progress` may be NULL. On failure, too, it must be freed. */
bool top_view_paint(TopView *top, const Heightmap *map, const View *look, CellRect area, int max_side,
                    Progress *progress, Error *error);
void top_view_free(TopView *top);

/* From 0 to 1 across the picture, for a place in cells from the area's corner. */
static inline vec2s top_view_place(const TopView *top, double x, double y)
{
    const double box = 1 << top->level;
    return (vec2s){{(float)((top->inset.x + x) / box / top->picture.width),
                    (float)((top->inset.y + y) / box / top->picture.height)}};
}

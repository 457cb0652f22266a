#include "scene/projection.h"

#include "base/maths.h"

#include <cglm/struct/vec2.h>

static const float MIN_BOX_PIXELS = 2.6F, MIN_CLASSIC_PITCH = 8;
static const float SLAB_THICKNESS = 0.05F; /* under the lowest ground, as a share of the span */

/* Half the width of a box, when the slab's two near sides are `boxes` long together. */
static float diorama_unit(Size size, float boxes)
{
    return min_float(0.94F * (float)size.width, 1.5F * (float)size.height) / boxes;
}

int projection_level(const Camera *camera, Size size)
{
    if (camera->look == LOOK_CLASSIC && !camera->fitted)
        return 0;
    const float least = camera->look == LOOK_CLASSIC ? MIN_CLASSIC_PITCH : MIN_BOX_PIXELS;
    int level = 0;
    for (float boxes = 2 * camera_span(camera); level < PYRAMID_MAX_LEVELS - 1; level++, boxes /= 2)
        if (2 * diorama_unit(size, boxes) >= least && boxes <= 2 * MAX_GRID)
            break;
    return level;
}

static Projection classic_projection(const Camera *camera, const Lattice *lattice, Size size)
{
    const float boxes = (float)(lattice->columns + lattice->rows),
                lean = (float)(lattice->columns - lattice->rows);
    const float width = (float)size.width, height = (float)size.height;
    const float fitting =
        0.96F * min_float(width / (15 * boxes), height / (10 * boxes + 2 * CLASSIC_BOX_HEIGHT));
    const float zoom = camera->fitted ? fitting : (float)camera->scale;
    /* Phaser's camera rounds the middle of an odd size up to a whole pixel. */
    return (Projection){
        .size = size,
        .origin = {{ceilf(width / 2) - 7.5F * lean * zoom, ceilf(height / 2) + (30 - 5 * boxes) * zoom}},
        .step = {{15 * zoom, 10 * zoom}},
        .diamond = {{12 * zoom, 6 * zoom}},
        .rise = zoom,
    };
}

static Projection diorama_projection(const View *view, const Lattice *lattice, Size size)
{
    const vec2s sides = glms_vec2_sub(lattice->high, lattice->low);
    const float boxes = sides.x + sides.y;
    Projection projection = {.size = size,
                             .floor_height = view->framing.floor,
                             .floor_z = max_float(SLAB_THICKNESS * boxes / 2, 0.6F),
                             .z_per_height = view_relief(view) / lattice_box_cells(lattice)};

    /* The camera steps back when the land would otherwise leave the picture. */
    const float crest = projection_z(&projection, view->framing.crest) * DIORAMA_RISE;
    const float tall = crest + boxes / 2;
    const float unit = min_float(diorama_unit(size, boxes), 0.93F * (float)size.height / tall);
    projection.step = projection.diamond = (vec2s){{unit, unit / 2}};
    projection.rise = unit * DIORAMA_RISE;

    const vec2s far_corner = {{(float)size.width / 2 - (sides.x - sides.y) / 2 * unit,
                               (float)size.height * 0.495F + (crest - tall / 2) * unit}};
    projection.origin = glms_vec2_sub(far_corner, projection_point(&projection, lattice->low, 0));
    return projection;
}

Projection projection_of(const View *view, const Lattice *lattice, Size size)
{
    return view->camera.look == LOOK_CLASSIC ? classic_projection(&view->camera, lattice, size)
                                             : diorama_projection(view, lattice, size);
}

vec2s projection_point(const Projection *projection, vec2s place, float z)
{
    return (vec2s){{projection->origin.x + (place.x - place.y) * projection->step.x,
                    projection->origin.y + (place.x + place.y) * projection->step.y - z * projection->rise}};
}

vec2s projection_unproject(const Projection *projection, vec2s movement)
{
    const vec2s steps = glms_vec2_div(movement, projection->step);
    return (vec2s){{(steps.y + steps.x) / 2, (steps.y - steps.x) / 2}};
}

float projection_z(const Projection *projection, float height)
{
    const float z = projection->floor_z + (height - projection->floor_height) * projection->z_per_height;
    return clamp_float(z, projection->floor_z / 10, projection->floor_z * 40);
}

float projection_classic_z(const Terrain *terrain, float height)
{
    const Statistics *range = &terrain->survey.statistics;
    const float value =
        terrain->map.type == SAMPLES_U8 ? height / 255 : (height - range->min) / (range->max - range->min);
    return CLASSIC_BOX_HEIGHT * (isnan(value) ? 0.5F : clamp_float(value, 0, 1));
}

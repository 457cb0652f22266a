/* Fits the lattice into the picture, in the classic look and in the diorama. */
#include "land/projection.h"

#include "base/maths.h"
#include "stage/stage.h"

#include <cglm/struct/vec2.h>

static const float MIN_BOX_PIXELS = 2.6F, MIN_CLASSIC_PITCH = 8;
static const float SLAB_THICKNESS = 0.05F;  /* under the lowest ground, as a fraction of the span */
static const float THIN_SLAB = 0.6F;        /* the least thickness in boxes, unless the slab is tiny */
static const float SMOKE_HEADROOM = 4;      /* in cells */
static const float RISING_DISTANCE = 0.12F; /* as a fraction of the picture's height */

/* Half the width of a box, when the slab's two near sides are `boxes` long together. */
static float diorama_unit(Size size, float boxes)
{
    return min_float(0.94F * (float)size.width, 1.5F * (float)size.height) / boxes;
}

static int level_within(const Camera *camera, Size size, float max_side)
{
    if (camera->look == LOOK_CLASSIC && !camera->fitted)
        return 0;
    const float least = camera->look == LOOK_CLASSIC ? MIN_CLASSIC_PITCH : MIN_BOX_PIXELS;
    int level = 0;
    for (float boxes = 2 * camera_span(camera); level < PYRAMID_MAX_LEVELS - 1; level++, boxes /= 2)
        if (2 * diorama_unit(size, boxes) >= least && boxes <= 2 * max_side)
            break;
    return level;
}

int projection_level(const Camera *camera, Size size)
{
    return level_within(camera, size, MAX_GRID);
}

int projection_poster_level(const Camera *camera, Size size)
{
    return level_within(camera, size, camera->look == LOOK_CLASSIC ? MAX_GRID : INFINITY);
}

static Projection classic_projection(const Camera *camera, const Lattice *lattice, Size size)
{
    const float boxes = (float)(lattice->columns + lattice->rows),
                imbalance = (float)(lattice->columns - lattice->rows);
    const float width = (float)size.width, height = (float)size.height;
    const float fitting =
        0.96F * min_float(width / (15 * boxes), height / (10 * boxes + 2 * CLASSIC_BOX_HEIGHT));
    const float zoom = camera->fitted ? fitting : (float)camera->scale;
    /* The classic look matches Phaser's camera, which rounds the middle of an odd size up to a whole
     * pixel. */
    return (Projection){
        .size = size,
        .origin = {{ceilf(width / 2) - 7.5F * imbalance * zoom, ceilf(height / 2) + (30 - 5 * boxes) * zoom}},
        .step = {{15 * zoom, 10 * zoom}},
        .diamond = {{12 * zoom, 6 * zoom}},
        .rise = zoom,
    };
}

/* Sets the steps for boxes of this shape, `unit` pixels in half-width, turned by `twist`. */
static void set_axes(Projection *projection, vec2s shape, float unit, float twist)
{
    const float cosine = cosf(twist), sine = sinf(twist);
    const vec2s column = glms_vec2_scale((vec2s){{cosine - sine, (cosine + sine) / 2}}, unit * shape.x);
    const vec2s row = glms_vec2_scale((vec2s){{-cosine - sine, (cosine - sine) / 2}}, unit * shape.y);
    projection->step = projection->diamond = (vec2s){{(column.x - row.x) / 2, (column.y + row.y) / 2}};
    projection->skew = (vec2s){{(column.x + row.x) / 2, (column.y - row.y) / 2}};
}

static Projection diorama_projection(const View *view, const Lattice *lattice, Size size, Size room)
{
    const vec2s shape = lattice_box_shape(lattice, &view->terrain->map);
    const float boxes = glms_vec2_dot(glms_vec2_sub(lattice->high, lattice->low), shape);
    Projection projection = {.size = size,
                             .room = room,
                             .floor_height = view->framing.floor,
                             .floor_z =
                                 max_float(SLAB_THICKNESS * boxes / 2, min_float(THIN_SLAB, boxes / 24)),
                             .z_per_height = view_relief(view) / lattice_box_cells(lattice)};

    /* Zoom out if the land, or the smoke over it, would leave the picture. */
    const bool smokes = view_palette(view) && view_palette(view)->props & PROP_SMOKE;
    const float headroom =
        smokes ? SMOKE_HEADROOM * view_life_strength(view) / lattice_box_cells(lattice) : 0;
    const float crest = (projection_z(&projection, view->framing.crest) + headroom) * DIORAMA_RISE;
    const float tall = crest + boxes / 2;
    const float unit = min_float(diorama_unit(room, boxes), 0.93F * (float)room.height / tall);
    set_axes(&projection, shape, unit, camera_twist(&view->camera));
    projection.rise = unit * DIORAMA_RISE;

    /* A newly opened map slides up from below while its hills grow. */
    const float rise_offset = view->rise_left * view->rise_left * view->rise_left;
    projection.z_per_height *= 1 - rise_offset;
    const float middle_y = (float)room.height * (0.495F + RISING_DISTANCE * rise_offset) + crest / 2 * unit;
    const vec2s middle = glms_vec2_lerp(lattice->low, lattice->high, 0.5F);
    projection.origin =
        glms_vec2_sub((vec2s){{(float)room.width / 2, middle_y}}, projection_point(&projection, middle, 0));
    return projection;
}

Projection projection_of(const View *view, const Lattice *lattice, Size size, Size room)
{
    if (view->camera.look == LOOK_DIORAMA)
        return diorama_projection(view, lattice, size, room);
    Projection projection = classic_projection(&view->camera, lattice, size);
    projection.room = room;
    projection.origin.x -= roundf((float)(size.width - room.width) / 2);
    projection.origin.y -= roundf((float)(size.height - room.height) / 2);
    return projection;
}

Projection projection_divided(const Projection *projection, int divisor)
{
    Projection divided = *projection;
    divided.size = size_divided(projection->size, divisor);
    divided.room = size_divided(projection->room, divisor);
    divided.origin = glms_vec2_divs(projection->origin, (float)divisor);
    divided.step = glms_vec2_divs(projection->step, (float)divisor);
    divided.skew = glms_vec2_divs(projection->skew, (float)divisor);
    divided.diamond = glms_vec2_divs(projection->diamond, (float)divisor);
    divided.rise /= (float)divisor;
    return divided;
}

static vec2s unproject(vec2s step, vec2s skew, vec2s movement)
{
    const float area = step.x * step.y - skew.x * skew.y;
    const float right = (movement.x * step.y - movement.y * skew.x) / area;
    const float down = (movement.y * step.x - movement.x * skew.y) / area;
    return (vec2s){{(down + right) / 2, (down - right) / 2}};
}

vec2s projection_unproject(const Projection *projection, vec2s movement)
{
    return unproject(projection->step, projection->skew, movement);
}

vec2s projection_across_top(const Projection *projection, vec2s movement)
{
    return unproject(projection->diamond, projection->skew, movement);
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

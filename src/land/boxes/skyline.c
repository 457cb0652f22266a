/* Walks the boxes from the front. Under the top of any ground, the picture is opaque down to the slab's
 * underside: that box, nearer ones and the walls cover it. */
#include "land/boxes/skyline.h"

#include "base/memory.h"

#include <cglm/struct/vec2.h>
#include <string.h>

enum { STRIPS_PER_BOX = 4 };
static const float EDGE_PIXELS = 1; /* more than a blended edge reaches, either way */

typedef struct {
    float *heights;
    int count;
    float per_pixel;
} Strips;

static int strip_at(const Strips *strips, float x)
{
    return (int)clamp_float(x * strips->per_pixel, 0, (float)strips->count - 1);
}

/* The y from which the ground covers every pixel between two places. */
static float covered_from(const Strips *strips, float left, float right)
{
    float y = -INFINITY;
    for (int strip = strip_at(strips, left), last = strip_at(strips, right); strip <= last; strip++)
        y = max_float(y, strips->heights[strip]);
    return y;
}

/* Only the strips that lie wholly between them. */
static void cover(const Strips *strips, float left, float right, float y)
{
    for (int strip = strip_at(strips, left) + 1, end = strip_at(strips, right); strip < end; strip++)
        strips->heights[strip] = min_float(strips->heights[strip], y);
}

static bool is_cut_by_slab(const Box *box, const Lattice *lattice)
{
    return box->column == 0 || box->row == 0 || box->column == lattice->columns - 1 ||
           box->row == lattice->rows - 1;
}

/* Returns whether any of the box may show. */
static bool pass_box(const Strips *strips, const Box *box, const Lattice *lattice,
                     const Projection *projection)
{
    const bool is_prop = box->flags & BOX_PROP;
    const vec2s shift =
        is_prop ? (vec2s){{(float)box->shift[0] / 64, (float)box->shift[1] / 64}} : GLMS_VEC2_ZERO;
    const vec2s centre = projection_point(
        projection, (vec2s){{(float)box->column + 0.5F + shift.x, (float)box->row + 0.5F + shift.y}},
        box->top);
    const vec2s half =
        glms_vec2_scale(projection->diamond, is_prop ? (float)max_int(box->size[0], box->size[1]) / 128 : 1);
    const float left = centre.x - half.x, right = centre.x + half.x;
    if (covered_from(strips, left - EDGE_PIXELS, right + EDGE_PIXELS) < centre.y - half.y - EDGE_PIXELS)
        return false;
    if (!is_prop && !is_cut_by_slab(box, lattice))
        cover(strips, left, right, centre.y + fabsf(projection->skew.y) + EDGE_PIXELS);
    return true;
}

/* The y of the slab's lower outline, at an x that the slab spans. */
static float underside_at(const Lattice *lattice, const Projection *projection, float x)
{
    const vec2s near = projection_point(projection, lattice->high, 0);
    const vec2s corner =
        x < near.x ? (vec2s){{lattice->low.x, lattice->high.y}} : (vec2s){{lattice->high.x, lattice->low.y}};
    const vec2s side = projection_point(projection, corner, 0);
    return lerp(near.y, side.y, fabsf(x - near.x) / max_float(fabsf(side.x - near.x), 0.001F));
}

static void find_open_sky(SkyParts *sky, const Strips *strips, const Lattice *lattice,
                          const Projection *projection)
{
    enum { COLUMNS = MAX_SKY_PARTS / 2, BLOCK = 8 }; /* drivers shade pixels in blocks */
    const int width = (projection->size.width / (COLUMNS * BLOCK) + 1) * BLOCK;
    sky->count = 0;
    for (int x = 0; x < projection->size.width; x += width) {
        const float left = (float)x, right = (float)(x + width);
        const float top = ceilf(covered_from(strips, left, right));
        const float bottom = floorf(
            min_float(underside_at(lattice, projection, left), underside_at(lattice, projection, right)) -
            EDGE_PIXELS);
        if (top < bottom)
            sky->rects[sky->count++] = (vec4s){{left, -SKY_BEYOND, right, top}};
        sky->rects[sky->count++] = (vec4s){{left, top < bottom ? bottom : -SKY_BEYOND, right, SKY_BEYOND}};
    }
}

void skyline_trace(Skyline *skyline, const BoxList *boxes, const Lattice *lattice,
                   const Projection *projection)
{
    /* Strips of under half a pixel would hide no more. */
    Strips strips = {.per_pixel = min_float(STRIPS_PER_BOX / (2 * projection->diamond.x), 2)};
    strips.count = (int)((float)projection->size.width * strips.per_pixel) + 1;
    strips.heights = skyline->heights =
        reserve(skyline->heights, &skyline->capacity, (size_t)strips.count, sizeof(float));
    for (int strip = 0; strip < strips.count; strip++)
        strips.heights[strip] = INFINITY;

    BoxList *shown = &skyline->shown;
    shown->items = reserve(shown->items, &shown->capacity, boxes->count, sizeof(Box));
    size_t first = boxes->count;
    for (size_t i = boxes->count; i-- > 0;)
        if (pass_box(&strips, &boxes->items[i], lattice, projection))
            shown->items[--first] = boxes->items[i];
    shown->count = boxes->count - first;
    memmove(shown->items, shown->items + first, shown->count * sizeof(Box));
    find_open_sky(&skyline->sky, &strips, lattice, projection);
}

void skyline_free(Skyline *skyline)
{
    free(skyline->shown.items);
    free(skyline->heights);
    *skyline = (Skyline){0};
}

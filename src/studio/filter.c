#include "studio/filter.h"

#include "base/maths.h"
#include "base/memory.h"
#include "effects/shader.h"

#include <string.h>

enum { TILE_SIDE = 2048 };

/* Colour effects see one pixel at a time, so they can work in tiles. */
static bool needs_whole(const EffectStack *stack)
{
    return effect_stack_active(stack, effect_fusion_end(stack, 0));
}

bool filter_check(const EffectStack *stack, Size size, Error *error)
{
    if (effect_stack_reads_mask(stack))
        return fail(error, "an effect that picks out water or sky cannot find them in a photograph");
    if (!needs_whole(stack) || max_int(size.width, size.height) <= texture_max_side())
        return true;
    error_set(error, "an effect needs the whole picture at once, and this driver's limit is %d pixels a side",
              texture_max_side());
    return fail_hint(error, "lower --size, or keep to colour effects");
}

static bool apply_to_tile(Filter *filter, Picture *picture, CellRect tile, const Rgb *backdrop, Error *error)
{
    const Size size = cell_rect_size(tile);
    if (!target_ensure(&filter->source, size.width, size.height, GL_RGBA8, error) ||
        !target_ensure(&filter->result, size.width, size.height, GL_RGBA8, error))
        return false;
    Rgba *corner = picture->pixels + (ptrdiff_t)tile.y0 * picture->width + tile.x0;
    glBindTexture(GL_TEXTURE_2D, filter->source.texture);
    for (int y = 0; y < size.height; y++)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, size.height - 1 - y, size.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        corner + (ptrdiff_t)y * picture->width);
    if (!effect_runner_run(&filter->runner, filter->library, &filter->stack, 0, &filter->source,
                           &filter->result, backdrop, error))
        return false;
    Rgba *pixels = try_allocate((size_t)size.width * (size_t)size.height, sizeof *pixels, error);
    if (!pixels)
        return false;
    target_read(&filter->result, pixels);
    for (ptrdiff_t y = 0; y < size.height; y++)
        memcpy(corner + y * picture->width, pixels + y * size.width, (size_t)size.width * sizeof *pixels);
    free(pixels);
    return true;
}

bool filter_apply(Filter *filter, Picture *picture, bool keeps_alpha, Error *error)
{
    static const Rgb night = {18, 24, 38};
    const int side = needs_whole(&filter->stack) ? max_int(picture->width, picture->height) : TILE_SIDE;
    for (int y = 0; y < picture->height; y += side) {
        for (int x = 0; x < picture->width; x += side) {
            const CellRect tile = {x, y, min_int(x + side, picture->width),
                                   min_int(y + side, picture->height)};
            if (!apply_to_tile(filter, picture, tile, keeps_alpha ? NULL : &night, error))
                return false;
        }
    }
    return true;
}

void filter_free(Filter *filter)
{
    effect_runner_free(&filter->runner);
    target_free(&filter->source);
    target_free(&filter->result);
}

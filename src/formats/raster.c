#include "formats/raster.h"

#include "base/maths.h"
#include "base/memory.h"

#include <string.h>

enum {
    BATCH_NUMBERS = 2048, /* few enough to stay in the first-level cache from one step to the next */
    GRAY_SLACK = 2,       /* levels by which a gray pixel's channels may differ */
};

/* Where a batch of pixels goes in the upright map. */
typedef struct {
    ptrdiff_t first, stride;
    int count;
} Cells;

static bool is_transposed(int orientation)
{
    return orientation >= 5 && orientation <= 8;
}

static SampleType sample_type(NumberType type)
{
    if (number_kind(type) == NUMBER_FLOATING)
        return SAMPLES_FLOAT;
    return type == NUMBER_U8 ? SAMPLES_U8 : type == NUMBER_U16 ? SAMPLES_U16 : SAMPLES_SIGNED_OR_WIDE;
}

bool raster_begin(Raster *raster, RasterLayout layout, Error *error)
{
    Heightmap *map = &raster->map;
    const int64_t width = is_transposed(layout.orientation) ? layout.height : layout.width;
    const int64_t height = is_transposed(layout.orientation) ? layout.width : layout.height;
    raster->layout = layout;
    if (raster->keep_pixels) {
        if (!heightmap_check_size(width, height, error))
            return false;
        *map = (Heightmap){.width = (int)width, .height = (int)height};
        raster->pixels = try_allocate(heightmap_cells(map), sizeof *raster->pixels, error);
        return raster->pixels != NULL;
    }
    if (!heightmap_init(map, width, height, error))
        return false;
    map->type = sample_type(layout.type);
    if (raster->keep_stored) {
        const StoredPixels shape = {.width = map->width,
                                    .height = map->height,
                                    .type = layout.type,
                                    .big_endian = layout.big_endian,
                                    .channels = layout.channels,
                                    .colour = layout.colour,
                                    .alpha = layout.alpha};
        raster->stored = stored_pixels_new(&shape, error);
        if (!raster->stored)
            return false;
    }
    if (!raster_has_colours(&layout))
        return true;
    map->colours = try_allocate(heightmap_cells(map), sizeof *map->colours, error);
    return map->colours != NULL;
}

bool raster_has_colours(const RasterLayout *layout)
{
    return layout->colour && number_white(layout->type) > 0;
}

void raster_free(Raster *raster)
{
    heightmap_free(&raster->map);
    stored_pixels_release(raster->stored);
    free(raster->pixels);
    *raster = (Raster){0};
}

size_t raster_pixel_size(const RasterLayout *layout)
{
    return (size_t)layout->channels * number_size(layout->type);
}

uint8_t *raster_memory(const Raster *raster)
{
    return raster->keep_pixels ? (uint8_t *)raster->pixels : (uint8_t *)raster->map.samples;
}

static ptrdiff_t upright_index(const Raster *raster, int stored_x, int stored_y)
{
    const int turn = raster->layout.orientation;
    int x = is_transposed(turn) ? stored_y : stored_x, y = is_transposed(turn) ? stored_x : stored_y;
    if (turn == 2 || turn == 3 || turn == 6 || turn == 7)
        x = raster->map.width - 1 - x;
    if (turn == 3 || turn == 4 || turn == 7 || turn == 8)
        y = raster->map.height - 1 - y;
    return (ptrdiff_t)y * raster->map.width + x;
}

static float white_level(const RasterLayout *layout)
{
    return layout->white > 0 ? layout->white : number_white(layout->type);
}

static uint8_t to_byte(float level, float white)
{
    return (uint8_t)(int)(min_float(level, white) * (255 / white) + 0.5F);
}

static void store_pixels(Raster *raster, Cells cells, const float *levels)
{
    const RasterLayout *layout = &raster->layout;
    const float white = white_level(layout);
    const int green = layout->colour ? 1 : 0, blue = 2 * green;
    for (int i = 0; i < cells.count; i++, levels += layout->channels)
        raster->pixels[cells.first + i * cells.stride] =
            (Rgba){to_byte(levels[0], white), to_byte(levels[green], white), to_byte(levels[blue], white),
                   layout->alpha ? to_byte(levels[blue + 1], white) : 255};
}

/* Gives each pixel's HSV value as its height. */
static void store_colours(Raster *raster, Cells cells, const float *restrict levels, float *restrict heights)
{
    const ptrdiff_t channels = raster->layout.channels;
    const float white = white_level(&raster->layout);
    const float no_data = raster->layout.has_no_data ? (float)raster->layout.no_data : NAN;
    const bool has_alpha = raster->layout.alpha && !raster->ignore_alpha;
    int spread = 0;
    for (int i = 0; i < cells.count; i++) {
        const float *pixel = &levels[i * channels];
        const float most = max_float(max_float(pixel[0], pixel[1]), pixel[2]);
        const float least = min_float(min_float(pixel[0], pixel[1]), pixel[2]);
        heights[i] = most == no_data && least == no_data ? NAN : most;
        spread = max_int(spread, has_alpha && pixel[3] == 0 ? 0 : (int)(most - least));
    }
    /* Gray stored as RGB is common. Its colours are left unwritten, so that they take no memory. */
    if (spread == 0) {
        atomic_store_explicit(&raster->gray_runs, true, memory_order_relaxed);
        return;
    }
    atomic_store_explicit(&raster->tinted, true, memory_order_relaxed);
    if (to_byte((float)spread, white) > GRAY_SLACK)
        atomic_store_explicit(&raster->colourful, true, memory_order_relaxed);
    Rgb *colours = raster->map.colours + cells.first;
    for (int i = 0; i < cells.count; i++, levels += channels)
        colours[i * cells.stride] =
            (Rgb){to_byte(levels[0], white), to_byte(levels[1], white), to_byte(levels[2], white)};
}

/* In numbers that are not levels, programs differ in what they write for opaque. */
static bool is_partial(float alpha, float white)
{
    if (white > 0)
        return alpha != 0 && alpha != white;
    return alpha != 0 && alpha != 1 && alpha != UINT8_MAX && alpha != INT16_MAX && alpha != UINT16_MAX;
}

static void mask_transparent(Raster *raster, const float *levels, float *heights, int count)
{
    const ptrdiff_t channels = raster->layout.channels;
    const float *alpha = levels + (raster->layout.colour ? 3 : 1);
    const float white = number_white(raster->layout.type);
    const bool masks = !raster->ignore_alpha;
    size_t transparent = 0;
    bool partial = false;
    for (int i = 0; i < count; i++) {
        const bool hidden = alpha[i * channels] == 0;
        partial |= is_partial(alpha[i * channels], white) || (hidden && !masks);
        transparent += hidden && masks;
        heights[i] = hidden && masks ? NAN : heights[i];
    }
    raster->transparent += transparent;
    if (partial)
        atomic_store_explicit(&raster->partly_transparent, true, memory_order_relaxed);
}

static void notice_tint(Raster *raster, const float *pixel, int count)
{
    for (int i = 0; i < count && !raster->tinted; i++, pixel += raster->layout.channels)
        if (!isnan(pixel[0]) && (pixel[1] != pixel[0] || pixel[2] != pixel[0]))
            raster->tinted = true;
}

static void mask_no_data(Raster *raster, float *heights, int count)
{
    const RasterLayout *layout = &raster->layout;
    if (!layout->has_no_data && number_white(layout->type) > 0)
        return;
    const float tagged = layout->has_no_data ? (float)layout->no_data : NAN;
    const float customary = layout->has_no_data ? NAN : INT16_MIN;
    int untagged = 0;
    for (int i = 0; i < count; i++) {
        const float height = heights[i];
        const int absurd = (height == customary) | (fabsf(height) > 1e30F);
        untagged += absurd & (height != tagged);
        heights[i] = (absurd | (height == tagged)) ? NAN : height;
    }
    if (untagged)
        raster->untagged += (size_t)untagged;
}

static void store_heights(Raster *raster, Cells cells, const float *levels)
{
    const RasterLayout *layout = &raster->layout;
    float heights[BATCH_NUMBERS];
    if (raster_has_colours(layout)) {
        store_colours(raster, cells, levels, heights);
    } else {
        for (ptrdiff_t i = 0; i < cells.count; i++)
            heights[i] = levels[i * layout->channels];
        mask_no_data(raster, heights, cells.count);
        if (layout->colour)
            notice_tint(raster, levels, cells.count);
    }
    if (layout->alpha)
        mask_transparent(raster, levels, heights, cells.count);
    for (int i = 0; i < cells.count; i++)
        raster->map.samples[cells.first + i * cells.stride] = heights[i];
}

static void keep_stored(const Raster *raster, Cells cells, const uint8_t *bytes)
{
    const size_t size = raster_pixel_size(&raster->layout);
    const int together = cells.stride == 1 ? cells.count : 1;
    for (int i = 0; i < cells.count; i += together)
        memcpy(stored_pixel(raster->stored, (size_t)(cells.first + i * cells.stride)),
               bytes + (size_t)i * size, (size_t)together * size);
}

static void put_batch(Raster *raster, Cells cells, const uint8_t *bytes)
{
    const RasterLayout *layout = &raster->layout;
    const bool straight_in = !raster->keep_pixels && layout->channels == 1 && cells.stride == 1;
    if (raster->stored)
        keep_stored(raster, cells, bytes);
    float aside[BATCH_NUMBERS];
    float *levels = straight_in ? raster->map.samples + cells.first : aside;
    numbers_to_floats(levels, bytes, (size_t)cells.count * (size_t)layout->channels, layout->type,
                      layout->big_endian);
    if (straight_in)
        mask_no_data(raster, levels, cells.count);
    else if (raster->keep_pixels)
        store_pixels(raster, cells, levels);
    else
        store_heights(raster, cells, levels);
}

void raster_put(Raster *raster, Run run, const void *pixels)
{
    const ptrdiff_t first = upright_index(raster, run.x, run.y);
    const ptrdiff_t stride = upright_index(raster, run.x + run.step, run.y) - first;
    const int batch = BATCH_NUMBERS / raster->layout.channels;
    for (int done = 0; done < run.count; done += batch)
        put_batch(raster, (Cells){first + done * stride, stride, min_int(batch, run.count - done)},
                  (const uint8_t *)pixels + (size_t)done * raster_pixel_size(&raster->layout));
}

void raster_put_no_data(Raster *raster, Run run)
{
    if (raster->keep_pixels ||
        !(raster->layout.has_no_data || (raster->layout.alpha && !raster->ignore_alpha)))
        return;
    for (int i = 0; i < run.count; i++)
        raster->map.samples[upright_index(raster, run.x + i * run.step, run.y)] = NAN;
}

static void fill_gray_runs(Heightmap *map, float white)
{
    const size_t cells = heightmap_cells(map);
    for (size_t i = 0; i < cells; i++) {
        const Rgb colour = map->colours[i];
        if (!(colour.r | colour.g | colour.b) && !isnan(map->samples[i]))
            memset(&map->colours[i], to_byte(map->samples[i], white), sizeof(Rgb));
    }
}

void raster_settle_colours(Raster *raster, bool keep_gray)
{
    if (!raster->colourful && !keep_gray) {
        free(raster->map.colours);
        raster->map.colours = NULL;
    } else if (raster->gray_runs) {
        fill_gray_runs(&raster->map, white_level(&raster->layout));
    }
}

/* Converts decoded pixels to upright heights and colours, and marks the missing cells. */
#include "formats/raster.h"

#include "base/maths.h"
#include "base/memory.h"

#include <string.h>

enum {
    BATCH_NUMBERS = 2048, /* small enough to stay in the L1 cache between passes */
    GRAY_TOLERANCE = 2,   /* levels by which a gray pixel's channels may differ */
};

/* Where a batch of pixels goes in the upright map. */
typedef struct {
    ptrdiff_t first, stride;
    int count;
} Cells;

bool orientation_is_transposed(int orientation)
{
    return orientation >= ORIENTATION_BY_COLUMNS && orientation <= ORIENTATION_LAST;
}

int exif_orientation(const uint8_t *block, size_t size)
{
    enum { HEADER_SIZE = 8, ENTRY_SIZE = 12, VALUE_OFFSET = 8, TAG_ORIENTATION = 274 };
    if (size < HEADER_SIZE)
        return 0;
    const bool big_endian = block[0] == 'M';
    const size_t directory = (size_t)load_unsigned(block + 4, 4, big_endian);
    if (directory > size - 2)
        return 0;
    uint64_t left = load_unsigned(block + directory, 2, big_endian);
    for (size_t entry = directory + 2; left > 0 && size - entry >= ENTRY_SIZE; left--, entry += ENTRY_SIZE)
        if (load_unsigned(block + entry, 2, big_endian) == TAG_ORIENTATION)
            return (int)load_unsigned(block + entry + VALUE_OFFSET, 2, big_endian);
    return 0;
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
    const int64_t width = orientation_is_transposed(layout.orientation) ? layout.height : layout.width;
    const int64_t height = orientation_is_transposed(layout.orientation) ? layout.width : layout.height;
    raster->layout = layout;
    if (raster->as_picture) {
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

bool raster_begin_band(Raster *band, const Raster *whole, int rows, Error *error)
{
    RasterLayout layout = whole->layout;
    layout.height = rows;
    *band = (Raster){.glimpse = whole->glimpse};
    return raster_begin(band, layout, error);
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
    return raster->as_picture ? (uint8_t *)raster->pixels : (uint8_t *)raster->map.samples;
}

static Cell upright_cell(const Raster *raster, int stored_x, int stored_y)
{
    const int orientation = raster->layout.orientation;
    int x = orientation_is_transposed(orientation) ? stored_y : stored_x,
        y = orientation_is_transposed(orientation) ? stored_x : stored_y;
    if (orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7)
        x = raster->map.width - 1 - x;
    if (orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8)
        y = raster->map.height - 1 - y;
    return (Cell){x, y};
}

static ptrdiff_t upright_index(const Raster *raster, int stored_x, int stored_y)
{
    const Cell cell = upright_cell(raster, stored_x, stored_y);
    return (ptrdiff_t)(cell.y - raster->top) * raster->map.width + cell.x;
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

/* A pixel's height is its HSV value: the greatest of red, green and blue. */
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
    if (to_byte((float)spread, white) > GRAY_TOLERANCE)
        atomic_store_explicit(&raster->colourful, true, memory_order_relaxed);
    Rgb *colours = raster->map.colours + cells.first;
    for (int i = 0; i < cells.count; i++, levels += channels)
        colours[i * cells.stride] =
            (Rgb){to_byte(levels[0], white), to_byte(levels[1], white), to_byte(levels[2], white)};
}

/* For types other than u8 and u16, programs disagree on the value of opaque. */
static bool is_partial(float alpha, float white)
{
    if (white > 0)
        return alpha != 0 && alpha != white;
    return alpha != 0 && alpha != 1 && alpha != UINT8_MAX && alpha != INT16_MAX && alpha != UINT16_MAX;
}

static void mask_transparent(Raster *raster, const float *levels, float *heights, int count)
{
    const ptrdiff_t channels = raster->layout.channels;
    const float *alpha = levels + colour_channels(raster->layout.colour);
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

static void detect_tint(Raster *raster, const float *pixel, int count)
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
    const float assumed = layout->has_no_data ? NAN : INT16_MIN;
    int untagged = 0;
    for (int i = 0; i < count; i++) {
        const float height = heights[i];
        const int extreme = (height == assumed) | (fabsf(height) > 1e30F);
        untagged += extreme & (height != tagged);
        heights[i] = (extreme | (height == tagged)) ? NAN : height;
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
            detect_tint(raster, levels, cells.count);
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
    const bool in_place = !raster->as_picture && layout->channels == 1 && cells.stride == 1;
    if (raster->stored)
        keep_stored(raster, cells, bytes);
    float scratch[BATCH_NUMBERS];
    float *levels = in_place ? raster->map.samples + cells.first : scratch;
    numbers_to_floats(levels, bytes, (size_t)cells.count * (size_t)layout->channels, layout->type,
                      layout->big_endian);
    if (in_place)
        mask_no_data(raster, levels, cells.count);
    else if (raster->as_picture)
        store_pixels(raster, cells, levels);
    else
        store_heights(raster, cells, levels);
}

static void add_to_glimpse(const Raster *raster, Run run)
{
    const bool is_column = orientation_is_transposed(raster->layout.orientation);
    const Cell first = upright_cell(raster, run.x, run.y);
    if (!glimpse_takes_line(raster->glimpse, is_column ? first.x : first.y))
        return;
    for (int x = run.x; x < run.x + run.count * run.step; x += run.step) {
        const Cell cell = upright_cell(raster, x, run.y);
        if (glimpse_takes_line(raster->glimpse, is_column ? cell.y : cell.x))
            glimpse_put(raster->glimpse, cell, raster->map.samples[upright_index(raster, x, run.y)]);
    }
}

void raster_put(Raster *raster, Run run, const void *pixels)
{
    const ptrdiff_t first = upright_index(raster, run.x, run.y);
    const ptrdiff_t stride = upright_index(raster, run.x + run.step, run.y) - first;
    const int batch = BATCH_NUMBERS / raster->layout.channels;
    for (int done = 0; done < run.count; done += batch)
        put_batch(raster, (Cells){first + done * stride, stride, min_int(batch, run.count - done)},
                  (const uint8_t *)pixels + (size_t)done * raster_pixel_size(&raster->layout));
    if (raster->glimpse)
        add_to_glimpse(raster, run);
}

void raster_put_no_data(Raster *raster, Run run)
{
    if (raster->as_picture ||
        !(raster->layout.has_no_data || (raster->layout.alpha && !raster->ignore_alpha)))
        return;
    for (int i = 0; i < run.count; i++)
        raster->map.samples[upright_index(raster, run.x + i * run.step, run.y)] = NAN;
}

/* Writes the colours that store_colours skipped. */
static void fill_gray_runs(Heightmap *map, float white)
{
    const size_t cells = heightmap_cells(map);
    for (size_t i = 0; i < cells; i++) {
        const Rgb colour = map->colours[i];
        if (!(colour.r | colour.g | colour.b) && !isnan(map->samples[i]))
            memset(&map->colours[i], to_byte(map->samples[i], white), sizeof(Rgb));
    }
}

void raster_finish_colours(Raster *raster, bool keep_gray)
{
    if (!raster->colourful && !keep_gray) {
        free(raster->map.colours);
        raster->map.colours = NULL;
    } else if (raster->gray_runs) {
        fill_gray_runs(&raster->map, white_level(&raster->layout));
    }
}

/* Each batch of the row queue starts a task, so it must be large enough to pay for one. */
enum { BATCH_BYTES = 1 << 21, MIN_BACKGROUND_CELLS = 1 << 19 };

static void drain(const RowQueue *queue, RowBatch *batch)
{
    for (int i = 0; i < batch->count; i++)
        raster_put(queue->raster, batch->runs[i], batch->pixels + (size_t)i * queue->pitch);
    batch->count = 0;
}

static bool drain_step(void *data, Progress *progress)
{
    (void)progress;
    RowQueue *queue = data;
    drain(queue, &queue->draining);
    return false;
}

static RowBatch new_batch(const RowQueue *queue)
{
    return (RowBatch){.pixels = allocate((size_t)queue->batch_rows, queue->pitch),
                      .runs = allocate((size_t)queue->batch_rows, sizeof(Run))};
}

static void free_batch(RowBatch *batch)
{
    free(batch->pixels);
    free(batch->runs);
}

static void start_queue(RowQueue *queue, Raster *raster)
{
    queue->raster = raster;
    queue->in_background = heightmap_cells(&raster->map) >= MIN_BACKGROUND_CELLS && jobs_thread_count() > 1;
    queue->pitch = (size_t)raster->layout.width * raster_pixel_size(&raster->layout);
    queue->batch_rows = queue->in_background ? 1 + (int)(BATCH_BYTES / queue->pitch) : 1;
    queue->filling = new_batch(queue);
    queue->draining = new_batch(queue);
}

static void hand_over(RowQueue *queue)
{
    if (!queue->in_background) {
        drain(queue, &queue->filling);
        return;
    }
    task_wait(&queue->task);
    const RowBatch emptied = queue->draining;
    queue->draining = queue->filling;
    queue->filling = emptied;
    task_start(&queue->task, drain_step, queue);
}

void *row_queue_next(RowQueue *queue, Raster *raster, Run run)
{
    if (!queue->raster)
        start_queue(queue, raster);
    RowBatch *batch = &queue->filling;
    if (batch->count == queue->batch_rows)
        hand_over(queue);
    batch->runs[batch->count] = run;
    return batch->pixels + (size_t)batch->count++ * queue->pitch;
}

void row_queue_finish(RowQueue *queue)
{
    task_wait(&queue->task);
    drain(queue, &queue->filling);
    free_batch(&queue->filling);
    free_batch(&queue->draining);
    *queue = (RowQueue){0};
}

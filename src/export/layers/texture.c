#include "export/layers/texture.h"

#include "base/maths.h"
#include "base/memory.h"
#include "export/layers/slopes.h"
#include "formats/png_encoder.h"
#include "formats/sidecars.h"
#include "platform/jobs.h"

static size_t pixel_bytes(TextureKind kind)
{
    return kind == TEXTURE_GRAY ? 1 : sizeof(Rgba);
}

static size_t pixel_count(const Texture *texture)
{
    return (size_t)texture->size.width * (size_t)texture->size.height;
}

static bool allocate_bytes(Texture *texture, Error *error)
{
    texture->bytes = try_allocate(pixel_count(texture), pixel_bytes(texture->kind), error);
    return texture->bytes != NULL;
}

/* The two painted pixels on either side of a sample of the grid. */
typedef struct {
    int before, after;
    int share; /* of `after`, out of BLEND_STEPS */
} Blend;

enum { BLEND_STEPS = 256 };

static Blend *blends_along(ResampleAxis axis, int samples, int inset, int level, int pixels)
{
    Blend *blends = allocate((size_t)samples, sizeof *blends);
    for (int i = 0; i < samples; i++) {
        const double place = (inset + axis.first + i * axis.step + 0.5) / (1 << level) - 0.5;
        const int before = (int)floor(place), share = (int)lround((place - before) * BLEND_STEPS);
        blends[i] = axis.wraps ? (Blend){wrap(before, pixels), wrap(before + 1, pixels), share}
                               : (Blend){clamp_int(before, 0, pixels - 1),
                                         clamp_int(before + 1, 0, pixels - 1), share};
    }
    return blends;
}

typedef struct {
    const Texture *texture;
    const uint8_t *painted;
    size_t painted_width;
    Blend *columns, *rows;
} Regrid;

static void regrid_row(void *shared, int y)
{
    const Regrid *regrid = shared;
    const size_t channels = pixel_bytes(regrid->texture->kind), stride = regrid->painted_width * channels;
    const Blend row = regrid->rows[y];
    const uint8_t *upper = regrid->painted + (size_t)row.before * stride,
                  *lower = regrid->painted + (size_t)row.after * stride;
    const int width = regrid->texture->size.width;
    uint8_t *out = regrid->texture->bytes + (size_t)y * (size_t)width * channels;
    for (int x = 0; x < width; x++) {
        const Blend column = regrid->columns[x];
        const size_t left = (size_t)column.before * channels, right = (size_t)column.after * channels;
        for (size_t i = 0; i < channels; i++) {
            const int above =
                upper[left + i] * (BLEND_STEPS - column.share) + upper[right + i] * column.share;
            const int below =
                lower[left + i] * (BLEND_STEPS - column.share) + lower[right + i] * column.share;
            *out++ = (uint8_t)((above * (BLEND_STEPS - row.share) + below * row.share +
                                BLEND_STEPS * BLEND_STEPS / 2) /
                               (BLEND_STEPS * BLEND_STEPS));
        }
    }
}

/* Puts a part of the painting on the job's grid, and takes ownership of it. */
static bool take_painted(Texture *texture, const ExportJob *job, void *painted, Error *error)
{
    const TopView *top = &job->painted;
    const Size size = texture->size;
    const Resampling how = job->from_painted;
    if (top->level == 0 && size.width == top->picture.width && size.height == top->picture.height &&
        how.x.step == 1 && how.y.step == 1) {
        texture->bytes = painted;
        return true;
    }
    Regrid regrid = {texture, painted, (size_t)top->picture.width,
                     blends_along(how.x, size.width, top->inset.x, top->level, top->picture.width),
                     blends_along(how.y, size.height, top->inset.y, top->level, top->picture.height)};
    const bool ok = allocate_bytes(texture, error);
    if (ok)
        for_each_row(parallel_for, size.height, regrid_row, &regrid);
    free(regrid.columns);
    free(regrid.rows);
    free(painted);
    return ok;
}

static bool make_colours(Texture *texture, ExportJob *job, Progress *progress, Error *error)
{
    (void)progress;
    Rgba *pixels = job->painted.picture.pixels;
    job->painted.picture.pixels = NULL;
    return take_painted(texture, job, pixels, error);
}

/* The greatest weight makes up for the rounding of them all. */
static bool make_splat(Texture *texture, ExportJob *job, Progress *progress, Error *error)
{
    (void)progress;
    Rgba *painted = job->painted.weights;
    job->painted.weights = NULL;
    if (!take_painted(texture, job, painted, error))
        return false;
    for (size_t i = 0, count = pixel_count(texture); i < count; i++) {
        uint8_t *weights = texture->bytes + 4 * i;
        const int lack = UINT8_MAX - weights[0] - weights[1] - weights[2] - weights[3];
        int greatest = 0;
        for (int channel = 1; lack != 0 && channel < 4; channel++)
            greatest = weights[channel] > weights[greatest] ? channel : greatest;
        weights[greatest] = (uint8_t)(weights[greatest] + lack);
    }
    return true;
}

static bool make_water(Texture *texture, ExportJob *job, Progress *progress, Error *error)
{
    (void)progress;
    uint8_t *painted = job->painted.water;
    job->painted.water = NULL;
    if (!take_painted(texture, job, painted, error))
        return false;
    const float *heights = job->file->map.samples, sea = job->painted.sea;
    for (size_t i = 0, count = pixel_count(texture); i < count; i++)
        texture->bytes[i] = texture->bytes[i] >= WATER_WET || heights[i] <= sea ? UINT8_MAX : 0;
    return true;
}

static bool make_normals(Texture *texture, ExportJob *job, Progress *progress, Error *error)
{
    (void)progress;
    if (!allocate_bytes(texture, error))
        return false;
    const Engine *engine = job->options->engine;
    slopes_to_normals((Rgba *)texture->bytes, job->file, &job->scale, engine && engine->green_is_south);
    return true;
}

/* Most cells drain only a few others, and a river millions, so the scale is logarithmic. Water stops at the
 * coast, or it would run on over the sea in straight lines. */
static bool make_flow(Texture *texture, ExportJob *job, Progress *progress, Error *error)
{
    (void)progress;
    Heightmap flow;
    if (!heightmap_copy_heights(&flow, &job->file->map, error))
        return false;
    const size_t count = pixel_count(texture);
    for (size_t i = 0; i < count; i++)
        flow.samples[i] = flow.samples[i] > job->sea ? flow.samples[i] : NAN;
    const bool ok = layer_flow(&flow, job->file, error) && allocate_bytes(texture, error);
    const double per_log = UINT8_MAX / log(fmax(statistics_of(&flow).max, 2));
    for (size_t i = 0; ok && i < count; i++)
        texture->bytes[i] = flow.samples[i] > 1 ? (uint8_t)rint(log((double)flow.samples[i]) * per_log) : 0;
    heightmap_free(&flow);
    return ok;
}

static bool make_occlusion(Texture *texture, ExportJob *job, Progress *progress, Error *error)
{
    float *shares = layer_occlusion(&job->file->map, &job->scale, progress, error);
    const bool ok = shares && allocate_bytes(texture, error);
    for (size_t i = 0, count = pixel_count(texture); ok && i < count; i++)
        texture->bytes[i] = (uint8_t)rintf(UINT8_MAX * min_float(shares[i], 1));
    free(shares);
    return ok;
}

typedef struct {
    bool (*make)(Texture *texture, ExportJob *job, Progress *progress, Error *error);
    TextureKind kind;
    const char *words;
} TextureMaker;

// clang-format off
static const TextureMaker makers[LAYER_COUNT] = {
    [LAYER_FLOW]      = {make_flow,      TEXTURE_GRAY,   "flow, on a logarithmic scale"},
    [LAYER_OCCLUSION] = {make_occlusion, TEXTURE_GRAY,   "the share of the sky that each cell sees"},
    [LAYER_NORMAL]    = {make_normals,   TEXTURE_COLOUR, "normals: red is east, green north and blue up"},
    [LAYER_COLOUR]    = {make_colours,   TEXTURE_COLOUR, "colours without light"},
    [LAYER_SPLAT]     = {make_splat,     TEXTURE_RGBA,   "weights: red is sand, green grass, blue rock and alpha snow"},
    [LAYER_WATER]     = {make_water,     TEXTURE_GRAY,   "white for sea, lakes and rivers"},
    [LAYER_RELIEF]    = {make_colours,   TEXTURE_RGBA,   "shaded relief"},
};
// clang-format on

const char *texture_words(const ExportOptions *options)
{
    return options->layer == LAYER_NORMAL && options->engine && options->engine->green_is_south
               ? "normals: red is east, green south and blue up"
               : makers[options->layer].words;
}

bool texture_make(Texture *texture, ExportJob *job, Layer layer, Progress *progress, Error *error)
{
    *texture = (Texture){{job->file->map.width, job->file->map.height}, makers[layer].kind, NULL};
    return makers[layer].make(texture, job, progress, error);
}

void texture_free(Texture *texture)
{
    free(texture->bytes);
    *texture = (Texture){0};
}

typedef struct {
    const TexturePart *part;
    uint8_t *grays; /* room for a row of one channel */
} PartRows;

static const void *part_row(const void *source, int y, Error *error)
{
    (void)error;
    const PartRows *rows = source;
    const TexturePart *part = rows->part;
    const size_t first =
        (size_t)(part->area.y0 + y) * (size_t)part->texture->size.width + (size_t)part->area.x0;
    const uint8_t *row = part->texture->bytes + first * pixel_bytes(part->texture->kind);
    if (part->channel == ALL_CHANNELS)
        return row;
    for (int x = 0; x < part->area.x1 - part->area.x0; x++)
        rows->grays[x] = row[4 * x + part->channel];
    return rows->grays;
}

bool texture_write_png(FILE *stream, const void *content, Error *error)
{
    const TexturePart *part = content;
    const Size size = cell_rect_size(part->area);
    const TextureKind kind = part->channel == ALL_CHANNELS ? part->texture->kind : TEXTURE_GRAY;
    const PartRows rows = {part, allocate((size_t)size.width, 1)};
    const PngContent png = {.width = size.width,
                            .height = size.height,
                            .bits = 8,
                            .colour = kind != TEXTURE_GRAY,
                            .alpha = kind == TEXTURE_RGBA,
                            .padded = kind == TEXTURE_COLOUR,
                            .row = part_row,
                            .source = &rows};
    const bool ok = png_write_content(stream, &png, error);
    free(rows.grays);
    return ok;
}

static bool save_png(const Texture *texture, const ExportJob *job, Error *error)
{
    const TexturePart whole = {texture, heightmap_bounds(&job->file->map), ALL_CHANNELS};
    if (!file_write(job->path, FILE_REPLACE, texture_write_png, &whole, error))
        return fail_within(error, job->path);
    return stale_sidecars_remove(&(NewRaster){job->path, .inputs = job->options->convert.inputs}, error);
}

/* The map's file becomes the picture, and so keeps its place. A picture's height is its brightest channel. */
static bool save_tiff(const Texture *texture, const ExportJob *job, Error *error)
{
    MapFile *file = job->file;
    const size_t count = pixel_count(texture);
    const bool is_gray = texture->kind == TEXTURE_GRAY;
    Rgb *colours = is_gray ? NULL : try_allocate(count, sizeof *colours, error);
    if (!is_gray && !colours)
        return false;
    for (size_t i = 0; i < count; i++) {
        if (is_gray) {
            file->map.samples[i] = texture->bytes[i];
            continue;
        }
        const Rgba pixel = ((const Rgba *)texture->bytes)[i];
        colours[i] = (Rgb){pixel.r, pixel.g, pixel.b};
        file->map.samples[i] = pixel.a == 0 ? NAN : (float)max_int(max_int(pixel.r, pixel.g), pixel.b);
    }
    layer_forget_heights(file, SAMPLES_U8);
    file->map.colours = colours;
    return stale_sidecars_check(&(NewRaster){job->path, &file->place, job->options->convert.inputs}, error) &&
           map_file_save(file, job->path, FILE_REPLACE, error);
}

bool texture_export(ExportJob *job, Error *error)
{
    Texture texture;
    const bool ok = texture_make(&texture, job, job->options->layer, job->progress, error) &&
                    (path_has_extension(job->path, ".png") ? save_png : save_tiff)(&texture, job, error);
    job->summary->size = texture.size;
    summary_add(job->summary, "wrote", "%dx%d, %s", texture.size.width, texture.size.height,
                texture_words(job->options));
    texture_free(&texture);
    return ok;
}

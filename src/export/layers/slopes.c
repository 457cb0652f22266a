#include "export/layers/slopes.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/vectors.h"
#include "formats/map_ground.h"
#include "platform/jobs.h"

#include <cglm/struct.h>
#include <string.h>

enum { BAND_ROWS = 64 };

/* East, north and up: from the north-west and 45 degrees high, as maps are lit. */
static const vec3s TOWARDS_SUN = {{-0.5F, 0.5F, 0.70710678F}};

typedef enum { AS_DEGREES, AS_HILLSHADE, AS_NORMALS } Output;

typedef struct {
    const MapFile *file;
    const Ground *scale;
    Output output;
    Rgba *pixels; /* for normals; the other layers replace the heights */
    bool green_is_south;
    CellSize *row_scales;
    float *borders; /* for each band, the rows above and below it, from before any were replaced */
} SlopeJob;

/* Three rows of heights with NaN beyond the map, and the rise over one cell along the middle one. */
typedef struct {
    float *rows[3];
    float *east, *north;
    int width;
} Window;

typedef struct {
    float sum, weight;
} Mean;

/* Beside the edge or a missing cell, the rise is taken from the side that is there. It has no branch, so that
 * a row runs in vectors. */
static inline Mean add_rise(Mean mean, float before, float here, float after, float weight)
{
    const float across = (after - before) / 2, arriving = here - before, leaving = after - here;
    const float one_sided = isnan(after) ? arriving : leaving;
    const float rise = isnan(across) ? one_sided : across, weighted = rise * weight;
    return (Mean){mean.sum + (isnan(rise) ? 0 : weighted), mean.weight + (isnan(rise) ? 0 : weight)};
}

/* A missing cell is level. */
static void find_rises(float *restrict east, float *restrict north, const float *above, const float *here,
                       const float *below, int width)
{
    for (int x = 0; x < width; x++) {
        Mean eastward = add_rise((Mean){0}, above[x - 1], above[x], above[x + 1], 1);
        eastward = add_rise(eastward, here[x - 1], here[x], here[x + 1], 2);
        eastward = add_rise(eastward, below[x - 1], below[x], below[x + 1], 1);
        Mean northward = add_rise((Mean){0}, below[x - 1], here[x - 1], above[x - 1], 1);
        northward = add_rise(northward, below[x], here[x], above[x], 2);
        northward = add_rise(northward, below[x + 1], here[x + 1], above[x + 1], 1);
        const float east_rise = eastward.sum / max_float(eastward.weight, 1);
        const float north_rise = northward.sum / max_float(northward.weight, 1);
        east[x] = isnan(here[x]) ? 0 : east_rise;
        north[x] = isnan(here[x]) ? 0 : north_rise;
    }
}

/* The arctangent, to a float's precision (Abramowitz and Stegun, 4.4.49). The C library's cannot run in
 * vectors, and its last bit differs from one system to another. */
static inline float degrees_of(float gradient)
{
    static const float terms[] = {0.0028662257F,  -0.0161657367F, 0.0429096138F,
                                  -0.0752896400F, 0.1065626393F,  -0.1420889944F,
                                  0.1999355085F,  -0.3333314528F, 1};
    const float ratio = min_float(gradient, 1) / max_float(gradient, 1);
    float sum = 0;
    for (int i = 0; i < COUNT_OF(terms); i++)
        sum = sum * (ratio * ratio) + terms[i];
    const float degrees = sum * ratio * (180 / GLM_PIf);
    return gradient > 1 ? 90 - degrees : degrees;
}

static inline vec3s normal_of(float east, float north)
{
    const float up = 1 / sqrtf(east * east + north * north + 1);
    return (vec3s){{-east * up, -north * up, up}};
}

static void write_slopes(float *restrict out, const Window *window, vec2s per_rise)
{
    const float *here = window->rows[1];
    for (int x = 0; x < window->width; x++) {
        const float east = window->east[x] * per_rise.x, north = window->north[x] * per_rise.y;
        const float degrees = degrees_of(sqrtf(east * east + north * north));
        out[x] = isnan(here[x]) ? NAN : degrees;
    }
}

/* As in GDAL, 0 is kept for missing cells. */
static void write_shades(float *restrict out, const Window *window, vec2s per_rise)
{
    const float *here = window->rows[1];
    for (int x = 0; x < window->width; x++) {
        const vec3s normal = normal_of(window->east[x] * per_rise.x, window->north[x] * per_rise.y);
        const float light = normal.x * TOWARDS_SUN.x + normal.y * TOWARDS_SUN.y + normal.z * TOWARDS_SUN.z;
        /* The float's bound only stops NaN. Were it 0, the compiler would branch on it. */
        const float level = (float)max_int((int)(1.5F + 254 * max_float(light, -2)), 1);
        out[x] = isnan(here[x]) ? NAN : level;
    }
}

static uint8_t normal_channel(float part)
{
    return (uint8_t)clamp_float(128 + 127.5F * part, 0, UINT8_MAX);
}

static void write_normals(Rgba *restrict out, const Window *window, vec2s per_rise)
{
    for (int x = 0; x < window->width; x++) {
        const vec3s normal = normal_of(window->east[x] * per_rise.x, window->north[x] * per_rise.y);
        out[x] =
            (Rgba){normal_channel(normal.x), normal_channel(normal.y), normal_channel(normal.z), UINT8_MAX};
    }
}

WIDEST_VECTORS static void derive_row(const SlopeJob *job, const Window *window, int y)
{
    const Heightmap *map = &job->file->map;
    const Ground *scale = job->scale;
    const CellSize cell = {scale->cell.width * job->row_scales[y].width,
                           scale->cell.length * job->row_scales[y].length};
    const vec2s per_rise = {{(float)(scale->metres_per_unit / cell.width),
                             (float)((job->green_is_south ? -1 : 1) * scale->metres_per_unit / cell.length)}};
    const size_t first = heightmap_index(map, 0, y);
    find_rises(window->east, window->north, window->rows[0], window->rows[1], window->rows[2], window->width);
    if (job->output == AS_NORMALS)
        write_normals(job->pixels + first, window, per_rise);
    else if (job->output == AS_DEGREES)
        write_slopes(map->samples + first, window, per_rise);
    else
        write_shades(map->samples + first, window, per_rise);
}

static void copy_row(float *out, const Heightmap *map, int y)
{
    if (y >= 0 && y < map->height)
        memcpy(out, map->samples + heightmap_index(map, 0, y), (size_t)map->width * sizeof *out);
    else
        for (int x = 0; x < map->width; x++)
            out[x] = NAN;
}

static float *border_of(const SlopeJob *job, int band, bool is_below)
{
    return job->borders + (size_t)(2 * band + is_below) * (size_t)job->file->map.width;
}

static void derive_band(void *shared, int band)
{
    const SlopeJob *job = shared;
    const Heightmap *map = &job->file->map;
    const size_t pitch = (size_t)map->width + 2, row_size = (size_t)map->width * sizeof(float);
    float *memory = allocate(5 * pitch, sizeof *memory);
    Window window = {{memory + 1, memory + pitch + 1, memory + 2 * pitch + 1},
                     memory + 3 * pitch,
                     memory + 4 * pitch,
                     map->width};
    for (int i = 0; i < 3; i++)
        window.rows[i][-1] = window.rows[i][map->width] = NAN;

    const int first = band * BAND_ROWS, end = min_int(first + BAND_ROWS, map->height);
    memcpy(window.rows[0], border_of(job, band, false), row_size);
    copy_row(window.rows[1], map, first);
    for (int y = first; y < end; y++) {
        if (y + 1 < end)
            copy_row(window.rows[2], map, y + 1);
        else
            memcpy(window.rows[2], border_of(job, band, true), row_size);
        derive_row(job, &window, y);
        float *const spent = window.rows[0];
        window.rows[0] = window.rows[1];
        window.rows[1] = window.rows[2];
        window.rows[2] = spent;
    }
    free(memory);
}

static void derive(SlopeJob job)
{
    const Heightmap *map = &job.file->map;
    const int bands = (map->height + BAND_ROWS - 1) / BAND_ROWS;
    job.row_scales = map_ground_row_scales(job.file);
    job.borders = allocate(2 * (size_t)bands * (size_t)map->width, sizeof *job.borders);
    for (int band = 0; band < bands; band++) {
        copy_row(border_of(&job, band, false), map, band * BAND_ROWS - 1);
        copy_row(border_of(&job, band, true), map, (band + 1) * BAND_ROWS);
    }
    parallel_for(bands, derive_band, &job);
    free(job.borders);
    free(job.row_scales);
}

void slopes_to_degrees(MapFile *file, const Ground *scale)
{
    derive((SlopeJob){file, scale, .output = AS_DEGREES});
}

void slopes_to_hillshade(MapFile *file, const Ground *scale)
{
    derive((SlopeJob){file, scale, .output = AS_HILLSHADE});
}

void slopes_to_normals(Rgba *pixels, const MapFile *file, const Ground *scale, bool green_is_south)
{
    derive((SlopeJob){file, scale, AS_NORMALS, pixels, .green_is_south = green_is_south});
}

#include "export/layers/layer.h"

#include "base/maths.h"
#include "base/memory.h"
#include "formats/map_ground.h"
#include "hydrology/drainage.h"
#include "photo/photo.h"
#include "platform/jobs.h"

#include <cglm/struct.h>

const char *const layer_names[LAYER_COUNT] = {"heights", "filled", "flow",  "slope", "occlusion", "hillshade",
                                              "normal",  "colour", "splat", "water", "relief"};

/* East, north and up: from the north-west and 45 degrees high, as maps are lit. */
static const vec3s TOWARDS_SUN = {{-0.5F, 0.5F, 0.70710678F}};

typedef struct {
    const MapFile *file;
    const Ground *scale;
    CellSize *row_scales;
    Layer layer;
    float *numbers;
    Rgba *pixels; /* instead of `numbers`, for normals */
    bool green_is_south;
} SlopeJob;

typedef struct {
    float sum, weight;
} Mean;

/* Beside the edge or a missing cell, the rise is taken from the side that is there. */
static void add_rise(Mean *mean, float before, float here, float after, float weight)
{
    float rise = (after - before) / 2;
    if (isnan(rise))
        rise = isnan(after) ? here - before : after - here;
    if (isnan(rise))
        return;
    mean->sum += rise * weight;
    mean->weight += weight;
}

/* Horn's method: the rise over one cell, to the east and to the north. */
static vec2s rise_at(const Heightmap *map, int x, int y)
{
    float near[3][3];
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            const int i = x + column - 1, j = y + row - 1;
            const bool inside = i >= 0 && j >= 0 && i < map->width && j < map->height;
            near[row][column] = inside ? map->samples[heightmap_index(map, i, j)] : NAN;
        }
    }
    Mean east = {0}, north = {0};
    for (int i = 0; i < 3; i++) {
        const float weight = i == 1 ? 2.0F : 1.0F;
        add_rise(&east, near[i][0], near[i][1], near[i][2], weight);
        add_rise(&north, near[2][i], near[1][i], near[0][i], weight);
    }
    return (vec2s){{east.sum / max_float(east.weight, 1), north.sum / max_float(north.weight, 1)}};
}

static uint8_t normal_channel(float part)
{
    return (uint8_t)clamp_float(128 + 127.5F * part, 0, UINT8_MAX);
}

static void derive_row(void *shared, int y)
{
    const SlopeJob *job = shared;
    const Heightmap *map = &job->file->map;
    const Ground *scale = job->scale;
    const CellSize cell = {scale->cell.width * job->row_scales[y].width,
                           scale->cell.length * job->row_scales[y].length};
    const vec2s per_rise = {
        {(float)(scale->metres_per_unit / cell.width), (float)(scale->metres_per_unit / cell.length)}};
    for (int x = 0; x < map->width; x++) {
        const size_t i = heightmap_index(map, x, y);
        const bool missing = isnan(map->samples[i]);
        const vec2s slope = missing ? glms_vec2_zero() : glms_vec2_mul(rise_at(map, x, y), per_rise);
        if (job->layer == LAYER_SLOPE) {
            /* In double, since atanf's last bit differs from one system to another. */
            job->numbers[i] = missing ? NAN : glm_deg((float)atan((double)glms_vec2_norm(slope)));
            continue;
        }
        const vec3s normal = glms_vec3_normalize((vec3s){{-slope.x, -slope.y, 1}});
        if (job->layer == LAYER_NORMAL) {
            job->pixels[i] =
                (Rgba){normal_channel(normal.x), normal_channel(job->green_is_south ? -normal.y : normal.y),
                       normal_channel(normal.z), UINT8_MAX};
            continue;
        }
        /* As in GDAL, 0 is kept for missing cells. */
        job->numbers[i] = missing ? NAN : rintf(1 + 254 * max_float(glms_vec3_dot(normal, TOWARDS_SUN), 0));
    }
}

static void derive_rows(SlopeJob job)
{
    job.row_scales = map_ground_row_scales(job.file);
    for_each_row(parallel_for, job.file->map.height, derive_row, &job);
    free(job.row_scales);
}

bool layer_flow(Heightmap *heights, const MapFile *file, Error *error)
{
    CellSize *scales = map_ground_row_scales(file);
    float *aspects = allocate((size_t)file->map.height, sizeof *aspects);
    for (int y = 0; y < file->map.height; y++)
        aspects[y] = ground_cell_aspect(&file->map.ground) * (float)(scales[y].length / scales[y].width);
    const bool ok = drainage_flow_map(heights, aspects, parallel_for, error);
    free(aspects);
    free(scales);
    return ok;
}

static bool derive_from_slopes(MapFile *file, Layer layer, const Ground *scale, Error *error)
{
    Heightmap *map = &file->map;
    const SlopeJob job = {file, scale, NULL, layer, try_allocate(heightmap_cells(map), sizeof(float), error),
                          NULL, false};
    if (!job.numbers)
        return false;
    derive_rows(job);
    free(map->samples);
    map->samples = job.numbers;
    return true;
}

float *layer_occlusion(const Heightmap *map, const Ground *scale, Progress *progress, Error *error)
{
    const CellSize cell = {scale->cell.width / scale->metres_per_unit,
                           scale->cell.length / scale->metres_per_unit};
    float *shares = try_allocate(heightmap_cells(map), sizeof *shares, error);
    if (shares && photo_occlusion(shares, map, cell, progress, error))
        return shares;
    free(shares);
    return NULL;
}

void layer_forget_heights(MapFile *file, SampleType type)
{
    const Heightmap map = {file->map.width, file->map.height, file->map.samples, .type = type,
                           .ground = ground_cells_only(&file->map.ground)};
    Georeference place = file->place;
    place.unit[0] = '\0';
    place.scale = place.offset = 0;
    file->map.samples = NULL;
    map_file_free(file);
    map_file_adopt(file, map, &(ReadOptions){0});
    file->place = place;
}

static bool derive_occlusion(Heightmap *map, const Ground *scale, Progress *progress, Error *error)
{
    float *shares = layer_occlusion(map, scale, progress, error);
    if (!shares)
        return false;
    free(map->samples);
    map->samples = shares;
    return true;
}

bool layer_derive(MapFile *file, Layer layer, const Ground *scale, Progress *progress, Error *error)
{
    if (layer == LAYER_FILLED)
        return drainage_fill_map(&file->map, parallel_for, error);
    const bool derived = layer == LAYER_FLOW        ? layer_flow(&file->map, file, error)
                         : layer == LAYER_OCCLUSION ? derive_occlusion(&file->map, scale, progress, error)
                                                    : derive_from_slopes(file, layer, scale, error);
    if (derived)
        layer_forget_heights(file, layer == LAYER_HILLSHADE ? SAMPLES_U8 : SAMPLES_FLOAT);
    return derived;
}

void layer_normals(Rgba *pixels, const MapFile *file, const Ground *scale, bool green_is_south)
{
    derive_rows((SlopeJob){file, scale, NULL, LAYER_NORMAL, NULL, pixels, green_is_south});
}

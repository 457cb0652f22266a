#include "export/layer.h"

#include "base/maths.h"
#include "base/memory.h"
#include "formats/map_ground.h"
#include "hydrology/drainage.h"
#include "land/ground/lit_ground.h"
#include "platform/jobs.h"

#include <cglm/struct.h>

const char *const layer_names[LAYER_COUNT] = {"heights",   "filled", "flow",  "slope",
                                              "hillshade", "normal", "colour"};

/* East, north and up: from the north-west and 45 degrees high, as maps are lit. */
static const vec3s TOWARDS_SUN = {{-0.5F, 0.5F, 0.70710678F}};

typedef struct {
    const MapFile *file;
    const Ground *scale;
    CellSize *row_scales;
    Layer layer;
    float *numbers;
    Rgba *pixels; /* instead of `numbers`, for normals */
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
            job->pixels[i] = (Rgba){normal_channel(normal.x), normal_channel(normal.y),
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

static bool derive_flow(MapFile *file, Error *error)
{
    CellSize *scales = map_ground_row_scales(file);
    float *aspects = allocate((size_t)file->map.height, sizeof *aspects);
    for (int y = 0; y < file->map.height; y++)
        aspects[y] = ground_cell_aspect(&file->map.ground) * (float)(scales[y].length / scales[y].width);
    const bool ok = drainage_flow_map(&file->map, aspects, parallel_for, error);
    free(aspects);
    free(scales);
    return ok;
}

static bool derive_from_slopes(MapFile *file, Layer layer, const Ground *scale, Error *error)
{
    Heightmap *map = &file->map;
    const SlopeJob job = {file, scale, NULL, layer, try_allocate(heightmap_cells(map), sizeof(float), error),
                          NULL};
    if (!job.numbers)
        return false;
    derive_rows(job);
    free(map->samples);
    map->samples = job.numbers;
    return true;
}

/* The source's unit, scale and sea do not apply to a derived layer. */
static void forget_heights(MapFile *file, SampleType type)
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

bool layer_derive(MapFile *file, Layer layer, const Ground *scale, Error *error)
{
    if (layer == LAYER_HEIGHTS)
        return true;
    if (layer == LAYER_FILLED)
        return drainage_fill_map(&file->map, parallel_for, error);
    const bool derived =
        layer == LAYER_FLOW ? derive_flow(file, error) : derive_from_slopes(file, layer, scale, error);
    if (derived)
        forget_heights(file, layer == LAYER_HILLSHADE ? SAMPLES_U8 : SAMPLES_FLOAT);
    return derived;
}

bool layer_normals(Picture *picture, const MapFile *file, const Ground *scale, Error *error)
{
    const Heightmap *map = &file->map;
    *picture = (Picture){map->width, map->height, try_allocate(heightmap_cells(map), sizeof(Rgba), error)};
    if (!picture->pixels)
        return false;
    derive_rows((SlopeJob){file, scale, NULL, LAYER_NORMAL, NULL, picture->pixels});
    return true;
}

enum { TILE_SIDE = 256 }; /* in pixels */

typedef struct {
    TopView *top;
    const View *view;
    Colouring colouring;
    Lattice lattice; /* of the whole picture */
    Size tile, tiles;
    atomic_int done;
    Progress *progress;
} PaintJob;

/* The view in which the game would show just `area`. */
static View view_of(const View *look, const Terrain *terrain, CellRect area)
{
    View view;
    view_init(&view, look->palettes);
    view.scenery = look->scenery;
    view.scenery.hour = DEFAULT_HOUR; /* water mirrors the sky, and these colours are to have no light */
    view.drape = look->drape;
    view.terrain = terrain;
    view.camera.shown = view.camera.goal = (Area){area.x0, area.y0, area.x1 - area.x0, area.y1 - area.y0};
    return view;
}

static uint8_t channel_of(float value)
{
    return (uint8_t)clamp_float(value + 0.5F, 0, UINT8_MAX);
}

/* Colours come from the code that draws the game, so that the two cannot differ. Tiles are all of one size,
 * even at the edges, since the width of the shallows depends on it. */
static void paint_tile(void *shared, int index)
{
    PaintJob *job = shared;
    const Size tile = job->tile, tiles = job->tiles;
    Error cancelled;
    if (!progress_report(job->progress, job->done++, tiles.width * tiles.height, &cancelled))
        return;
    const Cell corner = {index % tiles.width * tile.width, index / tiles.width * tile.height};
    const Projection projection = projection_of(job->view, &job->lattice, tile, tile);
    Lattice lattice = job->lattice;
    lattice.first = (Cell){lattice.first.x + corner.x, lattice.first.y + corner.y};
    lattice.columns = tile.width;
    lattice.rows = tile.height;
    LitGround lit = {0};
    lit_ground_fill(&lit, job->view, &job->colouring, &lattice, &projection);

    const Picture *picture = &job->top->picture;
    for (int row = 0; row < min_int(tile.height, picture->height - corner.y); row++) {
        for (int column = 0; column < min_int(tile.width, picture->width - corner.x); column++) {
            const ptrdiff_t from = lit_ground_index(&lit, column, row);
            const ptrdiff_t to = (ptrdiff_t)(corner.y + row) * picture->width + corner.x + column;
            const vec3s colour = lit.shading[from].colour;
            picture->pixels[to] =
                (Rgba){channel_of(colour.x), channel_of(colour.y), channel_of(colour.z), UINT8_MAX};
            job->top->heights[to] = lit.surfaces[from].height;
        }
    }
    lit_ground_free(&lit);
}

static Lattice finest_lattice(const Camera *camera, int max_side)
{
    Lattice lattice = lattice_of(camera, 0);
    while (max_int(lattice.columns, lattice.rows) > max_side)
        lattice = lattice_of(camera, lattice.level + 1);
    return lattice;
}

static bool paint(TopView *top, const View *view, CellRect area, int max_side, Progress *progress,
                  Error *error)
{
    const Lattice lattice = finest_lattice(&view->camera, max_side);
    const Cell first = lattice_cell(&lattice, 0, 0);
    const size_t pixels = (size_t)lattice.columns * (size_t)lattice.rows;
    *top = (TopView){.picture = {lattice.columns, lattice.rows, try_allocate(pixels, sizeof(Rgba), error)},
                     .heights = try_allocate(pixels, sizeof(float), error),
                     .level = lattice.level,
                     .inset = {area.x0 - first.x, area.y0 - first.y},
                     .sea = view_sea(view)};
    if (!top->picture.pixels || !top->heights)
        return false;

    const Size tiles = {(lattice.columns - 1) / TILE_SIDE + 1, (lattice.rows - 1) / TILE_SIDE + 1};
    PaintJob job = {.top = top,
                    .view = view,
                    .lattice = lattice,
                    .tile = {(lattice.columns - 1) / tiles.width + 1, (lattice.rows - 1) / tiles.height + 1},
                    .tiles = tiles,
                    .progress = progress};
    colouring_init(&job.colouring, view);
    top->earth = job.colouring.biome->earth;
    parallel_for(tiles.width * tiles.height, paint_tile, &job);
    colouring_free(&job.colouring);
    return progress_report(progress, 1, 1, error);
}

bool top_view_paint(TopView *top, const Heightmap *map, const View *look, CellRect area, int max_side,
                    Progress *progress, Error *error)
{
    *top = (TopView){0};
    Terrain terrain;
    if (!terrain_init(&terrain, map, error))
        return false;
    Waterways waterways = {0};
    View view = view_of(look, &terrain, area);
    view.waterways = &waterways;
    view_waterways(&view); /* found now, so that the threads only read them */
    const bool has_water = !waterways.lacked_memory || fail(error, "not enough memory to find the rivers");
    view_settle(&view);
    const bool ok = has_water && paint(top, &view, area, max_side, progress, error);
    waterways_free(&waterways);
    terrain_free(&terrain);
    return ok;
}

void top_view_free(TopView *top)
{
    picture_free(&top->picture);
    free(top->heights);
    *top = (TopView){0};
}

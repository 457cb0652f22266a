#include "hydrology/land.h"

#include "base/maths.h"
#include "base/random.h"
#include "hydrology/enlarge.h"
#include "hydrology/landforms.h"
#include "hydrology/stream_power.h"

/* A grid's side is the root of its cell count. Grids double until the next is the map itself. Those up to
 * SHAPED_SIDE take their detail from the landform, and the rest from random bumps. */
enum { COARSE_SIDE = 100, SHAPED_SIDE = 176, FINE_SIDE = 400 };

static const float LEAST_GROWTH = 1.2F; /* from the last doubled grid to the map */
static const float CREEP = 0.8F;        /* over all the steps on one grid */
static const float SILTING = 0.02F, WANDER = 0.7F, LAKE_DEPTH = 0.06F;

typedef struct {
    const Landform *landform;
    uint64_t seed;
    float stretch; /* the map's width over its side */
    ParallelFor *parallel;
    Progress *progress;
    Heightmap grid;
    Site lake;
    bool has_lake;
} Maker;

static float side_of(Size size)
{
    return sqrtf((float)size.width * (float)size.height);
}

static float grid_side(const Maker *maker)
{
    return side_of((Size){maker->grid.width, maker->grid.height});
}

static float *grid_row(const Maker *maker, int y)
{
    return maker->grid.samples + heightmap_index(&maker->grid, 0, y);
}

static Site site_at(const Maker *maker, int x, int y)
{
    const float east = (float)(2 * x + 1) / (float)maker->grid.width - 1;
    const float south = (float)(2 * y + 1) / (float)maker->grid.height - 1;
    return (Site){east, south, east * maker->stretch, south / maker->stretch, maker->seed};
}

static void work_on_rows(Maker *maker, RowWork *work)
{
    for_each_row(maker->parallel, maker->grid.height, work, maker);
}

/* Weathering goes from one grid to the next apart from the shape, so that the shape can gain detail. Ground
 * lost goes as a share of the height: a fixed depth would sink the finer shape's valleys under the sea. */
static float loss_unit(float shape)
{
    return max_float(shape, 0) + 0.02F;
}

static void remove_shape(void *shared, int y)
{
    const Maker *maker = shared;
    float *row = grid_row(maker, y);
    for (int x = 0; x < maker->grid.width; x++) {
        const float shape = maker->landform->shape(site_at(maker, x, y)), change = row[x] - shape;
        row[x] = change < 0 ? change / loss_unit(shape) : change;
    }
}

static void add_shape(void *shared, int y)
{
    const Maker *maker = shared;
    float *row = grid_row(maker, y);
    for (int x = 0; x < maker->grid.width; x++) {
        const float shape = maker->landform->shape(site_at(maker, x, y));
        row[x] = shape + (row[x] < 0 ? row[x] * loss_unit(shape) : row[x]);
    }
}

/* Lowlands stay smoother than heights. */
static void roughen(void *shared, int y)
{
    const Maker *maker = shared;
    float *row = grid_row(maker, y);
    const float bumps = maker->landform->roughness / grid_side(maker);
    Random random = {maker->seed ^ hash_cell(maker->grid.width, y)};
    for (int x = 0; x < maker->grid.width; x++)
        row[x] += bumps * (2 * random_unit(&random) - 1) * clamp_float(4 * row[x], 0.08F, 1);
}

/* Finer grids take fewer and longer steps. */
static bool weather(Maker *maker, Error *error)
{
    const Landform *landform = maker->landform;
    const float side = grid_side(maker);
    int steps = 12;
    if (side > SHAPED_SIDE)
        steps = side > FINE_SIDE ? 5 : 8;
    const StreamPower power = {
        .steps = steps,
        .open_every = side > FINE_SIDE ? 4 : 2,
        .cutting = (side < COARSE_SIDE ? landform->carving : landform->gullying) / (float)steps,
        .creep = CREEP / (float)steps,
        .grade = landform->grade / side,
        .talus = landform->talus / side,
        .silting = SILTING / side,
        .descent = {0, WANDER, maker->seed + (uint64_t)maker->grid.width, maker->parallel},
    };
    return stream_power_erode(&maker->grid, &power, maker->progress, error);
}

/* The lake goes on the greatest river, well inland and well inside the map. */
static bool place_lake(Maker *maker, Error *error)
{
    const Heightmap *grid = &maker->grid;
    Drainage drainage;
    if (!drainage_init(&drainage, grid->width, grid->height, error))
        return false;
    drainage_find_closed(&drainage, grid->samples, &(Descent){.sea = 0});
    uint32_t greatest = 0;
    for (int cell = 0; cell < grid->width * grid->height; cell++) {
        const Site site = site_at(maker, cell % grid->width, cell / grid->width);
        const bool inside = max_float(fabsf(site.east), fabsf(site.south)) < 0.7F;
        if (inside && grid->samples[cell] > 1.3F * LAKE_DEPTH && drainage.areas[cell] > greatest) {
            greatest = drainage.areas[cell];
            maker->lake = site;
            maker->has_lake = true;
        }
    }
    drainage_free(&drainage);
    return true;
}

/* Replaces the grid, which is empty at first, with a finer one of the same land. */
static bool refine(Maker *maker, Size size, Error *error)
{
    const bool first = !maker->grid.samples, shaped = first || side_of(size) < SHAPED_SIDE;
    work_on_rows(maker, roughen);
    if (shaped)
        work_on_rows(maker, remove_shape);
    Heightmap coarse = maker->grid;
    bool ok = heightmap_init(&maker->grid, size.width, size.height, error);
    if (ok && !first)
        ok = enlarge_onto(&maker->grid, &coarse, (float)coarse.width / (float)size.width,
                          (float)coarse.height / (float)size.height, maker->parallel, error);
    heightmap_free(&coarse);
    if (!ok)
        return false;
    if (shaped)
        work_on_rows(maker, add_shape);
    if (!weather(maker, error))
        return false;
    const bool wants_lake = maker->landform->lake_radius > 0 && !maker->has_lake;
    return wants_lake && side_of(size) > COARSE_SIDE / 2.0F ? place_lake(maker, error) : true;
}

/* A round scoop in a valley floor, whose sides then give the lake its shape. Weathering would silt it up. */
static float with_lake(const Maker *maker, Site site, float height)
{
    const float east = site.east - maker->lake.east, south = site.south - maker->lake.south;
    const float radius = maker->landform->lake_radius;
    const float scoop = max_float(1 - (east * east + south * south) / (radius * radius), 0);
    return height - min_float(LAKE_DEPTH, max_float(0.7F * height, 0)) * scoop * scoop;
}

static void finish(void *shared, int y)
{
    const Maker *maker = shared;
    const Landform *landform = maker->landform;
    float *row = grid_row(maker, y);
    for (int x = 0; x < maker->grid.width; x++) {
        const Site site = site_at(maker, x, y);
        const float height = maker->has_lake ? with_lake(maker, site, row[x]) : row[x];
        row[x] = landform->metres * (landform->finish ? landform->finish(site, height) : height);
    }
}

static bool grow(Maker *maker, Size size, Error *error)
{
    const float side = side_of(size);
    for (int step = maker->landform->first_side; (float)step * LEAST_GROWTH < side; step *= 2) {
        const float scale = (float)step / side;
        const Size smaller = {max_int((int)((float)size.width * scale + 0.5F), 1),
                              max_int((int)((float)size.height * scale + 0.5F), 1)};
        if (!refine(maker, smaller, error) || !progress_report(maker->progress, scale * scale, 1, error))
            return false;
    }
    return refine(maker, size, error);
}

bool land_generate(Heightmap *map, const NoiseRecipe *recipe, ParallelFor *parallel, Progress *progress,
                   Error *error)
{
    const Size size = {recipe->width, recipe->height};
    Maker maker = {.landform = landform_of(recipe->style),
                   .seed = hash_cell((int)recipe->style, 0) ^ hash_mix(recipe->seed),
                   .stretch = (float)size.width / side_of(size),
                   .parallel = parallel,
                   .progress = progress};
    *map = (Heightmap){0};
    if (!heightmap_check_size(size.width, size.height, error) || !grow(&maker, size, error)) {
        heightmap_free(&maker.grid);
        return false;
    }
    work_on_rows(&maker, finish);
    *map = maker.grid;
    map->in_metres = true;
    return true;
}

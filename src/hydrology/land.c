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
static const float CREEP = 0.6F;        /* over all the steps on one grid */
static const float SILTING = 0.02F, WANDER = 0.7F;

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

/* Lowlands stay smoother than heights, and the sea bed has no bumps but by the shore. */
static void roughen(void *shared, int y)
{
    const Maker *maker = shared;
    float *row = grid_row(maker, y);
    const float bumps = maker->landform->roughness / grid_side(maker);
    Random random = {maker->seed ^ hash_cell(maker->grid.width, y)};
    for (int x = 0; x < maker->grid.width; x++) {
        const float share = clamp_float(4 * row[x], 0.12F, 1) * smooth_step(-0.012F, 0, row[x]);
        row[x] += bumps * (2 * random_unit(&random) - 1) * share;
    }
}

/* Finer grids take fewer and longer steps. */
static bool weather(Maker *maker, Error *error)
{
    const Landform *landform = maker->landform;
    const float side = grid_side(maker);
    int steps = 12;
    if (side > SHAPED_SIDE)
        steps = side > FINE_SIDE ? 5 : 8;
    /* Past the default size, new gullies must not wear the summits down. */
    const float gullying = landform->gullying * (side > FINE_SIDE ? 0.6F : 1);
    const StreamPower power = {
        .steps = steps,
        .open_every = side > FINE_SIDE ? 4 : 2,
        .cutting = (side < COARSE_SIDE ? landform->carving : gullying) / (float)steps,
        .creep = CREEP / (float)steps,
        .grade = landform->grade / side,
        .talus = landform->talus * (side > FINE_SIDE ? 1.6F : 1) / side,
        .silting = SILTING / side,
        .descent = {0, WANDER, maker->seed + (uint64_t)maker->grid.width, .parallel = maker->parallel},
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
        ok = enlarge_bending(&maker->grid, &coarse, maker->seed + hash_cell(coarse.width, -1),
                             maker->parallel, error);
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

static void finish(void *shared, int y)
{
    const Maker *maker = shared;
    const Landform *landform = maker->landform;
    float *row = grid_row(maker, y);
    for (int x = 0; x < maker->grid.width; x++) {
        const Site site = site_at(maker, x, y);
        const float height =
            maker->has_lake ? landform_scoop_lake(landform, maker->lake, site, row[x]) : row[x];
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
    heightmap_set_metres(map);
    const double cell = maker.landform->side_metres / sqrt((double)size.width * size.height);
    map->ground.cell = (CellSize){cell, cell};
    map->ground.cell_source = FACT_STATED;
    return true;
}

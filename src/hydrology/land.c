/* A seed must give the same heights on every platform and in every release, so no arithmetic here may change,
 * and it uses nothing from libm but sqrt. */
#include "hydrology/land.h"

#include "base/maths.h"
#include "base/random.h"
#include "hydrology/stream_power.h"
#include "terrain/resample.h"

#include <stb_perlin.h>

/* A place on a landform. */
typedef struct {
    float east, south; /* from -1 at one edge of the map to 1 at the other, whatever its proportions */
    float x, y;        /* the same, but in square units, for noise */
    uint64_t seed;
} Place;

/* One style of land: its shape before erosion, and how it erodes. Heights run from about 0, the sea, to 1.
 * Slopes are in those heights over the map's side. */
typedef struct {
    float (*shape)(Place place);
    float (*finish)(Place place, float height); /* after the erosion; may be NULL */
    float metres;                               /* at a height of 1 */
    float side_metres;                          /* of a square map, whatever its size in cells */
    float carving, gullying; /* the total cutting on each coarse grid, and on each fine one */
    float grade, talus;      /* see StreamPower */
    float roughness;         /* the slope of the bumps added at each scale */
    float lake_radius;       /* in the units of `east`; 0 for no lake */
    int first_side;          /* of the first grid: one too coarse for the shape's valleys would dam them */
} Landform;

static const float LAKE_DEPTH = 0.06F;

/* The seed's random parameter number `which`, from `low` to `high`. */
static float seeded_value(Place place, int which, float low, float high)
{
    Random random = {place.seed + hash_mix((uint64_t)which)};
    return lerp(low, high, random_unit(&random));
}

/* Perlin noise from about -1 to 1, with a hill to every unit. Each `layer` is a different pattern, rotated so
 * that no two share a grid. */
static float pattern(uint64_t seed, int layer, float x, float y)
{
    const uint64_t bits = hash_mix(seed ^ hash_mix((uint64_t)layer + 1));
    const float t = (float)(bits & 0xff) / 255, cosine = (1 - t * t) / (1 + t * t),
                sine = 2 * t / (1 + t * t);
    return 1.6F * stb_perlin_noise3_seed(x * cosine - y * sine + (float)(bits >> 8 & 0xffff) / 256,
                                         x * sine + y * cosine + (float)(bits >> 24 & 0xffff) / 256,
                                         (float)(bits >> 40 & 0xff) + 0.37F, 0, 0, 0,
                                         (int)(bits >> 48 & 0xff));
}

static float hills(Place place, int layer, float frequency, int octaves)
{
    float sum = 0, weight = 0.7F;
    for (int i = 0; i < octaves; i++) {
        sum += weight * pattern(place.seed, layer + i, place.x * frequency, place.y * frequency);
        frequency *= 2;
        weight /= 2;
    }
    return sum;
}

/* 0 along a net of winding valleys, and up to about 1 on the peaks between them. */
static float massifs(Place place, int layer, float frequency)
{
    const float great = fabsf(hills(place, layer, frequency, 1)),
                lesser = fabsf(hills(place, layer + 1, frequency * 2.1F, 1));
    const float rise = 2.6F * great * (0.6F + 1.3F * lesser);
    return 1.1F * rise / sqrtf(1 + rise * rise) + 0.12F * rise;
}

static Place warp(Place place, float frequency, float distance)
{
    const float east = distance * hills(place, 100, frequency, 3),
                south = distance * hills(place, 110, frequency, 3);
    return (Place){place.east + east, place.south + south, place.x + east, place.y + south, place.seed};
}

static float length(float x, float y)
{
    return sqrtf(x * x + y * y);
}

/* A place in the axes of a mountain range or a river. */
typedef struct {
    float along, across;
} Axes;

/* `along` runs roughly to the south or the east: towards the viewer, who then looks upstream. */
static Axes axes_at(Place place)
{
    const float east = seeded_value(place, 0, -0.15F, 1.15F), south = 1 - east, size = length(east, south);
    return (Axes){(place.east * east + place.south * south) / size,
                  (place.east * south - place.south * east) / size};
}

/* Under the sea, a shelf and then a drop to the deep. */
static float sea_bed(Place place, float offshore)
{
    const float drop = smooth_step(0.05F, 0.4F, offshore);
    return -0.2F * min_float(offshore, 0.5F) - drop * (0.13F + 0.04F * hills(place, 120, 3, 3));
}

/* Sinks the map's edge into the sea: 0 in the middle, and over 1 at the edge. Its outline is a ragged square
 * with round corners. */
static float edge_falloff(Place place)
{
    const float reach = sqrtf(length(place.east * place.east, place.south * place.south));
    const float ragged = reach + 0.14F * fabsf(hills(place, 130, 2.3F, 3)) - 0.02F;
    return smooth_step(0.7F, 1.05F, ragged) + 0.7F * smooth_step(0.86F, 1.04F, ragged);
}

static float island(Place place)
{
    const Place warped = warp(place, 1.1F, 0.3F);
    const Axes axes = axes_at(warped);
    const float stretch = seeded_value(place, 1, 0.85F, 1.18F);
    const float from_middle = length(axes.along * stretch, axes.across / stretch);
    const float inland =
        0.8F - 0.92F * from_middle + 0.5F * hills(warped, 0, 1.9F, 4) - 0.62F * edge_falloff(place);
    if (inland <= 0)
        return sea_bed(place, -inland);
    const float massif = 0.2F + 0.85F * massifs(warped, 10, 1.5F) + 0.1F * hills(place, 20, 4, 3);
    return 0.2F * inland + inland / (0.3F + inland) * smooth_step(0, 0.2F, inland) * massif;
}

static float mountain_range(Place place)
{
    const Place warped = warp(place, 1, 0.2F);
    const Axes axes = axes_at(warped);
    const float from_spine = axes.along + seeded_value(place, 1, 0.15F, 0.4F);
    const float inland = seeded_value(place, 2, 1.05F, 1.4F) - from_spine + 0.25F * hills(warped, 0, 2, 4);
    if (inland <= 0)
        return sea_bed(place, -inland);
    const float core = smooth_step(1.25F, -0.1F, fabsf(from_spine));
    const float massif =
        0.12F + 0.2F * core + massifs(warped, 10, 1.6F) * (0.8F + 0.3F * hills(place, 20, 4, 3));
    return 0.06F * inland + smooth_step(0, 0.25F, inland) * (0.22F + 0.78F * core) * massif;
}

/* How far a place is from a river that winds down the map, swinging `swing` to either side. */
static float from_river(Place place, float swing, float bends)
{
    const Axes axes = axes_at(warp(place, bends, swing));
    return fabsf(axes.across - 0.3F * pattern(place.seed, 30, axes.along * 0.9F, 0));
}

static float canyon_country(Place place)
{
    const float distance = from_river(place, 0.2F, 1.7F);
    const float bed = 0.1F - 0.05F * axes_at(place).along;
    const float side_canyons =
        smooth_step(0.4F, 0, massifs(place, 10, 1.2F)) * smooth_step(1.1F, 0, distance);
    const float plateau = 0.66F + 0.25F * min_float(distance, 1) + 0.12F * hills(place, 0, 1.8F, 4);
    return bed + smooth_step(-0.01F, 0.22F, distance) * plateau * (1 - 0.75F * side_canyons);
}

/* Terraces the land: hard strata stand as cliffs, and soft ones wear back to benches. The order of heights is
 * kept, so the land drains as it did. */
static float add_cliffs(Place place, float height)
{
    (void)place;
    static const struct {
        float from, to, rise;
    } cliffs[] = {{0.15F, 0.21F, 0.13F}, {0.3F, 0.36F, 0.17F}, {0.47F, 0.53F, 0.24F}, {0.72F, 0.76F, 0.13F}};
    float sum = 0.35F * height;
    for (size_t i = 0; i < sizeof cliffs / sizeof *cliffs; i++)
        sum += cliffs[i].rise * smooth_step(cliffs[i].from, cliffs[i].to, height);
    return sum;
}

static float river_valley(Place place)
{
    const float downstream = axes_at(place).along;
    const float plain = 0.1F + 0.07F * downstream;
    const float hillside = from_river(place, 0.07F, 1.5F) - plain + 0.1F * hills(place, 0, 3, 3);
    const float bed = 0.075F * (seeded_value(place, 1, 0.6F, 0.95F) - downstream);
    const float banks = 0.3F * min_float(from_river(place, 0.13F, 3.5F), 0.25F);
    const float uplands =
        0.25F - 0.1F * downstream + 0.1F * hills(place, 10, 3, 3) + 0.5F * massifs(place, 20, 1.6F);
    return bed + banks + smooth_step(-0.05F, 0.35F, hillside) * uplands + 0.15F * max_float(hillside, 0);
}

static float from_summit(Place place)
{
    return length(place.east - seeded_value(place, 1, -0.15F, 0.1F),
                  place.south - seeded_value(place, 2, -0.15F, 0.1F));
}

/* Steepest at the top, as heaps of ash are. */
static float cone(float distance, float radius)
{
    const float inward = max_float(1 - distance / radius, 0);
    return inward * inward * (0.55F + 0.45F * inward);
}

static float volcano(Place place)
{
    const Place warped = warp(place, 1.3F, 0.22F * smooth_step(0.05F, 0.6F, from_summit(place)));
    const float distance = from_summit(warped);
    const float inland =
        0.9F - distance + 0.5F * distance * hills(warped, 0, 2, 4) - 0.4F * edge_falloff(place);
    if (inland <= 0)
        return sea_bed(place, -inland);
    float cones = cone(max_float(distance, 0.07F), 0.8F) * 1.1F;
    for (int i = 0; i < 3; i++) {
        const float east = seeded_value(place, 10 + i, -0.6F, 0.6F),
                    south = seeded_value(place, 20 + i, -0.6F, 0.6F);
        const float size =
            seeded_value(place, 30 + i, 0.4F, 1) * smooth_step(0.25F, 0.6F, length(east, south));
        cones += 0.5F * size * cone(length(warped.east - east, warped.south - south), 0.32F);
    }
    const float foothills = 0.1F + 0.08F * hills(place, 10, 3, 3);
    return 0.12F * inland + smooth_step(0, 0.2F, inland) * (cones + foothills);
}

/* Restores the summit that erosion has worn down, and sinks a crater in it. */
static float add_crater(Place place, float height)
{
    const float rim = 0.075F, distance = from_summit(place);
    const float ash = 0.98F - 1.9F * max_float(distance - rim, 0);
    const float restored = lerp(height, ash, 0.65F * smooth_step(0.2F, rim, distance));
    return restored - 0.13F * smooth_step(rim, 0.3F * rim, distance);
}

/* The height at `place` once a lake bed is dug round `lake`. This comes after the erosion, which would silt
 * it up. */
static float dig_lake(const Landform *landform, Place lake, Place place, float height)
{
    const float distance = length(place.east - lake.east, place.south - lake.south) / landform->lake_radius;
    if (distance > 2)
        return height;
    const float ragged = distance * (1 + clamp_float(0.75F * hills(place, 140, 9, 3), -0.45F, 0.8F));
    return height - min_float(LAKE_DEPTH, max_float(0.7F * height, 0)) * smooth_step(1, 0.3F, ragged);
}

static const Landform landforms[STYLE_COUNT] = {
    /* shape, finish, metres, side, carving, gullying, grade, talus, roughness, lake radius, first side */
    [STYLE_ISLANDS] = {island, NULL, 1500, 16000, 0.8F, 0.75F, 1, 7, 1.7F, 0.095F, 40},
    [STYLE_ALPS] = {mountain_range, NULL, 3600, 32000, 0.8F, 0.85F, 1, 9, 2.2F, 0.14F, 40},
    [STYLE_CANYONS] = {canyon_country, add_cliffs, 1400, 16000, 0.6F, 0.45F, 0.5F, 22, 1, 0, 80},
    [STYLE_VALLEY] = {river_valley, NULL, 900, 12800, 0.6F, 0.7F, 0.8F, 6, 1.3F, 0.13F, 40},
    [STYLE_VOLCANOES] = {volcano, add_crater, 2800, 25600, 0.25F, 0.55F, 1.2F, 14, 1, 0, 40},
};

/* A grid's side is the square root of its cell count. Grids double until the next is the map itself. Those up
 * to SHAPED_SIDE take their detail from the landform, and the rest from random bumps. */
enum { COARSE_SIDE = 100, SHAPED_SIDE = 176, FINE_SIDE = 400 };

static const float MIN_GROWTH = 1.2F; /* from the last doubled grid to the map */
static const float CREEP = 0.6F;      /* over all the steps on one grid */
static const float SILTING = 0.02F, WANDER = 0.7F;

typedef struct {
    const Landform *landform;
    uint64_t seed;
    float stretch; /* the map's width over its side */
    ParallelFor *parallel;
    Progress *progress;
    Heightmap grid;
    Place lake;
    bool has_lake;
} Generator;

static float side_of(Size size)
{
    return sqrtf((float)size.width * (float)size.height);
}

static float grid_side(const Generator *generator)
{
    return side_of((Size){generator->grid.width, generator->grid.height});
}

static float *grid_row(const Generator *generator, int y)
{
    return generator->grid.samples + heightmap_index(&generator->grid, 0, y);
}

static Place place_at(const Generator *generator, int x, int y)
{
    const float east = (float)(2 * x + 1) / (float)generator->grid.width - 1;
    const float south = (float)(2 * y + 1) / (float)generator->grid.height - 1;
    return (Place){east, south, east * generator->stretch, south / generator->stretch, generator->seed};
}

static void work_on_rows(Generator *generator, RowWork *work)
{
    for_each_row(generator->parallel, generator->grid.height, work, generator);
}

/* Only the erosion's change is carried to the next grid, so that the shape can be sampled again in more
 * detail. Lost height is carried as a share of this: a fixed depth would sink the finer shape's valleys under
 * the sea. */
static float loss_unit(float shape)
{
    return max_float(shape, 0) + 0.02F;
}

static void remove_shape(void *shared, int y)
{
    const Generator *generator = shared;
    float *row = grid_row(generator, y);
    for (int x = 0; x < generator->grid.width; x++) {
        const float shape = generator->landform->shape(place_at(generator, x, y)), change = row[x] - shape;
        row[x] = change < 0 ? change / loss_unit(shape) : change;
    }
}

static void add_shape(void *shared, int y)
{
    const Generator *generator = shared;
    float *row = grid_row(generator, y);
    for (int x = 0; x < generator->grid.width; x++) {
        const float shape = generator->landform->shape(place_at(generator, x, y));
        row[x] = shape + (row[x] < 0 ? row[x] * loss_unit(shape) : row[x]);
    }
}

/* Adds random bumps: smaller in the lowlands, and on the sea bed only by the shore. */
static void roughen(void *shared, int y)
{
    const Generator *generator = shared;
    float *row = grid_row(generator, y);
    const float bumps = generator->landform->roughness / grid_side(generator);
    Random random = {generator->seed ^ hash_cell(generator->grid.width, y)};
    for (int x = 0; x < generator->grid.width; x++) {
        const float share = clamp_float(4 * row[x], 0.12F, 1) * smooth_step(-0.012F, 0, row[x]);
        row[x] += bumps * (2 * random_unit(&random) - 1) * share;
    }
}

/* Finer grids take fewer and longer steps. */
static bool erode_grid(Generator *generator, Error *error)
{
    const Landform *landform = generator->landform;
    const float side = grid_side(generator);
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
        .descent = {0, WANDER, generator->seed + (uint64_t)generator->grid.width,
                    .parallel = generator->parallel},
    };
    return stream_power_erode(&generator->grid, &power, generator->progress, error);
}

/* The lake goes on the largest river, well above the sea and well inside the map. */
static bool place_lake(Generator *generator, Error *error)
{
    const Heightmap *grid = &generator->grid;
    Drainage drainage;
    if (!drainage_init(&drainage, grid->width, grid->height, error))
        return false;
    drainage_find_closed(&drainage, grid->samples, &(Descent){.sea = 0});
    uint32_t greatest = 0;
    for (int cell = 0; cell < grid->width * grid->height; cell++) {
        const Place place = place_at(generator, cell % grid->width, cell / grid->width);
        const bool inside = max_float(fabsf(place.east), fabsf(place.south)) < 0.7F;
        if (inside && grid->samples[cell] > 1.3F * LAKE_DEPTH && drainage.areas[cell] > greatest) {
            greatest = drainage.areas[cell];
            generator->lake = place;
            generator->has_lake = true;
        }
    }
    drainage_free(&drainage);
    return true;
}

/* Replaces the grid, which is empty at first, with a finer one of the same land. */
static bool refine(Generator *generator, Size size, Error *error)
{
    const bool first = !generator->grid.samples, shaped = first || side_of(size) < SHAPED_SIDE;
    work_on_rows(generator, roughen);
    if (shaped)
        work_on_rows(generator, remove_shape);
    Heightmap coarse = generator->grid;
    bool ok = heightmap_init(&generator->grid, size.width, size.height, error);
    if (ok && !first)
        ok = enlarge_warped(&generator->grid, &coarse, generator->seed + hash_cell(coarse.width, -1),
                            generator->parallel, error);
    heightmap_free(&coarse);
    if (!ok)
        return false;
    if (shaped)
        work_on_rows(generator, add_shape);
    if (!erode_grid(generator, error))
        return false;
    const bool wants_lake = generator->landform->lake_radius > 0 && !generator->has_lake;
    return wants_lake && side_of(size) > COARSE_SIDE / 2.0F ? place_lake(generator, error) : true;
}

static void finish_row(void *shared, int y)
{
    const Generator *generator = shared;
    const Landform *landform = generator->landform;
    float *row = grid_row(generator, y);
    for (int x = 0; x < generator->grid.width; x++) {
        const Place place = place_at(generator, x, y);
        const float height =
            generator->has_lake ? dig_lake(landform, generator->lake, place, row[x]) : row[x];
        row[x] = landform->metres * (landform->finish ? landform->finish(place, height) : height);
    }
}

static bool grow(Generator *generator, Size size, Error *error)
{
    const float side = side_of(size);
    for (int step = generator->landform->first_side; (float)step * MIN_GROWTH < side; step *= 2) {
        const float scale = (float)step / side;
        const Size smaller = {max_int((int)((float)size.width * scale + 0.5F), 1),
                              max_int((int)((float)size.height * scale + 0.5F), 1)};
        if (!refine(generator, smaller, error) ||
            !progress_report(generator->progress, scale * scale, 1, error))
            return false;
    }
    return refine(generator, size, error);
}

bool land_generate(Heightmap *map, const NoiseRecipe *recipe, ParallelFor *parallel, Progress *progress,
                   Error *error)
{
    const Size size = {recipe->width, recipe->height};
    Generator generator = {.landform = &landforms[recipe->style],
                           .seed = hash_cell((int)recipe->style, 0) ^ hash_mix(recipe->seed),
                           .stretch = (float)size.width / side_of(size),
                           .parallel = parallel,
                           .progress = progress};
    *map = (Heightmap){0};
    if (!heightmap_check_size(size.width, size.height, error) || !grow(&generator, size, error)) {
        heightmap_free(&generator.grid);
        return false;
    }
    work_on_rows(&generator, finish_row);
    *map = generator.grid;
    heightmap_set_metres(map);
    const double cell = generator.landform->side_metres / sqrt((double)size.width * size.height);
    map->ground.cell = (CellSize){cell, cell};
    map->ground.cell_source = FACT_STATED;
    return true;
}

double land_side_metres(NoiseStyle style)
{
    return landforms[style].side_metres;
}

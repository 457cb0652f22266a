#include "hydrology/grounds.h"

#include "base/random.h"
#include "hydrology/drainage.h"
#include "hydrology/erosion.h"
#include "terrain/noise.h"
#include "terrain/survey.h"

static const Erosion HALF = {.amount = 0.5F, .sea = -INFINITY};

static float rough_hills(int x, int y)
{
    return shape_hills(x, y) + (float)(hash_cell(x, y) % 1000) / 50;
}

static Heightmap eroded(const Heightmap *source, Erosion erosion)
{
    Error error;
    Heightmap map = land_copy(source);
    map.ground = source->ground;
    assert_ok(erosion_apply(&map, &erosion, NULL, &error));
    return map;
}

TEST(missing_cells_the_sea_and_the_range_are_kept)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        const float sea = seed % 2 ? -INFINITY : 0;
        Heightmap source = random_ground(seed), map = eroded(&source, (Erosion){.amount = 1, .sea = sea});
        const Statistics range = statistics_of(&source);
        for (size_t i = 0; i < heightmap_cells(&map); i++) {
            const float before = source.samples[i], after = map.samples[i];
            if (isnan(before))
                expect(isnan(after), "seed %d: a missing cell was filled", (int)seed);
            else if (before <= sea)
                expect(after == before, "seed %d: the sea bed moved", (int)seed);
            else
                expect(after > sea && after >= range.min && after <= range.max, "seed %d: %g became %g",
                       (int)seed, before, after);
        }
        heightmap_free(&source);
        heightmap_free(&map);
    }
}

TEST(more_erosion_takes_more_ground_and_none_takes_none)
{
    Heightmap source = land_of(128, 100, rough_hills);
    double previous = INFINITY;
    for (int quarters = 0; quarters <= 4; quarters++) {
        Heightmap map = eroded(&source, (Erosion){.amount = (float)quarters / 4, .sea = 30});
        if (quarters == 0)
            assert_same_land(&map, &source);
        const double mean = statistics_of(&map).mean;
        expect(mean < previous, "at %d quarters the mean is %g, after %g", quarters, mean, previous);
        previous = mean;
        heightmap_free(&map);
    }
    heightmap_free(&source);
}

/* A slope with one dip in every few cells. */
static float rough_slope(int x, int y)
{
    return (float)y + 20 * sinf((float)x / 15) + (float)(hash_cell(x, y) % 1000) / 100;
}

TEST(small_dips_are_drained)
{
    Heightmap source = land_of(200, 200, rough_slope), map = eroded(&source, HALF);
    assert_true(hollow_share(&source, -INFINITY) > 0.1);
    assert_near(hollow_share(&map, -INFINITY), 0, 0.01);
    heightmap_free(&source);
    heightmap_free(&map);
}

static Heightmap noise_of(NoiseStyle style, int width, int height)
{
    Heightmap map;
    Error error;
    const NoiseRecipe recipe = {3, style, width, height};
    assert_ok(noise_init(&map, &recipe, &error));
    noise_fill_rows(&map, &recipe, 0, height);
    return map;
}

/* `shape` is of the distance from the middle, which is 1 at the edges. */
static Heightmap round_land(int width, int height, float (*shape)(float distance))
{
    Heightmap map = land_of(width, height, shape_flat);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            map.samples[heightmap_index(&map, x, y)] =
                shape(hypotf((float)(2 * x + 1) / (float)width - 1, (float)(2 * y + 1) / (float)height - 1));
    return map;
}

static float crater(float distance)
{
    return 500 + 300 * expf(-30 * (distance - 0.47F) * (distance - 0.47F));
}

/* Its crater is a seventh as deep as it is high. */
static float volcano(float distance)
{
    return distance < 0.1F ? 1282 + 20000 * distance * distance : 2000 * expf(-3 * distance);
}

static double mean_change(const Heightmap *before, const Heightmap *after)
{
    double sum = 0;
    for (size_t i = 0; i < heightmap_cells(before); i++)
        sum += fabsf(after->samples[i] - before->samples[i]);
    return sum / (double)heightmap_cells(before);
}

TEST(the_change_is_in_proportion_to_the_amount)
{
    static const float amounts[] = {0.001F, 0.01F, 0.1F, 1};
    Heightmap lands[] = {noise_of(STYLE_VALLEY, 160, 160), noise_of(STYLE_CANYONS, 160, 100),
                         round_land(129, 129, crater), land_of(128, 100, rough_slope)};
    for (Heightmap *source = lands; source < lands + COUNT_OF(lands); source++) {
        Heightmap half = eroded(source, HALF);
        const Statistics range = statistics_of(source);
        const double rate = mean_change(source, &half) / 0.5;
        assert_true(rate > 0.02 * (range.max - range.min));
        for (int i = 0; i < COUNT_OF(amounts); i++) {
            Heightmap map = eroded(source, (Erosion){.amount = amounts[i], .sea = -INFINITY});
            assert_near(mean_change(source, &map) / amounts[i] / rate, 1, 0.35);
            heightmap_free(&map);
        }
        heightmap_free(&half);
        heightmap_free(source);
    }
}

/* Of the lake that would stand over the middle of the map. */
static float depth_in_the_middle(const Heightmap *map)
{
    Error error;
    Heightmap filled = land_copy(map);
    assert_ok(drainage_fill_map(&filled, NULL, &error));
    const size_t middle = heightmap_index(map, map->width / 2, map->height / 2);
    const float depth = filled.samples[middle] - map->samples[middle];
    heightmap_free(&filled);
    return depth;
}

TEST(craters_stay_closed_and_deep_at_any_size)
{
    Heightmap lands[] = {round_land(17, 17, crater), round_land(129, 129, crater),
                         round_land(720, 720, crater), round_land(129, 129, volcano),
                         round_land(401, 401, volcano)};
    for (Heightmap *source = lands; source < lands + COUNT_OF(lands); source++) {
        const float depth = depth_in_the_middle(source);
        assert_true(depth > 150);
        for (int halves = 1; halves <= 2; halves++) {
            Heightmap map = eroded(source, (Erosion){.amount = (float)halves / 2, .sea = -INFINITY});
            assert_near(depth_in_the_middle(&map) / depth, 1, 0.2 * halves);
            heightmap_free(&map);
        }
        heightmap_free(source);
    }
}

/* The mean distance from the mean height. */
static double relief_of(const Heightmap *map)
{
    const double mean = statistics_of(map).mean;
    double sum = 0;
    for (size_t i = 0; i < heightmap_cells(map); i++)
        sum += fabs(map->samples[i] - mean);
    return sum / (double)heightmap_cells(map);
}

TEST(noise_keeps_its_relief_and_tiles_at_any_size)
{
    static const Size sizes[] = {{96, 96}, {321, 203}, {820, 620}};
    for (int i = 0; i < STYLE_COUNT * COUNT_OF(sizes); i++) {
        const Size size = sizes[i % COUNT_OF(sizes)];
        Heightmap source = noise_of((NoiseStyle)(i % STYLE_COUNT), size.width, size.height),
                  map = eroded(&source, HALF);
        assert_near(relief_of(&map) / relief_of(&source), 1, 0.2);
        assert_true(tiling_of(&map).x && tiling_of(&map).y);
        heightmap_free(&source);
        heightmap_free(&map);
    }
}

/* Falls to the east, from a ridge at x = 100 over the seam to a trough at x = 36. */
static float slope_over_the_seam(int x, int y)
{
    return 100 * cosf((float)(x - 100) * (float)M_PI / 64) + (float)(hash_cell(x, y) % 100) / 100;
}

static double cut_in_column(const Heightmap *before, const Heightmap *after, int x)
{
    double sum = 0;
    for (int y = 0; y < before->height; y++)
        sum += heightmap_at(before, x, y) - heightmap_at(after, x, y);
    return sum;
}

TEST(rivers_run_on_across_the_edge_of_a_map_that_tiles)
{
    Heightmap source = land_of(128, 384, slope_over_the_seam), map = eroded(&source, HALF);
    /* The ridge's other flank is the same slope, with no seam. */
    for (int x = -2; x < 8; x++)
        assert_near(cut_in_column(&source, &map, x) / cut_in_column(&source, &map, 72 - x), 1, 0.1);
    heightmap_free(&source);
    heightmap_free(&map);
}

TEST(edges_that_are_equal_stay_equal)
{
    Heightmap source = land_of(129, 97, shape_flat), tile = noise_of(STYLE_ALPS, 128, 96);
    for (int i = 0; i < 129 * 97; i++)
        source.samples[i] = heightmap_at(&tile, i % 129, i / 129);
    Heightmap map = eroded(&source, HALF);
    assert_true(mean_change(&source, &map) > 0);
    assert_true(tiling_by_shared_edges(&map).x && tiling_by_shared_edges(&map).y);
    heightmap_free(&tile);
    heightmap_free(&source);
    heightmap_free(&map);
}

/* On cells three times as long as they are wide, it falls to the north-west: three columns for each row. */
static float oblong_slope(int x, int y)
{
    return (float)(x + 3 * y) + (float)(hash_cell(x, y) % 100) / 200;
}

/* How much the depth of the cut varies over a `step`, which is least along the valleys. */
static double roughness_along(const Heightmap *before, const Heightmap *after, Cell step)
{
    double sum = 0;
    for (int y = 3; y < before->height; y++)
        for (int x = 3; x < before->width; x++)
            sum += fabsf(heightmap_at(before, x, y) - heightmap_at(after, x, y) -
                         heightmap_at(before, x - step.x, y - step.y) +
                         heightmap_at(after, x - step.x, y - step.y));
    return sum;
}

TEST(valleys_run_down_the_true_slope_of_oblong_cells)
{
    const Cell downhill = {3, 1}, downhill_if_square = {1, 3};
    Heightmap source = land_of(300, 100, oblong_slope), as_square = eroded(&source, HALF);
    source.ground = (Ground){.cell = {10, 30}, .cell_source = FACT_STATED};
    Heightmap map = eroded(&source, HALF);
    assert_true(roughness_along(&source, &map, downhill) <
                roughness_along(&source, &map, downhill_if_square) / 2);
    assert_true(roughness_along(&source, &as_square, downhill) >
                roughness_along(&source, &as_square, downhill_if_square));
    heightmap_free(&source);
    heightmap_free(&as_square);
    heightmap_free(&map);
}

/* Recordings of version 3 rest on these very heights. */
TEST(the_heights_never_change)
{
    Heightmap source = noise_of(STYLE_VALLEY, 200, 150), map = eroded(&source, HALF);
    assert_int_equal(heightmap_hash(&map), 0xe6b4b80c84be5d6fU);
    heightmap_free(&source);
    heightmap_free(&map);
}

TEST(threads_change_nothing)
{
    Heightmap source = land_of(90, 300, rough_hills);
    Heightmap alone = eroded(&source, (Erosion){.amount = 0.5F, .sea = 30});
    Heightmap shared = eroded(&source, (Erosion){.amount = 0.5F, .sea = 30, .parallel = backwards_for});
    assert_same_land(&alone, &shared);
    heightmap_free(&source);
    heightmap_free(&alone);
    heightmap_free(&shared);
}

TEST(a_cancel_leaves_the_map_as_it_was)
{
    Error error;
    Heightmap source = land_of(100, 100, rough_hills), map = land_copy(&source);
    Progress progress = {.cancelled = true};
    assert_false(erosion_apply(&map, &(Erosion){.amount = 0.5F, .sea = 0}, &progress, &error));
    assert_same_land(&map, &source);
    heightmap_free(&source);
    heightmap_free(&map);
}

RUN_TESTS(T(missing_cells_the_sea_and_the_range_are_kept),
          T(more_erosion_takes_more_ground_and_none_takes_none), T(small_dips_are_drained),
          T(the_change_is_in_proportion_to_the_amount), T(craters_stay_closed_and_deep_at_any_size),
          T(noise_keeps_its_relief_and_tiles_at_any_size),
          T(rivers_run_on_across_the_edge_of_a_map_that_tiles), T(edges_that_are_equal_stay_equal),
          T(valleys_run_down_the_true_slope_of_oblong_cells), T(the_heights_never_change),
          T(threads_change_nothing), T(a_cancel_leaves_the_map_as_it_was))

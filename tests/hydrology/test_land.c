/* The generator of `land:SEED` maps. */
#include "grounds.h"
#include "hydrology/land.h"
#include "platform/jobs.h"
#include "support/lands.h"
#include "terrain/terrain.h"

#include <inttypes.h>

static Heightmap land(NoiseRecipe recipe, ParallelFor *parallel)
{
    Error error;
    Heightmap map;
    assert_ok(land_generate(&map, &recipe, parallel, NULL, &error));
    return map;
}

/* People share seeds, and recordings rest on them: these numbers may never change. */
TEST(a_seed_gives_the_same_heights_in_every_release)
{
    static const struct {
        NoiseRecipe recipe;
        uint64_t hash;
    } pinned[] = {
        {{5, STYLE_ISLANDS, 128, 128}, 0x7a9005720c3a90db},
        {{16, STYLE_ALPS, 320, 320}, 0xe91c9e65f05b56f4},
        {{2, STYLE_CANYONS, 320, 320}, 0xc48fd0a7841bcc22},
        {{13, STYLE_VALLEY, 192, 192}, 0x2ce523123e40ad87},
        {{19, STYLE_VOLCANOES, 128, 128}, 0xc2dd3cfcdeed2d55},
        {{UINT64_MAX, STYLE_ALPS, 601, 333}, 0x6d96fb7aef194c34},
    };
    for (int i = 0; i < COUNT_OF(pinned); i++) {
        Heightmap map = land(pinned[i].recipe, i % 2 ? parallel_for : backwards_for);
        expect(heightmap_hash(&map) == pinned[i].hash, "recipe %d gives %016" PRIx64, i,
               heightmap_hash(&map));
        heightmap_free(&map);
    }
}

TEST(hollows_cover_under_a_hundredth_of_the_land)
{
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Heightmap map = land((NoiseRecipe){seed, (NoiseStyle)(seed % STYLE_COUNT), 320, 320}, parallel_for);
        const double share = hollow_share(&map, 0);
        expect(share < 0.01, "seed %d: %.2f%%", (int)seed, 100 * share);
        heightmap_free(&map);
    }
}

static double correlation(const Heightmap *a, const Heightmap *b)
{
    const double mean_a = statistics_of(a).mean, mean_b = statistics_of(b).mean;
    double both = 0, only_a = 0, only_b = 0;
    for (size_t i = 0; i < heightmap_cells(a); i++) {
        const double from_a = a->samples[i] - mean_a, from_b = b->samples[i] - mean_b;
        both += from_a * from_b;
        only_a += from_a * from_a;
        only_b += from_b * from_b;
    }
    return both / sqrt(only_a * only_b);
}

TEST(a_larger_map_is_the_same_land)
{
    for (NoiseStyle style = 0; style < STYLE_COUNT; style++) {
        Heightmap small = land((NoiseRecipe){7, style, 128, 128}, NULL),
                  large = land((NoiseRecipe){7, style, 512, 512}, parallel_for);
        Error error;
        Pyramid pyramid;
        assert_ok(pyramid_init(&pyramid, &large, &error));
        const double likeness = correlation(&small, &pyramid.levels[2]);
        expect(likeness > 0.98, "%s: %g", noise_style_name(style), likeness);
        pyramid_free(&pyramid);
        heightmap_free(&small);
        heightmap_free(&large);
    }
}

TEST(tiny_and_thin_maps_have_every_height)
{
    static const Size sizes[] = {{1, 1}, {2, 2}, {1, 300}, {300, 1}, {4000, 3}, {7, 7}};
    for (int i = 0; i < COUNT_OF(sizes) * STYLE_COUNT; i++) {
        const Size size = sizes[i / STYLE_COUNT];
        Heightmap map = land((NoiseRecipe){3, (NoiseStyle)(i % STYLE_COUNT), size.width, size.height}, NULL);
        const Statistics statistics = statistics_of(&map);
        assert_true(map.width == size.width && map.height == size.height);
        assert_true(statistics.missing == 0 && statistics.min > -9000 && statistics.max < 9000);
        heightmap_free(&map);
    }
}

RUN_TESTS(T(a_seed_gives_the_same_heights_in_every_release), T(hollows_cover_under_a_hundredth_of_the_land),
          T(a_larger_map_is_the_same_land), T(tiny_and_thin_maps_have_every_height))

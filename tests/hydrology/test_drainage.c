#include "hydrology/grounds.h"

#include "base/maths.h"
#include "hydrology/drainage.h"
#include "platform/jobs.h"

enum { SEEDS = 400 };

static Drainage drainage_of(const Heightmap *map, Descent descent, float *filled)
{
    Error error;
    Drainage drainage;
    assert_ok(drainage_init(&drainage, map->width, map->height, &error));
    assert_ok(drainage_find(&drainage, map->samples, &descent, filled, &error));
    return drainage;
}

static bool lets_water_out(const Heightmap *map, int x, int y)
{
    if (x == 0 || y == 0 || x == map->width - 1 || y == map->height - 1)
        return true;
    for (int i = 0; i < 9; i++)
        if (isnan(heightmap_at(map, x + i % 3 - 1, y + i / 3 - 1)))
            return true;
    return false;
}

/* Planchon and Darboux's method, slow and plain: drown the map, and let it drain until nothing changes. */
static Heightmap slowly_filled(const Heightmap *map)
{
    Heightmap water = land_copy(map);
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (!lets_water_out(map, x, y))
                water.samples[heightmap_index(map, x, y)] = INFINITY;
    for (bool changed = true; changed;) {
        changed = false;
        for (int cell = 0; cell < map->width * map->height; cell++) {
            const int x = cell % map->width, y = cell / map->width;
            for (int i = 0; i < 9 && water.samples[cell] > map->samples[cell]; i++) {
                const float beside = heightmap_at(&water, x + i % 3 - 1, y + i / 3 - 1);
                changed |= beside < water.samples[cell];
                water.samples[cell] = max_float(min_float(beside, water.samples[cell]), map->samples[cell]);
            }
        }
    }
    return water;
}

TEST(filling_matches_a_slow_method_and_twice_changes_nothing)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Error error;
        Heightmap map = random_ground(seed), wanted = slowly_filled(&map);
        for (int round = 0; round < 2; round++) {
            assert_ok(drainage_fill_map(&map, NULL, &error));
            expect(heightmap_hash(&map) == heightmap_hash(&wanted), "seed %d, round %d", (int)seed, round);
        }
        heightmap_free(&map);
        heightmap_free(&wanted);
    }
}

TEST(all_water_reaches_an_outlet_and_never_climbs)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Heightmap map = random_ground(seed), filled = land_copy(&map);
        const Descent descent = {seed % 2 ? -INFINITY : -20, seed % 3 ? 0 : 0.7F, .seed = seed};
        Drainage drainage = drainage_of(&map, descent, filled.samples);
        const uint32_t cells = flow_cell_count(&drainage.flow);
        uint32_t *passing = allocate(cells, sizeof *passing);
        for (uint32_t start = 0; start < cells; start++) {
            uint32_t cell = start;
            for (uint32_t steps = 0; passing[cell]++, drainage.flow.directions[cell] != OUTLET; steps++) {
                const uint32_t next = flow_receiver(&drainage.flow, cell);
                expect(steps < cells, "seed %d: water is trapped", (int)seed);
                expect(filled.samples[next] <= filled.samples[cell], "seed %d: water climbs", (int)seed);
                cell = next;
            }
            expect(map.samples[cell] <= descent.sea ||
                       lets_water_out(&map, (int)cell % map.width, (int)cell / map.width),
                   "seed %d: water vanishes inland", (int)seed);
        }
        assert_memory_equal(drainage.areas, passing, cells * sizeof *passing);
        free(passing);
        drainage_free(&drainage);
        heightmap_free(&map);
        heightmap_free(&filled);
    }
}

static float gutter(int x, int y)
{
    return (float)(x + 100 * abs(y - 2));
}

TEST(flow_counts_the_cells_that_drain_through_each)
{
    Error error;
    Heightmap map = land_of(9, 5, gutter);
    heightmap_set_metres(&map);
    map.samples[heightmap_index(&map, 8, 0)] = NAN;
    assert_ok(drainage_flow_map(&map, NULL, NULL, &error));
    /* Each column adds its three inner cells, but for the one that drains into the missing corner. */
    const float along_gutter[] = {21, 20, 17, 14, 11, 8, 5, 2, 1};
    assert_memory_equal(map.samples + heightmap_index(&map, 0, 2), along_gutter, sizeof along_gutter);
    assert_true(isnan(heightmap_at(&map, 8, 0)));
    assert_false(map.ground.is_real);
    heightmap_free(&map);
}

TEST(threads_change_nothing)
{
    Heightmap map = land_of(700, 300, shape_hills);
    Drainage alone = drainage_of(&map, (Descent){20, 0.7F, .seed = 1}, NULL);
    ParallelFor *const ways[] = {backwards_for, parallel_for};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Drainage shared = drainage_of(&map, (Descent){20, 0.7F, .seed = 1, .parallel = ways[i]}, NULL);
        assert_memory_equal(alone.areas, shared.areas, heightmap_cells(&map) * sizeof *alone.areas);
        drainage_free(&shared);
    }
    drainage_free(&alone);
    heightmap_free(&map);
}

RUN_TESTS(T(filling_matches_a_slow_method_and_twice_changes_nothing),
          T(all_water_reaches_an_outlet_and_never_climbs), T(flow_counts_the_cells_that_drain_through_each),
          T(threads_change_nothing))

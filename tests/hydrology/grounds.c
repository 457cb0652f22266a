#include "hydrology/grounds.h"

#include "base/random.h"
#include "hydrology/drainage.h"

Heightmap random_ground(uint64_t seed)
{
    static const int step_counts[] = {1, 2, 5, 100000};
    static const float missing_shares[] = {0, 0, 0, 0.02F, 0.3F, 1};
    Random random = {seed};
    const int width = 1 + random_below(&random, seed % 5 == 0 ? 3 : 40);
    const int height = 1 + random_below(&random, seed % 7 == 0 ? 3 : 40);
    const int steps = step_counts[random_below(&random, COUNT_OF(step_counts))];
    const float missing = missing_shares[random_below(&random, COUNT_OF(missing_shares))];
    Heightmap map = land_of(width, height, shape_flat);
    for (size_t i = 0; i < heightmap_cells(&map); i++) {
        const float ground = (float)random_below(&random, steps) / (float)steps * 100 - 30;
        map.samples[i] = random_unit(&random) < missing ? NAN : ground;
    }
    return map;
}

double hollow_share(const Heightmap *map, float sea)
{
    Error error;
    Drainage drainage;
    Heightmap filled = land_copy(map);
    assert_ok(drainage_init(&drainage, map->width, map->height, &error));
    assert_ok(drainage_find(&drainage, map->samples, &(Descent){.sea = sea}, filled.samples, &error));
    double land = 0, hollow = 0;
    for (size_t i = 0; i < heightmap_cells(map); i++) {
        land += map->samples[i] > sea;
        hollow += filled.samples[i] > map->samples[i];
    }
    drainage_free(&drainage);
    heightmap_free(&filled);
    return land > 0 ? hollow / land : 0;
}

void backwards_for(int count, void (*body)(void *data, int index), void *data)
{
    while (count-- > 0)
        body(data, count);
}

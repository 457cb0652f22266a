/* Light from the sky, and light that has bounced off the land. Above its horizon a point sees the sky. Below
 * it sees the ground between, whose radiance is a mean in which each texel counts by the height that the line
 * lost there, since that is the ground which faces the point. */
#include "base/memory.h"
#include "photo/horizon.h"
#include "photo/lightmap.h"

#include <cglm/struct.h>

enum { EARLY_DIRECTIONS = 6 };               /* for every round but the last */
static const float LEVEL_WEIGHT = 0.02F;     /* level ground counts as if it fell by this slope */
static const float GUESSED_OPENNESS = 0.85F; /* before the first round */

typedef struct {
    Lightmap *map;
    const Lighting *lighting;
    SkyTable *table;
    vec2s *slopes;        /* of a smooth map */
    Linear *tops, *walls; /* radiance from the last round, with 1 in the spare lane; walls if it is stepped */
    bool is_first_round;
    vec2s towards;
    Sweep sweep;
    float weight; /* of each direction */
} SkySweep;

/* The radiance that comes from between a corner and here. */
static inline Linear glow_since(const Corner *corner, Linear glow)
{
    const Linear sum = glow - corner->glow;
    return sum * (1 / max_float(sum[3], 1e-6F));
}

static void sweep_smooth(void *shared, int bundle)
{
    const SkySweep sky = *(const SkySweep *)shared;
    Linear *light = sky.map->sky;
    Hulls hulls = hulls_create(&sky.sweep);
    float heights[SWEEP_LINES] = {0};
    for (int number = 0; number < sky.sweep.steps; number++) {
        const SweepStep step = sweep_step(&sky.sweep, bundle, number);
        const float distance = (float)number * sky.sweep.run;
        sweep_heights(&sky.sweep, &step, sky.map->z, true, heights);
        for (int line = step.from; line < step.to; line++) {
            const size_t i = sweep_texel(&sky.sweep, &step, line);
            const float z = heights[line], slope = glms_vec2_dot(sky.slopes[i], sky.towards);
            const Corner *last = hull_top(&hulls, line), *horizon = hull_horizon(&hulls, last, distance, z);
            const Linear glow =
                last->glow + sky.tops[i] * (max_float(last->z - z, 0) + LEVEL_WEIGHT * sky.sweep.run);
            const int own = slot_of(slope, 1),
                      slot = max_int(slot_of(horizon->z - z, distance - horizon->distance), own);
            const Linear open = sky_above(sky.table, slot, slope);
            const float hidden = sky_above(sky.table, own, slope)[3] - open[3];
            light[i] += (open + glow_since(horizon, glow) * hidden) * sky.weight;
            hull_push(&hulls, line, horizon, (Corner){distance, z, glow});
        }
    }
    free(hulls.corners);
}

/* What a line of a stepped map has just crossed: running means of its tops' radiance, over two lengths. */
typedef struct {
    Linear close, wide;
} Foreground;

/* Climbs the walls at one texel, reading the hull without changing it. */
static void light_levels(const SkySweep *sky, const Hulls *hulls, const Corner *horizon, size_t texel,
                         const Corner *here, const Foreground *ground)
{
    const Lightmap *map = sky->map;
    const Side across_x = sky->towards.x > 0 ? SIDE_EAST : SIDE_WEST,
               across_y = sky->towards.y > 0 ? SIDE_SOUTH : SIDE_NORTH;
    if (!(map->sides[texel] & (1 << across_x | 1 << across_y)))
        return;
    const Linear *ahead = sky->table->ahead;
    const int count = lightmap_levels(map, texel);
    const float spacing = (map->tops[texel] - here->z) / (float)(count - 1),
                distance = here->distance + sky->sweep.run / 2;
    LevelSky *levels = map->level_sky + map->first_level[texel];
    for (int level = 0; level < count; level++) {
        const float up = (float)level * spacing, z = here->z + up;
        horizon = hull_horizon(hulls, horizon, distance, z);
        const int slot = hull_is_bottom(hulls, horizon)
                             ? slot_of(-up, sky->sweep.run)
                             : slot_of(horizon->z - z, distance - horizon->distance);
        const float below_level = ahead[min_int(slot, SLOT_LEVEL)][3];
        const Linear foreground =
            linear_mix(ground->close, ground->wide, min_float(up / (8 * sky->sweep.run), 1));
        const Linear light = ahead[slot] + foreground * (ahead[0][3] - below_level) +
                             glow_since(horizon, here->glow) * (below_level - ahead[slot][3]);
        levels[level].facing[across_x] += light * (fabsf(sky->towards.x) * sky->weight);
        levels[level].facing[across_y] += light * (fabsf(sky->towards.y) * sky->weight);
    }
}

static void sweep_stepped(void *shared, int bundle)
{
    const SkySweep sky = *(const SkySweep *)shared;
    const Lightmap *map = sky.map;
    Hulls hulls = hulls_create(&sky.sweep);
    Foreground grounds[SWEEP_LINES] = {0};
    for (int number = 0; number < sky.sweep.steps; number++) {
        const SweepStep step = sweep_step(&sky.sweep, bundle, number);
        for (int line = step.from; line < step.to; line++) {
            const size_t i = sweep_texel(&sky.sweep, &step, line);
            Corner *last = hull_top(&hulls, line);
            Corner here = {(float)number * sky.sweep.run, map->z[i],
                           last->glow + sky.tops[i] * (LEVEL_WEIGHT * sky.sweep.run)};
            if (last->z > here.z) {
                last->distance += sky.sweep.run / 2; /* a step's edge lies between two texels */
                here.glow += sky.walls[i] * (last->z - here.z);
            }
            Foreground *ground = &grounds[line];
            const bool is_first = hull_is_bottom(&hulls, last);
            ground->close = linear_mix(ground->close, sky.tops[i], is_first ? 1 : 0.6F);
            ground->wide = linear_mix(ground->wide, sky.tops[i], is_first ? 1 : 0.14F);

            const Corner *horizon = hull_horizon(&hulls, last, here.distance, here.z);
            const Linear open = sky.table->up[max_int(
                slot_of(horizon->z - here.z, here.distance - horizon->distance), SLOT_LEVEL)];
            map->sky[i] += (open + glow_since(horizon, here.glow) * (1 - open[3])) * sky.weight;
            if (map->sides[i])
                light_levels(&sky, &hulls, horizon, i, &here, ground);
            hull_push(&hulls, line, horizon, here);
        }
    }
    free(hulls.corners);
}

/* The mean radiance of the walls at a texel. It clears their light for the next round. */
static Linear settle_walls(const SkySweep *sky, int x, int y)
{
    const Lightmap *map = sky->map;
    const size_t texel = lightmap_index(map, x, y), first = map->first_level[texel],
                 end = map->first_level[texel + 1];
    Linear sum = {0};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (!(map->sides[texel] >> side & 1))
            continue;
        const vec2s behind = {{(float)(x - side_normal(side).x), (float)(y - side_normal(side).y)}};
        const Linear albedo = albedo_of(map->paint[lightmap_nearest(map, behind)]);
        const Linear sun = sky->lighting->sun * (side_facing(side, sky->lighting) / FULL_SUN);
        for (size_t level = first; level < end; level++) {
            const Linear other = sky->is_first_round ? sky->lighting->open_sky * GUESSED_OPENNESS
                                                     : map->level_sky[level].facing[side];
            sum += linear_with(albedo * (sun * (float)map->level_sun[level] + other), 1);
        }
    }
    memset(map->level_sky + first, 0, (end - first) * sizeof *map->level_sky);
    return sum / sum[3];
}

/* Turns the light that the last round gathered into radiance, and clears it. */
static void settle_row(void *shared, int y)
{
    const SkySweep *sky = shared;
    const Lightmap *map = sky->map;
    for (int x = 0; x < map->width; x++) {
        const size_t i = lightmap_index(map, x, y);
        if (sky->is_first_round && !map->stepped)
            sky->slopes[i] = lightmap_slope(map, x, y);
        const Linear other = sky->is_first_round ? sky->lighting->open_sky * GUESSED_OPENNESS : map->sky[i];
        sky->tops[i] = linear_with(
            albedo_of(map->paint[i]) * (sky->lighting->sun * ((float)map->sun[i] / FULL_SUN) + other), 1);
        map->sky[i] = (Linear){0};
        if (map->stepped)
            sky->walls[i] = map->sides[i] & ALL_SIDES ? settle_walls(sky, x, y) : sky->tops[i];
    }
}

static void tilt_row(void *shared, int y)
{
    const SkySweep *sky = shared;
    for (size_t i = lightmap_index(sky->map, 0, y); i < lightmap_index(sky->map, 0, y + 1); i++)
        sky->map->sky[i] *= slope_flatness(sky->slopes[i]);
}

static bool run_round(SkySweep *sky, int directions, Meter *meter, float share_each)
{
    const Lightmap *map = sky->map;
    if (!meter_run_rows(meter, 0, map->height, settle_row, sky))
        return false;
    sky->weight = 1 / (float)directions;
    for (int i = 0; i < directions; i++) {
        sky->towards = horizon_direction(i, directions);
        sky->sweep = sweep_of((Size){map->width, map->height}, map->texel, sky->towards, i);
        if (!meter_run(meter, share_each, sky->sweep.bundles, map->stepped ? sweep_stepped : sweep_smooth,
                       sky))
            return false;
    }
    return map->stepped || meter_run_rows(meter, 0, map->height, tilt_row, sky);
}

bool lightmap_add_sky(Lightmap *map, const Lighting *lighting, int bounces, int directions, Meter *meter,
                      float share)
{
    const size_t texels = lightmap_texels(map);
    Error *error = meter->error;
    free(map->sky);
    free(map->level_sky);
    map->sky = try_allocate(texels, sizeof *map->sky, error);
    map->level_sky = try_allocate(map->stepped ? map->first_level[texels] : 0, sizeof *map->level_sky, error);
    SkySweep sky = {
        .map = map,
        .lighting = lighting,
        .table = sky_table_create(lighting),
        .slopes = try_allocate(map->stepped ? 0 : texels, sizeof *sky.slopes, error),
        .tops = try_allocate(texels, sizeof *sky.tops, error),
        .walls = try_allocate(map->stepped ? texels : 0, sizeof *sky.walls, error),
    };
    bool ok = map->sky && map->level_sky && sky.slopes && sky.tops && sky.walls;
    const float share_each = share / (float)((bounces - 1) * EARLY_DIRECTIONS + directions);
    for (int round = 1; ok && round <= bounces; round++) {
        sky.is_first_round = round == 1;
        ok = run_round(&sky, round == bounces ? directions : EARLY_DIRECTIONS, meter, share_each);
    }
    free(sky.table);
    free(sky.slopes);
    free(sky.tops);
    free(sky.walls);
    return ok;
}

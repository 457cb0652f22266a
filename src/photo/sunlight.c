/* Soft shadows. The sun's disc is cut into upright strips, and each is one sweep. A line remembers only the
 * ground that casts the highest shadow from the bottom, the middle and the top of its strip. The steepest of
 * those three is the horizon, and it says how much of the strip is in sight. */
#include "base/memory.h"
#include "photo/lightmap.h"
#include "photo/sweep.h"

#include <cglm/struct.h>

enum { CASTERS = 3 };
static const float FAR_BELOW = -1e9F;

typedef struct {
    Lightmap *map;
    const Lighting *lighting;
    Sweep sweep;
    unsigned lit_sides;    /* a bit for each Side that faces the sun */
    float slopes[CASTERS]; /* of the strip's bottom, middle and top */
    float weight;          /* the strip's share of FULL_SUN */
} SunSweep;

typedef struct {
    float z[CASTERS][SWEEP_LINES], distance[CASTERS][SWEEP_LINES]; /* from the start of the line */
} Casters;

static inline uint16_t light_above(const SunSweep *sun, float horizon)
{
    const float top = sun->slopes[CASTERS - 1];
    return (uint16_t)(clamp_float((top - horizon) * (1 / (top - sun->slopes[0])), 0, 1) * sun->weight + 0.5F);
}

static void light_levels(const SunSweep *sun, const Casters *casters, int line, size_t texel, float distance)
{
    const Lightmap *map = sun->map;
    const int count = lightmap_levels(map, texel);
    const float spacing = (map->tops[texel] - map->z[texel]) / (float)(count - 1);
    float above[CASTERS], nearness[CASTERS];
    for (int i = 0; i < CASTERS; i++) {
        above[i] = casters->z[i][line] - map->z[texel];
        nearness[i] = 1 / (distance - casters->distance[i][line]);
    }
    uint16_t *levels = map->level_sun + map->first_level[texel];
    for (int level = 0; level < count; level++) {
        float horizon = 0;
        for (int i = 0; i < CASTERS; i++)
            horizon = max_float((above[i] - (float)level * spacing) * nearness[i], horizon);
        levels[level] += light_above(sun, horizon);
    }
}

/* Every line takes the step, on the grid or not, so that the compiler can do several at once. */
static inline void step_lines(const SunSweep *sun, Casters *restrict casters, const float *restrict heights,
                              float distance, float to_edge, uint16_t *restrict light)
{
    float horizons[SWEEP_LINES] = {0};
    for (int i = 0; i < CASTERS; i++) {
        const float least = sun->slopes[i], edge = distance + to_edge;
        for (int line = 0; line < SWEEP_LINES; line++) {
            const float z = casters->z[i][line], start = casters->distance[i][line], here = heights[line];
            const float slope = (z - here) / (distance - start);
            const bool still_casts = slope > least;
            const float next_z = still_casts ? z : here, next_start = still_casts ? start : edge;
            casters->z[i][line] = next_z;
            casters->distance[i][line] = next_start;
            horizons[line] = max_float(slope, horizons[line]);
        }
    }
    for (int line = 0; line < SWEEP_LINES; line++)
        light[line] = light_above(sun, horizons[line]);
}

static void sweep_bundle(void *shared, int bundle)
{
    const SunSweep sun = *(const SunSweep *)shared;
    const Lightmap *map = sun.map;
    const float to_edge = map->stepped ? sun.sweep.run / 2 : 0; /* a step's shadow starts at its edge */
    Casters casters;
    float heights[SWEEP_LINES];
    for (int line = 0; line < SWEEP_LINES; line++) {
        for (int i = 0; i < CASTERS; i++) {
            casters.z[i][line] = heights[line] = FAR_BELOW;
            casters.distance[i][line] = -1;
        }
    }
    for (int number = 0; number < sun.sweep.steps; number++) {
        const SweepStep step = sweep_step(&sun.sweep, bundle, number);
        if (step.from >= step.to)
            continue;
        const float distance = (float)number * sun.sweep.run;
        sweep_heights(&sun.sweep, &step, map->z, !map->stepped, heights);
        for (int line = step.from; map->sides && line < step.to; line++)
            if (map->sides[sweep_texel(&sun.sweep, &step, line)] & sun.lit_sides)
                light_levels(&sun, &casters, line, sweep_texel(&sun.sweep, &step, line), distance + to_edge);
        uint16_t light[SWEEP_LINES];
        step_lines(&sun, &casters, heights, distance, to_edge, light);
        for (int line = step.from; line < step.to; line++)
            map->sun[sweep_texel(&sun.sweep, &step, line)] += light[line];
    }
}

/* Multiplies the share in sight by the cosine. What shows of a half-hidden sun is higher than its middle. */
static void face_row(void *shared, int y)
{
    const SunSweep *sun = shared;
    const Lightmap *map = sun->map;
    const Lighting *lighting = sun->lighting;
    const vec2s towards = direction_of(lighting->sun_bearing);
    const float sine = lighting->towards_sun.z, cosine = cosf(lighting->sun_height);
    for (int x = 0; x < map->width; x++) {
        uint16_t *light = &map->sun[lightmap_index(map, x, y)];
        const vec2s slope = map->stepped ? glms_vec2_zero() : lightmap_slope(map, x, y);
        const float rise = glms_vec2_dot(slope, towards), seen = (float)*light / FULL_SUN;
        const float lift = 0.85F * (1 - seen) * lighting->sun_radius;
        const float facing = (sine - rise * cosine + lift * (cosine + rise * sine)) * slope_flatness(slope);
        *light = (uint16_t)(clamp_float(facing * seen, 0, 1) * FULL_SUN);
    }
}

/* From -1 to 1 across the disc. */
static float strip_place(int strip, int strips)
{
    return (float)(2 * strip + 1) / (float)strips - 1;
}

static float strip_length(int strip, int strips)
{
    return sqrtf(1 - strip_place(strip, strips) * strip_place(strip, strips));
}

bool lightmap_add_sun(Lightmap *map, const Lighting *lighting, int directions, Meter *meter, float share)
{
    const size_t texels = lightmap_texels(map);
    free(map->sun);
    free(map->level_sun);
    map->sun = try_allocate(texels, sizeof *map->sun, meter->error);
    map->level_sun =
        try_allocate(map->sides ? map->first_level[texels] : 0, sizeof *map->level_sun, meter->error);
    if (!map->sun || !map->level_sun)
        return false;

    float total_length = 0;
    for (int strip = 0; strip < directions; strip++)
        total_length += strip_length(strip, directions);
    SunSweep sun = {.map = map, .lighting = lighting, .lit_sides = IN_THE_AIR};
    for (Side side = 0; side < SIDE_COUNT; side++)
        sun.lit_sides |= (unsigned)(side_facing(side, lighting) > 0) << side;
    share /= (float)(directions + 1);
    for (int strip = 0; strip < directions; strip++) {
        const float turn = strip_place(strip, directions) * lighting->sun_radius / cosf(lighting->sun_height);
        const float length = strip_length(strip, directions);
        sun.sweep = sweep_of((Size){map->width, map->height}, map->texel,
                             direction_of(lighting->sun_bearing + turn), strip);
        sun.weight = FULL_SUN * length / total_length;
        for (int i = 0; i < CASTERS; i++)
            sun.slopes[i] = tanf(lighting->sun_height + (float)(i - 1) * length * lighting->sun_radius);
        if (!meter_run(meter, share, sun.sweep.bundles, sweep_bundle, &sun))
            return false;
    }
    return meter_run_rows(meter, share, map->height, face_row, &sun);
}
